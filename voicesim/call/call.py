"""One voice call, whatever carries its audio: acts on the floor's decisions."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial

from voicesim.call.floor import SHORTEST_WORD_MS, Decision, Floor, Understood, Utterance
from voicesim.call.hearing import Hearing, is_backchannel
from voicesim.call.microphone import Microphone
from voicesim.call.playout import Loudspeaker
from voicesim.call.recorder import SETTLE_MS, Recorder
from voicesim.call.responder import Prompting, Responder
from voicesim.errors import ConflictError, EngineError
from voicesim.sessions.conversation import Delivery, Plan
from voicesim.sessions.events import Activity, Caption, Notice
from voicesim.sessions.live import LiveSession, Span
from voicesim.speech.echo import EchoGate
from voicesim.speech.engines import SpeechEngines
from voicesim.speech.prosody import Prosody
from voicesim.speech.whisper import always
from voicesim.store.recording import RecordingWriter
from voicesim.store.tables.sessions import Turn
from voicesim.tasks import Tasks

TICK_MS = 250
# The browser's playback needs a moment after the link is up, or the first word is lost.
OPENING_DELAY_S = 0.6


@dataclass(frozen=True)
class Controls:
    muted: bool = False
    paused: bool = False
    """Time out: the client stops, and nothing is heard or recorded."""
    patience_ms: int = 0
    push_to_talk: bool = False
    talking: bool = False


class Call:
    def __init__(
        self, session: LiveSession, speech: SpeechEngines, send: Callable[[bytes], None]
    ) -> None:
        self.session = session
        self._speech = speech
        self._loop = asyncio.get_running_loop()
        writer = RecordingWriter(session.recording)
        self._first_call = writer.start_ms == 0
        self._unpaused = asyncio.Event()
        self._unpaused.set()
        self._origin_s = self._loop.time() - session.position_ms / 1000
        self.last_packet_ms = self.now_ms()
        self._recorder, echo = Recorder(writer), EchoGate()
        self._microphone = Microphone(self._recorder, echo)
        self._floor = Floor()
        loudspeaker = Loudspeaker(send, self._recorder, echo, self.now_ms)
        self._responder = Responder(session, speech, self._floor, loudspeaker)
        self._hearing: Hearing | None = None
        self._utterance: Utterance | None = None
        self._delivery = Delivery()
        self._listening: asyncio.Task[None] | None = None
        self._claim = ExitStack()
        self._tasks = Tasks()
        self._tasks.start(self._keep_time())
        self._tasks.start(
            speech.say("Hello.", session.conversation.persona.person.voice, Prosody())
        )
        session.on_call = True

    def now_ms(self) -> int:
        return round((self._loop.time() - self._origin_s) * 1000)

    def connected(self) -> None:
        self._tasks.start(self._open(self.session.turn_count))

    def hear(self, pcm: bytes, sent_ms: float) -> None:
        """Takes 16 kHz int16, and when it starts on the sender's clock."""
        self.last_packet_ms = self.now_ms()
        if self.session.learner_id is None:
            pcm = bytes(len(pcm))
        for window in self._microphone.receive(pcm, sent_ms, self.last_packet_ms):
            speech = window.speech and not self.session.typing.locked()
            decisions = self._floor.sound(window.end_ms, speech)
            if Decision.LISTEN in decisions:
                self._begin_hearing()
            if self._hearing:
                self._hearing.add(window.samples, speech)
            self._act(decisions)
            if self._hearing and self._hearing.partial_due and not self._responder.playout:
                self._listen()

    def control(self, controls: Controls) -> None:
        self._floor.patience_ms = controls.patience_ms
        self._floor.key_down = controls.talking if controls.push_to_talk else None
        self._microphone.on = not (
            controls.muted or controls.paused or self._floor.key_down is False
        )
        self._floor.silence_counts = not (controls.muted or controls.paused)
        if controls.paused:
            self._unpaused.clear()
            self._abandon()
        else:
            self._unpaused.set()

    async def type(self, text: str) -> tuple[Turn, Turn]:
        self._abandon()
        self.session.audience.tell(Activity("thinking"))
        prompting = Prompting(Span(self.now_ms(), self.now_ms()), typed=True)
        await self._responder.stopped()
        self._responder.prepare(await self.session.conversation.plan(text))
        self._responder.reply(prompting, lambda: None)
        await self._responder.settle()
        if prompting.learner and prompting.client:
            return prompting.learner, prompting.client
        raise prompting.error or ConflictError("The call ended before the client answered.")

    async def close(self) -> None:
        hearing, utterance = self._hearing, self._utterance
        self._microphone.on = False
        self._abandon()
        await self._tasks.close()
        try:
            await self._recorder.close(self.now_ms())
        finally:
            await self._responder.close()
            if hearing and utterance:
                await self._keep_last_words(hearing, utterance)
            self.session.on_call = False

    def _act(self, decisions: list[Decision]) -> None:
        playout = self._responder.playout
        for decision in decisions:
            match decision:
                case Decision.TRANSCRIBE:
                    self._listen()
                case Decision.WAIT:
                    self._responder.wait()
                    self.session.audience.tell(Activity("client" if playout else "learner"))
                case Decision.REPLY:
                    self._reply()
                case Decision.DISCARD:
                    self._forget()
                case Decision.CREDIT:
                    self._credit()
                case Decision.HOLD if playout:
                    playout.hold()
                case Decision.RESUME if playout:
                    playout.resume()
                case Decision.YIELD if playout:
                    assert self._utterance is not None
                    self._utterance.interrupted &= not playout.nearly_done
                    self._responder.stop()
                    self.session.audience.tell(Activity("learner"))
                case Decision.BREAK_SILENCE:
                    self._tasks.start(self._break_silence())

    def _begin_hearing(self) -> None:
        self._responder.drop_draft()
        self._hearing = Hearing(self._speech, self._microphone.lead_in)
        self._utterance = self._floor.utterance
        self._claim.enter_context(self.session.cores.claim())
        if not self._responder.playout:
            self.session.audience.tell(Activity("learner"))

    def _end_hearing(self) -> None:
        self._hearing = self._utterance = None
        self._claim.close()

    def _forget(self) -> None:
        self._end_hearing()
        self._responder.drop_draft()
        self.session.audience.tell(Caption("learner", ""))
        self.session.audience.tell(Activity("client" if self._responder.playout else "nobody"))

    def _abandon(self) -> None:
        self._floor.clear()
        self._responder.stop()
        self._forget()

    def _listen(self) -> None:
        if self._listening is None or self._listening.done():
            self._listening = self._tasks.start(self._keep_listening())

    async def _keep_listening(self) -> None:
        """One step at a time, always on the newest audio, until the last pause is understood."""
        while (hearing := self._hearing) and (utterance := self._utterance):
            if utterance.understood or not (utterance.paused or hearing.partial_due):
                return
            try:
                await self._understand(hearing, utterance)
            except EngineError as error:
                self._abandon()
                self.session.audience.tell(Notice(f"{error} Please say that again."))

    async def _understand(self, hearing: Hearing, utterance: Utterance) -> None:
        until_ms, final = utterance.end_ms, utterance.paused
        hearing.marks = {"hinted": self.now_ms()}
        heard = await hearing.transcribe(always if final else lambda: not utterance.paused)
        hearing.marks["transcribed"] = self.now_ms()
        overtaken = utterance.paused and not (final and utterance.end_ms == until_ms)
        if hearing is not self._hearing or overtaken:
            return
        if heard.text:
            self.session.audience.tell(Caption("learner", heard.text))
        if not heard.text or self._responder.playout:
            passing = Understood(until_ms, bool(heard.text), is_backchannel(heard.text))
            self._act(self._floor.understood(passing, self.now_ms()) if final else [])
            if not passing.words or passing.backchannel or not final:
                return
            # The words stopped the client. They are planned for below, before any reply.
            utterance.understood = None
        await self._responder.stopped()
        self._delivery = Delivery(utterance.interrupted, heard.doubtful)
        plan = await self.session.conversation.plan(heard.text, self._delivery)
        hearing.marks["directed"] = self.now_ms()
        if hearing is not self._hearing:
            return
        if not utterance.paused:
            self._responder.anticipate(plan)
        elif utterance.end_ms == until_ms:
            self._responder.prepare(plan)
            needed_ms = await self._speech.silence_needed_ms(heard.text, hearing.audio)
            hearing.marks["judged"] = self.now_ms()
            if hearing is self._hearing:
                understood = Understood(until_ms, True, silence_needed_ms=needed_ms)
                self._act(self._floor.understood(understood, self.now_ms()))

    def _reply(self) -> None:
        hearing, utterance = self._hearing, self._utterance
        assert hearing and utterance
        if not self._responder.drafted:
            # A listening sound that the client's turn ended under is now a turn of its own.
            utterance.understood, utterance.answering = None, False
            self._listen()
            return
        marks = hearing.marks | {"confirmed": self.now_ms()}
        span = Span(utterance.start_ms, utterance.end_ms)
        self._responder.reply(
            Prompting(span, False, hearing.audio, self._delivery, marks), self._end_hearing
        )
        self.session.audience.tell(Activity("thinking"))

    def _credit(self) -> None:
        assert self._hearing and self._utterance
        span = Span(self._utterance.start_ms, self._utterance.end_ms)
        self._responder.after_reply.append(
            partial(
                self.session.backchannel, self._hearing.heard.text, span, self.session.learner_id
            )
        )
        self._forget()

    async def _open(self, turn_count: int) -> None:
        """A retry, or a session typed so far, starts from the client's last line."""
        await asyncio.sleep(OPENING_DELAY_S)
        await self._unpaused.wait()
        session = self.session
        if not session.turn_count:
            self._speak_first(session.conversation.plan_opening())
        elif self._first_call and session.ends_on_client and session.turn_count == turn_count:
            self._speak_first(session.conversation.plan_last_line())

    async def _break_silence(self) -> None:
        self._speak_first(await self.session.conversation.plan(""))

    def _speak_first(self, plan: Plan) -> None:
        if self._hearing is None and not self.session.typing.locked():
            self._responder.prepare(plan)
            self._responder.reply(Prompting(Span(self.now_ms(), self.now_ms())), lambda: None)

    async def _keep_last_words(self, hearing: Hearing, utterance: Utterance) -> None:
        """What was said just before hanging up belongs in the record, though nobody answered."""
        with suppress(EngineError):
            if (
                utterance.voiced_ms >= SHORTEST_WORD_MS
                and (heard := await hearing.transcribe()).text
            ):
                plan = await self.session.conversation.plan(
                    heard.text, Delivery(doubtful=heard.doubtful)
                )
                await self.session.learner_said(plan, Span(utterance.start_ms, utterance.end_ms))

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK_MS / 1000)
            # With no packets, the learner's turn must still end. Queued ones come in first.
            await asyncio.sleep(0.02)
            if self.now_ms() - self.last_packet_ms > 2 * TICK_MS and self._hearing:
                self._act(self._floor.sound(self.now_ms(), speech=False))
            try:
                await self._recorder.flush(self.now_ms() - SETTLE_MS)
            except OSError as error:
                self.session.audience.tell(
                    Notice(f"The audio is not being saved: {error.strerror}.")
                )
