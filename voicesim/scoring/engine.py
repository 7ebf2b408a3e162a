"""Scores a transcript on a rubric. No I/O, and the same answer every time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from voicesim.scoring.measures import Measure, show, take_measures
from voicesim.scoring.responses import Response, read_responses, skill_turns
from voicesim.scoring.rubric import Condition, CriticalMoment, Dimension, OpennessArc, Rubric
from voicesim.scoring.scorecard import DimensionScore, Finding, Judgement, Scorecard, total_of
from voicesim.scoring.transcript import Transcript
from voicesim.scoring.vocabulary import MEASURED_SIGNS, NEEDS_CLIENT, TIMED, MeasureId


def score(
    transcript: Transcript, rubric: Rubric, judgements: Mapping[str, Judgement] | None = None
) -> Scorecard:
    """`judgements` go by question. A free-text condition without one is left unmarked."""
    responses = read_responses(transcript)
    measures = take_measures(transcript, responses)
    evidence = _Evidence(transcript, responses, measures, judgements or {})
    found = {d: list(filter(None, map(evidence.find, d.conditions))) for d in rubric.dimensions}
    # Where nothing in a dimension applies, the other weights scale up.
    found = {d: findings for d, findings in found.items() if _applies(d, findings)}
    weight = sum(dimension.weight for dimension in found)
    dimensions = tuple(_score_dimension(d, found[d], d.weight * 100 / weight) for d in found)
    extras = tuple(_rounded(finding) for finding in _extras(rubric, evidence) if finding)
    unscored = ""
    if len(responses) < rubric.min_turns:
        unscored = (
            f"Too short to judge: a score needs {rubric.min_turns} turns from the learner, "
            f"and there {'was' if len(responses) == 1 else 'were'} {len(responses)}."
        )
    elif not dimensions:
        unscored = "Nothing in this rubric could be marked in this session."
    marked = {f.title for f in (*(f for d in dimensions for f in d.findings), *extras)}
    conditions = [*(c for d in rubric.dimensions for c in d.conditions), *rubric.extras]
    return Scorecard(
        rubric_id=rubric.id,
        rubric_title=rubric.title,
        total=None if unscored else total_of(dimensions, extras),
        unscored=unscored,
        dimensions=dimensions,
        extras=extras,
        measures=tuple(measures.values()),
        skills=skill_turns(transcript, responses),
        not_marked=tuple(c.title for c in conditions if c.title not in marked),
    )


@dataclass(frozen=True)
class _Evidence:
    transcript: Transcript
    responses: list[Response]
    measures: dict[MeasureId, Measure]
    judgements: Mapping[str, Judgement]

    def find(self, condition: Condition) -> Finding | None:
        """In the condition's own points, or None if it does not apply."""
        if condition.signs:
            return self._count(condition)
        if condition.measure and (measure := self.measures.get(condition.measure)):
            detail = f"{measure.title}: {show(measure.value, measure.unit)}"
            return _finding(condition, measure.value, detail, measure.turns)
        if condition.judged and (judgement := self.judgements.get(condition.judged)):
            if judgement.turn is None:
                return _finding(condition, condition.none, "No turn showed this", ())
            return _finding(condition, condition.full, f"“{judgement.quote}”", (judgement.turn,))
        return None

    def _count(self, condition: Condition) -> Finding | None:
        unknown = set() if self.transcript.timed else set(TIMED)
        if self.transcript.case is None:
            unknown |= NEEDS_CLIENT
        chances = [r for r in self.responses if not condition.after or condition.after in r.moments]
        if unknown.issuperset(condition.signs) or not chances:
            return None
        chances = [r for r in chances if r.shows(*condition.signs) or not r.minimal]
        turns = tuple(r.index for r in chances if r.shows(*condition.signs))
        missed = tuple(r.index for r in chances if condition.after and r.index not in turns)
        value = len(turns) / (max(1, len(chances)) if condition.counted == "share" else 1)
        noun = "chance" if condition.after else "turn"
        detail = f"{len(turns)} of {len(chances)} {noun}{'' if len(chances) == 1 else 's'}"
        finding = _finding(condition, value, detail, turns)
        return replace(finding, missed=missed) if condition.points > 0 else finding


def _finding(condition: Condition, value: float, detail: str, turns: tuple[int, ...]) -> Finding:
    degree = max(0.0, min(1.0, (value - condition.none) / (condition.full - condition.none)))
    return Finding(
        title=condition.title,
        kind="positive" if condition.points > 0 else "negative",
        points=degree * condition.points,
        possible=max(0.0, condition.points),
        detail=detail,
        turns=turns,
        signs=condition.signs or MEASURED_SIGNS.get(condition.measure, ()),
        after=condition.after,
        advice=condition.advice,
        by_llm=bool(condition.judged),
    )


def _applies(dimension: Dimension, findings: list[Finding]) -> bool:
    """A dimension that is meant to be earned is never given away because nothing could earn it."""
    if any(condition.points > 0 for condition in dimension.conditions):
        return any(finding.possible for finding in findings)
    return bool(findings)


def _score_dimension(dimension: Dimension, found: list[Finding], weight: float) -> DimensionScore:
    if not any(finding.possible for finding in found):
        found = [Finding("Starts at full marks", "start", 1, 1, ""), *found]
    gain = weight / sum(finding.possible for finding in found)
    earned = gain * sum(finding.points for finding in found if finding.possible)
    lost = -sum(finding.points for finding in found if not finding.possible)
    # A dimension stops at zero, and its findings still add up to it.
    loss = min(weight / 100, earned / lost) if lost else 0.0
    findings = tuple(
        _rounded(
            replace(f, points=f.points * (gain if f.possible else loss), possible=f.possible * gain)
        )
        for f in found
    )
    points = round(max(0.0, earned - lost * loss), 2)
    return DimensionScore(dimension.title, points, round(weight, 2), findings)


def _rounded(finding: Finding) -> Finding:
    # Adding zero turns -0.0 into 0.0.
    points, possible = round(finding.points, 2) + 0.0, round(finding.possible, 2)
    return replace(finding, points=points, possible=possible)


def _extras(rubric: Rubric, evidence: _Evidence) -> Iterator[Finding | None]:
    for moment in rubric.critical_moments:
        yield _critical(moment, evidence.responses)
    if rubric.openness_arc and evidence.transcript.case:
        yield _arc(rubric.openness_arc, evidence.responses)
    yield from map(evidence.find, rubric.extras)


def _critical(moment: CriticalMoment, responses: list[Response]) -> Finding | None:
    met: list[int] = []
    missed: list[int] = []
    for position, response in enumerate(responses):
        if moment.when in response.moments:
            soon = [r for r in responses[position:] if not r.minimal or r.shows(*moment.signs)]
            answer = next((r for r in soon[: moment.within] if r.shows(*moment.signs)), None)
            (met if answer else missed).append((answer or response).index)
    if not (count := len(met) + len(missed)):
        return None
    return Finding(
        title=moment.title,
        kind="critical",
        points=(len(met) * moment.gain - len(missed) * moment.loss) / count,
        possible=moment.gain,
        detail=f"{len(met)} of {count} followed up",
        turns=tuple(dict.fromkeys(met)),
        missed=tuple(missed),
        signs=moment.signs,
        after=moment.when,
        advice=moment.advice,
    )


def _arc(arc: OpennessArc, responses: list[Response]) -> Finding:
    rise = sum(response.shift for response in responses)
    moved = sorted(responses, key=lambda response: -response.shift * rise)[:5]
    return Finding(
        title="The client's openness over the session",
        kind="arc",
        points=arc.points * max(-1.0, min(1.0, rise / arc.rise)),
        possible=arc.points,
        detail=f"{'Fell' if rise < 0 else 'Rose'} by {abs(rise) * 100:.0f} points in 100",
        turns=tuple(sorted(r.index for r in moved if r.shift * rise > 0)),
    )
