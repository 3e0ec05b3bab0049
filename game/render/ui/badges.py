"""Stars, medals and kin, as the HUD and the menus show them."""

from collections.abc import Collection

from game.render.colours import GOLD, INK, JELLY, WHITE, Colour, kin_colour, mix, rgb
from game.render.gfx.canvas import Canvas

# Each carries its rank too, so that colour is not needed to tell them apart.
_MEDALS = {"gold": (GOLD, "1"), "silver": (rgb("d5dcea"), "2"), "bronze": (rgb("e0955a"), "3")}
_MISSING: Colour = (0.62, 0.66, 1.0, 0.45)  # shows on dark plates and on cream ones


def draw_stars(
    canvas: Canvas, left: float, y: float, size: float, count: int, taken: Collection[int]
) -> None:
    for index in range(count):
        tint = WHITE if index in taken else _MISSING
        canvas.sprite("star", left + size * (index + 0.5), y, size, tint=tint)


def draw_medal(canvas: Canvas, medal: str, x: float, y: float, size: float) -> None:
    metal, rank = _MEDALS[medal]
    for side in (-1, 1):
        canvas.line((x, y), (x + side * size * 0.24, y - size * 0.54), size * 0.26, JELLY)
    canvas.disc(x, y, size / 2, mix(metal, INK, 0.4))
    canvas.disc(x, y, size * 0.43, metal)
    canvas.text(rank, x, y, size * 0.6, INK)


def draw_kin_badge(
    canvas: Canvas, x: float, y: float, radius: float, member: int, is_present: bool
) -> None:
    """A little jelly's face, or the empty place that waits for it."""
    if not is_present:
        canvas.disc(x, y, radius * 0.9, _MISSING, outline=radius * 0.2)
        return
    colour = kin_colour(member)
    canvas.disc(x, y, radius, mix(colour, INK, 0.45))
    canvas.disc(x, y, radius * 0.88, colour)
    for side in (-0.32, 0.32):
        canvas.oval(x + side * radius, y + radius * 0.1, radius * 0.24, radius * 0.36, INK)
