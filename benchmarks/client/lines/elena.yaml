questions:
  - How do your days go at the moment?
  - How would you describe the way you feel inside?
  - What was your job like, when you were there?
  - What did you love doing before all this?
  - What was going on around the time it began?
  - Who have you been in touch with lately?
  - How are things at home with your family?
  - What happened on your last day at the school?
  - How has it gone with what the doctor gave you?
summaries:
  why_here referral: Let me make sure I follow. Things ground to a halt, you can't see why, and you're here because the doctor insisted.
  energy: So far you've told me that everything takes huge effort, and that you're hard on yourself about it.
  taste: To pull that together, trying feels risky, and there's still a part of you that wants to enjoy things.
  the_kids: So, looking back over it, feeding people was your life, that's gone quiet, and you miss it.
reflections:
  why_here: It's bewildering to come to a stop and not know why.
  referral: Coming wasn't really your choice.
  today: Just getting here used up what you had.
  work: You're not sure that's still who you are.
  lazy: You blame yourself, and their kindness makes it worse.
  energy: Even small things take an enormous effort.
  sleep: Those are long, lonely hours.
  wants: You feel like a weight on everyone.
  husband: He loves you, and you're both a bit lost.
  daughter: You're proud of them.
  friends: You want to answer and can't find it in you.
  day: The hours slide past without you.
  mornings: You wake into the hardest part.
  appetite: Even food has gone flat, and you're a cook.
  mood: It's more an absence of feeling than a pain.
  worry: You're scared you won't come back.
  night_thoughts: You put yourself on trial every night.
  cooking: That was how you showed people you loved them.
  the_kids: You were doing much more than serving lunch.
  kitchen_changed: They took away the part that meant something.
  onset: It crept up so gradually that you couldn't catch it.
  values: Looking after people is what you're about.
  hopes: You'd like to want something again.
  fade: You've started to feel you don't matter to them.
  suicide: The pain gets so heavy that not being here seems like rest.
  pills: Something has held you back from trying them.
  cooler: You simply had nothing left.
  letters: You dread what they might say.
  sofia_cooks: It hurts to have her looking after you.
  mother_bed: You know what this is like from the child's side.
  after_nico: So you've been here, and you've come out of it.
  numb: That frightens and shames you more than anything.
  fail_again: Not trying protects a last bit of hope.
  bed_safe: It's the one place where nothing is asked of you.
  taste: Some part of you still has an appetite for life.
  lying_down: You're seeing that bed isn't giving you what you need.
  tony_face: You want him to be able to stop worrying.
  mondays: Those children still matter to you.
  soccer: You want her to get to be a kid.
  soup: Something small, at your best time of day.
  dot_pot: You can imagine a short visit, on your terms.
