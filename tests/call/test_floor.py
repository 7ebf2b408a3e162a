from hypothesis import given
from hypothesis import strategies as st

from voicesim.call.floor import HOLD_MS, Decision, Floor, Understood
from voicesim.call.recorder import MicClock
from voicesim.speech.activity import WINDOW_MS

runs = st.lists(st.tuples(st.booleans(), st.integers(1, 80)), min_size=1, max_size=20)


def play(floor, sounds, needed_ms=0, words=True):
    """Yields (time, last sound, decision), transcribing at once when asked to."""
    at_ms = last_ms = 0
    for speech, windows in sounds:
        for _ in range(windows):
            at_ms += WINDOW_MS
            last_ms = at_ms if speech else last_ms
            decisions = floor.sound(at_ms, speech)
            if Decision.TRANSCRIBE in decisions:
                decisions += floor.understood(Understood(last_ms, words, False, needed_ms), at_ms)
            yield from ((at_ms, last_ms, decision) for decision in decisions)


@given(runs, st.integers(0, 2500), st.integers(0, 2500))
def test_no_reply_comes_before_the_needed_silence_or_the_patience(sounds, needed_ms, patience_ms):
    floor = Floor()
    floor.patience_ms = patience_ms
    events = list(play(floor, [*sounds, (True, 10), (False, 100)], needed_ms))
    for at_ms, last_ms, decision in events:
        assert decision != Decision.REPLY or at_ms - last_ms >= max(needed_ms, patience_ms)
    assert events[-1][2] == Decision.REPLY


@given(runs)
def test_a_reply_is_withdrawn_before_another_is_allowed(sounds):
    verdicts = [d for *_, d in play(Floor(), sounds) if d in (Decision.REPLY, Decision.WAIT)]
    assert (Decision.REPLY, Decision.REPLY) not in zip(verdicts, verdicts[1:], strict=False)  # noqa: RUF007


@given(runs)
def test_sounds_without_words_never_get_a_reply(sounds):
    floor = Floor()
    assert Decision.REPLY not in [d for *_, d in play(floor, [*sounds, (False, 20)], words=False)]
    assert floor.utterance is None


@given(runs)
def test_a_held_client_always_resumes_or_yields(sounds):
    floor = Floor()
    floor.client_started(0)
    kinds = (Decision.HOLD, Decision.RESUME, Decision.YIELD)
    moves = [
        d for *_, d in play(floor, [(True, 10), *sounds, (False, 20)], words=False) if d in kinds
    ]
    assert moves[0] == Decision.HOLD
    assert moves[-1] != Decision.HOLD


def test_the_client_holds_for_a_sound_that_lasts():
    floor = Floor()
    floor.client_started(0)
    assert [at for at, _, d in play(floor, [(True, 20)]) if d == Decision.HOLD] == [HOLD_MS]


def test_a_transcript_of_an_earlier_pause_is_ignored():
    floor = Floor()
    list(play(floor, [(True, 10)]))
    floor.sound(400, False)
    floor.sound(432, True)
    assert floor.understood(Understood(320, True), 2000) == []


def test_a_silence_after_something_painful_is_broken_sooner():
    def broken_at(painful):
        floor = Floor()
        floor.client_stopped(0, painful=painful, expects=True)
        [(at_ms, _, _)] = play(floor, [(False, 2000)])
        return at_ms

    assert broken_at(True) < 6000 < broken_at(False)


@given(st.randoms(use_true_random=False), st.sampled_from([0.9995, 1, 1.0005]))
def test_packets_stay_in_place_under_jitter_and_drift(chance, pace):
    clock, jitter = MicClock(), [chance.uniform(0, 25) for _ in range(7)]
    for index in range(15_000):
        true_ms = index * 20 * pace
        placed_ms = clock.place(index * 20, 20, round(true_ms + 20 + jitter[index % 7]))
    assert abs(placed_ms - true_ms) < 60


def test_a_backlog_after_a_stall_keeps_its_place():
    clock = MicClock()
    clock.place(0, 20, 20)
    assert [clock.place(sent, 20, 1220) for sent in range(20, 1200, 20)] == [*range(20, 1200, 20)]
