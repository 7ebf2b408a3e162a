questions:
  - What are your nights on the ward like?
  - How does a morning go, once you're through the door?
  - What does that glass give you that nothing else does?
  - How rested are you when you get up?
  - What do you think Jo is seeing?
  - How does the drinking now compare with when it began?
  - Who's around for you, outside the hospital?
  - Roughly what does a morning's wine add up to?
  - What made Jo pick up the phone when she did?
summaries:
  why_here wine: Let me see if I have it so far. Jo's worried, you're not, and the wine is how you get from a shift to bed.
  sleep work: So, pulling that together, the nights take a lot out of you and the days don't give it back.
  real_rest: To sum up, the wine has been doing a job for you, and you're also wondering what proper rest would feel like.
  real_amount: So we've talked about how tired you are, how the amount has grown, and how that's starting to bother you.
reflections:
  why_here: To you this is about your hours, and she's made it about alcohol.
  sister: She arranged it all, and you didn't get much of a say.
  being_here: It stings to be on this side of the desk.
  today: You're running on empty right now.
  wants: Some peace and some rest would be plenty.
  work: You've spent years looking after people while everyone else sleeps.
  hard_shifts: Whatever you do, someone goes without, and that lands on you.
  wine: It's a practical thing, a way to come down.
  wine_does: It's the only moment you get to stop being on duty.
  how_often: It's so automatic that you hardly decide anymore.
  days_off: So it's followed you into the rest of the week.
  creeping_up: You've noticed you need more for the same effect.
  not_problem: You hold up your end, so the label doesn't fit.
  sleep: You never get a proper stretch of rest.
  waking: It knocks you out, and then your body pays it back.
  racing: You leave the ward, but the ward doesn't leave you.
  triggers: The silence is harder than the shift.
  typical_day: There isn't much room in that for a life.
  niece: You light up when you mention her.
  friends: Your world has been getting smaller.
  energy: You're worn right through.
  others_say: She misses you, and it comes out as nagging.
  values: Being someone people can rely on is at the core of you.
  hopes: You'd love to feel properly restored for once.
  real_amount: That's more than you've been telling people, and it worries you too.
  lonely: You give all night and come home to nobody.
  recital: You hate that you weren't there for her.
  bottles: It takes real effort to keep this out of sight.
  patient: You gave your word, and you haven't forgiven yourself.
  father: You hear an echo of him in your own argument.
  tried_stopping: That frightened you, knowing what you know.
  near_miss: It got close to the thing you care about most.
  no_sleep: Giving it up feels like a risk to your patients.
  only_treat: You get so little for yourself that losing this would hurt.
  jo_right: You want any change to be your own idea.
  on_record: Reaching out feels dangerous for your career.
  real_rest: You're curious who you'd be if you weren't exhausted.
  days_back: You want your free time to feel like yours.
  peace_with_jo: You'd like your sister back as a sister.
  for_lily: You want to be the aunt she can count on.
  own_advice: The nurse in you is concerned about you.
  not_dad: You want your story to go another way.
  pancakes: Company after a shift might do some of what the wine does.
  pool: A swim is something you can picture trying.
