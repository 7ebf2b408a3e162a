"""How one person sounds before any feeling is added."""

from pydantic import Field

from voicesim.documents import Document


class VoiceSettings(Document):
    model: str = Field("kristin", description="A voice named in the model catalogue.")
    pitch_semitones: float = Field(0, ge=-6, le=6)
    formant: float = Field(1, ge=0.85, le=1.15, description="Above 1: a smaller, younger speaker.")
    rate: float = Field(1, ge=0.7, le=1.3)
    hesitation_ms: int = Field(0, ge=0, le=3000, description="The least wait before an answer.")
