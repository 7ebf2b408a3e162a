"""Who holds the floor. Takes sounds and times, returns decisions, and never waits."""

from dataclasses import dataclass
from enum import Enum, auto

from voicesim.speech.activity import WINDOW_MS

# The first hint of an ending. Work starts here; the reply waits for more.
HINT_MS = 64
SHORTEST_WORD_MS = 96
# The client pauses for a sound this long. It gives up the turn for words, or for an endless sound.
HOLD_MS = 288
YIELD_MS = 3000
RESUME_MS = 128
NOISE_OVER_MS = 300
# A learner who starts this soon after the client had not finished: the fault is ours.
CUT_IN_MS = 700
LONGEST_TURN_MS = 300_000
ROOM_AFTER_PAIN_MS = 4_500
LONG_SILENCE_MS = 15_000


class Decision(Enum):
    LISTEN = auto()
    """The learner has started."""
    TRANSCRIBE = auto()
    """They may have finished."""
    WAIT = auto()
    """They went on: whatever was about to be said must not be."""
    REPLY = auto()
    DISCARD = auto()
    """It was noise."""
    CREDIT = auto()
    """It was a listening sound, made while the client spoke."""
    HOLD = auto()
    RESUME = auto()
    YIELD = auto()
    BREAK_SILENCE = auto()


@dataclass(frozen=True)
class Understood:
    """What the speech up to `until_ms` turned out to be."""

    until_ms: int
    words: bool
    backchannel: bool = False
    silence_needed_ms: int = 0


@dataclass
class Utterance:
    start_ms: int
    end_ms: int
    voiced_ms: int = 0
    paused: bool = False
    understood: Understood | None = None
    answering: bool = False
    interrupted: bool = False


class Floor:
    def __init__(self) -> None:
        self.patience_ms = 0
        """The least silence before any reply."""
        self.key_down: bool | None = None
        """Push-to-talk: None when it is off."""
        self.silence_counts = True
        """False while the learner is muted: that silence is not one they left."""
        self.utterance: Utterance | None = None
        self._client_since_ms: int | None = None
        self._held = False
        self._break_silence_at_ms: int | None = None

    def sound(self, at_ms: int, speech: bool) -> list[Decision]:
        """One window of the microphone, ending at `at_ms`."""
        too_long = self.utterance and at_ms - self.utterance.start_ms > LONGEST_TURN_MS
        return self._speech(at_ms) if speech and not too_long else self._silence(at_ms)

    def understood(self, understood: Understood, at_ms: int) -> list[Decision]:
        utterance = self.utterance
        if utterance is None or not utterance.paused or understood.until_ms != utterance.end_ms:
            return []
        utterance.understood = understood
        return self._silence(at_ms)

    def overheard_words(self) -> list[Decision]:
        """A partial transcript shows that the learner is really talking."""
        if self.utterance is None or self._client_since_ms is None:
            return []
        return [self._yield(self.utterance)]

    def client_started(self, at_ms: int) -> None:
        self.utterance, self._client_since_ms, self._break_silence_at_ms = None, at_ms, None

    def client_stopped(self, at_ms: int, *, painful: bool = False, expects: bool = False) -> None:
        """`expects`: the client is waiting for an answer, and would react to a silence."""
        self._client_since_ms, self._held = None, False
        wait_ms = ROOM_AFTER_PAIN_MS if painful else LONG_SILENCE_MS
        self._break_silence_at_ms = at_ms + wait_ms + self.patience_ms if expects else None

    def clear(self) -> None:
        self.utterance, self._break_silence_at_ms, self._held = None, None, False

    def _speech(self, at_ms: int) -> list[Decision]:
        decisions = []
        if self.utterance is None:
            self.utterance = Utterance(at_ms - WINDOW_MS, at_ms)
            decisions.append(Decision.LISTEN)
        utterance = self.utterance
        if utterance.paused:
            utterance.paused, utterance.understood, utterance.answering = False, None, False
            decisions.append(Decision.WAIT)
        utterance.end_ms = max(utterance.end_ms, at_ms)
        utterance.voiced_ms += WINDOW_MS
        if self._client_since_ms is not None:
            if utterance.voiced_ms >= YIELD_MS:
                decisions.append(self._yield(utterance))
            elif utterance.voiced_ms >= HOLD_MS and not self._held:
                self._held = True
                decisions.append(Decision.HOLD)
        return decisions

    def _silence(self, at_ms: int) -> list[Decision]:
        utterance = self.utterance
        if utterance is None:
            due_ms = self._break_silence_at_ms
            if due_ms is None or at_ms < due_ms or self.key_down:
                return []
            self._break_silence_at_ms = None
            return [Decision.BREAK_SILENCE] if self.silence_counts else []
        silence_ms, decisions = at_ms - utterance.end_ms, []
        if self._held and silence_ms >= RESUME_MS:
            self._held = False
            decisions.append(Decision.RESUME)
        if utterance.voiced_ms < SHORTEST_WORD_MS:
            utterance.understood, utterance.paused = Understood(utterance.end_ms, words=False), True
        elif silence_ms >= HINT_MS and not utterance.paused:
            utterance.paused = True
            decisions.append(Decision.TRANSCRIBE)
        if utterance.understood and not utterance.answering:
            decisions += self._settle(utterance, utterance.understood, silence_ms)
        return decisions

    def _settle(self, utterance: Utterance, heard: Understood, silence_ms: int) -> list[Decision]:
        overlapping = self._client_since_ms is not None
        if not heard.words or (overlapping and heard.backchannel):
            if silence_ms < NOISE_OVER_MS:
                return []
            self.utterance = None
            return [Decision.CREDIT if heard.words else Decision.DISCARD]
        if overlapping:
            return [self._yield(utterance)]
        needed_ms = max(heard.silence_needed_ms, self.patience_ms)
        if self.key_down or (self.key_down is None and silence_ms < needed_ms):
            return []
        utterance.answering, self._break_silence_at_ms = True, None
        return [Decision.REPLY]

    def _yield(self, utterance: Utterance) -> Decision:
        assert self._client_since_ms is not None
        utterance.interrupted = utterance.start_ms - self._client_since_ms > CUT_IN_MS
        self._client_since_ms, self._held = None, False
        return Decision.YIELD
