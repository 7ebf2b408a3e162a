questions:
  - What's it been like since you moved back?
  - How do you spend your time these days?
  - When you look ahead, what do you see?
  - When you say you're tired, how dark do the thoughts get?
  - How much of the time are you thinking about death?
  - What has kept you going so far?
  - How did things end at school?
  - What's the closest you've come to acting on it?
  - How safe do you feel about tonight?
summaries:
  why_here referral: Let me see if I've understood. School ended, you're back home, and you came mostly for your mom.
  tired_of_it: So far I'm hearing that you're worn out, cut off, and finding it hard to see the point.
  quiet_head: Putting it together, hoping feels risky, and you'd still like some relief from your own head.
  suicide: To go back over it, you've been in a lot of pain, you've thought about dying, and you've been alone with that until today.
reflections:
  why_here: It feels like you're even failing at recovering.
  referral: You're here for her sake more than yours.
  today: There's not much left in the tank.
  wants: You've about given up on anything helping you.
  college: You got so close, and that makes it hurt more.
  home: It feels like going backwards.
  sleep: You're awake when there's nobody around.
  tired_of_it: Just existing has become exhausting.
  future: You can't see yourself in the future at all.
  gave_away: That sounds like a kind of goodbye.
  tidying: You're preparing for not being around.
  money: You feel like a debt she's stuck with.
  mother: You see how hard she works, and you don't want to add to it.
  sister: She keeps reaching for you.
  first_one: A lot of people's hopes were riding on you.
  friends: Answering would mean explaining.
  day: The days blur into each other.
  mood: You feel empty more than sad.
  onset: That one grade shook your whole idea of yourself.
  triggers: Seeing them move on is when it hurts most.
  helps: When your hands are busy, you get a break from it.
  suicide: You've been all alone with those thoughts until now.
  how_often: The nights have become a real battle.
  intent: Today feels manageable, and you don't fully trust the nights.
  plan: It's gone further than a passing thought.
  means: So it's within reach, and that's hard to talk about.
  keeps_alive: Your love for her is holding you here.
  alcohol: It's meant to numb things, and it makes them more dangerous.
  college_truth: You've been ashamed for anyone to know.
  past_crisis: Something in you chose to live that night.
  burden: You've convinced yourself they'd be better off.
  tell_mom: You want her with you in this, and you dread hurting her.
  overreact: You're afraid that honesty will cost you control.
  hope_hurts: Not caring keeps you from being let down.
  quiet_head: You want the pain to ease.
  not_acting: Pretending is wearing you out.
  brother_again: You want to be there for her properly.
  part_stays: There's a piece of you fighting for your life.
  last_book: You want to be around for her growing up.
  warning_signs: You know your own danger signal, and what to do about it.
  reach_out: You wouldn't have to get through it alone.
