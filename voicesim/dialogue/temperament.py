"""What personality and symptom scores do to the client's behaviour."""

from dataclasses import dataclass
from typing import Self

from voicesim.persona.schema import Persona


@dataclass(frozen=True)
class Temperament:
    warming: float
    """Multiplies gains in openness."""
    bruising: float
    """Multiplies losses."""
    talkativeness: float
    combativeness: float
    swing: float
    intensity: float
    curiosity: float
    """The chance of following a good reflection with a reason to change."""
    planning: float

    @classmethod
    def of(cls, persona: Persona) -> Self:
        person, five, scales = persona.person, persona.person.big_five, persona.condition.scales
        low_mood = sum(scales.phq9 or ()) / 27
        anxiety = sum(scales.gad7 or ()) / 21
        distress = sum(item.score for item in scales.oq45) / (4 * len(scales.oq45) or 1)
        return cls(
            warming=1.45 - 0.4 * person.resistance - 0.05 * persona.use.difficulty - 0.1 * distress,
            bruising=0.7 + 0.6 * five.neuroticism,
            talkativeness=0.3 + 0.6 * five.extraversion - 0.3 * low_mood,
            combativeness=(1 - five.agreeableness + person.resistance) / 2,
            swing=person.emotional_fluctuation,
            intensity=min(1.0, 0.45 + 0.4 * person.expressiveness + 0.15 * anxiety),
            curiosity=0.3 + 0.4 * five.openness,
            planning=0.3 + 0.5 * five.conscientiousness,
        )
