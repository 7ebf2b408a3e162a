"""Practising one skill: the rubric of a drill, and which skill to drill next."""

from collections.abc import Mapping
from dataclasses import dataclass

from voicesim.scoring.rubric import Condition, Dimension, Rubric, default_rubric
from voicesim.skills.taxonomy import DEFINITIONS, MISSTEPS, Label, Skill, title

# The share of turns at which a skill is used often enough.
AIMS: dict[Skill, float] = {
    "reflecting": 0.4,
    "open_question": 0.2,
    "complex_reflection": 0.2,
    "affirming": 0.07,
    "summarizing": 0.05,
    "supporting_autonomy": 0.04,
}
INSTEAD: dict[Label, Skill] = {
    "judging": "reflecting",
    "unasked_advice": "asking_permission",
    "premature_interpretation": "clarifying",
    "minimizing": "validating",
    "stacked_questions": "open_question",
    "boundary_crossing": "reflecting",
    "interrupting": "active_listening",
}
HABIT_SHARE = 0.08


@dataclass(frozen=True)
class NextSkill:
    skill: Skill
    reason: str


def drill_rubric(skill: Skill) -> Rubric:
    uses = 3 if AIMS.get(skill, 0) >= 0.2 else 2
    practising = Condition(
        title=f"Uses the skill: {title(skill).lower()}",
        points=100,
        signs=(skill,),
        full=uses,
        advice=f"{DEFINITIONS[skill]} Aim for {uses} in five minutes, in fresh words each time.",
    )
    usual = default_rubric()
    harms = tuple(c for d in usual.dimensions for c in d.conditions if c.points < 0)
    return Rubric(
        id=f"drill-{skill}",
        title=f"Drill: {title(skill).lower()}",
        min_turns=3,
        dimensions=(
            Dimension(title=title(skill), weight=70, conditions=(practising,)),
            Dimension(title="Avoiding missteps", weight=30, conditions=harms),
        ),
        critical_moments=usual.critical_moments,
    )


def suggest_skill(counts: Mapping[Label, int], turns: int) -> NextSkill:
    """From a learner's recent turns: first a habit to replace, then the skill furthest behind."""
    habit = max(MISSTEPS, key=lambda misstep: counts.get(misstep, 0))
    if (times := counts.get(habit, 0)) >= max(2, HABIT_SHARE * turns):
        reason = f"{title(habit)} came up in {times} of your last {turns} turns."
        return NextSkill(INSTEAD[habit], f"{reason} This is something to do in its place.")
    reached = {skill: counts.get(skill, 0) / max(1, turns) / aim for skill, aim in AIMS.items()}
    # The basics come first, until they are half-way there.
    skill = next((s for s in AIMS if reached[s] < 0.5), min(AIMS, key=reached.__getitem__))
    used = f"You used it in {counts.get(skill, 0)} of your last {turns} turns."
    return NextSkill(skill, f"{used} Aim for about {AIMS[skill]:.0%} of them.")
