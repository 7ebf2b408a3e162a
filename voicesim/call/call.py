"""One voice call, whatever carries its audio: acts on the floor's decisions."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from voicesim.call.floor import Decision, Floor
from voicesim.call.hearing import Hearing
from voicesim.call.listener import Listener
from voicesim.call.microphone import Microphone
from voicesim.call.playout import Loudspeaker
from voicesim.call.recorder import SETTLE_MS, Recorder
from voicesim.call.responder import Prompting, Responder
from voicesim.errors import ConflictError
from voicesim.sessions.conversation import Plan
from voicesim.sessions.events import Activity, Caption, Notice, Who
from voicesim.sessions.live import LiveSession, Span
from voicesim.speech.echo import EchoGate
from voicesim.speech.engines import SpeechEngines
from voicesim.speech.prosody import Prosody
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
        self._loop = asyncio.get_running_loop()
        writer = RecordingWriter(session.recording)
        self._origin_s = self._loop.time() - session.position_ms / 1000
        self.last_packet_ms = self.now_ms()
        self._recorder, echo = Recorder(writer), EchoGate()
        self._microphone = Microphone(self._recorder, echo)
        self._floor = floor = Floor()
        loudspeaker = Loudspeaker(send, self._recorder, echo, self.now_ms)
        self._responder = Responder(session, speech, floor, loudspeaker)
        self._listener = Listener(session, speech, floor, self._responder, self._act, self.now_ms)
        self._first_call = writer.start_ms == 0
        self._paused = self._closed = False
        self._tasks = Tasks()
        self._tasks.start(self._keep_time())
        # Loads the voice before it is needed.
        self._tasks.start(
            speech.say("Hello.", session.conversation.persona.person.voice, Prosody())
        )

    def now_ms(self) -> int:
        return round((self._loop.time() - self._origin_s) * 1000)

    def connected(self) -> None:
        if not self._closed:
            self._tasks.start(self._open(self.session.turn_count))

    def hear(self, pcm: bytes, sent_ms: float) -> None:
        """Takes 16 kHz int16, and when it starts on the sender's clock."""
        if self._closed:
            return
        self.last_packet_ms = self.now_ms()
        if self.session.learner_id is None:
            pcm = bytes(len(pcm))
        for window in self._microphone.receive(pcm, sent_ms, self.last_packet_ms):
            speech = window.speech and not self.session.typing.locked()
            self._act(self._floor.sound(window.end_ms, speech))
            if hearing := self._listener.hearing:
                hearing.add(window.samples, speech)
                if hearing.partial_due:
                    self._listener.listen()

    def control(self, controls: Controls) -> None:
        silenced = controls.muted or controls.paused
        self._floor.patience_ms = controls.patience_ms
        self._floor.key_down = controls.talking if controls.push_to_talk else None
        self._floor.silence_counts = not silenced
        self._microphone.on = not silenced and self._floor.key_down is not False
        self._paused = controls.paused
        if controls.paused:
            self._abandon()

    async def type(self, text: str) -> tuple[Turn, Turn]:
        self._abandon()
        self.session.audience.tell(Activity("thinking"))
        prompting = Prompting(Span(self.now_ms(), self.now_ms()), typed=True)
        await self._listener.settle()
        await self._responder.stopped()
        plan = await self.session.conversation.plan(text)
        if not self._closed:
            self._responder.prepare(plan)
            self._responder.reply(prompting, lambda: None)
            await self._responder.settle()
        if prompting.learner and prompting.client:
            return prompting.learner, prompting.client
        raise prompting.error or ConflictError("The call stopped before the client answered.")

    async def close(self) -> None:
        self._closed = True
        self._abandon()
        await self._tasks.close()
        try:
            await self._recorder.close(self.now_ms())
        finally:
            await self._listener.settle()
            await self._responder.close()

    def _act(self, decisions: list[Decision]) -> None:
        playout, hearing = self._responder.playout, self._listener.hearing
        for decision in decisions:
            match decision:
                case Decision.LISTEN:
                    self._responder.drop_draft()
                    self._listener.begin(self._microphone.lead_in)
                    self._show("learner")
                case Decision.TRANSCRIBE:
                    self._listener.listen()
                case Decision.WAIT:
                    self._responder.wait()
                    self._show("learner")
                case Decision.REPLY if hearing:
                    self._reply(hearing)
                case Decision.DISCARD:
                    self._forget()
                case Decision.CREDIT if hearing:
                    said = (hearing.heard.text, hearing.span, hearing.learner_id)
                    self._responder.after_reply.append(partial(self.session.backchannel, *said))
                    self._forget()
                case Decision.HOLD if playout:
                    playout.hold()
                case Decision.RESUME if playout:
                    playout.resume()
                case Decision.YIELD if playout and hearing:
                    hearing.utterance.interrupted &= not playout.nearly_done
                    self._responder.stop()
                    self.session.audience.tell(Activity("learner"))
                case Decision.BREAK_SILENCE:
                    self._tasks.start(self._break_silence())

    def _show(self, unless_client_speaks: Who) -> None:
        who: Who = "client" if self._responder.playout else unless_client_speaks
        self.session.audience.tell(Activity(who))

    def _forget(self) -> None:
        self._listener.end()
        self._responder.drop_draft()
        self.session.audience.tell(Caption("learner", ""))
        self._show("nobody")

    def _abandon(self) -> None:
        self._listener.keep_unanswered()
        self._floor.clear()
        self._responder.stop()
        self._forget()

    def _reply(self, hearing: Hearing) -> None:
        if not self._responder.drafted:
            # A listening sound that the client's turn ended under is now a turn of its own.
            hearing.utterance.understood, hearing.utterance.answering = None, False
            self._listener.listen()
            return
        marks = hearing.marks | {"confirmed": self.now_ms()}
        prompting = Prompting(hearing.span, False, hearing.audio, hearing.delivery, marks)
        self._responder.reply(prompting, self._listener.end)
        self.session.audience.tell(Activity("thinking"))

    async def _open(self, turn_count: int) -> None:
        """A retry, or a session typed so far, starts from the client's last line.

        It keeps trying until someone has spoken, since any noise withdraws a line not yet begun.
        """
        session = self.session
        if turn_count and not (self._first_call and session.ends_on_client):
            return
        conversation = session.conversation
        plan = conversation.plan_last_line() if turn_count else conversation.plan_opening()
        while True:
            await asyncio.sleep(OPENING_DELAY_S)
            if self._responder.has_replied or session.turn_count > turn_count:
                return
            self._speak_first(plan)

    async def _break_silence(self) -> None:
        self._speak_first(await self.session.conversation.plan(""))

    def _speak_first(self, plan: Plan) -> None:
        if not (self._listener.hearing or self._paused or self.session.typing.locked()):
            self._responder.prepare(plan)
            self._responder.reply(Prompting(Span(self.now_ms(), self.now_ms())), lambda: None)

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK_MS / 1000)
            # With no packets, the learner's turn must still end. Queued ones come in first.
            await asyncio.sleep(0.02)
            if self.now_ms() - self.last_packet_ms > 2 * TICK_MS and self._listener.hearing:
                self._act(self._floor.sound(self.now_ms(), speech=False))
            try:
                await self._recorder.flush(self.now_ms() - SETTLE_MS)
            except OSError as error:
                notice = Notice(f"The audio is not being saved: {error.strerror}.")
                self.session.audience.tell(notice)
