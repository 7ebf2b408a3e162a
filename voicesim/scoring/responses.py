"""Reads each of the learner's turns in its place: what it answered, showed and led to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from voicesim.persona.schema import Persona
from voicesim.persona.words import words_of
from voicesim.scoring.hollow import RecentPhrases, echoes
from voicesim.scoring.moments import moments_of
from voicesim.scoring.transcript import Line, Transcript
from voicesim.scoring.vocabulary import TIMED, Moment, Sign
from voicesim.skills.sentences import split_sentences
from voicesim.skills.tagging import Tagging
from voicesim.skills.taxonomy import MISSTEPS, SKILLS, Label

SILENCE_MS = 2000
LONG_TURN_WORDS = 60
MINIMAL_WORDS = 4
CLOSED_RUN = 3
NOTICEABLE_SHIFT = 0.005

REFLECTIONS: frozenset[Sign] = frozenset(
    {"reflecting", "paraphrasing", "summarizing", "complex_reflection"}
)
QUESTIONS: frozenset[Sign] = frozenset({"open_question", "closed_question"})
ATTENDING: frozenset[Sign] = REFLECTIONS | {"empathy", "affirming", "supporting_autonomy"}
MINIMAL: frozenset[Sign] = frozenset({"active_listening", "encouraging"})
# Asking again about risk, or in the client's own words, is still asking.
NEVER_HOLLOW: frozenset[Sign] = frozenset({"asking_about_risk", "closed_question", *MISSTEPS})


@dataclass(frozen=True)
class Response:
    line: Line
    signs: frozenset[Sign]
    before: tuple[Line, ...] = ()
    """The client's turns since the learner last spoke."""
    moments: frozenset[Moment] = frozenset()
    """What the client did in them."""
    reply: Line | None = None
    shift: float = 0.0
    """The change in the client's openness."""
    minimal: bool = False
    """An "mm-hm" or a "go on", which neither dilutes nor pads a share of turns."""

    @property
    def index(self) -> int:
        return self.line.index

    @property
    def skills(self) -> list[Label]:
        return [skill for skill in SKILLS if skill in self.signs]

    @property
    def missteps(self) -> list[Label]:
        return [misstep for misstep in MISSTEPS if misstep in self.signs]

    def shows(self, *signs: Sign) -> bool:
        return not self.signs.isdisjoint(signs)


# One debrief reads the same transcript for its score, feedback, rating and replay.
@lru_cache(maxsize=4)
def read_responses(transcript: Transcript) -> list[Response]:
    """The learner's own turns, without the backchannels that the client talked through."""
    everyone = list(_responses(transcript))
    drew: dict[int, set[Sign]] = {
        one.index: {"drew_change_talk"}
        for one, following in pairwise(everyone)
        if "change_talk" in following.moments and not one.shows("parroting", "stock_phrase")
    }
    untimed = frozenset() if transcript.timed else TIMED
    return [
        replace(r, signs=r.signs.union(drew.get(r.index, ())).difference(untimed))
        for r in everyone
        if r.line.own
    ]


def _responses(transcript: Transcript) -> Iterator[Response]:
    lines = [line for line in transcript.lines if not line.backchannel and line.text.strip()]
    case, recent = transcript.case, RecentPhrases()
    before: list[Line] = []
    told: set[str] = set()
    closed_run, just_asked, risk_known = 0, False, False
    for position, line in enumerate(lines):
        if line.speaker == "client":
            before.append(line)
            told.update(line.disclosed)
            continue
        tagging = line.tagging or Tagging()
        moments = frozenset[Moment]().union(
            *(moments_of(c, case, tagging.client_talk, just_asked or risk_known) for c in before)
        )
        risk_known = risk_known or "risk_told" in moments
        signs = _signs_in_words(line, " ".join(c.text for c in before), recent)
        just_asked = "asking_about_risk" in signs
        minimal = signs <= MINIMAL and len(words_of(line.text)) <= MINIMAL_WORDS
        if not minimal:
            closed = "closed_question" in signs and not signs & {"reflection", "asking_about_risk"}
            closed_run = closed_run + 1 if closed else 0
            if closed_run >= CLOSED_RUN:
                signs.add("closed_run")
        spoken = [*before] if line.typed else [*before, line]
        if any(b.start_ms - a.end_ms >= SILENCE_MS for a, b in pairwise(spoken) if a.end_ms):
            signs.add("silence")
        reply = next((c for c in lines[position + 1 : position + 2] if c.speaker == "client"), None)
        earlier = lines[position - 1].state if position else None
        shift = _shift(line, earlier.openness if earlier else None)
        if line.corrected and signs.isdisjoint(MISSTEPS):
            # The client took offence at something that was not said.
            shift = max(0.0, shift)
        if abs(shift) >= NOTICEABLE_SHIFT:
            signs.add("client_opened_up" if shift > 0 else "client_closed_up")
        if case and reply and _new_symptom(case, told, reply):
            signs.add("drew_symptom")
        yield Response(line, frozenset(signs), tuple(before), moments, reply, shift, minimal)
        before = []


def _signs_in_words(line: Line, client: str, recent: RecentPhrases) -> set[Sign]:
    text, tagging = line.text, line.tagging or Tagging()
    spans = split_sentences(text)
    vouched = {(t.start, t.end) for t in tagging.tags if line.corrected and t.confidence == 1}
    doubted = [span for span in spans if span not in vouched]
    echoed = [span for span in doubted if echoes(text[slice(*span)], client)]
    repeated = [span for span in doubted if recent.has(text[slice(*span)])]
    for span in spans:
        recent.add(text[slice(*span)])
    fresh = [span for span in spans if span not in echoed and span not in repeated]
    signs: set[Sign] = {
        tag.label
        for tag in tagging.tags
        if tag.label in NEVER_HOLLOW or any(tag.start < b and a < tag.end for a, b in fresh)
    }
    words = len(words_of(text))
    added = sum(len(words_of(text[a:b])) for a, b in fresh)
    if "asking_about_risk" not in signs:
        if echoed and added <= MINIMAL_WORDS:
            signs.add("parroting")
        elif not fresh and words > MINIMAL_WORDS:
            signs.add("stock_phrase")
    hollow = bool(signs & {"parroting", "stock_phrase"})
    if signs & REFLECTIONS and not hollow:
        signs.add("reflection")
    if QUESTIONS.intersection(tagging.labels):
        signs.add("question")
    invited = client.rstrip().endswith("?") or "asking_permission" in signs
    # A statement about the client is easily taken for input, so the finer tags decide.
    attends = hollow or not ATTENDING.isdisjoint(tagging.labels)
    if tagging.behaviour == "input" and not invited and ("unasked_advice" in signs or not attends):
        signs.add("input")
    if words > LONG_TURN_WORDS and "summarizing" not in signs:
        signs.add("long_turn")
    return signs


def _shift(line: Line, openness_before: float | None) -> float:
    if line.state is None:
        return 0.0
    if openness_before is None:
        return sum(change.openness for change in line.state.changes)
    return line.state.openness - openness_before


def _new_symptom(case: Persona, told: set[str], reply: Line) -> bool:
    return any(
        told.isdisjoint(symptom.facts) and not set(reply.disclosed).isdisjoint(symptom.facts)
        for symptom in (*case.condition.main_symptoms, *case.condition.lesser_symptoms)
    )


def skill_turns(transcript: Transcript, responses: list[Response]) -> dict[Label, list[int]]:
    """The turns that earned each skill or misstep."""
    found: dict[Label, list[int]] = {}
    for response in responses:
        for label in (*response.skills, *response.missteps):
            found.setdefault(label, []).append(response.index)
    for line in transcript.lines:
        if line.backchannel and line.own:
            found.setdefault("active_listening", []).append(line.index)
    return {label: sorted(turns) for label, turns in found.items()}
