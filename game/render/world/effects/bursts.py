"""The particles that each event throws."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.render import colours
from game.render.colours import CREAM, GOLD, JELLY, JELLY_RIM, WHITE, Colour, faded, rgb
from game.sim.events import EventKind


class ParticleShape(Enum):
    DROP = auto()  # stretched along its flight
    PUFF = auto()  # swells before it shrinks
    HOOP = auto()  # stays where it is, and grows
    BUBBLE = auto()  # lasts only while it is under water
    CHIP = auto()  # tumbles
    SPARKLE = auto()
    EYE = auto()


@dataclass(frozen=True)
class Burst:
    shape: ParticleShape
    count: int
    colours: tuple[Colour, ...]
    speed: float  # tiles/s, at most
    size: float
    seconds: float
    weight: float = 0.0  # share of gravity
    drag: float = 4.0  # /s
    aim: tuple[float, float] | None = None  # radians to either side of up; else evenly all round
    festive: bool = False  # left out when motion is reduced


def _hoop(colour: Colour, size: float, seconds: float) -> Burst:
    return Burst(ParticleShape.HOOP, 1, (colour,), 0, size, seconds)


_ALONG_GROUND, _UPWARD = (1.05, 1.5), (0.0, 0.9)
_DUST = (faded(CREAM, 0.85),)
_SPLINTERS = (colours.WOOD_LIGHT, colours.WOOD)
_PARTY = (GOLD, JELLY, CREAM, rgb("4fd8e8"), rgb("8bd450"))
_CONFETTI = Burst(ParticleShape.CHIP, 20, _PARTY, 17, 0.2, 1.1, 0.2, aim=_UPWARD, festive=True)
_FIZZ = Burst(ParticleShape.BUBBLE, 7, (faded(WHITE, 0.65),), 8, 0.17, 1.1, -0.3, aim=(2.2, 3.1))

WAKE = replace(_FIZZ, count=1, speed=2, size=0.14)
DRIP = Burst(ParticleShape.DROP, 1, (JELLY,), 4, 0.12, 0.35, weight=0.4, aim=_UPWARD)
SMOKE = Burst(ParticleShape.PUFF, 2, (CREAM, WHITE), 7, 0.55, 0.9, aim=(1.2, 2.2))

FOR_EVENT = {
    EventKind.SPLASH: [_FIZZ],
    EventKind.CORK: [_FIZZ],
    EventKind.JUMP: [Burst(ParticleShape.PUFF, 4, _DUST, 5, 0.18, 0.35, aim=_ALONG_GROUND)],
    EventKind.LAND: [Burst(ParticleShape.PUFF, 12, _DUST, 11, 0.24, 0.45, aim=_ALONG_GROUND)],
    EventKind.STICK: [Burst(ParticleShape.DROP, 6, (JELLY_RIM,), 7, 0.09, 0.3)],
    EventKind.MELT: [replace(DRIP, count=6, speed=9, aim=(0.4, 1.2))],
    EventKind.GEM: [
        Burst(ParticleShape.SPARKLE, 5, (GOLD, CREAM), 6, 0.3, 0.4),
        _hoop(CREAM, 0.9, 0.3),
    ],
    EventKind.STAR: [
        Burst(ParticleShape.SPARKLE, 14, (GOLD, CREAM, WHITE), 17, 0.55, 1.0),
        Burst(ParticleShape.DROP, 12, (GOLD,), 24, 0.12, 0.45, festive=True),
        _hoop(GOLD, 3.6, 0.55),
        _hoop(CREAM, 2.4, 0.7),
    ],
    EventKind.CHECKPOINT: [_CONFETTI, _hoop(CREAM, 1.8, 0.4)],
    EventKind.DIE: [
        Burst(ParticleShape.DROP, 9, (JELLY,), 11, 0.42, 0.6, weight=0.4, drag=2),
        Burst(ParticleShape.DROP, 14, (JELLY, JELLY_RIM), 19, 0.17, 0.55, weight=0.4, drag=2),
        Burst(ParticleShape.EYE, 2, (WHITE,), 15, 0.27, 0.7, weight=0.5, drag=1, aim=(0.15, 0.45)),
        _hoop(JELLY_RIM, 2.2, 0.3),
    ],
    EventKind.SLAM: [Burst(ParticleShape.PUFF, 12, _DUST, 20, 0.3, 0.4, aim=_ALONG_GROUND)],
    EventKind.BOUNCE: [_hoop(CREAM, 1.6, 0.3)],
    EventKind.BREAK: [Burst(ParticleShape.CHIP, 12, _SPLINTERS, 15, 0.38, 0.7, 0.8, drag=1.5)],
    EventKind.TARGET: [replace(_CONFETTI, count=36, aim=None), _hoop(GOLD, 3.5, 0.5)],
    EventKind.RECALL: [_hoop(GOLD, 2.2, 0.5)],
    EventKind.RESPAWN: [_hoop(JELLY_RIM, 1.8, 0.35)],
    EventKind.RESCUE: [_hoop(WHITE, 2.6, 0.45)],
    EventKind.WIN: [replace(_CONFETTI, count=50, speed=26, seconds=1.9, drag=2.8, weight=0.15)],
}


def firework(number: int) -> list[Burst]:
    hue = (_PARTY[number % len(_PARTY)],)
    return [
        Burst(ParticleShape.DROP, 14, hue, 15, 0.22, 0.75, weight=0.04, festive=True),
        Burst(ParticleShape.SPARKLE, 6, (CREAM,), 7, 0.5, 0.8, festive=True),
    ]
