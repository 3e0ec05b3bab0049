"""Medals, which are measured against the autopilot's time."""

import math
from collections.abc import Collection

from game.sim.tuning import TICK_RATE

# The pilot never hesitates, but takes no short cuts either. Gold asks for a clean run.
_ALLOWANCES = {"gold": 112, "silver": 150, "bronze": 220}  # per cent of its time
MEDALS = tuple(_ALLOWANCES)  # best first


def medal_times(par: int) -> dict[str, int]:
    """The most ticks that earn each, best first, rounded up to whole seconds."""
    seconds = {medal: par * share / (100 * TICK_RATE) for medal, share in _ALLOWANCES.items()}
    return {medal: math.ceil(most) * TICK_RATE for medal, most in seconds.items()}


def medal_for(ticks: int | None, par: int | None) -> str | None:
    if not (ticks and par):
        return None
    return next((medal for medal, most in medal_times(par).items() if ticks <= most), None)


def best_of(medals: Collection[str | None]) -> str | None:
    return next((medal for medal in MEDALS if medal in medals), None)
