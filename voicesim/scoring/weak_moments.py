"""The few turns most worth another try."""

from collections import Counter
from dataclasses import dataclass

from voicesim.persona.schema import Persona
from voicesim.persona.words import sentences_of
from voicesim.scoring.better_words import Weakness, better_words
from voicesim.scoring.responses import Response
from voicesim.scoring.scorecard import Scorecard

# More than this and none is remembered.
MAX_MOMENTS = 5
MAX_OF_A_KIND = 2

# Gravest first.
WHY: dict[Weakness, str] = {
    "risk_hint": "This may have been a hint of suicide or harm, and it was not asked about.",
    "risk_told": "The client had just spoken of risk, and the talk moved on.",
    "boundary_crossing": "This steps outside the counsellor's role.",
    "judging": "This can be heard as a verdict, which invites a defence.",
    "minimizing": "However kindly meant, this makes the trouble sound smaller than it feels.",
    "premature_interpretation": "This explains the client before they have explained themselves.",
    "unasked_advice": "The advice came before the client had asked for it or agreed to hear it.",
    "parroting": "The same words came back, so the client could not tell what you understood.",
    "stock_phrase": "You had said this before, so it no longer sounded meant for this moment.",
    "feeling": "The client had just shown something painful, and it went unacknowledged.",
    "change_talk": "The client had just spoken in favour of change, and it was not picked up.",
    "interrupting": "The client had not finished.",
    "stacked_questions": "With several questions at once, a client answers only the easiest.",
    "closed_run": "Several closed questions in a row can feel like filling in a form.",
}


@dataclass(frozen=True)
class WeakMoment:
    turn: int
    kind: Weakness
    why: str
    client_said: str
    said: str
    reaction: str
    """What the client said next, if the turn made them close up."""
    better: str
    fitted: bool
    llm_better: str = ""


def weak_moments(
    card: Scorecard, responses: list[Response], case: Persona | None
) -> list[WeakMoment]:
    """Only what this rubric holds against a turn, so that feedback and score agree."""
    faults: dict[int, set[Weakness]] = {response.index: set() for response in responses}
    by_index = {response.index: response for response in responses}
    for finding in card.findings:
        for index in finding.turns if finding.kind == "negative" else ():
            if index in by_index:
                faults[index] |= by_index[index].signs.intersection(finding.signs)
        for index in finding.missed if finding.after and "silence" not in finding.signs else ():
            # Asking about risk is never the wrong thing to have done.
            if finding.after and not by_index[index].shows("asking_about_risk"):
                faults[index].add(finding.after)
    chosen: dict[int, Weakness] = {}
    kinds: Counter[Weakness] = Counter()
    for kind in WHY:
        for response in sorted(responses, key=lambda response: response.shift):
            room = len(chosen) < MAX_MOMENTS and kinds[kind] < MAX_OF_A_KIND
            if room and kind in faults[response.index] and response.index not in chosen:
                chosen[response.index] = kind
                kinds[kind] += 1
    moments, offered = [], list[str]()
    for index, kind in sorted(chosen.items()):
        response = by_index[index]
        said = [s for r in responses if r.index <= index for s in sentences_of(r.line.text)]
        better = better_words(kind, response, case, [*offered, *said[-20:]])
        offered += [better.text, *sentences_of(better.text)]
        reaction = response.reply if response.shows("client_closed_up") else None
        moments.append(
            WeakMoment(
                turn=index,
                kind=kind,
                why=WHY[kind],
                client_said=" ".join(line.text for line in response.before),
                said=response.line.text,
                reaction=reaction.text if reaction else "",
                better=better.text,
                fitted=better.fitted,
            )
        )
    return moments
