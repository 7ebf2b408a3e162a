"""A whole call through `voicesim serve`, over real WebRTC, with no data channel handshake."""

import asyncio
import os
import shutil
import subprocess
import sys

import pytest
import soxr

from benchmarks.latency.caller import call
from benchmarks.latency.material import RATE, Clip
from voicesim.speech.prosody import Prosody
from voicesim.speech.voice import VOICE_RATE
from voicesim.speech.voice_settings import VoiceSettings

# The link leads nowhere, but a default route over it lets anything that tries to leave be counted.
NO_WAY_OUT = """
ip link set lo up
ip link add call0 type veth peer name call1
ip addr add 10.99.0.1/24 dev call0
sysctl -qw net.ipv6.conf.call0.disable_ipv6=1 net.ipv6.conf.call1.disable_ipv6=1
ip link set call0 up
ip link set call1 up
ip route add default via 10.99.0.2
"$@"
echo "packets out: $(awk '/call0/ {print $11}' /proc/net/dev)"
"""


async def test_a_spoken_turn_is_answered_stored_and_recorded(server, speech):
    spoken = await speech.say("How have you been sleeping lately?", VoiceSettings(), Prosody())
    async with call(server.url, server.token, "maya") as caller:
        timing = await caller.take_turn(Clip("", "", soxr.resample(spoken, VOICE_RATE, RATE)))
        await asyncio.sleep(0.5)
    assert timing.reply_ms is not None

    with server.client() as http:
        turns = http.get(caller.path).json()["turns"]
        assert "<script" in http.get("/").text
        audio = http.get(f"{caller.path}/audio", headers={"Range": "bytes=1000-1999"})
    learner = next(turn for turn in turns if turn["speaker"] == "learner")
    assert "sleep" in learner["text"]
    assert turns[-1]["speaker"] == "client"
    assert turns[-1]["start_ms"] > learner["end_ms"] > learner["start_ms"]
    assert (audio.status_code, len(audio.content)) == (206, 1000)
    assert audio.headers["content-type"] == "audio/mpeg"


def test_a_whole_session_works_with_no_route_out_and_nothing_tries_to_leave(models):
    isolate = [
        "unshare",
        "--net",
        *([] if getattr(os, "geteuid", int)() == 0 else ["--map-root-user"]),
    ]
    tools = all(map(shutil.which, ("unshare", "ip", "sysctl")))
    if not tools or subprocess.run([*isolate, "true"]).returncode:
        pytest.skip("needs Linux network namespaces, and iproute2")
    test = f"{__file__}::test_a_spoken_turn_is_answered_stored_and_recorded"
    inner = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test]
    command = [*isolate, "sh", "-ec", NO_WAY_OUT, "sh", *inner]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.endswith("packets out: 0\n")
