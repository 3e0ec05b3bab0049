"""What a level can hold besides its map. Each field here is a key in a level file."""

from dataclasses import dataclass
from typing import Annotated, Literal


@dataclass(frozen=True)
class Between:
    """The range that a level file may give a number."""

    low: float
    high: float


Coordinate = Annotated[float, Between(-1_000_000, 1_000_000)]
Speed = Annotated[float, Between(-100, 100)]
Density = Annotated[float, Between(0.05, 20)]  # water is 1


@dataclass(frozen=True)
class Thing:
    x: Coordinate
    y: Coordinate


@dataclass(frozen=True)
class Sign(Thing):
    """Words that float in the world. `{jump}` and its like show the player's own button."""

    text: str


@dataclass(frozen=True)
class Rock(Thing):
    radius: Annotated[float, Between(0.1, 10)] = 0.5
    vx: Speed = 0.0
    vy: Speed = 0.0
    density: Density = 2.0


@dataclass(frozen=True)
class Crate(Thing):
    size: Annotated[float, Between(0.5, 6)] = 2.0
    density: Density = 0.2  # any denser, and a square floats corner up


@dataclass(frozen=True)
class Raft(Thing):
    width: Annotated[float, Between(1, 16)] = 5.0
    height: Annotated[float, Between(0.3, 3)] = 0.8
    density: Density = 0.25
    moored: bool = False  # drifts back to where it began


Verb = Literal["explore", "run", "jump", "climb", "ooze", "swim", "dive", "cork"]


@dataclass(frozen=True)
class Hint(Thing):
    """One leg of the route that the autopilot takes: where to get to, and how."""

    do: Verb = "run"


KINDS: dict[str, type[Thing]] = {"rock": Rock, "crate": Crate, "raft": Raft, "sign": Sign}
