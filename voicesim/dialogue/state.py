"""The client's state: an immutable value, so a draft is dropped and a retry branched for free."""

from dataclasses import dataclass, field

from voicesim.dialogue.cue import Cue
from voicesim.persona.schema import Persona, Stage
from voicesim.skills.taxonomy import Label

STARTING_MARGIN = 0.1


@dataclass(frozen=True)
class Change:
    """Why the state moved, in words for the debrief."""

    reason: str
    openness: float = 0.0
    label: Label | None = None


@dataclass(frozen=True)
class Delayed:
    due_turn: int
    change: Change


@dataclass(frozen=True)
class Verdict:
    """The LLM's view of whether a stage's goal is met."""

    stage: Stage
    met: bool
    reason: str


@dataclass(frozen=True)
class ClientState:
    stage: Stage
    openness: float
    turn: int = 0
    stage_since: int = 0
    skill_counts: dict[Label, int] = field(default_factory=dict)
    """Skills that landed in this stage."""
    told: tuple[str, ...] = ()
    """Keys of the points that were really said, oldest first."""
    thread: str | None = None
    """The fact that the talk is on."""
    change_talk: int = 0
    ledger: dict[str, float] = field(default_factory=dict)
    """The weight that each cost and benefit of changing has for the client now."""
    guarded_until: int = 0
    bare_questions: int = 0
    """Questions in a row with no sign of listening."""
    delayed: tuple[Delayed, ...] = ()
    heard: tuple[str, ...] = ()
    """The learner's recent sentences, to notice a stock phrase."""
    said: tuple[str, ...] = ()
    """The client's sentences, so that none comes twice."""
    last_reply: str = ""
    ready_since: int | None = None
    """The turn from which only the verdict held the next stage back."""
    verdict: Verdict | None = None
    changes: tuple[Change, ...] = ()
    """What the latest turn did."""
    cue: Cue | None = None

    @property
    def guarded(self) -> bool:
        return self.turn < self.guarded_until

    @property
    def facts_told(self) -> tuple[str, ...]:
        return tuple(key.removeprefix("core:") for key in self.told if key.startswith("core:"))


def starting_state(persona: Persona, stage: Stage | None = None) -> ClientState:
    stage = stage or persona.use.starting_stage
    rules = persona.rules(stage)
    floor, ceiling = rules.openness
    return ClientState(
        stage=stage,
        openness=min(ceiling, max(floor + STARTING_MARGIN, rules.entry.openness)),
        ledger={entry.id: entry.weight for entry in persona.ledger if entry.after is None},
    )
