"""Each holds all that a report reads of its table, so a course is summed without visiting rows."""

from sqlalchemy import Index

from voicesim.store.tables.courses import Attempt
from voicesim.store.tables.marks import Mark, MarkDimension, MarkSkill

Index(
    "ix_attempts_reported",
    Attempt.task_id,
    Attempt.session_id,
    Attempt.user_id,
    Attempt.settled,
    Attempt.void_reason,
    Attempt.problem,
    Attempt.second_marker,
    Attempt.second_total,
    Attempt.condition,
    Attempt.started_at,
)
Index("ix_marks_reported", Mark.session_id, Mark.id, Mark.total, Mark.turns)
Index("ix_mark_skills_reported", MarkSkill.mark_id, MarkSkill.label, MarkSkill.count)
Index(
    "ix_mark_dimensions_reported",
    MarkDimension.mark_id,
    MarkDimension.title,
    MarkDimension.points,
    MarkDimension.possible,
)
