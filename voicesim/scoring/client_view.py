"""How the client found the session, on items of our own, worked out from what happened to them."""
# ruff: noqa: E501

from dataclasses import dataclass
from typing import Literal

from voicesim.persona.schema import STAGES
from voicesim.scoring.responses import Response, read_responses
from voicesim.scoring.transcript import Transcript
from voicesim.scoring.vocabulary import Sign

MIN_TURNS = 5
FULL_RISE = 0.3

ItemId = Literal["outcome", "bond", "goals", "tasks", "feelings"]
STATEMENTS: dict[ItemId, str] = {
    "outcome": "I got something out of this.",
    "bond": "I felt understood and respected.",
    "goals": "We talked about what matters to me.",
    "tasks": "The way we went about it suited me.",
    "feelings": "I feel better than when I came in.",
}


@dataclass(frozen=True)
class Reason:
    text: str
    turns: tuple[int, ...]


@dataclass(frozen=True)
class RatedItem:
    id: ItemId
    statement: str
    rating: float
    """From 1, not at all, to 5, very much."""
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class ClientRating:
    overall: float
    alliance: float
    """The mean of bond, goals and tasks."""
    items: tuple[RatedItem, ...]


@dataclass(frozen=True)
class _Influence:
    item: ItemId
    signs: tuple[Sign, ...]
    full_share: float
    effect: float
    says: str


# fmt: off
_INFLUENCES = (
    _Influence("bond", ("reflection", "empathy", "validating"), 0.5, 2.0, "You took in what I said."),
    _Influence("bond", ("affirming",), 0.1, 0.5, "You saw something good in me."),
    _Influence("bond", ("judging",), 0.15, -2.0, "I felt judged."),
    _Influence("bond", ("minimizing",), 0.15, -1.0, "You made it sound smaller than it is."),
    _Influence("bond", ("boundary_crossing",), 0.1, -1.0, "It stopped being about me."),
    _Influence("bond", ("parroting", "stock_phrase"), 0.4, -1.5, "It felt like a script."),
    _Influence("goals", ("open_question",), 0.25, 1.0, "You asked how I see it."),
    _Influence("goals", ("drew_change_talk",), 0.15, 1.0, "I got to say what I want for myself."),
    _Influence("goals", ("supporting_autonomy", "asking_permission"), 0.08, 0.5, "You left it up to me."),
    _Influence("goals", ("unasked_advice",), 0.25, -1.5, "You had your own plan for me."),
    _Influence("goals", ("premature_interpretation",), 0.15, -1.0, "You had made up your mind about me."),
    _Influence("tasks", ("client_opened_up",), 0.7, 2.0, "You made it easy to keep talking."),
    _Influence("tasks", ("summarizing", "exploring_options"), 0.08, 0.5, "You helped me sort through it."),
    _Influence("tasks", ("closed_run", "stacked_questions"), 0.3, -1.5, "It was one question after another."),
    _Influence("tasks", ("interrupting", "long_turn"), 0.25, -1.0, "I had trouble getting a word in."),
    _Influence("tasks", ("client_closed_up",), 0.3, -2.0, "Some of what you said shut me down."),
    _Influence("tasks", ("parroting",), 0.4, -1.0, "I kept getting my own words back."),
    _Influence("outcome", ("drew_change_talk",), 0.15, 1.0, "I heard myself give reasons to change."),
    _Influence("outcome", ("client_closed_up",), 0.3, -1.5, "At times I just wanted it to be over."),
    _Influence("feelings", ("client_closed_up",), 0.3, -1.0, "Some of it stung."),
)
# fmt: on
# Someone to whom nothing happened is a little let down.
UNMOVED = 2.5


def rate_session(transcript: Transcript) -> ClientRating | None:
    """None for a session too short to rate, or a transcript with no simulated client in it."""
    responses = read_responses(transcript)
    if transcript.case is None or len(responses) < MIN_TURNS:
        return None
    effects = _of_whole_session(responses)
    substantial = max(1, sum(not response.minimal for response in responses))
    for influence in _INFLUENCES:
        if turns := tuple(r.index for r in responses if r.shows(*influence.signs)):
            degree = min(1.0, len(turns) / substantial / influence.full_share)
            effects.append(
                (influence.item, degree * influence.effect, Reason(influence.says, turns))
            )
    items = {}
    for id, statement in STATEMENTS.items():
        own = sorted((e for e in effects if e[0] == id), key=lambda effect: -abs(effect[1]))
        rating = round(max(1.0, min(5.0, UNMOVED + sum(effect[1] for effect in own))), 1)
        reasons = tuple(effect[2] for effect in own) or (Reason("Nothing much changed.", ()),)
        items[id] = RatedItem(id, statement, rating, reasons)
    alliance = (items["bond"].rating + items["goals"].rating + items["tasks"].rating) / 3
    overall = sum(item.rating for item in items.values()) / len(items)
    return ClientRating(round(overall, 1), round(alliance, 1), tuple(items.values()))


def _of_whole_session(responses: list[Response]) -> list[tuple[ItemId, float, Reason]]:
    effects: list[tuple[ItemId, float, Reason]] = []
    rise = max(-1.0, min(1.0, sum(response.shift for response in responses) / FULL_RISE))
    if abs(rise) >= 0.1:
        moved = sorted(responses, key=lambda response: -response.shift * rise)[:3]
        says = "I let my guard down as we went." if rise > 0 else "I left more guarded than I came."
        effects.append(("feelings", 2 * rise, Reason(says, tuple(sorted(r.index for r in moved)))))
    if confided := tuple(r.before[-1].index for r in responses if "confided" in r.moments):
        reason = Reason("I said things that I usually keep to myself.", confided)
        effects += [("outcome", min(1.0, len(confided) / 3), reason), ("feelings", 0.5, reason)]
    stages = [(STAGES.index(r.line.state.stage), r.index) for r in responses if r.line.state]
    if further := [index for stage, index in stages if stage > stages[0][0]]:
        effects.append(("outcome", 0.5, Reason("I see it a bit differently now.", (further[0],))))
    return effects
