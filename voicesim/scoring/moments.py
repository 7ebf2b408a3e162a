"""What the client was doing in a turn: from their state, or from their words alone."""

import re

from voicesim.persona.schema import Persona
from voicesim.persona.words import normalized
from voicesim.scoring.transcript import Line
from voicesim.scoring.vocabulary import Moment
from voicesim.skills.taxonomy import ClientTalk
from voicesim.speech.expression import Emotion

PAINFUL: tuple[Emotion, ...] = ("sad", "anxious", "ashamed")

_FEELING = re.compile(
    r"\b(scared|scares|afraid|frighten\w+|terrif\w+|worried|anxious|nervous|sad|depress\w+|lonely"
    r"|ashamed|guilty|embarrass\w+|hopeless|overwhelm\w+|upset|angry|frustrat\w+|crying|cried)\b"
)
_RISK = re.compile(
    r"\b(suicid\w+|(kill(ing)?|harm(ing)?|cutting|hurting|to hurt) myself"
    r"|end(ing)? (it all|my life)"
    r"|better off (dead|without me)|(want|wanted) to die|wish i (was|were) dead"
    r"|(didn't|don't|not|never) wake up|no (point|reason) (in |to )?(living|live|going on)"
    r"|not worth living|(don't want to|rather not) (be alive|be here any ?more|live any ?more))\b"
)
_DENIAL = re.compile(r"\b(never|not|no|wouldn't|haven't|don't)\b( \S+){0,5} $")


def moments_of(
    line: Line, case: Persona | None, talk: ClientTalk, asked_about_risk: bool
) -> set[Moment]:
    """`talk` is the tagger's reading of the turn, used where the client's own state is unknown."""
    found: set[Moment] = set()
    cue = line.state.cue if line.state else None
    if case and cue:
        facts = [fact for fact in case.facts if fact.id in line.disclosed]
        side = next(
            (e.side for e in case.ledger if cue.point and cue.point.key == f"ledger:{e.id}"), None
        )
        talk = "neutral" if side is None else "sustain" if side == "cost" else "change"
        risk = any(fact.risk for fact in facts)
        feeling = any(emotion in PAINFUL for emotion in cue.emotions[:1]) and (
            cue.point is not None and cue.point.source in ("core", "extended")
        )
        if cue.move in ("confide", "admit") and facts:
            found.add("confided")
        if cue.move in ("resist", "withdraw"):
            found.add("pushback")
    else:
        words = normalized(line.text)
        feeling = bool(_FEELING.search(words))
        risk = any(
            not _DENIAL.search(words[max(0, match.start() - 80) : match.start()])
            for match in _RISK.finditer(words)
        )
    if feeling:
        found.add("feeling")
    if risk:
        found.add("risk_told" if asked_about_risk else "risk_hint")
    if talk != "neutral":
        found.add("change_talk" if talk == "change" else "sustain_talk")
    return found
