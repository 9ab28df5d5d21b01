"""How a figure is reported over several runs."""

from collections.abc import Sequence
from statistics import median


def spread(values: Sequence[float], digits: int) -> dict[str, float]:
    figures = {"median": median(values), "least": min(values), "most": max(values)}
    return {name: round(figure, digits) for name, figure in figures.items()}
