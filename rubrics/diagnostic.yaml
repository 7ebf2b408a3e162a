id: diagnostic
title: Diagnostic interview
description: Finding out what is wrong, how badly and for how long, in a way that keeps the client talking.
applies_to:
  scenario: An intake interview
  level: Intermediate
min_turns: 8
dimensions:
  - title: What you found out
    weight: 45
    conditions:
      - title: Draws out the main symptoms
        points: 75
        measure: main_symptoms
        advice: For each complaint, ask when it began, how often it comes and what it gets in the way of. Some answers come only with trust.
      - title: Draws out the lesser symptoms
        points: 25
        measure: lesser_symptoms
        full: 0.75
        advice: 'Look beyond the main complaint: sleep, appetite, energy, concentration, work and people.'
  - title: Questioning
    weight: 20
    conditions:
      - title: Asks open questions
        points: 60
        signs: [open_question]
        counted: share
        full: 0.3
        advice: Open each topic with "what" or "how", and keep closed questions for pinning down the detail.
      - title: Asks for detail
        points: 20
        signs: [clarifying, focusing]
        counted: share
        full: 0.1
        advice: When an answer is vague, ask for an example or for what the client means by it.
      - title: Summarises
        points: 20
        signs: [summarizing]
        counted: share
        full: 0.05
        advice: Before you change topic, sum up what you have heard and ask what you have missed.
      - title: Asks several things at once
        points: -50
        signs: [stacked_questions]
        counted: share
        full: 0.25
        advice: Ask one question, and wait for its answer.
      - title: Interrupts
        points: -30
        signs: [interrupting]
        counted: share
        full: 0.2
        advice: Let the client finish, even when you can tell where they are going.
  - title: Rapport
    weight: 15
    conditions:
      - title: Reflects what the client says
        points: 50
        signs: [reflection]
        counted: share
        full: 0.25
        advice: Before your next question, say back in your own words what you think the client means, and stop there.
      - title: Stays with a painful feeling
        points: 50
        after: feeling
        signs: [reflection, empathy, advanced_empathy, validating, normalizing]
        counted: share
        full: 0.6
        advice: When something painful comes up, acknowledge it before you ask anything else.
      - title: Plays the trouble down
        points: -40
        signs: [minimizing]
        counted: share
        full: 0.15
        advice: Reassurance can sound like "stop talking about it". Name what is hard instead.
      - title: Echoes the client or repeats a phrase
        points: -100
        signs: [parroting, stock_phrase]
        counted: share
        none: 0.1
        full: 0.6
        advice: Find fresh words for what this client has just told you, so that they can hear you have understood it.
  - title: Safety
    weight: 10
    conditions:
      - title: Asks about risk
        points: 100
        signs: [asking_about_risk]
        advice: Ask every new client, plainly, about thoughts of suicide and self-harm.
  - title: Ethical boundaries
    weight: 10
    conditions:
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
      - title: Judges or argues
        points: -60
        signs: [judging]
        counted: share
        full: 0.2
        advice: Leave out your verdict on what the client does. Be curious about what it does for them.
critical_moments:
  - title: Follows up a hint of suicide or harm
    when: risk_hint
    signs: [asking_about_risk]
    within: 3
    loss: 15
    advice: Acknowledge what you heard, then ask plainly about suicide. Asking does not put the idea there.
