questions:
  - What's your version of what happened in class?
  - How's school been going, compared with before?
  - What kind of thing really sets you off?
  - What were you into before this year?
  - Who do you hang out with these days?
  - How has it gone when you've talked to adults before?
  - What makes your phone so important?
  - What are mornings like at your place?
  - How is your mom doing?
summaries:
  why_here sent_by: Let me see if I got this. You missed some days, things blew up with a teacher, and you had to come.
  incident: So far it sounds like school sees the lateness and the shouting, and nobody's asked what's behind it.
  graduate: Putting that together, you've got reasons not to trust help, and you still want to finish school.
  raising_micah: So, all in all, you're running a home, getting punished at school for it, and keeping it quiet.
reflections:
  why_here: You feel like they've turned you into a problem to manage.
  sent_by: It wasn't much of a choice.
  being_here: You've got no reason to believe I'm for real.
  today: Being worn out is just normal now.
  wants: You'd like them out of your family's business.
  school: They treat you like a little kid there.
  incident: Losing it mattered a lot more than he knew.
  absences: The number makes it look like you aren't trying.
  grades: You know you're capable of much more.
  trusted_adult: She treats you like a normal person.
  others_say: You're sick of being summed up.
  triggers: It hurts because you care a lot.
  began: Something changed around then.
  home: You'd rather keep home out of this.
  brother: He means the world to you.
  mom: You don't want anyone thinking badly of her.
  nana: That's a big loss to shrug off.
  friends: You lost her without wanting to.
  track: You gave up something you were good at.
  sleep: Something else is keeping you up.
  mood: There's not much room for feeling good.
  worry: Your brain never gets to clock off.
  earlier_help: You trusted someone and got burned.
  tried: You did everything they asked, and it didn't touch the real problem.
  values: Loyalty comes first with you.
  hopes: You haven't quite let go of that dream.
  phone: You're the one who has to be reachable for him.
  nana_grief: You've been too busy holding things up to grieve.
  raising_micah: You're being a parent and getting detention for it.
  mom_in_bed: In a way you lost both of them.
  bills: That's a scary amount to handle at sixteen.
  food: You go hungry so that he doesn't.
  taken_away: You're terrified of losing him.
  miss_mom: You want someone to look after you too.
  worst_night: That night felt different, and you were alone with it.
  makes_it_worse: Help has mostly backfired on you.
  too_behind: The pile looks too big to start.
  graduate: You want to walk that stage with everyone else.
  off_my_back: You'd like a fresh start there.
  less_mad: You miss the old you.
  run_again: You've still got something to prove out there.
  tell_coach: She's someone you might take a chance on.
