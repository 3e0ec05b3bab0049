"""The bursts of particles that a scene can ask for, by name."""

from dataclasses import replace

from game.render.colours import CREAM, GOLD, HAZARD_TIP, INK, WHITE, kin_colour, mix
from game.render.world.effects.bursts import FOR_EVENT, Burst, ParticleShape, firework
from game.sim.events import EventKind

_PUFF = Burst(ParticleShape.PUFF, 12, (CREAM, WHITE), 12, 0.7, 0.8)
_HEART = replace(FOR_EVENT[EventKind.MERGE][0], behind=False)


def _rocket_burst(member: int) -> list[Burst]:
    sparks, stars = firework(0)
    sparks = replace(sparks, colours=(kin_colour(member),), size=0.36, speed=24, seconds=1.2)
    return [replace(sparks, count=22, weight=0), replace(stars, size=0.8, speed=11, seconds=1.2)]


EFFECTS: dict[str, list[Burst]] = {
    "heart": [_HEART],
    "note": FOR_EVENT[EventKind.CHIRP],
    "stars": [replace(FOR_EVENT[EventKind.DAZE][1], count=7, size=0.4, seconds=0.6)],
    "sparkle": FOR_EVENT[EventKind.STAR],
    "confetti": FOR_EVENT[EventKind.WIN],
    "bubbles": FOR_EVENT[EventKind.CORK],
    "dust": [replace(_PUFF, aim=(1.1, 1.7), size=0.5)],
    "soot": [replace(_PUFF, count=7, colours=(mix(INK, WHITE, 0.45),), speed=7, aim=(1.1, 1.9))],
    "blast": [
        replace(_PUFF, count=18, colours=(HAZARD_TIP, GOLD, CREAM), speed=22, size=1.5),
        *FOR_EVENT[EventKind.STAR],
    ],
    "gold firework": _rocket_burst(1),
    "blue firework": _rocket_burst(2),
    "pink firework": _rocket_burst(0),
}
