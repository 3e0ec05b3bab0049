"""A signal's badge: its emblem in its colour. It is lit while what it stands for is so.

One for "!a" is struck through, and lit while `a` is off. So an actor acts when all of its are lit.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.render.colours import CREAM, INK, faded
from game.render.gfx.canvas import Canvas
from game.render.world.machines.liveries import Livery

RADIUS = 0.5  # tiles
SPACING = 0.94


class Badge(NamedTuple):
    x: float
    y: float
    livery: Livery
    is_lit: bool
    is_struck: bool = False
    radius: float = RADIUS


def draw_badges(canvas: Canvas, badges: Iterable[Badge]) -> None:
    """Any number are two draws."""
    badges, upright = list(badges), canvas.view.angle
    for x, y, (colour, _, _), is_lit, _, radius in badges:
        if is_lit:
            canvas.disc(x, y, 1.3 * radius, faded(colour, 0.35))
    for x, y, (colour, _, _), is_lit, _, radius in badges:
        canvas.disc(x, y, radius, INK)
        canvas.disc(x, y, 0.86 * radius, colour, outline=0.0 if is_lit else 0.1 * radius)
    for x, y, (colour, emblem, _), is_lit, is_struck, radius in badges:
        canvas.sprite(emblem, x, y, 1.22 * radius, angle=upright, tint=INK if is_lit else colour)
        if is_struck:
            canvas.sprite("signal_not", x, y, 2.2 * radius, angle=upright, tint=CREAM)
