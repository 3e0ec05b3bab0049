"""The kinds of creature. Each field is a key in a level file.

A class here is all the listing that a creature gets. Its behaviour, in `sim/creatures`, and its
drawer, in `render/world/creatures`, are the modules that have its name.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from game.level.things import Angle, Between, Thing


@dataclass(frozen=True)
class Voice:
    """The file in `sounds/` for each thing that a creature does."""

    warn: str = "growl"
    act: str = "whoosh"
    seize: str = "chomp"
    release: str = "plop"
    daze: str = "squawk"
    rest: str = "plop"
    murmur: str = "coo"
    defeat: str = "sigh"
    pitch: float = 1.0  # times the files' own

    def at_pitch(self, pitch: float) -> "Voice":
        return replace(self, pitch=pitch)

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
    figure: Literal["round", "winged", "jug", "squat", "spiny", "lying"] = "round"  # on maps


@dataclass(frozen=True)
class Creature(Thing):
    traits = Traits((2, 2), "808080", Voice())

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()

    @property
    def beads(self) -> int:
        """The most that its soft body has, if it has one."""
        return 0


@dataclass(frozen=True)
class Nibbler(Creature):
    """Its point is where it hovers."""

    reach: Annotated[float, Between(0, 14)] = 8.0  # it swoops at a jelly whose skin is this near
    bounce: Annotated[float, Between(1, 15)] = 5.0  # tiles, off its back

    traits = Traits(
        (3.2, 2.5), "3b1d55", Voice("screech"), foil="melt", stands=False, figure="winged"
    )


@dataclass(frozen=True)
class Pitcher(Creature):
    aim: Annotated[float, Between(-90, 90)] = -35.0  # degrees counter-clockwise from its own up
    power: Annotated[float, Between(12, 40)] = 26.0  # tiles/s
    sway: Annotated[float, Between(0, 60)] = 0.0  # degrees that its aim goes to each side
    wait: Annotated[float, Between(0.5, 10)] = 1.0  # seconds
    stings: bool = False  # a jelly that waits that long
    reach: Annotated[float, Between(2, 8)] = 4.0  # of its draught, from its belly to a skin
    angle: Angle = None

    traits = Traits(
        (4.6, 5.0),
        "a6d13f",
        Voice("gape", "slurp", "gulp", "spit", pitch=0.8),
        foil="stick",
        figure="jug",
    )


@dataclass(frozen=True)
class Toad(Creature):
    """Its point is on the ground, in the middle of its beat."""

    width: Annotated[float, Between(0, 24)] = 8.0  # of its beat
    height: Annotated[float, Between(1, 6)] = 3.0  # of a hop
    period: Annotated[float, Between(2, 20)] = 2.5  # seconds from one hop to the next
    phase: Annotated[float, Between(0, 1)] = 0.0
    bounce: Annotated[float, Between(1, 12)] = 3.0  # tiles, off its back

    traits = Traits(
        (3.6, 2.3), "58b04a", Voice("croak", "spring", rest="flump", pitch=0.5), figure="squat"
    )
    beads = 24


@dataclass(frozen=True)
class Puffer(Creature):
    """Its point is the middle of where it drifts."""

    width: Annotated[float, Between(0, 16)] = 3.0  # of its drift
    reach: Annotated[float, Between(1.5, 10)] = 3.0  # it gulps when a jelly's skin is this near
    stay: Annotated[float, Between(0.5, 30)] = 3.0  # seconds at the top

    traits = Traits(
        (2.2, 1.8),
        "f2a93b",
        Voice("glug", "inflate", rest="sigh", pitch=0.5),
        stands=False,
        figure="spiny",
    )
    beads = 24


@dataclass(frozen=True)
class Giant(Creature):
    """Its point is on the ground under his middle."""

    width: Annotated[float, Between(12, 24)] = 18.0  # from his pillow to his heels
    head: Literal["left", "right"] = "left"
    breath: Annotated[float, Between(0, 3)] = 1.5  # tiles that his belly rises
    period: Annotated[float, Between(3, 20)] = 5.0  # seconds for a breath
    height: Annotated[float, Between(2, 20)] = 11.0  # that a sneeze throws a jelly

    traits = Traits(
        (18.0, 3.9),
        "6f8fe0",
        Voice("sniffle", "sneeze", murmur="snore", pitch=0.5),
        foil="stick",
        figure="lying",
    )

    @property
    def beads(self) -> int:
        return round(36 + 2 * self.width)  # with enough to go round a small planet


CREATURES = {kind.__name__.lower(): kind for kind in Creature.__subclasses__()}
