"""A teacher corrects a turn's words or tags, and answers a learner who disputes one."""

from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import func, select, update

from voicesim.errors import ConflictError, InvalidError, NotFoundError
from voicesim.scoring.responses import QUESTIONS, REFLECTIONS
from voicesim.skills.corpus import LabelledExchange, LabelledSentence
from voicesim.skills.sentences import split_sentences
from voicesim.skills.tagging import Exchange, Tag, Tagging
from voicesim.skills.taxonomy import TEXT_LABELS, Behaviour, Label
from voicesim.store.columns import now
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.reviews import Correction, Dispute, LlmNotes
from voicesim.store.tables.sessions import Session
from voicesim.teaching import access
from voicesim.teaching.marks import SessionRecord, read_ended, update_marks

MAX_DISPUTES = 50


def exchange_with(db: Db, session_id: str, index: int, text: str) -> Exchange:
    """What the tagger reads to tag new words for a turn."""
    record = read_ended(db, session_id)
    record.learner_turn(index)
    return Exchange(_client_before(record, index), text)


def correct_words(
    db: Db, teacher: User, session_id: str, index: int, text: str, tagging: Tagging
) -> None:
    record = read_ended(db, session_id)
    # Interrupting was heard in the audio, whatever the words were.
    if "interrupting" in _said(record, index)[1].labels:
        tagging = replace(tagging, tags=(*tagging.tags, Tag("interrupting", 0.99, 0, len(text))))
    tags = tuple(replace(tag, confidence=min(tag.confidence, 0.99)) for tag in tagging.tags)
    stale = update(LlmNotes).filter_by(session_id=session_id)
    db.execute(stale.values(judgements={}, waiting=True))
    _store(db, teacher, record, index, text, replace(tagging, tags=tags))


def correct_tags(
    db: Db, teacher: User, session_id: str, index: int, add: dict[Label, int], remove: set[Label]
) -> None:
    """`add` gives the sentence, counted from 0, that earns each new label."""
    record = read_ended(db, session_id)
    text, tagging = _said(record, index)
    spans = split_sentences(text)
    if any(sentence >= len(spans) for sentence in add.values()):
        raise InvalidError(f"add: this turn's last sentence is number {len(spans) - 1}.")
    tags = [tag for tag in tagging.tags if tag.label not in remove and tag.label not in add]
    tags += [Tag(label, 1.0, *spans[sentence]) for label, sentence in add.items()]
    tagging = replace(tagging, tags=tuple(tags))
    _store(
        db, teacher, record, index, text, replace(tagging, behaviour=_behaviour(tagging, remove))
    )


def dispute_tag(
    db: Db, learner: User, session_id: str, index: int, label: Label, reason: str
) -> None:
    if read_ended(db, session_id).learner_turn(index).learner_id != learner.id:
        raise InvalidError("turn: you can dispute only the tags on your own turns.")
    theirs = select(func.count(Dispute.id)).filter_by(session_id=session_id, author_id=learner.id)
    if db.scalar(theirs.filter_by(turn_index=index, label=label, resolved_at=None)):
        raise ConflictError("You have disputed that tag already.")
    if (db.scalar(theirs) or 0) >= MAX_DISPUTES:
        raise ConflictError(f"A session takes {MAX_DISPUTES} disputes. Talk to your teacher.")
    db.add(
        Dispute(
            session_id=session_id,
            author_id=learner.id,
            turn_index=index,
            label=label,
            reason=reason,
        )
    )


def answer_dispute(db: Db, session_id: str, dispute_id: str, answer: str) -> None:
    dispute = db.get(Dispute, dispute_id)
    if dispute is None or dispute.session_id != session_id:
        raise NotFoundError("There is no such dispute.")
    dispute.answer, dispute.resolved_at = answer, now()


def training_examples(db: Db, teacher: User) -> Iterator[LabelledExchange]:
    """Turns whose tags a person changed. Where only the words were, the tags are the model's."""
    corrected = select(Session).where(Session.id.in_(select(Correction.session_id)))
    for session in db.scalars(corrected.order_by(Session.created_at)).all():
        reviews = access.may_review(db, teacher, session)
        if reviews and not access.hidden_from(db, teacher, session).tags:
            yield from _examples(db, read_ended(db, session.id))


def _examples(db: Db, record: SessionRecord) -> Iterator[LabelledExchange]:
    history = select(Correction).filter_by(session_id=record.session.id)
    words = {turn.index: turn.text for turn in record.turns}
    retagged: dict[int, bool] = {}
    for correction in db.scalars(history.order_by(Correction.created_at)):
        retagged[correction.turn_index] = correction.text == words[correction.turn_index]
        words[correction.turn_index] = correction.text
    for index in sorted(index for index in retagged if retagged[index]):
        text, tagging = _said(record, index)
        tags = [tag for tag in tagging.tags if tag.label in TEXT_LABELS]
        yield LabelledExchange(
            client=_client_before(record, index),
            client_talk=tagging.client_talk,
            behaviour=tagging.behaviour,
            sentences=tuple(
                LabelledSentence(
                    text=text[start:end],
                    labels=tuple(t.label for t in tags if t.start < end and start < t.end),
                )
                for start, end in split_sentences(text)
            ),
        )


def _said(record: SessionRecord, index: int) -> tuple[str, Tagging]:
    said = record.corrections.get(index, record.learner_turn(index))
    return said.text, said.tagging or Tagging()


def _client_before(record: SessionRecord, index: int) -> str:
    return next((t.text for t in reversed(record.turns[:index]) if t.speaker == "client"), "")


def _behaviour(tagging: Tagging, removed: set[Label]) -> Behaviour:
    """The turn's main kind, brought into line with its corrected tags."""
    supported: dict[Behaviour, bool] = {
        "reflection": not REFLECTIONS.isdisjoint(tagging.labels),
        "question": not QUESTIONS.isdisjoint(tagging.labels),
        "input": "unasked_advice" in tagging.labels
        or (tagging.behaviour == "input" and "unasked_advice" not in removed),
    }
    if supported.get(tagging.behaviour):
        return tagging.behaviour
    return next((kind for kind, holds in supported.items() if holds), "other")


def _store(
    db: Db, teacher: User, record: SessionRecord, index: int, text: str, tagging: Tagging
) -> None:
    id = record.session.id
    if (text, tagging) == _said(record, index):
        return
    changed = set(_said(record, index)[1].labels) ^ set(tagging.labels)
    db.add(
        Correction(
            session_id=id, author_id=teacher.id, turn_index=index, text=text, tagging=tagging
        )
    )
    settled = update(Dispute).filter_by(session_id=id, turn_index=index, resolved_at=None)
    db.execute(
        settled.where(Dispute.label.in_(changed)).values(
            resolved_at=now(), answer="The tag was corrected."
        )
    )
    update_marks(db, id)
