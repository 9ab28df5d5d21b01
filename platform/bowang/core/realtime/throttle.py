"""Limit the rate of one socket's frames, far above human play."""

from bowang.core import clock

BURST = 60
PER_SECOND = 20
_REFUSALS_BEFORE_CLOSING = 200


class Throttle:
    def __init__(self) -> None:
        self._credit = float(BURST)
        self._at = clock.now_ms()
        self._last_prompt: int | None = None
        self._refusals = 0

    def allows(self, *, open_prompt: int | None) -> bool:
        """`open_prompt` is the prompt that this frame answers, if it is open: its first answer is free."""
        if open_prompt is not None and open_prompt != self._last_prompt:
            self._last_prompt = open_prompt
            return True
        now = clock.now_ms()
        self._credit = min(self._credit + max(now - self._at, 0) * PER_SECOND / 1000, BURST)
        self._at = now
        if self._credit < 1:
            self._refusals += 1
            return False
        if self._credit == BURST:
            self._refusals = 0
        self._credit -= 1
        return True

    @property
    def flooded(self) -> bool:
        return self._refusals >= _REFUSALS_BEFORE_CLOSING
