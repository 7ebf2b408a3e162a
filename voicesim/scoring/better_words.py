"""A better thing to say at a weak moment, from the case where it has one that fits."""

import re
from dataclasses import dataclass
from typing import Literal

from voicesim.persona.schema import Fact, Persona
from voicesim.persona.words import same_phrase, sentences_of
from voicesim.scoring.responses import Response
from voicesim.scoring.vocabulary import Moment, Sign

Weakness = Literal[Sign, Moment]

_OPEN = re.compile(r"(what|how|tell me)\b(?! (much|many|often|long|old)\b)", re.IGNORECASE)
_STATEMENT = re.compile(
    r"(?!(tell|describe|walk|take|talk|say|help|let's|i'd|please)\b).*\.$", re.I
)

_BY_MOMENT: dict[Moment, tuple[str, ...]] = {
    "pushback": (
        "I got ahead of you there, and I'm sorry. How do you see it?",
        "That didn't sit right with you. It's your life, and I'd like to understand it first.",
    ),
    "change_talk": (
        "Part of you wants this to be different. What makes that important to you?",
        "You've been thinking about this. Tell me more about what you'd want instead.",
    ),
    "sustain_talk": (
        "You have real reasons for keeping things as they are, and it's your decision.",
        "Changing would cost you something that matters.",
    ),
    "confided": ("That can't have been easy to say. Take your time.",),
    "feeling": ("That's been weighing on you.", "That sounds hard to live with."),
}
_INVITATIONS = ("What has that been like for you?", "Help me understand how you see it.")
_FIXED: dict[Weakness, str] = {
    "interrupting": "Sorry, I cut you off. Please go on.",
    "risk_told": "I'm glad you told me. Tell me more about that.",
}
QUOTE_CHARS = 160


@dataclass(frozen=True)
class BetterWords:
    text: str
    fitted: bool
    """It speaks of what the client said, and is not a general form of words."""


def open_question_for(fact: Fact) -> str | None:
    return next((question for question in fact.questions if _OPEN.match(question)), None)


def better_words(
    weakness: Weakness, response: Response, case: Persona | None, spent: list[str]
) -> BetterWords:
    """`spent` holds what the learner has said or been offered already, which would sound canned."""

    def first_fresh(options: list[str] | tuple[str, ...]) -> str | None:
        return next((o for o in options if not any(same_phrase(o, old) for old in spent)), None)

    fact = _just_told(response, case)
    if "risk_hint" in response.moments:
        hint = fact.core if fact else response.before[-1].text
        said = f"You said, “{hint}”" if len(hint) <= QUOTE_CHARS else "I heard what you just said."
        return BetterWords(f"{said} I take that seriously. Are you thinking about suicide?", True)
    if weakness in _FIXED:
        return BetterWords(_FIXED[weakness], True)
    if weakness == "stacked_questions":
        asked = [s for s in sentences_of(response.line.text) if s.endswith("?")]
        if own := next((question for question in asked if _OPEN.match(question)), None):
            return BetterWords(own, True)
    if not response.before or response.before[-1].index == 0:
        return BetterWords("Thank you for coming in. How do you feel about being here?", True)
    # A question from another fact would use what the learner could not yet know.
    if fact and (reflection := first_fresh(list(filter(_STATEMENT.match, fact.questions)))):
        # After a feeling, the reflection is left to stand.
        lingers = bool(response.moments & {"feeling", "confided"})
        invitation = None if lingers else first_fresh(_INVITATIONS)
        return BetterWords(" ".join(filter(None, (reflection, invitation))), True)
    forms = [form for m, some in _BY_MOMENT.items() if m in response.moments for form in some]
    forms = forms or list(_INVITATIONS)
    return BetterWords(first_fresh(forms) or forms[0], False)


def _just_told(response: Response, case: Persona | None) -> Fact | None:
    """Not a fact behind a cover story, which the learner could not have known."""
    for line in reversed(response.before):
        point = line.state.cue.point if line.state and line.state.cue else None
        if case and line.state and point and point.source in ("core", "extended"):
            told = (fact for fact in case.facts if fact.id in line.state.facts_told)
            return next((fact for fact in told if fact.id == point.id), None)
    return None
