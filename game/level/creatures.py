"""The kinds of creature. Each field is a key in a level file.

A class here is all the listing that a creature gets. Its behaviour, in `sim/creatures`, and its
drawer, in `render/world/creatures`, are the modules that have its name.
"""

from dataclasses import dataclass
from typing import Annotated, Literal  # noqa: F401

from game.level.things import Between, Thing  # noqa: F401


@dataclass(frozen=True)
class Voice:
    """The file in `sounds/` for each thing that a creature does."""

    warn: str = "growl"
    act: str = "whoosh"
    seize: str = "chomp"
    release: str = "plop"
    daze: str = "squawk"
    pitch: float = 1.0  # times the files' own

    @property
    def files(self) -> dict[str, str]:
        """By the name of the event."""
        return {key: value for key, value in vars(self).items() if isinstance(value, str)}


@dataclass(frozen=True)
class Traits:
    """What the rest of the game needs to know of a kind."""

    size: tuple[float, float]  # tiles; of its sprite, its hazard mark, and its box in Tiled
    colour: str  # in hex; of its mark on a map picture, and of its particles
    voice: Voice
    foil: Literal["jump", "melt", "stick"] | None = None  # how the autopilot gets past it
    stands: bool = True  # its point is on the ground under it, and otherwise its middle


@dataclass(frozen=True)
class Creature(Thing):
    traits = Traits((2, 2), "808080", Voice())

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


CREATURES = {kind.__name__.lower(): kind for kind in Creature.__subclasses__()}
