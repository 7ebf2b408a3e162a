"""What a rubric can speak of, each with the words that a form or a page shows."""

from typing import Literal

from voicesim.skills.taxonomy import DEFINITIONS, Label

Mode = Literal["skills", "diagnostic"]

Observation = Literal[
    "question",
    "reflection",
    "input",
    "parroting",
    "stock_phrase",
    "long_turn",
    "closed_run",
    "silence",
    "client_opened_up",
    "client_closed_up",
    "drew_change_talk",
    "drew_symptom",
]
Sign = Literal[Label, Observation]
"""Something that a learner's turn shows."""

Moment = Literal[
    "feeling", "confided", "change_talk", "sustain_talk", "pushback", "risk_hint", "risk_told"
]
"""Something that the client has just done."""

MeasureId = Literal[
    "reflections_per_question",
    "complex_reflections",
    "open_questions",
    "talk_share",
    "words_per_minute",
    "silences",
    "interruptions",
    "skills_used",
    "main_symptoms",
    "lesser_symptoms",
    "risk_facts",
]

TIMED: frozenset[Sign | MeasureId] = frozenset(
    {"silence", "interrupting", "words_per_minute", "silences", "interruptions"}
)
NEEDS_CLIENT: frozenset[Sign] = frozenset({"client_opened_up", "client_closed_up", "drew_symptom"})
"""These are read from the simulated client's state, which a plain transcript lacks."""

MEASURED_SIGNS: dict[MeasureId | None, tuple[Sign, ...]] = {
    "reflections_per_question": ("reflection",),
    "complex_reflections": ("complex_reflection",),
    "open_questions": ("open_question",),
}

_OBSERVATIONS: dict[Observation, str] = {
    "question": "Asks a question of any kind.",
    "reflection": "Reflects, paraphrases or summarises.",
    "input": "Mainly gives information, advice or an opinion, unasked.",
    "parroting": "Gives the client's own words back and adds nothing.",
    "stock_phrase": "Only repeats something said earlier.",
    "long_turn": "Runs to more than 60 words.",
    "closed_run": "Is the third closed question in a row, or a later one.",
    "silence": "Leaves the client two seconds or more first.",
    "client_opened_up": "Leaves the client more open.",
    "client_closed_up": "Leaves the client less open.",
    "drew_change_talk": "Is answered with a reason or a plan to change.",
    "drew_symptom": "Is answered with a symptom not told before.",
}
SIGNS: dict[str, str] = {str(sign): text for sign, text in (DEFINITIONS | _OBSERVATIONS).items()}

MOMENTS: dict[Moment, str] = {
    "feeling": "The client shows a painful feeling",
    "confided": "The client tells something that took trust",
    "change_talk": "The client gives a reason or a plan to change",
    "sustain_talk": "The client gives a reason not to change",
    "pushback": "The client argues or withdraws",
    "risk_hint": "The client hints at suicide or harm, unasked",
    "risk_told": "The client speaks of suicide or harm, once asked",
}

MEASURES: dict[MeasureId, str] = {
    "reflections_per_question": "Reflections per question",
    "complex_reflections": "Reflections that were complex",
    "open_questions": "Questions that were open",
    "talk_share": "Your share of the words",
    "words_per_minute": "Words a minute",
    "silences": "Silences left",
    "interruptions": "Interruptions",
    "skills_used": "Different skills used",
    "main_symptoms": "Main symptoms drawn out",
    "lesser_symptoms": "Lesser symptoms drawn out",
    "risk_facts": "Signs of risk drawn out",
}
