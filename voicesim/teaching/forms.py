"""The studio's forms: each model's JSON schema gives the controls, and a table gives the words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from voicesim.scoring.vocabulary import MEASURES, MOMENTS, SIGNS
from voicesim.store.tables.library import Kind
from voicesim.teaching.draft_review import MODELS

Schema = dict[str, Any]
Widget = Literal[
    "text",
    "long_text",
    "lines",
    "number",
    "slider",
    "toggle",
    "choice",
    "choices",
    "fact",
    "facts",
    "group",
    "fixed_list",
    "list",
]

# The most that fits a one-line box.
LINE_CHARS = 500
FREQUENCIES = ("Not at all", "Several days", "More than half the days", "Nearly every day")
OPTION_LABELS: dict[Any, str] = {
    **MOMENTS,
    **MEASURES,
    "precontemplation": "Pre-contemplation",
    "talk_share": "The learner's share of the words",
}


@dataclass(frozen=True)
class FormOption:
    value: str | int
    label: str
    hint: str


@dataclass(frozen=True)
class FormField:
    """`fields` are a group's parts, or those of each entry in a list."""

    name: str | int
    widget: Widget
    label: str
    hint: str
    default: Any
    optional: bool
    """It may be left out altogether."""
    minimum: float | None
    maximum: float | None
    step: float
    ends: tuple[str, ...]
    """What a slider's two ends mean."""
    none: str
    """What choosing nothing means."""
    options: tuple[FormOption, ...]
    fields: tuple["FormField", ...]
    model: str
    item: str
    """What one entry of a list is called."""
    heading: str
    """The field whose words stand for an entry."""
    has_ids: bool
    """Entries need an id, which the form makes up and never shows."""


@cache
def form_of(kind: Kind, voices: tuple[str, ...]) -> tuple[FormField, ...]:
    schema = MODELS[kind].model_json_schema()
    return _Builder(schema, voices).fields_of(schema)


@cache
def form_words() -> dict[str, dict[str, Any]]:
    source = Path(__file__).with_name("form_words.yaml").read_bytes()
    words: dict[str, dict[str, Any]] = yaml.safe_load(source)
    return words


@dataclass(frozen=True)
class _Builder:
    root: Schema
    voices: tuple[str, ...]

    def fields_of(self, schema: Schema) -> tuple[FormField, ...]:
        if "propertyNames" in schema:
            each = schema["additionalProperties"]
            names = schema["propertyNames"]["enum"]
            return tuple(self._field(name, each, {"label": _label(name)}) for name in names)
        properties = schema.get("properties", {})
        if not properties:
            return ()
        table, model = form_words(), schema.get("model") or schema["title"]
        words = table.get(f"{self.root['title']}.{model}") or table.get(model, {})
        # A field that the table has missed still gets a control, in the schema's own words.
        names = [name for name in dict.fromkeys([*words, *properties]) if name != "id"]
        return tuple(self._field(name, properties[name], words.get(name, {})) for name in names)

    def _field(self, name: str | int, schema: Schema, words: Any) -> FormField:
        if isinstance(words, list):
            words = dict(zip(("label", "hint"), words, strict=False))
        optional = {"type": "null"} in schema.get("anyOf", ())
        schema = self._resolved(schema)
        entry = self._resolved(schema["items"]) if "items" in schema else schema
        widget = words.get("widget") or _widget(schema, entry, words)
        labels = words.get("options", {})
        values = self.voices if name == "model" else entry.get("enum", ())
        fields = self._parts(schema, words) if "parts" in words else self.fields_of(entry)
        step = words.get("step", 1 if schema.get("type") == "integer" else 0.01)
        above = schema.get("exclusiveMinimum")
        return FormField(
            name=name,
            widget=widget,
            label=words.get("label") or _label(str(name)),
            hint=words.get("hint", "" if words else schema.get("description", "")),
            default=schema.get("default"),
            optional=optional,
            minimum=schema.get("minimum") if above is None else above + step,
            maximum=schema.get("maximum"),
            step=step,
            ends=tuple(words.get("ends", ())),
            none=words.get("none", ""),
            options=_options(values, labels),
            fields=tuple(replace(f, label=labels.get(f.name, f.label)) for f in fields),
            model=entry.get("model", ""),
            item=words.get("item", ""),
            heading=words.get("heading", ""),
            has_ids="id" in entry.get("properties", {}),
        )

    def _parts(self, schema: Schema, words: dict[str, Any]) -> tuple[FormField, ...]:
        """A list of fixed length: the two ends of a range, or a questionnaire's items."""
        labels = list(enumerate(words["parts"]))
        if "prefixItems" in schema:
            return tuple(
                self._field(
                    at,
                    schema["prefixItems"][at] | {"default": schema["default"][at]},
                    {"label": label, "ends": words["ends"]},
                )
                for at, label in labels
            )
        score = {"enum": range(len(FREQUENCIES)), "default": 0}
        options = {at: f"{at}: {how_often}" for at, how_often in enumerate(FREQUENCIES)}
        return tuple(self._field(at, score, {"label": x, "options": options}) for at, x in labels)

    def _resolved(self, schema: Schema) -> Schema:
        own = {key: value for key, value in schema.items() if key not in ("anyOf", "$ref")}
        if "anyOf" in schema:
            return self._resolved(schema["anyOf"][0]) | own
        if "$ref" in schema:
            model = schema["$ref"].rpartition("/")[2]
            return {**self.root["$defs"][model], "model": model, **own}
        return schema


def _widget(schema: Schema, entry: Schema, words: dict[str, Any]) -> Widget:
    if "parts" in words:
        return "fixed_list"
    if "enum" in entry:
        return "choice" if entry is schema else "choices"
    match schema["type"]:
        case "object":
            return "group"
        case "array":
            return "list" if entry["type"] == "object" else "lines"
        case "boolean":
            return "toggle"
        case "string":
            return "text" if schema.get("maxLength", 0) <= LINE_CHARS else "long_text"
    return "slider" if "ends" in words else "number"


def _options(values: Sequence[str | int], labels: Mapping[Any, str]) -> tuple[FormOption, ...]:
    return tuple(
        FormOption(value, labels.get(value) or _label(str(value)), SIGNS.get(str(value), ""))
        for value in values
    )


def _label(name: str) -> str:
    return OPTION_LABELS.get(name) or name.replace("_", " ").capitalize()
