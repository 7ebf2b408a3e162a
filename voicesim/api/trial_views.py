"""A trial conversation, with the reasons for each reply in words for the case's author."""

from typing import Self

from voicesim.api.views import View
from voicesim.dialogue.cue import Move, Source
from voicesim.persona.schema import Stage
from voicesim.sessions.trials import Step
from voicesim.skills.taxonomy import Label
from voicesim.speech.expression import Emotion, Tone

MOVES: dict[Move, str] = {
    "answer": "Answered the question.",
    "follow": "Went on from what you said.",
    "confide": "Trusted you enough to tell something painful.",
    "admit": "Owned up to a cover story.",
    "repeat": "Had said this before, so said it again.",
    "deflect": "Steered away from the subject.",
    "resist": "Pushed back.",
    "withdraw": "Was hurt, and closed up.",
    "waver": "Voiced a reason to change.",
    "plan": "Weighed a first step.",
    "improvise": "Made up an ordinary answer, because no fact fits. Add one if it matters.",
    "react": "Responded without telling anything new.",
    "puzzled": "Stayed in role.",
}
SOURCES: dict[Source, str] = {
    "core": "From the fact",
    "extended": "From what a fact adds",
    "cover": "From the cover story",
    "ledger": "From the reason",
    "line": "From the line",
}


class TrialExchange(View):
    """The opening line has no counsellor's words."""

    counsellor: str
    labels: tuple[Label, ...]
    client: str
    emotion: Emotion
    tone: Tone
    stage: Stage
    openness: float
    why: list[str]

    @classmethod
    def of(cls, step: Step) -> Self:
        beat = step.beat
        return cls(
            counsellor=beat.words,
            labels=step.labels,
            client=beat.reply,
            emotion=beat.expression.emotion,
            tone=beat.expression.tone,
            stage=step.state.stage,
            openness=round(step.state.openness, 3),
            why=_reasons(step) if beat.words else ["One of the opening lines."],
        )


def _reasons(step: Step) -> list[str]:
    cue, reasons = step.beat.cue, [MOVES[step.beat.cue.move]]
    if cue.point:
        reasons.append(f"{SOURCES[cue.point.source]} “{cue.point.text}”")
    if fact := step.withheld:
        needs = [f"{fact.trust:.0%} openness, with no recent hurt"] if fact.depth == "trust" else []
        needs += [f"the {fact.stage} stage"] if fact.stage else []
        reasons.append(f"Kept back “{fact.core}” It needs {' and '.join(needs)}.")
    for change in step.state.changes:
        points = round(change.openness * 100)
        reasons.append(f"{change.reason} ({points:+})" if points else change.reason)
    return reasons
