"""A session's audio: stereo MP3 at a constant bit rate, with the learner on the left.

Every browser plays it, a position is a byte offset, and a file that a crash cut short or a resumed
call added to is still whole.
"""

from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np

RATE = 16_000
BYTES_PER_MS = 8
FRAME_SAMPLES, FRAME_BYTES = 576, 288
# LAME and the decoder together put this much before the first sample.
CODEC_DELAY_SAMPLES = 1105
PEAK_MS = 36


@dataclass(frozen=True)
class Recording:
    data: Path
    session_id: str

    @property
    def path(self) -> Path:
        return self.data / "audio" / f"{self.session_id}.mp3"

    @property
    def peaks_path(self) -> Path:
        return self.path.with_suffix(".peaks")

    @property
    def duration_ms(self) -> int:
        size = self.path.stat().st_size if self.path.exists() else 0
        return size // FRAME_BYTES * FRAME_BYTES // BYTES_PER_MS

    def peaks(self, most: int) -> np.ndarray:
        """Two rows of at most `most` loudness values from 0 to 1, so no page decodes the audio."""
        raw = self.peaks_path.read_bytes() if self.peaks_path.exists() else b""
        pairs = np.frombuffer(raw[: len(raw) // 2 * 2], np.uint8).reshape(-1, 2)
        if len(pairs) > most:
            pairs = np.maximum.reduceat(pairs, np.arange(most) * len(pairs) // most)
        return pairs.T / 255


class RecordingWriter:
    def __init__(self, recording: Recording) -> None:
        recording.path.parent.mkdir(mode=0o700, exist_ok=True)
        self.start_ms = recording.duration_ms
        self._audio = recording.path.open("ab", buffering=0)
        self._peaks = recording.peaks_path.open("ab", buffering=0)
        self._audio.truncate(self.start_ms * BYTES_PER_MS)
        self._peaks.truncate(self.start_ms // PEAK_MS * 2)
        codec = av.CodecContext.create("libmp3lame", "w")
        assert isinstance(codec, av.AudioCodecContext)
        codec.sample_rate, codec.layout, codec.format = RATE, "stereo", "s16p"
        codec.bit_rate = BYTES_PER_MS * 8000
        # Joint stereo would leak each speaker into the other's channel.
        codec.options = {"joint_stereo": "0"}
        self._encode = codec.encode
        self._skip = CODEC_DELAY_SAMPLES

    def write(self, stereo: np.ndarray) -> None:
        """Takes int16 of shape (2, a multiple of FRAME_SAMPLES)."""
        loudest = np.abs(stereo.reshape(2, -1, FRAME_SAMPLES).astype(np.int32)).max(axis=2)
        self._peaks.write((loudest * 255 // 32768).astype(np.uint8).T.tobytes())
        kept = np.ascontiguousarray(stereo[:, self._skip :])
        self._skip = max(0, self._skip - stereo.shape[1])
        if kept.size:
            frame = av.AudioFrame.from_ndarray(kept, "s16p", "stereo")
            frame.sample_rate = RATE
            self._audio.write(b"".join(map(bytes, self._encode(frame))))

    def close(self) -> None:
        with self._audio, self._peaks:
            self._audio.write(b"".join(map(bytes, self._encode(None))))
