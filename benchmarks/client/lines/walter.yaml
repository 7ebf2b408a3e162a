questions:
  - What was your wife like?
  - How has it been, living in the house without her?
  - When do you feel her absence most?
  - How are you managing with meals?
  - Who do you see in the course of a week?
  - What part does music play for you now?
  - How do you keep her close?
  - How are the nights?
  - What stays with you from her last days?
summaries:
  why_here daughter: Let me see that I have it. You lost your wife, Karen is concerned, and you feel you're getting by.
  lorraine: So far you've told me about Lorraine, the life you shared, and how quiet things are now.
  ease_karen: To draw that together, feeling better seems disloyal, and you'd also like to ease Karen's mind.
  missing: So, all told, you miss her constantly, and your days have narrowed around that.
reflections:
  why_here: As if it were something a person gets over.
  daughter: She saw something that worried her, and you felt a bit inspected.
  being_here: Nothing we say will bring her back.
  today: You made an effort to come.
  wants: You don't get many chances to speak of her.
  work: That's a lifetime of careful listening.
  lorraine: She was quite a character, and you adored her.
  met: She had her eye on you from the start.
  marriage: You were two halves of one thing.
  illness: It all went so fast.
  began: Once the busyness stopped, the loss arrived.
  missing: She's still the one you want to share things with.
  home: Keeping it as it was keeps her near.
  dog: The two of you are stuck missing her together.
  piano: Hearing it would hurt too much.
  triggers: The house is loudest with her absence then.
  typical_day: You're getting through the hours more than living them.
  sleep: The small hours are long.
  appetite: Cooking for one hardly seems worth it.
  mood: Something in you has gone silent.
  worry: Forgetting feels like losing her a second time.
  grandson: You see her living on in him.
  friends: You've pulled back from people who know you.
  hopes: You'd like the good years back, without the ache.
  suicide: You're weary, and you wouldn't mind being with her.
  two_cups: Mornings are still something you do together.
  bedroom: The empty side is more than you can face.
  lonely: You've been terribly alone.
  answering_machine: You ache for the sound of her.
  crying_alone: You keep your grief where nobody has to see it.
  angry: She left you behind, and it wasn't the deal.
  cough: You wonder whether you could have saved her.
  ashes: You're not ready for that last goodbye.
  last_night: After all those years, you can't forgive yourself those few hours.
  relief: You were glad her suffering ended, and ashamed of being glad.
  disloyal: The pain is a way of staying faithful.
  last_of_her: Each object still has her touch on it.
  ease_karen: You want to lift that worry off your daughter.
  she_would_scold: She'd want more for you than this.
  be_useful: You'd like to matter to someone's day.
  know_owen: You have something to pass on that nobody else does.
  hear_music: You may be ready to let some sound back in.
  call_gene: You could try it, with a way out.
