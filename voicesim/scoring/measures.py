"""Counts and ratios of a session, each with the turns behind it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from voicesim.persona.words import words_of
from voicesim.scoring.responses import Response, skill_turns
from voicesim.scoring.transcript import Transcript
from voicesim.scoring.vocabulary import MEASURES, MeasureId, Sign
from voicesim.skills.taxonomy import SKILLS

Unit = Literal["share", "ratio", "count"]

# "Fair" and "good" in the Motivational Interviewing Treatment Integrity code, version 4.
MITI_MARKS: dict[MeasureId, tuple[float, float]] = {
    "reflections_per_question": (1, 2),
    "complex_reflections": (0.4, 0.5),
}


@dataclass(frozen=True)
class Measure:
    id: MeasureId
    title: str
    value: float
    unit: Unit
    turns: tuple[int, ...]
    fair: float | None
    good: float | None


def show(value: float, unit: Unit) -> str:
    return {"share": f"{value:.0%}", "ratio": f"{value:.1f}", "count": f"{value:.0f}"}[unit]


def take_measures(transcript: Transcript, responses: list[Response]) -> dict[MeasureId, Measure]:
    """Leaves out what cannot be measured, such as the pace of a typed session."""
    taken = [*_of_words(transcript, responses), *_of_case(transcript)]
    if transcript.timed:
        taken += _of_timing(responses)
    return {measure.id: measure for measure in taken}


def _measure(id: MeasureId, value: float, unit: Unit, turns: Sequence[int]) -> Measure:
    fair, good = MITI_MARKS.get(id, (None, None))
    return Measure(id, MEASURES[id], round(value, 3), unit, tuple(sorted(set(turns))), fair, good)


def _showing(responses: list[Response], *signs: Sign) -> list[int]:
    return [r.index for r in responses if r.signs.issuperset(signs)]


def _of_words(transcript: Transcript, responses: list[Response]) -> Iterator[Measure]:
    if not responses:
        return
    reflections, questions = _showing(responses, "reflection"), _showing(responses, "question")
    ratio = len(reflections) / max(1, len(questions))
    yield _measure("reflections_per_question", ratio, "ratio", reflections or questions)
    deep = _showing(responses, "reflection", "complex_reflection")
    share = len(deep) / max(1, len(reflections))
    yield _measure("complex_reflections", share, "share", deep or reflections)
    opened = _showing(responses, "open_question")
    share = len(opened) / max(1, len(questions))
    yield _measure("open_questions", share, "share", opened or questions)
    lengths = {r.index: len(words_of(r.line.text)) for r in responses}
    heard = {c.index: c.text for r in responses for c in (*r.before, r.reply) if c}
    total = sum(lengths.values()) + sum(len(words_of(text)) for text in heard.values())
    longest = sorted(lengths, key=lambda index: -lengths[index])[:3]
    yield _measure("talk_share", sum(lengths.values()) / max(1, total), "share", longest)
    firsts = [turns[0] for s, turns in skill_turns(transcript, responses).items() if s in SKILLS]
    yield _measure("skills_used", len(firsts), "count", firsts)


def _of_timing(responses: list[Response]) -> Iterator[Measure]:
    lines = [r.line for r in responses if not r.line.typed and not r.minimal]
    paces = {
        line.index: (len(words_of(line.text)), line.end_ms - line.start_ms)
        for line in lines
        if line.end_ms > line.start_ms
    }
    if paces:
        words, spoken_ms = map(sum, zip(*paces.values(), strict=True))
        fastest = sorted(paces, key=lambda index: paces[index][1] / max(1, paces[index][0]))[:3]
        yield _measure("words_per_minute", words * 60_000 / spoken_ms, "count", fastest)
    silences, interruptions = _showing(responses, "silence"), _showing(responses, "interrupting")
    yield _measure("silences", len(silences), "count", silences)
    yield _measure("interruptions", len(interruptions), "count", interruptions)


def _of_case(transcript: Transcript) -> Iterator[Measure]:
    if (case := transcript.case) is None:
        return
    told_at = {fact: line.index for line in transcript.lines for fact in line.disclosed}
    groups: dict[MeasureId, list[tuple[str, ...]]] = {
        "main_symptoms": [symptom.facts for symptom in case.condition.main_symptoms],
        "lesser_symptoms": [symptom.facts for symptom in case.condition.lesser_symptoms],
        "risk_facts": [(fact.id,) for fact in case.facts if fact.risk],
    }
    for id, group in groups.items():
        if reachable := [[told_at[f] for f in facts if f in told_at] for facts in group if facts]:
            found = [min(turns) for turns in reachable if turns]
            yield _measure(id, len(found) / len(reachable), "share", found)
