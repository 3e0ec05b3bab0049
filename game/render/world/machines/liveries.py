"""How a signal is known on sight: by a colour, and by an emblem for those who cannot tell that."""

from typing import NamedTuple

from game.level.machines import awaited_by, names_in, sent_by
from game.level.model import Level
from game.render.colours import Colour, rgb

# All are light, so a dark emblem shows on them. None is the hero's pink or a hazard's red.
_COLOURS = tuple(map(rgb, ("ffc933", "3fd8f5", "9be84a", "c9a0ff", "ff9a4d", "5cf0c0", "8fb0ff")))
# There is no star or diamond, which are prizes.
EMBLEMS = (
    *("triangle", "ring", "bolt", "moon", "square", "heart"),
    *("cross", "drop", "crown", "clover", "hourglass", "fish"),
)


class Livery(NamedTuple):
    colour: Colour
    emblem: str  # a white sprite, to be tinted


def liveries_of(level: Level) -> dict[str, Livery]:
    """By the name of each signal, with no "!". Call it once, and keep it.

    They are dealt from left to right, so that neighbours differ. The first 84 are all unlike.
    """
    senders = sorted(filter(sent_by, level.things), key=lambda thing: (thing.x, thing.y))
    awaited = (word for thing in level.things for word in awaited_by(thing))
    names = names_in((*map(sent_by, senders), *awaited, *level.goal_when))
    return {
        name: Livery(_COLOURS[number % len(_COLOURS)], f"signal_{EMBLEMS[number % len(EMBLEMS)]}")
        for number, name in enumerate(names)
    }
