"""Turns a run's timings into the printed figures."""

import numpy as np

from benchmarks.latency.caller import WORST_WAIT_S, Timing

STAGES = {
    "hinted": "silence noticed",
    "transcribed": "transcribed",
    "directed": "tagged and directed",
    "confirmed": "turn end confirmed",
    "worded": "first clause worded",
    "voiced": "first clause voiced",
    "played": "first sound sent",
}


def wait_ms(timings: list[Timing], rank: int = 50, field: str = "reply_ms") -> int:
    """A cut-in or a missing reply counts as the worst wait."""
    waits = [
        WORST_WAIT_S * 1000 if turn.cut_in or turn.reply_ms is None else getattr(turn, field)
        for turn in timings
    ]
    return round(np.percentile(waits, rank, method="lower")) if waits else 0


def print_speed(ours: list[Timing], stock: list[Timing]) -> None:
    print(f"\n{'':28}{'voicesim':>10}{'stock':>10}{'ratio':>8}")
    for name, measure in {
        "p50 ms": wait_ms,
        "p95 ms": lambda turns: wait_ms(turns, 95),
        "flow p50 ms": lambda turns: wait_ms(turns, field="flow_ms"),
        "p50, human clips": lambda turns: wait_ms([t for t in turns if t.kind != "synthetic"]),
        "p50, counselling lines": lambda turns: wait_ms(
            [t for t in turns if t.kind == "synthetic"]
        ),
        "p50, turns 1-10": lambda turns: wait_ms(turns[:10]),
        "p50, last ten turns": lambda turns: wait_ms(turns[-10:]),
        "p50, turns of 2-4 s": lambda turns: wait_ms([t for t in turns if 2e3 < t.spoken_ms < 4e3]),
        "p50, turns over 10 s": lambda turns: wait_ms([t for t in turns if t.spoken_ms > 1e4]),
        "cut-ins": lambda turns: sum(turn.cut_in for turn in turns),
        "unanswered": lambda turns: sum(turn.reply_ms is None for turn in turns),
        "gaps over 800 ms": lambda turns: sum(turn.gap_ms > 800 for turn in turns),
        "turns": len,
    }.items():
        mine, theirs = measure(ours), measure(stock)
        print(f"{name:28}{mine:>10}{theirs:>10}{f'{mine / theirs:.2f}' if theirs else '':>8}")


def print_stages(turns: list[dict]) -> None:
    print("\nMedian ms from the learner's last sound, as the server saw it:")
    for step, name in STAGES.items():
        times = [turn["timings"][step] for turn in turns if step in (turn.get("timings") or {})]
        print(f"  {name:26}{np.median(times or [np.nan]):>8.0f}")


def print_patience(timings: list[Timing]) -> None:
    pauses = [pause for turn in timings for pause in turn.pauses]
    for longest in (1000, 2000):
        cut = [was_cut for length, was_cut in pauses if length <= longest]
        print(f"Mid-sentence pauses up to {longest} ms cut into: {sum(cut)} of {len(cut)}")
