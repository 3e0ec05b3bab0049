"""What a field looks like, round a planet of any shape."""

import math

import numpy as np

from game.render.colours import WHITE, Colour, faded, mix
from game.render.gfx import mesh
from game.render.palettes import Palette
from game.render.world.frame import Frame
from game.sim.physics.engine import Floats

AIR, AIR_STRENGTH = 1.2, 0.34  # the glow on the surface: its depth in tiles, and its opacity
HAZE_STRENGTH = 0.16  # with rich effects, all through the field
HEM, HEM_STRENGTH = 2.0, 0.14  # and just inside its rim


def tint(palette: Palette) -> Colour:
    return mix(palette.far, WHITE, 0.45)


def rim_colours(palette: Palette) -> tuple[Colour, Colour]:
    """The second is for a planet that a player is on."""
    return faded(tint(palette), 0.3), faded(tint(palette), 0.75)


def rim(points: Floats, outward: Floats, colour: Colour, closed: bool = False) -> mesh.Vertices:
    """A line that is a few pixels wide at any scale."""
    line = mesh.rail(points, colour)
    inner, outer = mesh.feather(line, outward * -4), mesh.feather(line, outward * 1.5)
    return mesh.between(inner, line, outer, closed=closed)


def draw_motes(frame: Frame, falls: Floats) -> None:
    """Specks that fall inward, to show which way a field pulls.

    Each row is where one lands, the angle and the height that it falls from, and its number.
    """
    x, y, angle, height, number = falls.T
    fallen = (frame.idle_time * 0.28 + number * 0.382) % 1
    left = height * (1 - fallen * fallen)
    rows = np.empty((len(falls), 12), np.float32)
    rows[:] = 0, 0, 0, 0.045, 0.045, 0, 0, 0, *tint(frame.palette)
    rows[:, 0], rows[:, 1] = x + np.cos(angle) * left, y + np.sin(angle) * left
    rows[:, 2], rows[:, 5] = 0.06 + fallen * 0.3, angle
    rows[:, 11] = 0.55 * np.sin(fallen * math.pi)
    frame.canvas.shapes(rows)
