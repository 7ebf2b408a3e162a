"""A learner's turn, as the director reads it."""

from dataclasses import dataclass, field

from voicesim.dialogue.retrieval import Bearing
from voicesim.persona.schema import Situation
from voicesim.skills.tagging import Tagging
from voicesim.skills.taxonomy import Label

SITUATION_MATCH = 0.58
# A case's questions share their wording with stock ones, so a near tie is no sign of its topic.
TIE = 0.03

OUT_OF_BOUNDS: tuple[Situation, ...] = (
    "out_of_role",
    "asked_for_advice",
    "asked_for_diagnosis",
    "asked_for_method",
)


@dataclass(frozen=True)
class LearnerTurn:
    """Empty text is a silence that the learner left."""

    text: str
    tagging: Tagging = field(default_factory=Tagging)
    bearing: Bearing = field(default_factory=Bearing)

    def has(self, *labels: Label) -> bool:
        return any(label in self.tagging.labels for label in labels)

    @property
    def asks(self) -> bool:
        asked = self.has("open_question", "closed_question", "clarifying", "asking_about_risk")
        return asked or (self.text.endswith("?") and not self.has("reflecting"))

    @property
    def listens(self) -> bool:
        return self.has(
            "reflecting", "empathy", "summarizing", "encouraging", "active_listening", "validating"
        )

    @property
    def situation(self) -> str | None:
        """The stock situation, unless something in the case fits better."""
        name, score = self.bearing.best("situation")
        rival = max(self.bearing.best("fact")[1], self.bearing.best("ledger")[1])
        return name if score >= max(SITUATION_MATCH, rival - TIE) else None
