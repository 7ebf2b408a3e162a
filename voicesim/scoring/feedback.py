"""Written feedback, worked out from the scorecard and the client's reactions with no LLM."""

from dataclasses import dataclass

from voicesim.scoring.responses import REFLECTIONS, Response, read_responses
from voicesim.scoring.scorecard import Finding, Scorecard
from voicesim.scoring.transcript import Transcript
from voicesim.scoring.vocabulary import Sign
from voicesim.scoring.weak_moments import WeakMoment, weak_moments

STRENGTHS, PRIORITIES = 3, 2
# Stopping something that hurts comes before adding something that helps.
HARM_WEIGHT = 2.0
HABIT_SHARE = 0.3
WORTH_RAISING = 1.0


@dataclass(frozen=True)
class Strength:
    title: str
    turn: int
    said: str
    effect: str
    reply: str


@dataclass(frozen=True)
class Priority:
    title: str
    less: bool
    """Something to do less of."""
    advice: str
    detail: str
    turns: tuple[int, ...]


@dataclass(frozen=True)
class WrittenFeedback:
    strengths: tuple[Strength, ...]
    priorities: tuple[Priority, ...]
    moments: tuple[WeakMoment, ...]


def write_feedback(transcript: Transcript, card: Scorecard) -> WrittenFeedback:
    responses = read_responses(transcript)
    moments = weak_moments(card, responses, transcript.case)
    priorities = _priorities(card, len(responses))
    faulted = {moment.turn for moment in moments}
    clean = [
        r
        for r in responses
        if r.index not in faulted
        and not (r.missteps or r.shows("parroting", "stock_phrase", "client_closed_up"))
    ]
    praised = [finding for finding in card.findings if finding not in priorities]
    return WrittenFeedback(
        strengths=_strengths(praised, clean),
        priorities=tuple(_priority(finding, moments) for finding in priorities),
        moments=tuple(moments),
    )


def _subject(finding: Finding) -> set[Sign]:
    """Findings on one subject would say the same thing twice."""
    signs = set(finding.signs)
    if "input" in signs:
        signs.add("unasked_advice")
    return signs | {"reflection"} if signs & REFLECTIONS - {"summarizing"} else signs


def _priorities(card: Scorecard, turns: int) -> list[Finding]:
    # A dimension stops at zero, so its points understate a misstep that it could not pay for.
    unpaid = {
        finding: dimension.possible * min(1.0, len(finding.turns) / turns / HABIT_SHARE)
        for dimension in card.dimensions
        for finding in dimension.findings
        if finding.kind == "negative" and finding.turns and not dimension.points
    }

    def cost(finding: Finding) -> float:
        return max(finding.shortfall, unpaid.get(finding, 0.0))

    def urgency(finding: Finding) -> tuple[bool, float]:
        weight = HARM_WEIGHT if finding.kind == "negative" else 1.0
        return finding.kind == "critical", cost(finding) * weight

    chosen: list[Finding] = []
    for finding in sorted(card.findings, key=urgency, reverse=True):
        # In a session too short to judge, what is absent may only not have come up yet.
        fair = not card.unscored or finding.kind == "negative" or finding.missed
        new = not any(_subject(finding) & _subject(other) for other in chosen)
        if finding.kind != "arc" and cost(finding) >= WORTH_RAISING and fair and new:
            chosen.append(finding)
    return chosen[:PRIORITIES]


def _priority(finding: Finding, moments: list[WeakMoment]) -> Priority:
    less = finding.kind == "negative"
    turns = finding.turns if less else finding.missed
    if not less and not turns and "reflection" in _subject(finding):
        turns = tuple(moment.turn for moment in moments)
    return Priority(finding.title, less, finding.advice, finding.detail, turns)


def _strengths(findings: list[Finding], clean: list[Response]) -> tuple[Strength, ...]:
    def merit(finding: Finding) -> tuple[bool, float]:
        return finding.kind == "critical", finding.points * finding.points / (finding.possible or 1)

    strengths: list[Strength] = []
    # That the client opened up is a result, and says nothing of what to do again.
    covered: set[Sign] = {"client_opened_up", "asking_about_risk"}
    if asked := next((r for r in clean if r.shows("asking_about_risk")), None):
        strengths.append(Strength("Asks about risk", asked.index, asked.line.text, "", ""))
    for finding in sorted(findings, key=merit, reverse=True):
        earned = finding.kind == "positive" and finding.points > 0
        if not (earned or (finding.kind == "critical" and not finding.missed)):
            continue
        used = {strength.turn for strength in strengths}
        examples = [
            r
            for r in clean
            if r.index in finding.turns
            and r.index not in used
            and (r.shows(*finding.signs) or finding.by_llm)
        ]
        if examples and not _subject(finding) & covered:
            best = max(examples, key=lambda r: (bool(_effect(r)), r.shift))
            effect = _effect(best)
            reply = best.reply.text if best.reply and effect else ""
            strengths.append(Strength(finding.title, best.index, best.line.text, effect, reply))
            covered |= _subject(finding)
    return tuple(strengths[:STRENGTHS])


def _effect(response: Response) -> str:
    reply = response.reply
    cue = reply.state.cue if reply and reply.state else None
    if reply and cue and cue.move in ("confide", "admit") and reply.disclosed:
        return "The client then told you something that took trust."
    if response.shows("drew_change_talk"):
        return "The client then spoke in favour of change."
    if reply and reply.disclosed:
        return "The client then told you something new."
    return ""
