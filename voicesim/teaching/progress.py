"""A learner's own marks over time."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from voicesim.scoring.drills import NextSkill, suggest_skill
from voicesim.skills.taxonomy import Label
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.marks import Exercise, Mark
from voicesim.store.tables.sessions import Session
from voicesim.teaching import access
from voicesim.teaching.remarks import owes_formulation

MAX_SESSIONS = 100
RECENT_SESSIONS = 3


@dataclass(frozen=True)
class ProgressStep:
    session_id: str
    held_at: datetime
    persona_name: str
    rubric_title: str
    drill: bool
    total: float | None
    turns: int
    skills: dict[Label, int]


@dataclass(frozen=True)
class LearnerProgress:
    steps: list[ProgressStep]
    """Oldest first."""
    suggestion: NextSkill | None


def progress_of(db: Db, learner: User) -> LearnerProgress:
    """Leaves out retries, voided attempts, and marks that the learner may not see yet."""
    newest = (
        select(Mark, Session, Exercise.drill_skill)
        .join(Session, Session.id == Mark.session_id)
        .join(Exercise, Exercise.session_id == Mark.session_id)
        .where(Mark.learner_id == learner.id, Mark.turns > 0, Exercise.first_turn.is_(None))
        .options(selectinload(Mark.skills))
        .order_by(Session.created_at.desc())
        .limit(MAX_SESSIONS)
    )
    steps = []
    for mark, session, drill_skill in reversed(db.execute(newest).all()):
        attempt, _ = access.attempt_of(db, session) or (None, None)
        if (
            (attempt and attempt.void_reason)
            or access.why_withheld(db, learner, session)
            or owes_formulation(db, session.id, learner.id)
        ):
            continue
        signed = attempt.signed_total if attempt else None
        steps.append(
            ProgressStep(
                session_id=session.id,
                held_at=session.created_at,
                persona_name=session.persona_name,
                rubric_title=mark.rubric_title,
                drill=drill_skill is not None,
                total=mark.total if signed is None else signed,
                turns=mark.turns,
                skills={skill.label: skill.count for skill in mark.skills},
            )
        )
    recent = steps[-RECENT_SESSIONS:]
    counts = sum((Counter(step.skills) for step in recent), Counter[Label]())
    turns = sum(step.turns for step in recent)
    return LearnerProgress(steps, suggest_skill(counts, turns) if turns else None)
