questions:
  - What's been happening with your stomach?
  - What does a busy week look like for you?
  - When do you notice it flaring up?
  - What's running through your head on an ordinary day?
  - How do you make sure the work is right?
  - What does Hannah make of all this?
  - What happens when you get time away from the office?
  - What are nights like for you?
  - What's the worst it has ever been?
summaries:
  why_here doctor: Let me check I've got it. Your stomach's been bad, the doctor can't find a cause, and work is piling up.
  workload: So far I've heard that you're doing two jobs, staying late, and your body is complaining.
  eat_again: Putting it together, being careful has served you well, and you'd also like some ordinary life back.
  never_stops: So to recap, it began with work, it's spread to nearly everything, and you're getting tired of it.
reflections:
  why_here: As you see it, this is a body problem in a busy season.
  doctor: You went looking for an answer and got sent here instead.
  being_here: You're not sure you've earned the seat.
  today: Even now, part of you is back at your desk.
  work: A lot of people depend on you getting it right.
  workload: You've absorbed a whole other person's job.
  stomach: It never really lets go of you.
  how_often: It seems to keep office hours.
  tests: Good news, and yet it leaves you with nothing to fix.
  only_work: Being careful is something you're proud of, and that word doesn't fit.
  began: Things haven't felt safe since he left.
  checking: However often you look, it doesn't feel certain.
  triggers: Not knowing what's coming is what gets you.
  worry: There's always something next in line to fret about.
  vacation: That puzzled you, because work wasn't there to blame.
  sleep: Your mind keeps working after you've clocked out.
  appetite: Eating has turned into something to be careful about.
  energy: You're drained, and you still can't settle.
  partner: She's a steady place for you.
  others_say: She feels you're there and not quite there.
  values: Being dependable is a big part of who you are.
  hopes: You long to be properly finished at the end of a day.
  never_stops: So it's less about any one problem, and more the worrying itself.
  reassurance: The relief only lasts a few minutes.
  searching: You're frightened, and you're alone with it.
  stairwell: That must have been terrifying.
  mistake: One slip, and you've been on guard ever since.
  snapped: You didn't recognise yourself.
  layoff: You learned early that it can all disappear.
  fraud: You're waiting to be found out.
  promotion: The fear made that decision for you.
  ring: Your life is waiting until you feel sure.
  things_slip: The worry feels like what's holding it all up.
  no_time: Even getting help adds to the pile.
  in_my_head: A physical cause would let you off the hook.
  eat_again: You miss the simple pleasures.
  evenings: You want her to have all of your attention.
  rest: You can see this isn't sustainable.
  not_her_job: You'd like to be her partner more than her patient.
  no_stairwell: You're determined not to go through that twice.
  check_twice: You could experiment with a little less certainty.
  laptop: One protected night feels within reach.
