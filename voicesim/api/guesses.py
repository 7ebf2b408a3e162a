"""Slows down whoever keeps sending wrong secrets."""

from collections import Counter

from fastapi import HTTPException

WINDOW_S = 60


class Guesses:
    """Counts each address's wrong guesses, and forgets them all once a minute."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._wrong: Counter[str] = Counter()
        self._since_s = 0.0

    def check(self, address: str, now_s: float) -> None:
        if now_s - self._since_s >= WINDOW_S:
            self._wrong, self._since_s = Counter(), now_s
        if self._wrong[address] >= self._most:
            message = "Too many wrong codes. Wait a minute and try again."
            raise HTTPException(429, message, {"Retry-After": str(WINDOW_S)})

    def count_wrong(self, address: str) -> None:
        self._wrong[address] += 1
