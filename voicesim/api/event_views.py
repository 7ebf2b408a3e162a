"""A live session's events, as they go to the page."""

from typing import Literal

from voicesim.api.views import TurnView, View, view_turn
from voicesim.sessions.events import Activity, Caption, Ended, Event, Notice, Stored
from voicesim.speech.expression import Expression
from voicesim.store.tables.sessions import Speaker
from voicesim.teaching.access import NOTHING_HIDDEN, Hidden


class ActivityEvent(View):
    kind: Literal["activity"] = "activity"
    who: Literal["learner", "thinking", "client", "nobody"]


class CaptionEvent(View):
    """The whole turn so far. Empty text takes the caption down."""

    kind: Literal["caption"] = "caption"
    speaker: Speaker
    text: str
    expression: Expression | None


class TurnEvent(View):
    """A stored turn. It comes again, with the same index, if its transcript is corrected."""

    kind: Literal["turn"] = "turn"
    turn: TurnView


class NoticeEvent(View):
    kind: Literal["notice"] = "notice"
    message: str


class EndedEvent(View):
    kind: Literal["ended"] = "ended"


EventView = ActivityEvent | CaptionEvent | TurnEvent | NoticeEvent | EndedEvent


def view_event(event: Event, hidden: Hidden = NOTHING_HIDDEN) -> EventView:
    match event:
        case Activity(who):
            return ActivityEvent(who=who)
        case Caption(speaker, text, expression):
            return CaptionEvent(speaker=speaker, text=text, expression=expression)
        case Stored(turn):
            return TurnEvent(turn=view_turn(turn, hidden))
        case Notice(message):
            return NoticeEvent(message=message)
        case Ended():
            return EndedEvent()
