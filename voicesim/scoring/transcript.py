"""What scoring reads: a session's turns, with whatever else is known of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from voicesim.dialogue.state import ClientState
from voicesim.persona.schema import Persona
from voicesim.skills.tagging import Exchange, Tagger, Tagging
from voicesim.speech.expression import Expression

Speaker = Literal["learner", "client"]


@dataclass(frozen=True)
class Line:
    """One turn. `state` is the client's, as the turn left it; a plain transcript has none."""

    index: int
    speaker: Speaker
    text: str
    tagging: Tagging | None = None
    state: ClientState | None = None
    expression: Expression | None = None
    disclosed: tuple[str, ...] = ()
    start_ms: int = 0
    end_ms: int = 0
    typed: bool = True
    backchannel: bool = False
    corrected: bool = False
    """By a teacher, whose own tags have a confidence of 1."""
    own: bool = True
    """False for what is only context: another learner's turn, or one from before a retry."""


@dataclass(frozen=True, eq=False)
class Transcript:
    lines: tuple[Line, ...]
    case: Persona | None = None
    timing_exempt: bool = False

    @property
    def timed(self) -> bool:
        """Whether timing may be marked: most of the learner's turns were spoken."""
        typed = [line.typed for line in self.lines if line.speaker == "learner" and line.own]
        return not self.timing_exempt and 2 * sum(typed) < len(typed)

    @property
    def told(self) -> set[str]:
        return {fact for line in self.lines for fact in line.disclosed}


async def tag_transcript(turns: Sequence[tuple[Speaker, str]], tagger: Tagger) -> Transcript:
    """For words alone. Each learner's turn is tagged beside what the client last said."""
    lines = [Line(index, speaker, text) for index, (speaker, text) in enumerate(turns)]
    exchanges: dict[int, Exchange] = {}
    said: list[str] = []
    earlier = None
    for line in lines:
        if line.speaker == "client":
            said.append(line.text)
        elif line.text.strip():
            exchanges[line.index] = Exchange(" ".join(said), line.text, earlier)
            earlier, said = Exchange(" ".join(said), line.text), []
    taggings = dict(zip(exchanges, await tagger.tag(list(exchanges.values())), strict=True))
    return Transcript(tuple(replace(line, tagging=taggings.get(line.index)) for line in lines))
