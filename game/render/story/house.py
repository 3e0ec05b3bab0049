"""The family's house, with smoke and lamplight. It is drawn from the middle of its step."""

import functools
import math

from game.render.colours import CREAM, GOLD, faded
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.mesh import Vertices
from game.render.story.paper import UNIT, flat, inked
from game.render.world.landmarks.looks.family import CHIMNEY, WINDOWS, house_pieces

HALF_WIDTH = 3.4  # tiles
_PUFFS, _PUFF_SECONDS = 4, 4.0


def draw_house(canvas: Canvas, time: float, is_lived_in: bool) -> None:
    for puff in range(_PUFFS * is_lived_in):
        age = (time / _PUFF_SECONDS + puff / _PUFFS) % 1
        x, y = CHIMNEY[0] * UNIT + age * 1.2 + 0.2 * math.sin(age * 7), CHIMNEY[1] * UNIT
        canvas.disc(x, y + age * 3, 0.25 + 0.5 * age, faded(CREAM, 0.8 * (1 - age)))
    canvas.triangles(_house(is_lived_in))
    for x, y, radius in WINDOWS * is_lived_in:
        canvas.disc(x * UNIT, y * UNIT, radius * UNIT * 1.8, faded(GOLD, 0.25), blur=0.5)


@functools.cache
def _house(is_lived_in: bool) -> Vertices:
    pieces = house_pieces(is_lived_in)
    return mesh.join(
        (inked if is_inked else flat)(region, colour) for region, colour, is_inked in pieces
    )
