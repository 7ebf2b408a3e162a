"""What an emotion and a tone do to a voice."""

from dataclasses import astuple, dataclass

from voicesim.speech.expression import Emotion, Expression, Tone

USUAL_INTENSITY = Expression().intensity
# How much of the previous clause's manner carries into the next.
CARRY_OVER = 0.25


@dataclass(frozen=True)
class Prosody:
    """Departures from the person's own voice. For `rate`, `range` and `pauses`, 0.1 is +10%."""

    semitones: float = 0
    range: float = 0
    rate: float = 0
    decibels: float = 0
    pauses: float = 0

    def plus(self, other: "Prosody", share: float = 1) -> "Prosody":
        return Prosody(*(a + share * b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def after(self, previous: "Prosody") -> "Prosody":
        return Prosody().plus(self, 1 - CARRY_OVER).plus(previous, CARRY_OVER)


EMOTION_PROSODY: dict[Emotion, Prosody] = {
    "neutral": Prosody(),
    "sad": Prosody(-1, -0.4, -0.19, -4.5, 0.6),
    "angry": Prosody(1, 0.3, 0.05, 4.5, -0.3),
    "anxious": Prosody(2.4, 0.05, 0.1, 0.5, -0.2),
    "ashamed": Prosody(-0.7, -0.3, -0.11, -5, 0.5),
    "tired": Prosody(-1, -0.3, -0.11, -2.5, 0.3),
    "hopeful": Prosody(1, 0.2, 0.02, 1, 0),
    "relieved": Prosody(-0.3, 0.1, -0.06, -1, 0.2),
    "irritated": Prosody(0.3, -0.1, 0.05, 2.5, -0.2),
    "amused": Prosody(1.3, 0.3, 0.04, 1, 0),
}
TONE_PROSODY: dict[Tone, Prosody] = {
    "plain": Prosody(),
    "hesitant": Prosody(rate=-0.06, decibels=-1, pauses=0.6),
    "clipped": Prosody(range=-0.15, rate=0.07, pauses=-0.3),
    "quiet": Prosody(semitones=-0.3, decibels=-3),
    "warm": Prosody(range=0.15, rate=-0.03),
    "flat": Prosody(range=-0.3),
    "rushed": Prosody(rate=0.12, pauses=-0.4),
    "firm": Prosody(semitones=-0.4, rate=-0.03, decibels=1.5),
}


def prosody_of(expression: Expression) -> Prosody:
    felt = EMOTION_PROSODY[expression.emotion]
    return TONE_PROSODY[expression.tone].plus(felt, expression.intensity / USUAL_INTENSITY)


def pause_after_ms(clause: str, prosody: Prosody) -> int:
    if clause.endswith(".."):
        usual = 420
    elif clause.endswith((".", "?", "!")):
        usual = 280
    else:
        usual = 130 if clause.endswith((",", ";", ":")) else 0
    return round(min(600, usual * max(0.4, 1 + prosody.pauses)))
