"""What a level can hold besides its map. Each field here is a key in a level file."""

from dataclasses import dataclass
from typing import Annotated, Literal


@dataclass(frozen=True)
class Between:
    """The range that a level file may give a number."""

    low: float
    high: float


Coordinate = Annotated[float, Between(-1_000_000, 1_000_000)]


@dataclass(frozen=True)
class Thing:
    x: Coordinate
    y: Coordinate


@dataclass(frozen=True)
class Sign(Thing):
    """Words that float in the world. `{jump}` and its like show the player's own button."""

    text: str


Verb = Literal["explore", "run", "jump", "climb", "ooze"]


@dataclass(frozen=True)
class Hint(Thing):
    """One leg of the route that the autopilot takes: where to get to, and how."""

    do: Verb = "run"


KINDS: dict[str, type[Thing]] = {"sign": Sign}
