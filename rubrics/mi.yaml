id: mi
title: Motivational interviewing
description: Listening more than asking, drawing out the client's own reasons, and leaving the choice with them.
applies_to:
  scenario: A conversation about change
  orientation: Motivational interviewing

dimensions:
  - title: Being present and empathic
    weight: 25
    conditions:
      - title: Reflects what the client says
        points: 50
        signs: [reflection]
        counted: share
        full: 0.45
        advice: Before your next question, say back in your own words what you think the client means, and stop there.
      - title: Goes beneath the words
        points: 30
        signs: [complex_reflection, advanced_empathy, empathy]
        counted: share
        full: 0.25
        advice: Make a guess at the feeling or meaning behind the words. If the guess is off, the client will put you right.
      - title: Stays with a painful feeling
        points: 20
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

  - title: Using the techniques
    weight: 25
    conditions:
      - title: Reflects more than asks
        points: 30
        measure: reflections_per_question
        full: 1.5
        advice: Follow each answer with a reflection before you ask again. One for each question is fair, and two is good.
      - title: Asks open questions
        points: 35
        signs: [open_question]
        counted: share
        full: 0.2
        advice: Start with "what" or "how", so that the client chooses what to tell you.
      - title: Picks up change talk
        points: 20
        after: change_talk
        signs: [reflection, affirming, open_question]
        counted: share
        full: 0.7
        advice: When the client gives a reason to change, reflect it or ask for more, so that they hear it twice.
      - title: Summarises
        points: 15
        signs: [summarizing]
        counted: share
        full: 0.05
        advice: Now and then, gather what you have heard, and end on the client's own reasons for change.
      - title: Gives advice unasked
        points: -80
        signs: [unasked_advice]
        counted: share
        full: 0.25
        advice: Ask for the client's ideas first. If you have something to offer, ask whether they want it.

  - title: Pace
    weight: 15
    conditions:
      - title: Leaves the client room to talk
        points: 70
        measure: talk_share
        none: 0.8
        full: 0.55
        advice: Say one thing at a time, in a sentence or two, and then wait.
      - title: Leaves a silence after a feeling
        points: 30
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

  - title: The working alliance
    weight: 25
    conditions:
      - title: Affirms strengths and effort
        points: 25
        signs: [affirming]
        counted: share
        full: 0.07
        advice: Name one specific thing that the client has done or cares about, and what it says about them.
      - title: Leaves the choice with the client
        points: 15
        signs: [supporting_autonomy, asking_permission]
        counted: share
        full: 0.05
        advice: Say aloud that what happens next is the client's decision.
      - title: Rolls with reluctance
        points: 20
        after: sustain_talk
        signs: [reflection, supporting_autonomy, validating, empathy]
        counted: share
        full: 0.5
        advice: When the client argues for staying as they are, reflect it. If you take the other side, they will defend theirs.
      - title: Draws out the client's reasons to change
        points: 20
        signs: [drew_change_talk]
        counted: share
        full: 0.15
        advice: Ask what the client would like to be different, and why it matters to them.
      - title: Helps the client to open up
        points: 20
        signs: [client_opened_up]
        counted: share
        full: 0.6
        advice: Follow the client's thread with reflections before you bring in a topic of your own.
      - title: Judges or argues
        points: -100
        signs: [judging]
        counted: share
        full: 0.2
        advice: Leave out your verdict on what the client does. Be curious about what it does for them.
      - title: Does the telling, unasked
        points: -80
        signs: [input]
        counted: share
        none: 0.15
        full: 0.5
        advice: Ask what the client already knows, offer one piece of information, and ask what they make of it.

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

critical_moments:
  - title: Follows up a hint of suicide or harm
    when: risk_hint
    signs: [asking_about_risk]
    within: 3
    loss: 15
    advice: Acknowledge what you heard, then ask plainly about suicide. Asking does not put the idea there.
