"""PATIENT-Ψ: a cognitive model of one situation."""

import re

from voicesim.persona.importing.draft import Draft
from voicesim.persona.importing.first_person import Narrator, pronoun_of
from voicesim.persona.importing.record import Record, Several, Words

# How each conversational style speaks, and the traits that make the director play it.
STYLES: dict[str, tuple[str, dict[str, object]]] = {
    "plain": ("Direct and straightforward.", {}),
    "verbose": ("Talks at length.", {"big_five": {"extraversion": 0.9}}),
    "go off on tangents": ("Drifts off the subject.", {"big_five": {"extraversion": 0.8}}),
    "hostile": ("Curt and sarcastic.", {"resistance": 0.8, "big_five": {"agreeableness": 0.2}}),
    "guarded": ("Brief and vague.", {"resistance": 0.8, "big_five": {"extraversion": 0.2}}),
    "ingratiating": ("Eager to please.", {"resistance": 0.3, "big_five": {"agreeableness": 0.9}}),
}
BELIEF_LABEL = re.compile(r"\b(Helpless|Unlovable|Worthless):\s*")


class PatientPsi(Record):
    TITLE = "PATIENT-Ψ"
    MARKS = ("auto_thought", "helpless_belief", "unlovable_belief", "coping_strategies")

    name: Words = ""
    type: Several = ()
    history: Several = ()
    helpless_belief: Several = ()
    unlovable_belief: Several = ()
    worthless_belief: Several = ()
    intermediate_belief: Several = ()
    coping_strategies: Several = ()
    situation: Several = ()
    auto_thought: Several = ()
    emotion: Several = ()
    behavior: Several = ()

    def fill(self, draft: Draft) -> None:
        story = " ".join([*self.history, *self.coping_strategies])
        draft.narrator = Narrator(pronoun_of(story), self.name)
        if self.name:
            draft.person["name"] = self.name
        if self.type:
            # The list gives the styles that suit the case; a session plays one.
            draft.rhythm, traits = STYLES.get(self.type[0].lower(), ("", {}))
            draft.person |= traits
            draft.kept.append(f"type: {', '.join(self.type)}")
        core = [*self.helpless_belief, *self.unlovable_belief, *self.worthless_belief]
        rules = [BELIEF_LABEL.sub("", belief) for belief in self.intermediate_belief]
        draft.condition["history"] = " ".join(self.history)
        draft.mind = {
            "core_beliefs": draft.lines(core, own_words=True),
            "intermediate_beliefs": draft.lines(rules, own_words=True),
            "coping": draft.lines(self.coping_strategies),
            "thoughts": " ".join(draft.lines(self.auto_thought, own_words=True)),
            "emotions": "; ".join(self.emotion),
            "behaviours": " ".join(draft.lines(self.behavior)),
        }
        # Each emotion is a row of synonyms, and a person would say just one.
        feelings = " and ".join(re.split(r"[,/]", row)[0].lower() for row in self.emotion)
        draft.tell("reason", self.situation, "volunteered")
        draft.tell("feeling", [f"I felt {feelings}."] if feelings else [])
        draft.tell("thought", self.auto_thought, own_words=True)
        draft.tell("behaviour", self.behavior)
        draft.tell("coping", self.coping_strategies)
        draft.tell("history", self.history)
        draft.tell("rule", rules, "trust", own_words=True)
        draft.tell("belief", core, "trust", own_words=True)
