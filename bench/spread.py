"""How a figure is reported over several runs."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any


def spread(values: Sequence[float], digits: int) -> dict[str, float]:
    figures = {"median": median(values), "least": min(values), "most": max(values)}
    return {name: round(figure, digits) for name, figure in figures.items()}


def show(figures: Mapping[str, Any], indent: str = "") -> None:
    for name, value in figures.items():
        if isinstance(value, dict) and "median" in value:
            print(f"{indent}{name}: {value['median']:,} ({value['least']:,} to {value['most']:,})")
        elif isinstance(value, dict):
            print(f"{indent}{name}")
            show(value, indent + "  ")
        elif name not in figures.get("ratios", ()):
            print(f"{indent}{name}: {value}")
