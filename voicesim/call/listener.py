"""The learner's side of a call: turns their speech into words and a plan while they talk."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress

import numpy as np

from voicesim.call.floor import SHORTEST_WORD_MS, Decision, Floor, Understood
from voicesim.call.hearing import Hearing, is_backchannel
from voicesim.call.responder import Responder
from voicesim.errors import EngineError
from voicesim.sessions.conversation import Delivery
from voicesim.sessions.events import Caption, Notice
from voicesim.sessions.live import LiveSession
from voicesim.speech.engines import SpeechEngines
from voicesim.speech.whisper import always
from voicesim.tasks import Tasks


class Listener:
    def __init__(
        self,
        session: LiveSession,
        speech: SpeechEngines,
        floor: Floor,
        responder: Responder,
        act: Callable[[list[Decision]], None],
        now_ms: Callable[[], int],
    ) -> None:
        self.hearing: Hearing | None = None
        self._session = session
        self._speech = speech
        self._floor = floor
        self._responder = responder
        self._act = act
        self._now_ms = now_ms
        self._listening: asyncio.Task[None] | None = None
        self._claim = ExitStack()
        self._tasks = Tasks()

    def begin(self, lead_in: Iterable[np.ndarray]) -> None:
        assert self._floor.utterance is not None
        self.hearing = Hearing(
            self._speech, self._floor.utterance, self._session.learner_id, lead_in
        )
        self._claim.enter_context(self._session.cores.claim())

    def end(self) -> None:
        self.hearing = None
        self._claim.close()

    def listen(self) -> None:
        if self._listening is None or self._listening.done():
            self._listening = self._tasks.start(self._keep_listening())

    def keep_unanswered(self) -> None:
        """What was said before a hang-up or a time out belongs in the record too."""
        if self.hearing and self.hearing.utterance.voiced_ms >= SHORTEST_WORD_MS:
            self._tasks.start(self._store_unanswered(self.hearing))

    async def settle(self) -> None:
        await self._tasks.settle()

    async def _store_unanswered(self, hearing: Hearing) -> None:
        await self._responder.stopped()
        with suppress(EngineError):
            if (heard := await hearing.transcribe()).text:
                delivery = Delivery(doubtful=heard.doubtful)
                await self._session.left_unanswered(
                    heard.text, delivery, hearing.span, hearing.learner_id
                )

    async def _keep_listening(self) -> None:
        """One step at a time, always on the newest audio, until the last pause is understood."""
        while hearing := self.hearing:
            utterance = hearing.utterance
            if utterance.understood or not (utterance.paused or hearing.partial_due):
                return
            try:
                await self._understand(hearing)
            except EngineError as error:
                self._session.audience.tell(Notice(f"{error} Please say that again."))
                if hearing is self.hearing:
                    self._floor.clear()
                    self._act([Decision.RESUME, Decision.DISCARD])

    async def _understand(self, hearing: Hearing) -> None:
        utterance = hearing.utterance
        until_ms, final = utterance.end_ms, utterance.paused
        hearing.marks = {"hinted": self._now_ms()}
        heard = await hearing.transcribe(always if final else lambda: not utterance.paused)
        hearing.marks["transcribed"] = self._now_ms()
        overtaken = utterance.paused and not (final and utterance.end_ms == until_ms)
        if hearing is not self.hearing or overtaken:
            return
        # A partial's last word may be only half said.
        whole_words = heard.text if final else heard.text.rpartition(" ")[0]
        if not whole_words or (self._responder.playout and is_backchannel(whole_words)):
            if final:
                passing = Understood(until_ms, words=bool(heard.text), backchannel=True)
                self._act(self._floor.understood(passing, self._now_ms()))
            return
        self._session.audience.tell(Caption("learner", heard.text))
        self._act(self._floor.overheard_words())
        await self._responder.stopped()
        hearing.delivery = Delivery(utterance.interrupted, heard.doubtful)
        plan = await self._session.conversation.plan(heard.text, hearing.delivery)
        hearing.marks["directed"] = self._now_ms()
        if hearing is not self.hearing:
            return
        if not utterance.paused:
            self._responder.anticipate(plan)
        elif final and utterance.end_ms == until_ms:
            self._responder.prepare(plan)
            needed_ms = await self._speech.silence_needed_ms(heard.text, hearing.audio)
            if hearing is self.hearing:
                understood = Understood(until_ms, words=True, silence_needed_ms=needed_ms)
                self._act(self._floor.understood(understood, self._now_ms()))
