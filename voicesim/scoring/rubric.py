"""A rubric. Each description says how to write the field."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from voicesim.documents import Document, read_document
from voicesim.errors import NotFoundError
from voicesim.persona.schema import Id, Line, Share, Text
from voicesim.scoring.vocabulary import MeasureId, Mode, Moment, Sign
from voicesim.shipped import SHIPPED

DEFAULT_RUBRICS: dict[Mode, str] = {"skills": "mi", "diagnostic": "diagnostic"}
MAX_JUDGED = 10

Signs = Annotated[tuple[Sign, ...], Field(max_length=50)]
Points = Annotated[float, Field(ge=0, le=100)]


class Condition(Document):
    """Something observable. Give exactly one of `signs`, `measure` and `judged`."""

    title: Line = Field(description="What the learner does: 'Reflects change talk'.")
    points: float = Field(
        ge=-100,
        le=100,
        description="Above zero: its weight among the dimension's positive conditions. "
        "Below zero: the percentage of the dimension that it can cost. "
        "In an extra item: points of the total.",
    )
    signs: Signs = Field((), description="Counts the learner's turns that show any of these.")
    after: Moment | None = Field(None, description="Looks only at the turns that answer this.")
    counted: Literal["times", "share"] = Field(
        "times", description="With `signs`: how many turns, or what share of them from 0 to 1."
    )
    measure: MeasureId | None = Field(None, description="Reads one of the session's measures.")
    judged: Text = Field("", description="A yes-or-no question about one turn, for the LLM.")
    none: float = Field(0, ge=0, le=1000, description="The value at which it counts for nothing.")
    full: float = Field(1, ge=0, le=1000, description="The value at which it counts in full.")
    advice: Text = Field("", description="What to try next, for a learner who falls short.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        if sum(map(bool, (self.signs, self.measure, self.judged))) != 1:
            raise ValueError("give exactly one of signs, measure and judged")
        if self.points == 0:
            raise ValueError("points cannot be 0")
        if self.none == self.full:
            raise ValueError("none and full must differ")
        if not self.signs and (self.after or self.counted == "share"):
            raise ValueError("after and counted go only with signs")
        if self.counted == "share" and max(self.none, self.full) > 1:
            raise ValueError("a share runs from 0 to 1, so write 30% as 0.3")
        return self


class Dimension(Document):
    """With no positive condition, it starts at its full weight."""

    title: Line
    weight: float = Field(gt=0, le=100, description="The weights of all dimensions total 100.")
    conditions: tuple[Condition, ...] = Field(min_length=1, max_length=30)


class CriticalMoment(Document):
    """When the client does this, does the learner do that soon after?"""

    title: Line
    when: Moment
    signs: Signs = Field(min_length=1, description="Any of these follows it up.")
    within: int = Field(2, ge=1, le=20, description="How many of the learner's turns it may take.")
    gain: Points = Field(0, description="Added to the total if every such moment is followed up.")
    loss: Points = Field(10, description="Taken from the total if none is.")
    advice: Text = ""


class OpennessArc(Document):
    rise: Share = Field(0.25, gt=0, description="The rise in openness that earns all the points.")
    points: Points = Field(5, description="Added to the total; as many are lost for such a fall.")


class AppliesTo(Document):
    diagnosis: Text = ""
    scenario: Text = ""
    orientation: Text = ""
    level: Text = ""


class Rubric(Document):
    id: Id
    title: Line
    description: Text = ""
    applies_to: AppliesTo = AppliesTo()
    min_turns: int = Field(5, ge=1, le=100, description="With fewer learner's turns, no number.")
    dimensions: tuple[Dimension, ...] = Field(min_length=1, max_length=12)
    critical_moments: tuple[CriticalMoment, ...] = Field((), max_length=12)
    openness_arc: OpennessArc | None = None
    extras: tuple[Condition, ...] = Field((), max_length=30)

    @property
    def questions(self) -> list[str]:
        """What the LLM has to judge."""
        conditions = [*(c for d in self.dimensions for c in d.conditions), *self.extras]
        return list(dict.fromkeys(c.judged for c in conditions if c.judged))

    @model_validator(mode="after")
    def _check(self) -> Self:
        total = sum(dimension.weight for dimension in self.dimensions)
        if abs(total - 100) > 0.01:
            raise ValueError(f"the dimensions' weights total {total:g}; make them total 100")
        if len({dimension.title for dimension in self.dimensions}) < len(self.dimensions):
            raise ValueError("give each dimension its own title")
        if len(self.questions) > MAX_JUDGED:
            raise ValueError(f"at most {MAX_JUDGED} conditions can be judged by the LLM")
        return self


@cache
def _shipped() -> tuple[Rubric, ...]:
    return tuple(read_document(Rubric, p) for p in sorted((SHIPPED / "rubrics").glob("*.yaml")))


def shipped_rubrics() -> dict[str, Rubric]:
    return {rubric.id: rubric for rubric in _shipped()}


def default_rubric(mode: Mode = "skills") -> Rubric:
    return shipped_rubrics()[DEFAULT_RUBRICS[mode]]


def find_rubric(id_or_file: str) -> Rubric:
    if Path(id_or_file).suffix.lower() in (".yaml", ".yml"):
        return read_document(Rubric, Path(id_or_file))
    if id_or_file not in (rubrics := shipped_rubrics()):
        raise NotFoundError(
            f"rubric: there is no '{id_or_file}'. Give a file, or one of: {', '.join(rubrics)}."
        )
    return rubrics[id_or_file]
