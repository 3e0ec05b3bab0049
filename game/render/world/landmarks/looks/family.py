"""The family's house: a jelly mould with a round door. The story draws the same one, close to."""

from typing import NamedTuple

from game.level.ground.regions import Region
from game.render.colours import (
    CREAM,
    GOLD,
    INK,
    JELLY,
    WOOD,
    WOOD_DARK,
    WOOD_LIGHT,
    Colour,
    mix,
    rgb,
)
from game.render.colours import kin_colour as tint
from game.render.world.landmarks import forms as f
from game.render.world.landmarks.paints import Paint
from game.render.world.landmarks.picture import HEIGHT, Picture

CORAL = rgb("ff6b57")
WINDOWS = ((-48, 42, 12), (48, 42, 12), (0, 112, 13))
CHIMNEY = 48, 168
_FOOTING, _TOP = -30, 176
_HAZE = 0.15


class Piece(NamedTuple):
    region: Region
    colour: Colour
    has_outline: bool = True


def house(p: Picture) -> None:
    """It has no foot, to be sunk a little into a planet."""
    for region, colour, _ in house_pieces(is_lived_in=True):
        placed = f.enlarged(f.moved(region, 0, -_FOOTING), HEIGHT / (_TOP - _FOOTING))
        p.flat(Paint(colour, _HAZE, glows=colour == GOLD), placed)


def house_pieces(is_lived_in: bool) -> list[Piece]:
    """From the back, round the middle of its step."""
    walls = f.blob("-78,-30! -80,20 -68,80! 68,80! 80,20 78,-30!")
    dome = f.blob("-90,78! -66,126 0,158 66,126 90,78!")
    eaves = f.union(f.oval(x, 80, 15.5, 13) for x in f.spread(-75, 75, 6))
    spots = (f.oval(*spot) for spot in ((-52, 108, 9), (-28, 136, 7), (34, 130, 9), (62, 98, 6)))
    x, y = CHIMNEY
    parts = [
        Piece(f.slab(x - 8, 110, x + 8, y - 6), WOOD),
        Piece(f.slab(x - 12, y - 8, x + 12, y, 3), WOOD_LIGHT),
        Piece(walls, CREAM),
        Piece(walls & f.moved(eaves, 0, -8), mix(CREAM, CORAL, 0.25), False),
        Piece(dome | eaves, CORAL),
        Piece(f.union(spots), mix(CORAL, CREAM, 0.55), False),
        Piece(f.oval(0, 166, 10), JELLY),  # a cherry
        Piece(f.oval(-3.5, 169.5, 2.6), CREAM, False),
        Piece(f.arch(0, -10, 46, 64), WOOD),
        Piece(
            f.union(f.rod([(x, -8), (x, 50)], 1.2) for x in (-8, 8)),
            mix(WOOD, WOOD_DARK, 0.4),
            False,
        ),
        Piece(f.oval(15, 22, 2), GOLD),
    ]
    for x, y, radius in WINDOWS:
        bars = f.rod([(x - radius, y), (x + radius, y)], 2)
        parts += (Piece(f.oval(x, y, radius), GOLD if is_lived_in else mix(INK, CREAM, 0.2)),)
        parts.append(Piece(bars | f.turned(bars, 90, x, y), INK, False))
    for side in (-48, 48):
        blooms = range(3 * is_lived_in)
        parts += (Piece(f.oval(side + 10 * (n - 1), 27, 3.2), tint(n + side)) for n in blooms)
        parts.append(Piece(f.slab(side - 15, 17, side + 15, 23, 2), WOOD))
    return parts
