"""The particles that each event throws."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.level import machines
from game.render import colours
from game.render.colours import CREAM, GOLD, JELLY, WHITE, Colour, faded, rgb
from game.sim.events import Event, EventKind


class ParticleShape(Enum):
    DROP = auto()  # stretched along its flight
    PUFF = auto()  # swells before it shrinks
    HOOP = auto()  # stays where it is, and grows
    BUBBLE = auto()  # lasts only while it is under water
    CHIP = auto()  # tumbles
    LEAF = auto()  # rocks as it falls
    SPRITE = auto()  # stays upright
    TUMBLING_SPRITE = auto()


class Tint(Enum):
    """In place of a colour: one that comes from the jelly."""

    OWN = auto()
    PALE = auto()
    FAMILY = auto()  # of any member of any of its player's pieces
    CREATURE = auto()  # or from the creature whose event it is


@dataclass(frozen=True)
class Burst:
    shape: ParticleShape
    count: int
    colours: tuple[Colour | Tint, ...]
    speed: float  # tiles/s, at most
    size: float
    seconds: float
    weight: float = 0.0  # share of gravity
    drag: float = 4.0  # /s
    aim: tuple[float, float] | None = None  # radians to either side of up; else evenly all round
    festive: bool = False  # left out when motion is reduced
    sprite: str = ""
    bodily: bool = False  # the jelly's own doing, which grows with it and thins in a crowd
    behind: bool = False  # the jellies, whose faces it would otherwise hide
    grounded: bool = False  # its up is out of the surface that the jelly is on, if it is on one
    start: float = 0.4  # tiles from its place

    @property
    def is_dust(self) -> bool:
        return self.grounded and self.shape == ParticleShape.PUFF


def _hoop(colour: Colour | Tint, size: float, seconds: float) -> Burst:
    return Burst(ParticleShape.HOOP, 1, (colour,), 0, size, seconds, start=0.0)


def _sparkles(
    count: int, colours: tuple[Colour, ...], speed: float, size: float, seconds: float
) -> Burst:
    return Burst(ParticleShape.SPRITE, count, colours, speed, size, seconds, sprite="sparkle")


def _rising(sprite: str, colour: Colour | Tint, size: float, seconds: float) -> Burst:
    """One that drifts up from over its head."""
    burst = Burst(ParticleShape.SPRITE, 1, (colour,), 3.4, size, seconds, drag=1, aim=(0.45, 0.8))
    return replace(burst, sprite=sprite, start=1.2, behind=True)


def _behind(*bursts: Burst) -> list[Burst]:
    return [replace(burst, behind=True) for burst in bursts]


def _bodily(*bursts: Burst) -> list[Burst]:
    return [replace(burst, bodily=True) for burst in bursts]


BUBBLE_RADIUS = 1.35  # tiles, scaled
FILM = rgb("9ff3ff")

_ALONG_GROUND, _UPWARD = (1.05, 1.5), (0.0, 0.9)
_DUST = (faded(CREAM, 0.85),)
_SPLINTERS = (colours.WOOD_LIGHT, colours.WOOD)
_PARTY = (GOLD, JELLY, CREAM, rgb("4fd8e8"), rgb("8bd450"))
_CONFETTI = Burst(ParticleShape.CHIP, 20, _PARTY, 17, 0.2, 1.1, 0.2, aim=_UPWARD, festive=True)
_FIZZ = Burst(ParticleShape.BUBBLE, 7, (faded(WHITE, 0.65),), 8, 0.17, 1.1, -0.3, aim=(2.2, 3.1))
_PUFFS = Burst(
    ParticleShape.PUFF, 12, _DUST, 11, 0.24, 0.45, aim=_ALONG_GROUND, behind=True, grounded=True
)
_GLOBS = Burst(ParticleShape.DROP, 9, (Tint.OWN,), 11, 0.42, 0.6, weight=0.4, drag=2)
_DROPLET = Burst(ParticleShape.DROP, 1, (Tint.OWN,), 4, 0.11, 0.35, weight=0.4)
_SPRAY = Burst(ParticleShape.DROP, 14, (Tint.OWN, Tint.PALE), 19, 0.17, 0.55, weight=0.4, drag=2)
_LEAVES = Burst(
    ParticleShape.TUMBLING_SPRITE, 4, (rgb("8bd450"),), 7, 0.2, 0.9, 0.2, sprite="vine_leaf"
)
_SHREDS = Burst(ParticleShape.DROP, 12, (WHITE, FILM), 9, 0.11, 0.25, drag=8)
_EYES = Burst(ParticleShape.TUMBLING_SPRITE, 2, (WHITE,), 15, 0.27, 0.7, 0.5, 1, (0.15, 0.45))

WAKE = replace(_FIZZ, count=1, speed=2, size=0.14, bodily=True)
DRIP = replace(_DROPLET, aim=_UPWARD, bodily=True, behind=True, grounded=True)
SNAP = replace(_DROPLET, count=4, speed=7, size=0.15, start=0.1)
POP = replace(_SHREDS, start=BUBBLE_RADIUS, bodily=True)
SNORE = _rising("snore", WHITE, 0.34, 1.5)
SMOKE = Burst(ParticleShape.PUFF, 2, (CREAM, WHITE), 7, 0.55, 0.9, aim=(1.2, 2.2))

FOR_EVENT = {
    EventKind.SPLASH: _bodily(_FIZZ),
    EventKind.CORK: _bodily(_FIZZ),
    EventKind.JUMP: _bodily(replace(_PUFFS, count=4, speed=5, size=0.18, seconds=0.35)),
    EventKind.LAND: _bodily(_PUFFS),
    EventKind.STICK: _bodily(Burst(ParticleShape.DROP, 6, (Tint.PALE,), 7, 0.09, 0.3)),
    EventKind.GRAB: _behind(_LEAVES),
    EventKind.RUSTLE: _behind(replace(_LEAVES, count=2)),
    EventKind.MELT: [replace(DRIP, count=6, speed=9, aim=(0.4, 1.2))],
    EventKind.GEM: [_sparkles(5, (GOLD, CREAM), 6, 0.3, 0.4), _hoop(CREAM, 0.9, 0.3)],
    EventKind.STAR: [
        _sparkles(14, (GOLD, CREAM, WHITE), 17, 0.55, 1.0),
        Burst(ParticleShape.DROP, 12, (GOLD,), 24, 0.12, 0.45, festive=True),
        _hoop(GOLD, 3.6, 0.55),
        _hoop(CREAM, 2.4, 0.7),
    ],
    EventKind.CHECKPOINT: [_CONFETTI, _hoop(CREAM, 1.8, 0.4)],
    EventKind.DIE: [
        *_bodily(_GLOBS, _SPRAY, _hoop(Tint.PALE, 2.2, 0.3)),
        replace(_EYES, sprite="eye"),
    ],
    EventKind.MERGE: _behind(
        replace(_rising("heart", JELLY, 0.42, 0.9), speed=11, drag=2.5),
        replace(_SPRAY, count=6, colours=(Tint.PALE, WHITE), speed=12, seconds=0.35, start=0.8),
    ),
    EventKind.SPLIT: _behind(
        replace(_GLOBS, count=16, colours=(Tint.FAMILY,), speed=22, size=0.4, start=2.1),
        replace(_SPRAY, count=24, colours=(Tint.FAMILY, Tint.PALE), speed=30, start=2.1),
        _hoop(WHITE, 5.5, 0.3),
    ),
    EventKind.HURT: _behind(*_bodily(_SPRAY, _sparkles(6, (WHITE, GOLD), 16, 0.6, 0.4))),
    EventKind.CHIRP: [replace(_rising("note", Tint.OWN, 0.5, 1.1), speed=13, drag=3.5)],
    EventKind.SLAM: _bodily(replace(_PUFFS, speed=20, size=0.3, seconds=0.4)),
    EventKind.BOUNCE: _bodily(_hoop(CREAM, 1.6, 0.3)),
    EventKind.BREAK: [Burst(ParticleShape.CHIP, 12, _SPLINTERS, 15, 0.38, 0.7, 0.8, drag=1.5)],
    EventKind.TARGET: [replace(_CONFETTI, count=36, aim=None), _hoop(GOLD, 3.5, 0.5)],
    EventKind.WARN: _behind(_hoop(colours.HAZARD_TIP, 2.6, 0.35)),
    EventKind.SEIZE: [replace(_SPRAY, count=9, colours=(Tint.CREATURE, Tint.PALE), speed=13)],
    EventKind.RELEASE: _behind(
        replace(_SPRAY, colours=(Tint.CREATURE, CREAM)), _hoop(CREAM, 2, 0.3)
    ),
    EventKind.DAZE: [
        Burst(ParticleShape.CHIP, 7, (Tint.CREATURE,), 9, 0.2, 0.8, 0.15),
        _sparkles(5, (GOLD, WHITE), 12, 0.45, 0.35),
    ],
    EventKind.RECALL: [_hoop(GOLD, 2.2, 0.5)],
    EventKind.RESPAWN: _bodily(_hoop(Tint.PALE, 1.8, 0.35)),
    EventKind.RESCUE: _bodily(_hoop(WHITE, 2.6, 0.45)),
    EventKind.JOIN: [
        _hoop(Tint.OWN, 3.4, 0.35),
        _hoop(WHITE, 2.4, 0.3),
        replace(_CONFETTI, colours=(Tint.OWN, Tint.PALE), aim=None, start=1.2),
    ],
    EventKind.LEAVE: [_hoop(Tint.OWN, 2.6, 0.4), _sparkles(7, (WHITE, CREAM), 9, 0.4, 0.6)],
    EventKind.POP: _behind(
        *_bodily(_hoop(Tint.OWN, 2.6, 0.35), _sparkles(6, (WHITE,), 12, 0.4, 0.4))
    ),
    EventKind.BOARD: [replace(_CONFETTI, colours=(Tint.OWN, Tint.OWN, Tint.PALE), speed=24)],
    EventKind.COUNT: _behind(replace(SMOKE, count=10, speed=14, size=0.45, aim=(1.2, 1.6))),
    EventKind.WIN: [replace(_CONFETTI, count=50, speed=26, seconds=1.9, drag=2.8, weight=0.15)],
}

_BLOWN = replace(_FIZZ, count=14, speed=9, size=0.24, aim=None, start=1.2)
# In place of those, for one kind.
FOR_CREATURE = {
    ("toad", EventKind.REST): [
        replace(_PUFFS, speed=15, size=0.3, start=1.9, aim=(1.3, 1.5), grounded=False),
    ],
    ("puffer", EventKind.ACT): _behind(replace(_BLOWN, count=22, speed=20), _hoop(FILM, 4.2, 0.4)),
    ("puffer", EventKind.REST): [
        replace(_BLOWN, start=2.2),
        replace(SMOKE, count=6, speed=12, size=0.35, seconds=0.6, aim=(1.5, 2.1), start=0.8),
    ],
    ("boss", EventKind.REST): [
        replace(_PUFFS, count=18, speed=34, size=0.7, seconds=0.7, start=4, grounded=False),
    ],
    ("boss", EventKind.WARN): [],
    ("boss", EventKind.DEFEAT): [
        replace(_CONFETTI, count=70, speed=44, size=0.35, seconds=2.4, drag=2.4, aim=None, start=3),
        _hoop(GOLD, 14, 0.9),
        _hoop(CREAM, 9, 1.1),
    ],
    ("giant", EventKind.MURMUR): [
        replace(SNORE, size=size, speed=speed, seconds=2.4, drag=0.6, start=0.5)
        for size, speed in ((0.35, 1.6), (0.55, 3.2), (0.8, 5.0))
    ],
    ("giant", EventKind.ACT): _behind(
        replace(SMOKE, count=12, speed=24, size=0.6, seconds=0.7, aim=_UPWARD),
        replace(_SPRAY, count=18, colours=(FILM, WHITE), speed=30, aim=_UPWARD),
    ),
}


_CLICK = _behind(_hoop(CREAM, 1.7, 0.3), _sparkles(5, (CREAM,), 9, 0.3, 0.35))
FOR_MACHINE: dict[tuple[type, EventKind], list[Burst]] = {
    (machines.Plate, EventKind.SWITCH_ON): [replace(_PUFFS, count=6, start=1.2, grounded=False)],
    (machines.Lever, EventKind.SWITCH_ON): _CLICK,
    (machines.Lever, EventKind.SWITCH_OFF): _CLICK[:1],
    (machines.Float, EventKind.SWITCH_ON): _CLICK,
    (machines.Gate, EventKind.CLANG): [
        replace(_PUFFS, speed=12, size=0.3, aim=None, grounded=False, behind=False),
        Burst(ParticleShape.DROP, 6, (GOLD, CREAM), 15, 0.08, 0.25),
    ],
}


def bursts_of(event: Event) -> list[Burst]:
    found = FOR_EVENT.get(event.kind, [])
    if event.machine:
        return FOR_MACHINE.get((type(event.machine), event.kind), found)
    if event.creature is None:
        return found
    found = FOR_CREATURE.get((event.creature.kind, event.kind), found)
    own = rgb(event.creature.traits.colour)
    return [
        replace(burst, colours=tuple(own if c is Tint.CREATURE else c for c in burst.colours))
        for burst in found
    ]


def firework(number: int) -> list[Burst]:
    hue = (_PARTY[number % len(_PARTY)],)
    return [
        Burst(ParticleShape.DROP, 14, hue, 15, 0.22, 0.75, weight=0.04, festive=True),
        replace(_sparkles(6, (CREAM,), 7, 0.5, 0.8), festive=True),
    ]
