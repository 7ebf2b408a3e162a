"""The labels that a turn can earn."""

from typing import Literal, get_args

EarlySkill = Literal[
    "active_listening",
    "empathy",
    "reflecting",
    "paraphrasing",
    "summarizing",
    "open_question",
    "clarifying",
    "encouraging",
    "validating",
    "normalizing",
]
LateSkill = Literal[
    "advanced_empathy",
    "reframing",
    "closed_question",
    "confronting",
    "providing_feedback",
    "goal_setting",
    "self_disclosure",
    "immediacy",
    "focusing",
    "exploring_options",
]
ExtraSkill = Literal[
    "complex_reflection",
    "affirming",
    "supporting_autonomy",
    "asking_permission",
    "asking_about_risk",
]
Misstep = Literal[
    "judging",
    "unasked_advice",
    "premature_interpretation",
    "minimizing",
    "stacked_questions",
    "boundary_crossing",
    "interrupting",
]
Skill = Literal[EarlySkill, LateSkill, ExtraSkill]
Label = Literal[Skill, Misstep]
Behaviour = Literal["question", "reflection", "input", "other"]
ClientTalk = Literal["change", "sustain", "neutral"]

EARLY_SKILLS: tuple[Skill, ...] = get_args(EarlySkill)
LATE_SKILLS: tuple[Skill, ...] = get_args(LateSkill)
SKILLS: tuple[Skill, ...] = get_args(Skill)
MISSTEPS: tuple[Misstep, ...] = get_args(Misstep)
