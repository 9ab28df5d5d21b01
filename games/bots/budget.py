"""Limit a bot's search by positions, not by time, so that it plays the same on any machine."""


class Spent(Exception):
    """The search falls back on the last answer that it finished."""


class Budget:
    def __init__(self, positions: int) -> None:
        self.left = positions

    def spend(self) -> None:
        self.left -= 1
        if self.left < 0:
            raise Spent
