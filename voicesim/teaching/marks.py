"""Scores stored sessions, and keeps their marks up to date."""

from dataclasses import dataclass

from sqlalchemy import delete, exists, select, update

from voicesim.errors import ConflictError, InvalidError
from voicesim.scoring.engine import score
from voicesim.scoring.rubric import Rubric, default_rubric
from voicesim.scoring.scorecard import Scorecard, adjusted
from voicesim.scoring.transcript import Line, Transcript
from voicesim.scoring.vocabulary import Mode
from voicesim.store import sessions as store
from voicesim.store.database import Db
from voicesim.store.tables.marks import Exercise, Mark, MarkDimension, MarkSkill
from voicesim.store.tables.reviews import Adjustment, Correction, LlmNotes
from voicesim.store.tables.sessions import Session, Turn


def set_exercise(
    db: Db,
    session_id: str,
    *,
    mode: Mode = "skills",
    rubric: Rubric | None = None,
    timing_exempt: bool = False,
    graded: bool = False,
) -> Exercise:
    """Without a rubric, the mode's default. Called on an ended session, it marks it again."""
    exercise = db.get(Exercise, session_id) or Exercise(session_id=session_id)
    exercise.mode, exercise.rubric = mode, rubric or default_rubric(mode)
    exercise.timing_exempt, exercise.graded = timing_exempt, graded
    db.add(exercise)
    db.flush()
    if db.get_one(Session, session_id).ended_at:
        update_marks(db, session_id)
    return exercise


def exercise_of(db: Db, session_id: str) -> Exercise:
    """A session that nobody set up is skills practice, which is stored once it is marked."""
    return db.get(Exercise, session_id) or Exercise(
        session_id=session_id,
        mode="skills",
        rubric=default_rubric(),
        timing_exempt=False,
        graded=False,
    )


@dataclass(frozen=True)
class SessionRecord:
    """A stored session, read once."""

    session: Session
    exercise: Exercise
    turns: list[Turn]
    corrections: dict[int, Correction]

    @property
    def learner_ids(self) -> list[str]:
        speakers = (turn.learner_id for turn in self.turns[self.exercise.first_turn :])
        return list(dict.fromkeys(filter(None, speakers))) or [self.session.user_id]

    def turn(self, index: int) -> Turn:
        if not 0 <= index < len(self.turns):
            raise InvalidError(f"turn: this session has no turn {index}.")
        return self.turns[index]

    def learner_turn(self, index: int) -> Turn:
        turn = self.turn(index)
        if turn.speaker != "learner" or index < (self.exercise.first_turn or 0):
            raise InvalidError(f"turn: {index} is not a learner's turn in this session.")
        return turn

    def transcript(self, db: Db, learner_id: str | None) -> Transcript:
        """With the corrections in place. Without a learner, everyone's turns count."""
        lines = []
        for turn in self.turns:
            said = self.corrections.get(turn.index, turn)
            theirs = turn.speaker == "client" or learner_id in (None, turn.learner_id)
            lines.append(
                Line(
                    index=turn.index,
                    speaker=turn.speaker,
                    text=said.text,
                    tagging=said.tagging,
                    state=turn.state,
                    expression=turn.expression,
                    disclosed=turn.disclosed,
                    start_ms=turn.start_ms,
                    end_ms=turn.end_ms,
                    typed=turn.typed,
                    backchannel=turn.backchannel,
                    corrected=said is not turn,
                    own=theirs and turn.index >= (self.exercise.first_turn or 0),
                )
            )
        case = store.case_of(db, self.session)
        return Transcript(tuple(lines), case, self.exercise.timing_exempt)


def read_record(db: Db, session_id: str) -> SessionRecord:
    corrections = select(Correction).filter_by(session_id=session_id)
    return SessionRecord(
        db.get_one(Session, session_id),
        exercise_of(db, session_id),
        store.turns_of(db, session_id),
        {c.turn_index: c for c in db.scalars(corrections.order_by(Correction.created_at))},
    )


def read_ended(db: Db, session_id: str) -> SessionRecord:
    if db.get_one(Session, session_id).ended_at is None:
        raise ConflictError("This session is still open. End it to see its debrief.")
    return read_record(db, session_id)


def score_session(
    db: Db, session_id: str, rubric: Rubric, learner_id: str | None = None
) -> Scorecard:
    """Tries any rubric and saves nothing. Conditions in free text are left unmarked."""
    return score(read_record(db, session_id).transcript(db, learner_id), rubric)


def adjustments_of(db: Db, session_id: str, learner_id: str) -> list[Adjustment]:
    made = select(Adjustment).filter_by(session_id=session_id, learner_id=learner_id)
    return list(db.scalars(made.order_by(Adjustment.created_at)))


def current_scorecard(
    db: Db, record: SessionRecord, learner_id: str, transcript: Transcript
) -> Scorecard:
    """With the LLM's judgements so far, and the teachers' adjustments."""
    notes = db.get(LlmNotes, (record.session.id, learner_id))
    card = score(transcript, record.exercise.rubric, notes.judgements if notes else None)
    latest = {a.dimension: a.share for a in adjustments_of(db, record.session.id, learner_id)}
    shares = {title: share for title, share in latest.items() if title and share is not None}
    total = latest.get(None)
    return adjusted(card, shares, None if total is None else round(total * 100, 1))


def update_marks(db: Db, session_id: str) -> None:
    # Writing first takes the lock, so that of two updates at once the later reads the earlier.
    db.execute(update(Session).filter_by(id=session_id).values(ended_at=Session.ended_at))
    db.execute(delete(Mark).filter_by(session_id=session_id))
    record = read_record(db, session_id)
    db.add(record.exercise)
    for learner_id in record.learner_ids:
        transcript = record.transcript(db, learner_id)
        card = current_scorecard(db, record, learner_id, transcript)
        spoken = [x for x in transcript.lines if x.speaker == "learner" and not x.backchannel]
        dimensions = [
            MarkDimension(title=d.title, position=position, points=d.points, possible=d.possible)
            for position, d in enumerate(() if card.unscored else card.dimensions)
        ]
        mark = Mark(
            session_id=session_id,
            learner_id=learner_id,
            rubric_id=card.rubric_id,
            rubric_title=card.rubric_title,
            total=card.total,
            turns=sum(line.own for line in spoken),
            adjusted=card.automatic is not None or bool(card.unscored and card.total is not None),
            dimensions=dimensions,
            skills=[
                MarkSkill(label=k, count=len(v), turns=tuple(v)) for k, v in card.skills.items()
            ],
        )
        db.add(mark)
        if db.get(LlmNotes, (session_id, learner_id)) is None:
            db.add(
                LlmNotes(
                    session_id=session_id, learner_id=learner_id, judgements={}, reflections={}
                )
            )
    db.flush()


def unmarked_sessions(db: Db) -> list[str]:
    unmarked = ~exists().where(Mark.session_id == Session.id)
    return list(db.scalars(select(Session.id).where(Session.ended_at.is_not(None), unmarked)))


def speakers_in(db: Db, session_id: str) -> set[str | None]:
    return set(db.scalars(select(Turn.learner_id).filter_by(session_id=session_id).distinct()))
