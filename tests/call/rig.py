"""A call on virtual time, with real hearing, voice, tagger, director and store."""

import asyncio
import functools
import random
from collections import deque

import numpy as np
import soxr
from faster_whisper import decode_audio
from scipy.signal import fftconvolve

from tests.virtual_time import run_virtually
from voicesim.api.app import assemble_services
from voicesim.call.call import Controls
from voicesim.sessions.events import Notice
from voicesim.settings import Settings
from voicesim.speech.prosody import Prosody
from voicesim.speech.voice import VOICE_RATE
from voicesim.speech.voice_settings import VoiceSettings
from voicesim.store import sessions as store
from voicesim.teaching.accounts import first_administrator

RATE, PACKET = 16_000, 320
LEARNER = VoiceSettings(model="ljspeech")


class Rig:
    """It is the call's line, and the room that the learner sits in."""

    def __init__(self, services, session_id):
        self.services, self.id = services, session_id
        self.sent_at_ms, self.notices = [], []
        self.losing_packets = False
        self._mic, self._room, self._echo = deque(), None, np.zeros(0, np.float32)
        self._noise = np.random.default_rng(0)

    async def carry(self, call):
        self.call, sent_ms = call, 0
        call.connected()
        while True:
            await asyncio.sleep(PACKET / RATE)
            samples = self._noise.normal(0, 2e-4, PACKET) + (
                self._mic.popleft() if self._mic else 0
            )
            echo, self._echo = self._echo[:PACKET], self._echo[PACKET:]
            samples[: len(echo)] += echo
            if not self.losing_packets:
                call.hear((np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes(), sent_ms)
            sent_ms += 20

    def send(self, pcm):
        now_ms = self.call.now_ms()
        self._plays_until_ms = max(now_ms, self._plays_until_ms if self.sent_at_ms else 0) + 40
        self.sent_at_ms.append(now_ms)
        if self._room is not None:
            played = soxr.resample(np.frombuffer(pcm, np.int16) / 32768, VOICE_RATE, RATE)
            ahead = (self._plays_until_ms - 40 - now_ms) * RATE // 1000
            echo = np.pad(fftconvolve(played, self._room), (ahead, 0))
            echo[: len(self._echo)] += self._echo[: len(echo)]
            self._echo = echo

    def add_echo(self, decibels, delay_ms):
        tail = self._noise.normal(0, 1, RATE // 2) * 10 ** (-3 * np.arange(RATE // 2) / (RATE // 2))
        tail *= 0.7 / np.linalg.norm(tail)
        tail[0] = 0.7
        self._room = np.pad(tail, (delay_ms * RATE // 1000, 0)) * 10 ** (decibels / 20)

    async def voice(self, text):
        spoken = await self.services.speech.say(text, LEARNER, Prosody())
        return soxr.resample(spoken, VOICE_RATE, RATE)

    async def play(self, audio):
        """Returns when the sound began and ended, on the call's clock."""
        start_ms = self.call.now_ms()
        self._mic.extend(np.pad(audio, (0, -len(audio) % PACKET)).reshape(-1, PACKET))
        await self.until(lambda: not self._mic, 200)
        return start_ms, self.call.now_ms()

    async def say(self, text):
        return await self.play(await self.voice(text))

    async def until(self, condition, seconds=30):
        for _ in range(seconds * 50):
            if condition():
                return
            await asyncio.sleep(0.02)
        raise AssertionError("waited in vain")

    async def client_starts(self):
        count = len(self.sent_at_ms)
        await self.until(lambda: len(self.sent_at_ms) > count)

    async def client_finishes(self):
        await self.until(lambda: self.call.now_ms() - self.sent_at_ms[-1] > 1500)

    async def reply(self):
        await self.client_starts()
        await self.client_finishes()

    def client_will_say(self, reply):
        self.services.sessions.engines.llm.always = reply

    def control(self, **controls):
        self.services.switchboard.control(self.id, Controls(**controls))

    async def turns(self):
        """All but the opening line."""
        return (await self.services.database.run(store.turns_of, self.id))[1:]

    async def recording(self):
        await self.services.switchboard.hang_up(self.id)
        path = self.services.sessions.recording(self.id).path
        return decode_audio(str(path), RATE, split_stereo=True)

    async def follow(self, live):
        async for event in live.audience.follow():
            if isinstance(event, Notice):
                self.notices.append(event.message)


def on_a_call(script=None, *, persona="maya", echo=None):
    """Makes a test of `async def script(rig)`, which starts once the opening line is over."""
    if script is None:
        return functools.partial(on_a_call, persona=persona, echo=echo)

    def test(tmp_path, personas, engines, hearing_and_voice):
        async def run():
            settings = Settings(data=tmp_path)
            async with assemble_services(
                settings, personas, engines, hearing_and_voice
            ) as services:
                user = await services.database.run(first_administrator)
                rig = Rig(services, (await services.sessions.create(user, personas[persona])).id)
                if echo:
                    rig.add_echo(*echo)
                following = asyncio.create_task(rig.follow(await services.sessions.live(rig.id)))
                await services.switchboard.connect(rig.id, rig)
                await rig.reply()
                await script(rig)
            await following

        # The opening line is drawn at random, and its length shifts all the audio after it.
        random.seed(0)
        run_virtually(run())

    return test
