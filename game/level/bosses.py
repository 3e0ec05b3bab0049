"""A boss, the stunts that it does in turn, and the weaknesses by which it is beaten.

Stunts and weaknesses wait for signals and send them, so a fight is wired as any machine is. A look
is only an outline, a voice and a drawing: any boss can do any stunt.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from game.level.creatures import Creature, Traits, Voice
from game.level.grid import Point
from game.level.softs.soft import Soft
from game.level.things import Between, Signal, Thing, When

BossLook = Literal["beetle", "toad", "octopus", "angler", "void"]
Offset = Annotated[float, Between(-30, 30)]
_VOICE = Voice(warn="bellow", act="charge", daze="bawl", rest="stomp", defeat="deflate")
_FIRMNESS = 0.85


class Build(NamedTuple):
    """Places are in half widths from its middle, as it faces right."""

    side: tuple[Point, ...]  # of its outline, from the middle of the bottom to that of the top
    mouth: Point
    colour: str
    pitch: float
    has_arms: bool = False  # to lash with, in place of a tongue


# fmt: off
BUILDS: dict[BossLook, Build] = {
    "beetle": Build(
        ((0, -0.5), (0.7, -0.49), (1, -0.27), (0.86, 0.18), (0.48, 0.44), (0, 0.5)),
        (0.72, -0.28), "3f6fd8", 0.9,
    ),
    "toad": Build(
        ((0, -0.62), (0.72, -0.59), (1, -0.24), (0.85, 0.26), (0.48, 0.56), (0, 0.62)),
        (0.2, -0.02), "e8882b", 0.75,
    ),
    "octopus": Build(
        ((0, -0.85), (0.6, -0.76), (0.86, -0.35), (1, 0.2), (0.64, 0.72), (0, 0.85)),
        (0.15, -0.48), "8d5bd9", 1.15, has_arms=True,
    ),
    "angler": Build(
        ((0, -0.74), (0.62, -0.6), (1, -0.08), (0.78, 0.45), (0.38, 0.7), (0, 0.74)),
        (0.3, -0.18), "2f8f86", 1.0,
    ),
    "void": Build(
        ((0, -1), (0.59, -0.81), (0.95, -0.31), (0.95, 0.31), (0.59, 0.81), (0, 1)),
        (0.1, -0.3), "2a1258", 0.7,
    ),
}
# fmt: on


@dataclass(frozen=True)
class Boss(Creature):
    """Its point is its middle. Only jellies touch it: it goes through the ground and all else."""

    look: BossLook = "beetle"
    width: Annotated[float, Between(6, 24)] = 12.0
    name: str = ""
    storm: Annotated[int, Between(0, 3)] = 0  # the phase that has one, if any

    traits = Traits((12.0, 6.0), "808080", _VOICE, stands=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        build = BUILDS[self.look]
        size, voice = (self.width, self.width * build.side[-1][1]), _VOICE.at_pitch(build.pitch)
        object.__setattr__(self, "traits", Traits(size, build.colour, voice, stands=False))

    @property
    def body(self) -> Soft:
        """Round its middle."""
        side = [(x * self.width / 2, y * self.width / 2) for x, y in BUILDS[self.look].side]
        return Soft((*side, *((-x, y) for x, y in side[-2:0:-1])), True, firmness=_FIRMNESS)

    @property
    def beads(self) -> int:
        return self.body.beads


@dataclass(frozen=True)
class Stunt(Thing):
    """Its point is where the boss's middle goes, or what it aims at."""

    do: Literal["go", "flop", "charge", "lash", "spit", "gulp", "roar"] = "go"
    when: When = ()
    sends: Signal = ""  # during the deed
    warning: Annotated[float, Between(0.5, 10)] = 0.9  # seconds, as are the next two
    seconds: Annotated[float, Between(0.2, 60)] = 1.2
    rest: Annotated[float, Between(0, 60)] = 0.5
    once: bool = False
    follows: Annotated[float, Between(0, 60)] = 0.0  # how far its point may move toward a jelly
    height: Offset = 0.0  # of the arc of a leap, of gobs, or of what it has swallowed
    tilt: Annotated[float, Between(-720, 720)] = 0.0  # degrees counter-clockwise, on arrival
    scale: Annotated[float, Between(0.2, 1.6)] = 1.0  # times its width, on arrival
    afloat: bool = False  # it rises from the point with the water
    spiny: bool = False  # any touch harms
    reach: Annotated[float, Between(0, 30)] = 6.0  # of a gulp's draught, or of a spread of gobs
    count: Annotated[int, Between(1, 12)] = 1  # gobs
    dx: Offset = 0.0  # from the point to the root of a lash, if that is not its mouth
    dy: Offset = 0.0

    hidden = True  # the boss shows it
    bodies = 0

    @property
    def travels(self) -> bool:
        return self.do in ("go", "flop", "charge")

    @property
    def is_attack(self) -> bool:
        return self.do not in ("go", "flop")


@dataclass(frozen=True)
class Weakness(Thing):
    """Sends for good once it is hit. It is on the boss's skin, nearest to its point."""

    by: Literal["weight", "crowd", "slam", "cork", "food", "signal"] = "weight"
    amount: Annotated[int, Between(1, 28)] = 1  # sizes of jelly, pieces, or things eaten
    reach: Annotated[float, Between(1, 12)] = 3.0
    phase: Annotated[int, Between(1, 3)] = 1
    when: When = ()
    sends: Signal = ""

    hidden = True
    bodies = 0


BOSS_PARTS: dict[str, type[Thing]] = {"boss": Boss, "stunt": Stunt, "weakness": Weakness}
