"""ClientCast: a profile, the Big Five, and items of three symptom scales."""

import re
from typing import Any

from pydantic import Field, field_validator

from voicesim.errors import InvalidError
from voicesim.persona.importing.draft import Draft
from voicesim.persona.importing.first_person import Narrator, pronoun_of
from voicesim.persona.importing.record import Part, Record, Words
from voicesim.persona.schema import BigFive

LEVELS = {"low": 0.2, "medium": 0.5, "moderate": 0.5, "high": 0.8}
# "Low - explanation", with any dash.
HEADLINE = re.compile(r"\s*[\N{EN DASH}\N{EM DASH}:]\s*|\s+-+\s+")
# Each scale's number of items, and an item's top score.
SCALES = {"phq9": (9, 3), "gad7": (7, 3), "oq45": (45, 4)}
LABELS = {
    **{"not at all": 0, "several days": 1, "more than half the days": 2, "nearly every day": 3},
    **{"never": 0, "rarely": 1, "sometimes": 2, "frequently": 3, "almost always": 4},
}
SYMPTOMS = {
    "phq9": (
        *("Loss of interest", "Low mood", "Disturbed sleep", "Tiredness", "Changed appetite"),
        *("Low self-worth", "Poor concentration", "Slowness or agitation", "Thoughts of death"),
    ),
    "gad7": (
        *("Nervousness", "Worry that will not stop", "Worry about many things"),
        *("Trouble relaxing", "Restlessness", "Irritability", "Dread"),
    ),
}


class Profile(Part):
    name: Words = ""
    gender: Words = ""
    age: int | None = None
    occupation: Words = ""
    topic: Words = ""
    situation: Words = ""
    emotion: Words = ""
    reasons: Words = ""
    problem: Words = ""
    emotion_trigger: Words = ""
    feeling_expression: Words = ""
    emotional_fluctuation: Words = ""
    resistance: Words = ""

    @field_validator("age", mode="before")
    @classmethod
    def _known_age(cls, age: Any) -> Any:
        wordy = isinstance(age, str) and not any(map(str.isdigit, age))
        return None if wordy or age in (-1, "-1") else age


class Trait(Part):
    score_percent: float | None = Field(None, ge=0, le=100)
    explanation: Words = ""


class Item(Part):
    identified: bool = False
    severity_level: int | None = None
    severity_label: Words = ""
    explanation: Words = ""


class ClientCast(Record):
    TITLE = "ClientCast"
    MARKS = ("basic_profile",)

    basic_profile: Profile
    big_five: dict[str, Trait] = Field(default_factory=dict)
    symptoms: dict[str, dict[int, Item]] = Field(default_factory=dict)

    def fill(self, draft: Draft) -> None:
        profile = self.basic_profile
        draft.narrator = Narrator(pronoun_of(profile.situation, profile.gender), profile.name)
        draft.person = profile.model_dump(
            include={"name", "gender", "age", "occupation"}, exclude_defaults=True
        )
        draft.kept += profile.unread()
        if problem := profile.problem or profile.topic:
            draft.condition["name"] = f"Presenting problem: {HEADLINE.split(problem)[0]}"[:500]
        draft.condition["history"] = f"{profile.problem}\n{profile.topic}"
        draft.tell("reason", [profile.reasons], "volunteered")
        draft.tell("situation", [profile.situation], "volunteered")
        draft.tell("feeling", [profile.emotion])
        draft.tell("trigger", [profile.emotion_trigger])
        draft.tell("problem", HEADLINE.split(profile.problem, maxsplit=1)[1:])
        if profile.occupation:
            draft.tell("work", [f"As for my work, {profile.occupation.lower()}"])
        draft.mind["emotions"] = " ".join(draft.lines([profile.emotion]))
        self._temperament(draft)
        for scale, items in self.symptoms.items():
            _read_scale(draft, scale, items)

    def _temperament(self, draft: Draft) -> None:
        for key in ("resistance", "emotional_fluctuation", "feeling_expression"):
            if not (text := getattr(self.basic_profile, key)):
                continue
            draft.kept.append(f"{key}: {text}")
            words = re.findall(r"[a-z]+", HEADLINE.split(text)[0].lower())[:3]
            levels = [LEVELS[word] for word in words if word in LEVELS]
            if not levels:
                draft.warnings.append(f"{key} is not Low, Medium or High, so it is left at 0.5.")
            elif key == "feeling_expression":
                # The source rates unwillingness.
                draft.person["expressiveness"] = round(1 - sum(levels) / len(levels), 2)
            else:
                draft.person[key] = round(sum(levels) / len(levels), 2)
        five = draft.person["big_five"] = {}
        for name, trait in self.big_five.items():
            key = name.strip().lower().replace("extro", "extra")
            if key in BigFive.model_fields and trait.score_percent is not None:
                five[key] = round(trait.score_percent / 100, 3)
            draft.kept.append(f"{name}: {trait.score_percent}. {trait.explanation}")


def _read_scale(draft: Draft, title: str, items: dict[int, Item]) -> None:
    scale = re.sub(r"[^a-z0-9]", "", title.lower())
    if scale not in SCALES:
        draft.warnings.append(f"the scale '{title}' is not played. It is kept in use.shape.")
        draft.kept += [f"{title} {n}: {item.model_dump_json()}" for n, item in items.items()]
        return
    (length, top), scores = SCALES[scale], {}
    for number, item in sorted(items.items()):
        if not 1 <= number <= length:
            raise InvalidError(f"symptoms.{title}.{number}: the scale has items 1 to {length}.")
        level = LABELS.get(item.severity_label.lower(), item.severity_level)
        score = (1 if level is None else level) if item.identified else 0
        scores[number] = max(0, min(top, score))
        if scores[number] != score:
            draft.warnings.append(f"{title} item {number}: {score} is read as {scores[number]}.")
        if scores[number]:
            depth = "trust" if (scale, number) == ("phq9", 9) else "asked"
            facts = draft.tell("symptom", [item.explanation], depth)
            name = SYMPTOMS[scale][number - 1] if scale in SYMPTOMS else f"OQ-45 item {number}"
            rank = "main_symptoms" if scores[number] >= 2 else "lesser_symptoms"
            draft.condition.setdefault(rank, []).append({"name": name, "facts": facts})
        elif scale != "oq45" and item.explanation:
            draft.kept.append(f"{title} {number}: {item.explanation}")
    draft.condition.setdefault("scales", {})[scale] = (
        [{"item": n, "score": s, "explanation": items[n].explanation} for n, s in scores.items()]
        if scale == "oq45"
        else [scores.get(number, 0) for number in range(1, length + 1)]
    )
