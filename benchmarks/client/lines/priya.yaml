questions:
  - What does looking after your mother involve?
  - How are your own nights?
  - How are you in yourself, underneath it all?
  - What have you had to give up along the way?
  - How are things between you and your husband?
  - How does your mother respond to you now?
  - Where do your own feelings go?
  - How is the job fitting around all this?
  - How do you feel about your brother's part in it?
summaries:
  why_here mother: Let me check I have this right. You care for your mother round the clock, and it was the doctor who thought you needed something.
  sleep: So far I've heard about full days, broken nights, and very little help.
  rested: To gather that up, you want to do right by her, and you're noticing that you do it better with some rest.
  car_wash: So, over all, you hold everything together in public, and it's costing you a great deal in private.
reflections:
  why_here: It took you by surprise to be the one they were concerned about.
  referral: You came partly out of politeness.
  mother: Her whole life rests on you.
  today: You're used to putting yourself last on the list.
  wants: You feel the answer is for you to try harder.
  day: It never actually finishes.
  sleep: You're on call even in the dark.
  brother: He gets the opinions and you get the work.
  husband: You miss each other in the same house.
  children: There's somewhere else you're longing to be needed.
  mother_before: You admire her, and you miss who she was.
  friends: Friendship has had to wait.
  community: You get praise when what you need is a hand.
  energy: You daren't stop in case you can't start again.
  mood: You've been used and used until there's little left.
  worry: You're never off duty.
  what_if: It all hangs on you staying upright.
  hobbies: That was something that was just yours.
  patience: Each time, you have to find the gentleness again.
  evenings: You can't give her the thing she's asking for.
  not_known: It must be lonely, to go unrecognised by your own mother.
  values: This is love, to you, and you don't keep score.
  hopes: You want to be free to enjoy your grandchild.
  car_wash: That's the only place you let yourself feel it.
  job_warning: The tiredness is showing where you've always been careful.
  resentment: You feel abandoned with it.
  promise: Accepting help would feel like breaking your word.
  dizzy: Your body gave you a warning, and it scared you.
  wrist: You were past your limit, and it haunts you.
  brochure: Even looking felt like a betrayal.
  wish_over: You love her and you long for it to end.
  frightened: You want to protect her from being scared.
  talk: You'd judge yourself more harshly than anyone.
  rested: Your rest is good for her as well.
  last_longer: You're seeing that something has to give.
  daughter_again: You'd like to be more than her nurse.
  baby: You want to show up for your own daughter.
  marriage: You don't want to put your marriage off for ever.
  form: You're ready to let someone see how it really is.
  one_night: You could let him help, hard as that would be.
