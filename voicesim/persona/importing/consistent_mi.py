"""Consistent MI: a client to be talked round, described as "you"."""

import re
from statistics import mean
from typing import Annotated

from pydantic import Field

from voicesim.errors import InvalidError
from voicesim.persona.importing.draft import Draft
from voicesim.persona.importing.first_person import Narrator
from voicesim.persona.importing.record import Record, Several, Words
from voicesim.persona.schema import STAGES

# "You are motivated because of the risk of X in Y for yourself, as you may lose your job."
FORMULA = re.compile(r"^You are motivated because of .*?, as (?=you)")


class ConsistentMi(Record):
    TITLE = "Consistent MI"
    MARKS = ("Personas", "suggestibilities", "Acceptable Plans")

    topic: Words = ""
    initial_stage: Words = ""
    suggestibilities: tuple[Annotated[float, Field(ge=1, le=5)], ...] = ()
    personas: Several = Field((), alias="Personas")
    plans: Several = Field((), alias="Acceptable Plans")
    beliefs: Several = Field((), alias="Beliefs")
    motivation: Several = Field((), alias="Motivation")
    behavior: Words = Field("", alias="Behavior")

    def fill(self, draft: Draft) -> None:
        stage = re.sub(r"[\W_]", "", self.initial_stage.lower()) or STAGES[0]
        if stage not in STAGES:
            raise InvalidError(f"initial_stage: give one of {', '.join(STAGES)}.")
        draft.narrator = Narrator("you")
        draft.use = {"approach": "Motivational interviewing", "starting_stage": stage}
        if self.suggestibilities:
            draft.person["resistance"] = round((5 - mean(self.suggestibilities)) / 4, 2)
        if aim := self.topic or self.behavior:
            draft.condition["name"] = f"Ambivalence about {aim}"
        draft.condition["behaviour"] = self.behavior
        draft.mind["intermediate_beliefs"] = draft.lines(self.beliefs)
        draft.tell("reason", self.personas[:1], "volunteered")
        draft.tell("life", self.personas[1:])
        draft.weigh("cost", self.beliefs)
        draft.weigh("benefit", [FORMULA.sub("", reason) for reason in self.motivation[-1:]])
        draft.weigh("step", self.plans)
        draft.kept.append(f"Motivation: {'; '.join(self.motivation)}")
