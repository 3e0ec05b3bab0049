"""Who lives in each world. A kind is a habitat, a temperament and a sprite."""

from dataclasses import dataclass

from game.level.model import LIGHTS, Level
from game.render.world.inhabitants.animal import Animal
from game.render.world.inhabitants.drifters import Curious, Schooling
from game.render.world.inhabitants.haunts import Habitat, Haunt
from game.render.world.inhabitants.walkers import Flighty, Floaty, Friendly, Shy


@dataclass(frozen=True)
class Kind:
    sprite: str  # a row of squares, one for each `Pose`
    habitat: Habitat
    temperament: type[Animal]
    size: float  # tiles; the side of a square
    most: int  # in a group
    chance: float  # that a haunt which suits it is its own; those of a habitat add up to under 1
    cry: str = ""  # the sound of its reaction
    pace: float = 0.0  # tiles/s
    room: float = 1.5  # tiles that it needs over its floor
    lights: tuple[str, ...] = LIGHTS  # in which it is about
    glows: bool = False  # the night does not dim it


_LAND, _BED, _WATER = Habitat.LAND, Habitat.SEA_BED, Habitat.OPEN_WATER
_DAY, _NIGHT = ("day", "dawn", "sunset"), ("night",)

_MINNOW = Kind("minnow", _WATER, Schooling, 0.72, 7, 0.55, "bloop", pace=1.1, room=1.0)

KINDS = {
    "meadow": (
        Kind("finch", _LAND, Flighty, 1.05, 3, 0.36, "flutter", room=5, lights=_DAY),
        Kind("mole", _LAND, Shy, 1.15, 2, 0.3, "squeak"),
        Kind("butterfly", _LAND, Curious, 0.72, 3, 0.26, pace=2, room=3, lights=_DAY),
        Kind("moth", _LAND, Curious, 0.8, 3, 0.5, pace=2, room=3, lights=_NIGHT, glows=True),
        _MINNOW,
    ),
    "jungle": (
        Kind("parrot", _LAND, Flighty, 1.35, 2, 0.26, "flutter", room=5, lights=_DAY),
        Kind("tree_frog", _LAND, Friendly, 1.05, 3, 0.22, "bloop", pace=0.5, room=3),
        Kind("chameleon", _LAND, Shy, 1.5, 1, 0.2, "squeak"),
        Kind("morpho", _LAND, Curious, 0.9, 3, 0.24, pace=2, room=3, lights=_DAY),
        Kind(
            "lantern_fly", _LAND, Curious, 0.9, 5, 0.5, pace=1.4, room=3, lights=_NIGHT, glows=True
        ),
        _MINNOW,
    ),
    "lagoon": (
        Kind("crab", _LAND, Shy, 1.0, 2, 0.45, "scuttle", pace=5),
        Kind("sandpiper", _LAND, Flighty, 1.15, 3, 0.35, "flutter", room=5),
        Kind("eel", _BED, Shy, 1.4, 4, 0.36, "bloop"),
        Kind("crab", _BED, Shy, 1.0, 2, 0.12, "scuttle", pace=4),
        _MINNOW,
    ),
    "grotto": (
        Kind("bat", _LAND, Flighty, 1.15, 3, 0.24, "flutter", room=5),
        Kind("salamander", _LAND, Friendly, 1.3, 2, 0.2, "squeak", pace=0.6, room=3),
        Kind("glow_snail", _LAND, Shy, 1.2, 2, 0.26, "bloop", glows=True),
        Kind("glow_moth", _LAND, Curious, 0.8, 3, 0.22, pace=1.8, room=3, glows=True),
        Kind("glow_snail", _BED, Shy, 1.2, 2, 0.35, "bloop", glows=True),
        Kind("cave_fish", _WATER, Schooling, 0.8, 6, 0.55, "bloop", pace=0.9, room=1.0, glows=True),
    ),
    "orbit": (
        Kind("stargazer", _LAND, Friendly, 1.65, 3, 0.13, "cheer", pace=0.6, room=3),
        Kind("moon_rabbit", _LAND, Floaty, 1.75, 3, 0.12, "squeak", pace=1.2, room=4),
        Kind("cloud_sheep", _LAND, Floaty, 1.55, 3, 0.1, "bloop", pace=0.7, room=4),
        Kind("tin_robot", _LAND, Floaty, 1.6, 2, 0.09, "bloop", pace=1.0, room=4),
        Kind("moon_mouse", _LAND, Shy, 1.35, 3, 0.07, "squeak", pace=4),
        Kind("peeper", _LAND, Shy, 1.5, 2, 0.05, "squeak"),
        Kind("moth", _LAND, Curious, 1.1, 3, 0.04, pace=1.8, room=3, glows=True),
        _MINNOW,
    ),
}


def kind_for(level: Level, haunt: Haunt, luck: float) -> Kind | None:
    """`luck` is from 0 to 1."""
    for kind in KINDS.get(level.world, KINDS["meadow"]):
        if kind.habitat is haunt.habitat and kind.room <= haunt.room and level.light in kind.lights:
            luck -= kind.chance
            if luck < 0:
                return kind
    return None
