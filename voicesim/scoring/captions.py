"""A transcript as WebVTT."""

from html import escape

from voicesim.scoring.transcript import Transcript

# A typed turn takes no time in the recording, and a cue must.
MIN_CUE_MS = 1000


def write_webvtt(transcript: Transcript, client_name: str) -> str:
    cues = ["WEBVTT"]
    for line in sorted(transcript.lines, key=lambda line: line.start_ms):
        if line.end_ms and line.text.strip():
            end_ms = line.end_ms if line.end_ms > line.start_ms else line.start_ms + MIN_CUE_MS
            voice = client_name if line.speaker == "client" else "Counsellor"
            tone = line.expression.tone if line.expression else "plain"
            words = line.text if tone == "plain" else f"({tone}) {line.text}"
            times = f"{_clock(line.start_ms)} --> {_clock(end_ms)}"
            cues.append(f"{times}\n<v {_plain(voice)}>{_plain(words)}")
    return "\n\n".join(cues) + "\n"


def _plain(text: str) -> str:
    return escape(" ".join(text.split()), quote=False)


def _clock(ms: int) -> str:
    return f"{ms // 3_600_000:02}:{ms // 60_000 % 60:02}:{ms // 1000 % 60:02}.{ms % 1000:03}"
