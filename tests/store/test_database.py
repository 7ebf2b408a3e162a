import numpy as np
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from faster_whisper import decode_audio

import voicesim.store.tables  # noqa: F401
from voicesim.store.columns import Base
from voicesim.store.database import Database
from voicesim.store.recording import FRAME_SAMPLES, RATE, Recording, RecordingWriter


def test_the_migrations_build_exactly_the_tables(tmp_path):
    database = Database(tmp_path)
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    database.close()


def test_a_recording_cut_short_by_a_crash_plays_and_can_be_added_to(tmp_path):
    recording = Recording(tmp_path, "session")
    beep = np.zeros((2, FRAME_SAMPLES * 100), np.int16)
    beep[0, RATE : RATE + 800] = 10_000 * np.sin(np.arange(800) / 3)
    for _ in range(2):
        writer = RecordingWriter(recording)
        writer.write(beep)
        writer.close()
        recording.path.write_bytes(recording.path.read_bytes()[:-1000])

    left, right = decode_audio(str(recording.path), RATE, split_stereo=True)
    second = left[writer.start_ms * RATE // 1000 :]
    assert abs(np.argmax(np.abs(left) > 0.1) - RATE) < 50
    assert abs(np.argmax(np.abs(second) > 0.1) - RATE) < 50
    assert np.abs(right).max() < 0.001
    assert recording.peaks(10).shape == (2, 10)
