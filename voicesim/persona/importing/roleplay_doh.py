"""Roleplay-doh: one paragraph about the client."""

import re

from voicesim.persona.importing.draft import Draft
from voicesim.persona.importing.first_person import Narrator, pronoun_of
from voicesim.persona.importing.record import Record, Several, Words
from voicesim.persona.words import sentences_of

NAMED = re.compile(
    r"(?!(?:He|She|It|This|There|Patient|Client)\b)([A-Z]\w+)(?: [A-Z]\w+)?(?: is a|, \d)"
)
AGE = re.compile(r"\b(?:is|are|am) an? ([1-9]\d)[- ]years?[- ]old")
GENDER = re.compile(r"\b(?:is|are|am) an? (?:[\w-]+ ){0,3}?(male|female|man|woman)\b")


class RoleplayDoh(Record):
    TITLE = "Roleplay-doh"
    MARKS = ("description",)

    name: Words = ""
    description: Several = ()

    def fill(self, draft: Draft) -> None:
        text = " ".join(self.description)
        first, *rest = sentences_of(text) or [""]
        found = {
            "name": NAMED.match(first),
            "age": AGE.search(first),
            "gender": GENDER.search(first),
        }
        draft.person = {key: match[1] for key, match in found.items() if match}
        if self.name:
            draft.person["name"] = self.name
        pronoun = pronoun_of(text, draft.person.get("gender", ""))
        addressed = re.match(r"Your?\b", text)
        draft.narrator = Narrator("you" if addressed else pronoun, draft.person.get("name", ""))
        draft.condition["history"] = text
        # A description tends to end with what is happening now, and start with the past.
        draft.tell("reason", rest[-1:] or [first], "volunteered")
        draft.tell("history", [first, *rest[:-1]])
