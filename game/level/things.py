"""What a level can hold besides its map. Each field here is a key in a level file."""

import functools
import math
from dataclasses import dataclass
from typing import Annotated, Literal, get_type_hints


@dataclass(frozen=True)
class Between:
    """The range that a level file may give a number."""

    low: float
    high: float


@dataclass(frozen=True)
class Longest:
    """The most characters in a text, or items in a list. Without it, `MAX_TEXT`."""

    length: int


class KeyFaultError(ValueError):
    """A broken rule that one key is to blame for."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(key, cause)
        self.key, self._cause = key, cause

    def __str__(self) -> str:
        return self._cause


Coordinate = Annotated[float, Between(-1_000_000, 1_000_000)]
Radius = Annotated[float, Between(0.5, 200)]
FASTEST = 25  # tiles/s, for anything on rails; any faster would pass through the jelly
Width = Annotated[float, Between(1, 16)]
Speed = Annotated[float, Between(-100, 100)]
Density = Annotated[float, Between(0.05, 20)]  # water is 1
# Degrees counter-clockwise from level. A toy that has none follows the local down.
Angle = Annotated[float, Between(-360, 360)] | None
SIGNAL_LENGTH, MOST_AWAITED = 40, 16  # characters in a signal's name, and names in a `When`
NOT = "!"
Signal = Annotated[str, "a signal"]  # a word; "" is none
When = Annotated[tuple[str, ...], "signals"]  # all must be on, or off if they begin with `NOT`


@functools.cache
def _real_keys(kind: type) -> list[str]:
    return [key for key, hint in get_type_hints(kind).items() if hint in (float, float | None)]


@dataclass(frozen=True)
class Thing:
    x: Coordinate
    y: Coordinate

    def __post_init__(self) -> None:
        # 0, 0.0 and -0.0 are equal, and a file keeps no difference, but a trace would show one.
        kind: type = type(self)
        for key in _real_keys(kind):
            if (value := getattr(self, key)) is not None:
                object.__setattr__(self, key, float(value) + 0.0)

    @property
    def bodies(self) -> int:
        """What it counts for against a level's limit."""
        return 1


@dataclass(frozen=True)
class Sign(Thing):
    """Words that float in the world. `{jump}` and its like show the player's own button."""

    text: str


# Each is the name of a function in `render/world/landmarks/looks`.
LandmarkLook = Literal[
    "wreck", "bloom", "fruit-tree", "treehouse", "temple", "sleeper", "nest", "crown",
    "geode", "lighthouse", "mill", "village", "gargoyle", "organ", "fossil", "clock",
    "farm", "mossy-arch", "burrow", "toadstool-town", "viaduct", "quarry", "stump", "windmill",
    "beach-hut", "sea-arches", "bottle", "driftwood-hut", "cairn", "coral-garden", "cargo-ship",
    "drowned-tower", "warren", "larder", "gallery", "skeleton",
    "orrery", "launderette", "watering-can", "marble-jar",
    "great-weight", "sun-parasol", "shepherd", "homeward-sign", "house",
    "belly", "uvula",
]  # fmt: skip


@dataclass(frozen=True)
class Landmark(Thing):
    """A large picture behind the play, and nothing more. Its point is the middle of its foot."""

    look: LandmarkLook
    height: Annotated[float, Between(4, 80)] = 14.0
    flip: bool = False
    buried: bool = False  # it shows only inside the ground, as a fossil does
    bodies = 0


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
    angle: Angle = None


@dataclass(frozen=True)
class Raft(Thing):
    width: Width = 5.0
    height: Annotated[float, Between(0.3, 3)] = 0.8
    density: Density = 0.25
    moored: bool = False  # drifts back to where it began
    angle: Angle = None


@dataclass(frozen=True)
class Platform(Thing):
    """Travels from here by `dx` and `dy` and back, easing at each end."""

    width: Width = 4.0
    height: Annotated[float, Between(0.5, 10)] = 0.8
    dx: Annotated[float, Between(-20, 20)] = 0.0
    dy: Annotated[float, Between(-20, 20)] = 0.0
    period: Annotated[float, Between(1, 600)] = 6.0  # seconds, there and back
    phase: Annotated[float, Between(0, 1)] = 0.0
    angle: Angle = None
    when: When = ()  # it travels only while this holds
    lift: bool = False  # or else it goes to the far end while that holds, and home while not

    def __post_init__(self) -> None:
        super().__post_init__()
        if math.pi * math.hypot(self.dx, self.dy) > FASTEST * self.period:
            raise ValueError(f"this period moves it faster than {FASTEST} tiles a second")


@dataclass(frozen=True)
class Ledge(Thing):
    """Solid only from above. Its point is the middle of its top."""

    width: Width = 4.0
    angle: Angle = None


@dataclass(frozen=True)
class Seesaw(Thing):
    width: Width = 8.0
    angle: Angle = None


@dataclass(frozen=True)
class Bridge(Thing):
    """Its point is halfway between its two ends."""

    width: Annotated[float, Between(3, 24)] = 10.0
    sag: Annotated[float, Between(0.3, 4)] = 1.0
    angle: Angle = None

    @property
    def bodies(self) -> int:
        return round(self.width)


@dataclass(frozen=True)
class Swing(Thing):
    """Its point is the top of the rope."""

    length: Annotated[float, Between(2, 15)] = 8.0
    angle: Annotated[float, Between(0, 80)] = 40.0  # degrees to each side


@dataclass(frozen=True)
class Vine(Thing):
    """Hangs from its point. Given `dx` or `dy`, its other end is tied that far away."""

    length: Annotated[float, Between(2, 24)] = 8.0
    dx: Annotated[float, Between(-20, 20)] = 0.0
    dy: Annotated[float, Between(-20, 20)] = 0.0

    @property
    def is_slung(self) -> bool:
        return bool(self.dx or self.dy)

    @property
    def full_length(self) -> float:
        """One that is slung always sags a little."""
        return max(self.length, math.sqrt(self.dx * self.dx + self.dy * self.dy) * 1.02)

    @property
    def bodies(self) -> int:
        return round(self.full_length)


@dataclass(frozen=True)
class Mushroom(Thing):
    """Its point is on the ground under it."""

    bounce: Annotated[float, Between(1, 15)] = 8.0  # tiles
    angle: Angle = None


@dataclass(frozen=True)
class Block(Thing):
    width: Width = 2.0
    height: Annotated[float, Between(0.5, 10)] = 2.0
    angle: Angle = None


@dataclass(frozen=True)
class Beetle(Thing):
    """Its point is on the ground, in the middle of its beat."""

    width: Width = 5.0
    speed: Annotated[float, Between(0, 8)] = 2.0
    angle: Angle = None


@dataclass(frozen=True)
class Moon(Thing):
    """A rock on a circular orbit round the nearest planet. If it is lost, it comes back."""

    radius: Annotated[float, Between(0.3, 3)] = 0.8
    clockwise: bool = True


@dataclass(frozen=True)
class Belt(Thing):
    """A ring of small rocks in orbit round this point."""

    radius: Annotated[float, Between(2, 500)]
    width: Annotated[float, Between(0, 50)] = 2.0
    count: Annotated[int, Between(1, 5000)] = 200

    @property
    def bodies(self) -> int:
        return self.count


@dataclass(frozen=True)
class Target(Thing):
    """A ring. The goal stays shut until a moon or a rock has passed through every one."""

    radius: Annotated[float, Between(0.5, 20)] = 1.8
    sends: Signal = ""


@dataclass(frozen=True)
class Gem(Thing):
    bodies = 0


@dataclass(frozen=True)
class Star(Thing):
    """A prize hidden off the main route."""


@dataclass(frozen=True)
class Kin(Thing):
    """A lost jelly of size 1, which merges on touch. Its point is its middle."""


@dataclass(frozen=True)
class Checkpoint(Thing):
    """A flag on the nearest planet, on the side where this point is."""


@dataclass(frozen=True)
class Planet(Thing):
    radius: Radius
    min_radius: Radius = 0.0  # 0 stands for `radius`, here and below
    max_radius: Radius = 0.0
    field: Annotated[float, Between(0.5, math.inf)] = math.inf
    falloff: Literal["inverse-square", "none"] = "inverse-square"
    ocean: Annotated[float, Between(0, 30)] = 0.0
    surface: Literal["rock", "slick", "sun"] = "rock"
    spin: Annotated[float, Between(-180, 180)] = 0.0  # degrees a second, counter-clockwise
    period: Annotated[float, Between(-3600, 3600)] = 0.0  # seconds an orbit; negative is clockwise
    orbit_x: Coordinate = 0.0
    orbit_y: Coordinate = 0.0
    spikes: Annotated[float, Between(0, 360)] = 0.0  # degrees that each spiked arc covers
    spikes_at: Annotated[float, Between(-360, 360)] = 90.0  # the middle of the first arc
    spike_arcs: Annotated[int, Between(1, 12)] = 1
    bodies = 0  # planets have a limit of their own

    def __post_init__(self) -> None:
        super().__post_init__()
        if bool(self.min_radius) != bool(self.max_radius):
            raise ValueError("min_radius and max_radius go together")
        if not self.smallest <= self.radius <= self.largest:
            raise ValueError("radius must lie between min_radius and max_radius")
        if (self.orbit_x or self.orbit_y) and not self.period:
            raise ValueError("orbit_x and orbit_y need a period")
        if math.tau * self.orbit_radius > FASTEST * abs(self.period):
            raise ValueError(f"this period moves it faster than {FASTEST} tiles a second")

    @property
    def hub(self) -> tuple[float, float]:
        """What it travels round, or where it stays."""
        return (self.orbit_x, self.orbit_y) if self.period else (self.x, self.y)

    @property
    def orbit_radius(self) -> float:
        return math.dist(self.hub, (self.x, self.y))

    @property
    def smallest(self) -> float:
        return self.min_radius or self.radius

    @property
    def largest(self) -> float:
        return self.max_radius or self.radius


# Each is the name of a function in `pilot/legs`.
Format1Verb = Literal[
    "run", "jump", "stand", "climb", "crawl", "kick", "ooze", "slide", "drop", "explore",
    "wait", "ride", "swing", "slam", "dodge",
    "swim", "dive", "glide", "cork", "skip", "rise", "sink", "ferry",
    "walk", "hop", "vault", "resize", "herd", "seek", "launch", "linger", "cling",
]  # fmt: skip
Format2Verb = Literal[
    "collect", "split", "leave", "call",
    "dash", "bounce", "soar", "trundle", "grab", "shin", "leap",
    "bait", "bump", "shoot", "leapfrog", "hitch", "tickle",
    "hover", "mill", "sail", "ballast",
    "expect", "outlast", "throw", "press", "push", "drift", "surf", "board",
    "perch", "rebound", "latch", "trapeze", "melt", "skate", "bubble",
    "heed", "strike",
    "meet",
]  # fmt: skip
Verb = Literal[Format1Verb, Format2Verb]


@dataclass(frozen=True)
class Hint(Thing):
    """One leg of the route that the autopilot takes: where to get to, and how."""

    do: Verb = "run"
    size: Annotated[float, Between(0, 200)] = 0.0  # its meaning depends on the verb
    only: Literal["always", "stars", "finish"] = "always"  # on a hunt for stars, or a quick run
    player: Annotated[int, Between(0, 4)] = 0  # the one pilot who takes it; with 0, all do


IN_FILE_ORDER: tuple[type[Thing], ...] = (
    *(Planet, Rock, Moon, Belt, Target, Gem, Star, Checkpoint, Crate, Raft),
    *(Platform, Ledge, Seesaw, Bridge, Swing, Vine, Mushroom, Block, Beetle, Kin),
    *(Sign, Landmark),
)


def angle_of(thing: object) -> float | None:
    """The angle that it is turned to, if it is given one. A swing's `angle` is its reach."""
    return None if isinstance(thing, Swing) else getattr(thing, "angle", None)
