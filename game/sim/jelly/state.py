"""The player's character: its body, what it can feel, and the state of each move."""

from dataclasses import dataclass, field

import pymunk
from pymunk import Vec2d

from game.sim.planets.planet import Planet
from game.sim.softbody.body import SoftBody

ZERO = Vec2d(0.0, 0.0)
DOWN = Vec2d(0.0, -1.0)


@dataclass(frozen=True)
class Surface:
    """The nearest point of something solid, as felt from the jelly's centre."""

    point: Vec2d
    normal: Vec2d  # toward the jelly
    distance: float  # from the centre
    gap: float  # from the skin
    velocity: Vec2d  # that something riding on it would have, at the jelly's centre
    body: pymunk.Body
    slick: bool

    @property
    def forward(self) -> Vec2d:
        """Along the surface, clockwise: to the right on a floor, up a wall on the right."""
        return Vec2d(self.normal.y, -self.normal.x)


@dataclass
class Leap:
    """A jump that is still rising."""

    height: float
    origin: Vec2d  # where it would be if it had stayed at rest on the ground
    sprung: bool = False  # thrown by something, so letting go of jump does not cut it short
    ticks: int = 0


@dataclass
class Crawl:
    """The way a stuck jelly is going. It holds round corners until the input changes."""

    asked: Vec2d = ZERO
    sense: float = 0.0  # 1 is `Surface.forward`


@dataclass
class Jelly:
    body: SoftBody
    centre: Vec2d = ZERO
    velocity: Vec2d = ZERO
    velocity_before: Vec2d = ZERO  # a tick ago, to tell how hard it landed
    recent_speed: float = 0.0  # its highest in the last few ticks
    gravity: Vec2d = ZERO
    down: Vec2d = DOWN

    planet: Planet | None = None  # the one that `down` points at
    hopping: bool = False  # it left that planet itself, and no other has a say yet
    frame: Vec2d = ZERO  # the velocity of what it left, which it steers relative to

    surfaces: list[Surface] = field(default_factory=list)  # nearest first
    ground_below: bool = False  # close under its centre, so this is a slope and not a ledge
    support: Surface | None = None  # what it stands on or is stuck to
    stuck: bool = False
    last_support: Surface | None = None  # kept for the length of a late jump
    ticks_unsupported: int = 0

    # What the moves ask of the body for this tick.
    push: Vec2d = ZERO  # tiles/s^2 that the jelly's own effort gives
    pull: Vec2d = ZERO  # tiles/s^2 that act evenly, like gravity
    grip: Vec2d = ZERO  # tiles/s^2 of holding on, which its support feels in full
    swerve: Vec2d = ZERO  # like `pull`, but already counted in `velocity`
    spin: float | None = None

    pace: float = 0.0  # the speed along the ground that the last tick aimed for
    slip: float = 0.0  # tiles moved since it came to a stand
    leap: Leap | None = None
    jumped_from: Surface | None = None  # on the tick of take-off
    jump_wish: int = 0  # ticks for which a press is still remembered
    crawl: Crawl = field(default_factory=Crawl)
    regrip_wait: int = 0
    ticks_since_crash: int = 0
    melt: float = 0.0  # 0 is firm and 1 a puddle
    pour: float = 0.0  # when melted, 0 lies flat and 1 is an upright drip
    wet: float = 0.0  # share of it that is under water
    corking: bool = False

    @property
    def up(self) -> Vec2d:
        return -self.down

    @property
    def right(self) -> Vec2d:
        return self.down.perpendicular()

    @property
    def melted(self) -> bool:
        return self.melt > 0.5

    @property
    def swimming(self) -> bool:
        return self.wet > 0.2 and self.support is None and self.leap is None

    def relax(self) -> None:
        """Forget what the last tick's moves asked for."""
        self.push = self.pull = self.grip = self.swerve = ZERO
        self.spin = self.jumped_from = None

    def let_go(self) -> None:
        """Leave the ground for good: no late jump, and nothing holds it down."""
        self.support = self.last_support = None
        self.stuck = False
