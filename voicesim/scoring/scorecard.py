"""A session's score, and the evidence for each point of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from voicesim.scoring.measures import Measure
from voicesim.scoring.vocabulary import Moment, Sign
from voicesim.skills.taxonomy import Label


@dataclass(frozen=True)
class Judgement:
    """The LLM's answer to a free-text condition. With no turn, the answer is no."""

    turn: int | None = None
    quote: str = ""


@dataclass(frozen=True)
class Finding:
    """What one condition gave or took. Points are points of the total."""

    title: str
    kind: Literal["positive", "negative", "critical", "arc", "start"]
    points: float
    possible: float
    """The most it could have given."""
    detail: str
    turns: tuple[int, ...] = ()
    """The turns that gave or took the points."""
    missed: tuple[int, ...] = ()
    """The learner's turns in which the chance was there and was not taken."""
    signs: tuple[Sign, ...] = ()
    after: Moment | None = None
    advice: str = ""
    by_llm: bool = False

    @property
    def shortfall(self) -> float:
        return self.possible - self.points


@dataclass(frozen=True)
class DimensionScore:
    title: str
    points: float
    possible: float
    findings: tuple[Finding, ...]
    automatic: float | None = None
    """What the engine gave, where a teacher has adjusted it."""


@dataclass(frozen=True)
class Scorecard:
    rubric_id: str
    rubric_title: str
    total: float | None
    """From 0 to 100, or None with the reason in `unscored`."""
    unscored: str
    dimensions: tuple[DimensionScore, ...]
    extras: tuple[Finding, ...]
    """Critical moments, the arc of openness and extra items, which add to the dimensions."""
    measures: tuple[Measure, ...]
    skills: dict[Label, list[int]]
    """The turns that earned each skill or misstep."""
    not_marked: tuple[str, ...]
    """Conditions that did not apply, or that the LLM has yet to judge."""
    automatic: float | None = None

    @property
    def findings(self) -> list[Finding]:
        return [*(f for dimension in self.dimensions for f in dimension.findings), *self.extras]


def total_of(dimensions: tuple[DimensionScore, ...], extras: tuple[Finding, ...]) -> float:
    points = sum(d.points for d in dimensions) + sum(finding.points for finding in extras)
    return round(max(0.0, min(100.0, points)), 1)


def adjusted(card: Scorecard, shares: Mapping[str, float], total: float | None) -> Scorecard:
    """A teacher's word wins. `shares` go by dimension, from 0 to 1; `total` replaces the sum."""
    dimensions = tuple(
        replace(d, points=round(shares[d.title] * d.possible, 2), automatic=d.points)
        if d.title in shares
        else d
        for d in card.dimensions
    )
    if total is None and (card.total is None or dimensions == card.dimensions):
        return card
    total = total_of(dimensions, card.extras) if total is None else total
    return replace(card, dimensions=dimensions, total=total, automatic=card.total)
