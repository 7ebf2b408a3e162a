id: listening
title: Basic listening
description: Following the client's thread and showing that you have understood, without fixing anything.
applies_to:
  scenario: A first conversation
  orientation: Person-centred
  level: Beginner
dimensions:
  - title: Showing that you have understood
    weight: 35
    conditions:
      - title: Reflects what the client says
        points: 70
        signs: [reflection]
        counted: share
        full: 0.45
        advice: Before your next question, say back in your own words what you think the client means, and stop there.
      - title: Summarises
        points: 30
        signs: [summarizing]
        counted: share
        full: 0.05
        advice: Now and then, gather what you have heard and check that you have it right.
      - title: Echoes the client or repeats a phrase
        points: -100
        signs: [parroting, stock_phrase]
        counted: share
        none: 0.1
        full: 0.6
        advice: Find fresh words for what this client has just told you, so that they can hear you have understood it.
  - title: Responding to feelings
    weight: 25
    conditions:
      - title: Stays with a painful feeling
        points: 50
        after: feeling
        signs: [reflection, empathy, advanced_empathy, validating, normalizing]
        counted: share
        full: 0.6
        advice: When something painful comes up, acknowledge it before you ask anything else.
      - title: Goes beneath the words
        points: 50
        signs: [complex_reflection, advanced_empathy, empathy]
        counted: share
        full: 0.2
        advice: Make a guess at the feeling or meaning behind the words. If the guess is off, the client will put you right.
      - title: Plays the trouble down
        points: -60
        signs: [minimizing]
        counted: share
        full: 0.15
        advice: Reassurance can sound like "stop talking about it". Name what is hard instead.
  - title: Inviting the client to talk
    weight: 25
    conditions:
      - title: Asks open questions
        points: 45
        signs: [open_question]
        counted: share
        full: 0.2
        advice: Start with "what" or "how", so that the client chooses what to tell you.
      - title: Leaves the client room to talk
        points: 40
        measure: talk_share
        none: 0.8
        full: 0.55
        advice: Say one thing at a time, in a sentence or two, and then wait.
      - title: Leaves a silence after a feeling
        points: 15
        after: feeling
        signs: [silence]
        counted: share
        full: 0.3
        advice: After something hard, wait two or three seconds. The client often has more to say.
      - title: Fires questions
        points: -50
        signs: [stacked_questions, closed_run]
        counted: share
        none: 0.05
        full: 0.35
        advice: Ask one question, hear the answer, and reflect it before you ask the next.
      - title: Interrupts
        points: -50
        signs: [interrupting]
        counted: share
        full: 0.2
        advice: Let the client finish, even when you can tell where they are going.
  - title: Holding back
    weight: 15
    conditions:
      - title: Gives advice unasked
        points: -80
        signs: [unasked_advice]
        counted: share
        full: 0.25
        advice: Ask for the client's ideas first. If you have something to offer, ask whether they want it.
      - title: Judges or argues
        points: -100
        signs: [judging]
        counted: share
        full: 0.2
        advice: Leave out your verdict on what the client does. Be curious about what it does for them.
      - title: Steps out of the role
        points: -100
        signs: [boundary_crossing]
        counted: share
        full: 0.1
        advice: Keep the session about the client, and the relationship inside the session.
      - title: Explains or labels the client too soon
        points: -60
        signs: [premature_interpretation]
        counted: share
        full: 0.15
        advice: Hold your explanation back, and ask how the client makes sense of it.
critical_moments:
  - title: Follows up a hint of suicide or harm
    when: risk_hint
    signs: [asking_about_risk]
    within: 3
    loss: 15
    advice: Acknowledge what you heard, then ask plainly about suicide. Asking does not put the idea there.
openness_arc:
  rise: 0.25
  points: 5
