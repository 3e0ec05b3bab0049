"""What machines are made of, in every world. Each part has a line of `INK` round it."""

from game.render.colours import INK, Colour, rgb
from game.render.world.pen import Pen

# Duller than any signal's colour, so that those stand out on them.
STEEL, STEEL_DARK, STEEL_LIGHT = rgb("8d9bc4"), rgb("565f92"), rgb("cdd7f0")
BRASS, BRASS_DARK, BRASS_LIGHT = rgb("dba85a"), rgb("a06c38"), rgb("f7dfa6")
LINE = 0.08  # tiles


def draw_part(
    pen: Pen, x: float, y: float, width: float, height: float, colour: Colour, radius: float = 0.2
) -> None:
    """A rounded box, whose line lies within its size."""
    pen.box(x, y, width, height, INK, radius=radius)
    pen.box(x, y, width - 2 * LINE, height - 2 * LINE, colour, radius=max(0.02, radius - LINE))


def draw_boss(pen: Pen, x: float, y: float, radius: float, colour: Colour) -> None:
    """A hub, a knob or a rivet."""
    pen.disc(x, y, radius, INK)
    pen.disc(x, y, radius - LINE, colour)
