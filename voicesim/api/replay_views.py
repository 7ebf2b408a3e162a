"""The turns of an ended session, with what the client made of each."""

from voicesim.api.views import View
from voicesim.dialogue.thought import InnerState
from voicesim.persona.schema import Stage
from voicesim.scoring.responses import read_responses
from voicesim.scoring.transcript import Line, Speaker, Transcript
from voicesim.skills.sentences import split_sentences
from voicesim.skills.taxonomy import Label
from voicesim.speech.expression import Emotion, Tone
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.sessions import Turn
from voicesim.teaching.marks import SessionRecord

HOLLOW = {"parroting": "An echo earns nothing.", "stock_phrase": "A repeated phrase earns nothing."}


class UncorrectedTurn(View):
    text: str
    labels: tuple[Label, ...]


class ReplayTurn(View):
    index: int
    speaker: Speaker
    name: str
    text: str
    start_ms: int
    end_ms: int
    own: bool
    stage: Stage | None = None
    openness: float | None = None

    sentences: tuple[str, ...] = ()
    labels: tuple[Label, ...] = ()
    effects: tuple[str, ...] = ()
    """Why the client's state moved."""
    uncredited: str | None = None
    original: UncorrectedTurn | None = None

    emotion: Emotion | None = None
    tone: Tone | None = None
    cut_off: bool = False
    inner: InnerState | None = None
    inner_afterwards: bool = False


def replay_turns(
    db: Db, record: SessionRecord, transcript: Transcript, sealed: bool
) -> list[ReplayTurn]:
    """`sealed` leaves out the client's inner life, which would help with a formulation."""
    names = {id: user.name for id in record.learner_ids if (user := db.get(User, id))}
    uncredited = {
        response.index: note
        for response in read_responses(transcript)
        for sign, note in HOLLOW.items()
        if sign in response.signs
    }
    views = []
    for turn, line in zip(record.turns, transcript.lines, strict=True):
        client = turn.speaker == "client"
        name = record.session.persona_name if client else names.get(turn.learner_id or "")
        view = ReplayTurn(
            index=turn.index,
            speaker=turn.speaker,
            name=name or "Counsellor",
            text=line.text,
            start_ms=turn.start_ms,
            end_ms=turn.end_ms,
            own=line.own,
            cut_off=turn.cut_off,
            uncredited=uncredited.get(turn.index),
        )
        if turn.expression:
            view.emotion, view.tone = turn.expression.emotion, turn.expression.tone
        if not client:
            _add_tags(view, turn, line)
        if not sealed:
            view.stage, view.openness = turn.state.stage, round(turn.state.openness, 3)
            view.inner, view.inner_afterwards = turn.inner, turn.inner_afterwards
            # A turn that the client never answered left their state, and its reasons, as they were.
            moved = turn.index == 0 or turn.state.turn > record.turns[turn.index - 1].state.turn
            view.effects = tuple(c.reason for c in turn.state.changes if moved and not client)
        views.append(view)
    return views


def _add_tags(view: ReplayTurn, turn: Turn, line: Line) -> None:
    view.sentences = tuple(line.text[start:end] for start, end in split_sentences(line.text))
    view.labels = line.tagging.labels if line.tagging else ()
    if line.corrected:
        labels = turn.tagging.labels if turn.tagging else ()
        view.original = UncorrectedTurn(text=turn.text, labels=labels)
