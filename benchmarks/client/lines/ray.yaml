questions:
  - What's your side of what happened that night?
  - What's it like running a crew?
  - What happens when you get angry?
  - How can you tell it's building?
  - How are things with your wife?
  - What's it like between you and your boy?
  - What kind of man do you try to be?
  - Where does drinking come into it?
  - What was going on for you last spring?
summaries:
  why_here fight: Let me see if I've got it. There was a fight, the court gave you no real choice, and you'd rather be working.
  unfair: So far you've told me that you were provoked, you got the blame, and people keep going on about your temper.
  stay_out: Pulling it together, getting loud has worked for you, and it's also put a lot on the line.
  son: So we've covered the court, the job and home, and it's home that seems to matter most.
reflections:
  why_here: You picked the less bad of two bad options.
  fight: The way you see it, he had it coming.
  court: You never felt anyone heard your side.
  unfair: It seems lopsided that only you are paying.
  today: This is costing you, and you resent it.
  wants: You'd like to be left to run your own life.
  work: You've built something, and people rely on you.
  others_say: They notice your reaction and miss what caused it.
  probation: There's no margin left.
  crew: You shout because you want them to get home in one piece.
  wife: You two have a lot of history.
  children: They're what you're proudest of.
  son: He's drifted away, and you feel it.
  sleep: Something's not letting you rest.
  mood: The day starts with the pressure already up.
  worry: You can't afford for anything to go wrong up there.
  onset: Something shifted in the spring.
  temper: It's quick for you, and maybe lasts longer for them.
  triggers: Being brushed off really gets under your skin.
  body_signs: Your body gives you a moment's warning.
  helps: Given some space, you can cool yourself down.
  values: Protecting your own is what being a man means to you.
  hopes: You want to feel welcome in your own home.
  swung_first: That's different from the story you've been telling, and it bothers you.
  alcohol: It's a fair amount, when you add it up.
  living: You're shut out of your own family, and it hurts.
  what_he_said: He hit the thing you fear most.
  door: You saw that she was scared of you.
  fall: You've been blaming yourself ever since.
  father: You were the protector, even as a kid.
  blank: Losing control like that shook you.
  flinch: Seeing him afraid of you broke your heart.
  respect: Anger gets results, and without it you'd feel exposed.
  admitting: You don't want to hand him the win.
  stay_out: You've got too much to lose.
  less_tired: You're tired of carrying the anger around.
  example: You care what she learns from watching you.
  clear_head: You want to be sharp for your men.
  go_home: You want to earn your way back.
  walk_off: You'd catch it early and take yourself out of it.
  call_lou: You'd trust him to have your back.
