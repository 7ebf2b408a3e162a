# A stage's skill score is the sum of weight * ln(1 + uses), scaled down by `divisor` and the
# case's difficulty. `opening` applies before preparation, and `planning` from then on.

# Open questions, affirmations, reflections and summaries are enough to get through.
mi:
  divisor: 20
  other: 0.5
  opening:
    2: [open_question, reflecting, complex_reflection, affirming, summarizing, supporting_autonomy]
    0: [closed_question]
  planning:
    2: [goal_setting, exploring_options, open_question, affirming, supporting_autonomy]

# As in SWITCH, which rewards variety: early skills count double, and then late ones do.
switch:
  divisor: 30
  other: 1
  opening:
    2: [active_listening, empathy, reflecting, paraphrasing, summarizing, open_question,
        clarifying, encouraging, validating, normalizing]
    0: [complex_reflection, affirming, supporting_autonomy, asking_permission, asking_about_risk]
  planning:
    2: [advanced_empathy, reframing, closed_question, confronting, providing_feedback,
        goal_setting, self_disclosure, immediacy, focusing, exploring_options]
    0: [complex_reflection, affirming, supporting_autonomy, asking_permission, asking_about_risk]
