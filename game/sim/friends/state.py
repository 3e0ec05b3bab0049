"""What a jelly remembers of its dealings with a friend."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pymunk import Body, Vec2d

from game.sim.physics.engine import Floats

if TYPE_CHECKING:
    from game.sim.jelly.state import Jelly


@dataclass
class Bond:
    """The goo between a jelly and the friend that it is stuck to."""

    friend: "Jelly"
    length: float  # the most, from centre to centre
    seat: Vec2d  # the way from the friend to where it holds on, in the friend's own right and up
    speed: float = 0.0  # tiles/s clockwise round the friend, that it wants
    is_dangling: bool = False  # it swings freely instead
    impulses: tuple[float, float] = (0.0, 0.0)  # in the last tick: along it, and round the friend


@dataclass
class Bounce:
    """A jelly's sinking into a friend that it has landed on."""

    friend: "Jelly"
    ticks: int = 0
    is_wanted: bool = False  # jump has been held, so it will be thrown


@dataclass(eq=False)
class Span:
    """A jelly that is a bridge."""

    jelly: "Jelly"
    plank: Body
    ends: tuple[Vec2d, Vec2d]  # on the bank that it came from, and on the other
    size: int  # the jelly's, when it reached across
    room: float  # tiles under its middle, that its belly can hang in
    ring: Floats  # its beads, when it began to reach or to gather itself
    ticks: int = 0  # since then
    landing: Vec2d | None = None  # where it is gathering itself
