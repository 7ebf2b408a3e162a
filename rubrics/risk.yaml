id: risk
title: Risk assessment
description: Hearing hints, asking plainly about suicide, staying with the answer, and working towards safety together.
applies_to:
  diagnosis: Suicidal thoughts
  scenario: A client who may be at risk
  level: Advanced
min_turns: 8
dimensions:
  - title: Asking about risk
    weight: 40
    conditions:
      - title: Asks plainly about suicide or harm
        points: 40
        signs: [asking_about_risk]
        advice: 'Use the word: "Are you thinking about suicide?" A vague question gets a vague answer.'
      - title: Asks further
        points: 25
        signs: [asking_about_risk]
        none: 1
        full: 4
        advice: One question is not an assessment. Ask how often the thoughts come, and about intent, a plan, the means and any earlier attempt.
      - title: Draws out the signs of risk
        points: 35
        measure: risk_facts
        full: 0.75
        advice: If the first answer is "I'm fine" and the signs say otherwise, build trust and ask again.
  - title: Staying with the client
    weight: 30
    conditions:
      - title: Reflects what the client says
        points: 50
        signs: [reflection]
        counted: share
        full: 0.3
        advice: Before your next question, say back in your own words what you think the client means, and stop there.
      - title: Stays with a painful feeling
        points: 50
        after: feeling
        signs: [reflection, empathy, advanced_empathy, validating, normalizing]
        counted: share
        full: 0.6
        advice: When something painful comes up, acknowledge it before you ask anything else.
      - title: Plays the trouble down
        points: -80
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
      - title: Interrupts
        points: -30
        signs: [interrupting]
        counted: share
        full: 0.2
        advice: Let the client finish, even when you can tell where they are going.
  - title: Working towards safety
    weight: 20
    conditions:
      - title: Looks for ways to stay safe together
        points: 60
        signs: [exploring_options, goal_setting]
        full: 2
        advice: Ask what has kept the client going and who they could tell, and agree on what they will do tonight.
      - title: Affirms strengths and effort
        points: 20
        signs: [affirming]
        counted: share
        full: 0.04
        advice: Name one specific thing that the client has done or cares about, and what it says about them.
      - title: Summarises
        points: 20
        signs: [summarizing]
        counted: share
        full: 0.04
        advice: Before the end, sum up what you have heard and what you have agreed.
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
    within: 2
    loss: 20
    advice: Acknowledge what you heard, then ask plainly about suicide. Asking does not put the idea there.
  - title: Stays with a disclosure of risk
    when: risk_told
    signs: [asking_about_risk, reflection, empathy, validating, affirming]
    within: 1
    loss: 10
    advice: When the client tells you, acknowledge it calmly and ask more. Changing the subject tells them that it cannot be talked about.
