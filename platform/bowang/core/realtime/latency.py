"""Count move latencies for `/metrics`. Prometheus's own histogram would take a lock for each."""

from bisect import bisect_left
from time import perf_counter

BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0)

now = perf_counter


class Latency:
    """Only the event loop's thread writes to it."""

    def __init__(self) -> None:
        self.counts = [0] * (len(BOUNDS) + 1)
        self.seconds = 0.0

    def observe_since(self, began: float) -> None:
        seconds = perf_counter() - began
        self.counts[bisect_left(BOUNDS, seconds)] += 1
        self.seconds += seconds


moves = Latency()
