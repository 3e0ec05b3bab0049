"""All that a player can say to the world in one tick."""

from dataclasses import dataclass, replace

from game.level.grid import Point

BUTTONS = ("jump", "stick", "melt", "grow", "shrink", "retry", "split")


@dataclass(frozen=True)
class Command:
    """What is held. Directions run from -1 to 1, relative to the jelly's own down."""

    x: float = 0.0
    y: float = 0.0
    jump: bool = False
    stick: bool = False
    melt: bool = False
    grow: bool = False
    shrink: bool = False
    retry: bool = False
    pointer: Point | None = None  # where a mouse button is held, in the world
    shield: bool = False  # the assist: spikes, suns and creatures do no harm
    split: bool = False  # a tap bursts, or with down leaves one behind; a hold calls them back

    @property
    def is_steering(self) -> bool:
        return replace(self, retry=False, shield=False) != IDLE


IDLE = Command()
