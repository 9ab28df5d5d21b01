"""Scale a game's own measure of a mistake to the 0 to 1 that coaches report."""


def scaled(lost: float, *, slight: float = 0, ruinous: float = 1) -> float:
    """0 up to a loss so `slight` that the expert cannot be sure of it, and rising evenly to 1."""
    return min(max(lost - slight, 0) / (ruinous - slight), 1)
