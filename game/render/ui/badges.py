"""Stars, medals, kin and marks, as the HUD and the menus show them."""

import functools
from collections.abc import Collection

from game.render.colours import CREAM, GOLD, INK, JELLY, WHITE, Colour, faded, mix, rgb
from game.render.gfx.canvas import Canvas
from game.render.players import mark_strokes
from game.render.ui.faces import moods
from game.render.ui.faces.portraits import add_little_jelly
from game.render.ui.faces.sketch import Oval, Page, Pencil, Sketch

PLATE = faded(INK, 0.78)  # behind all that the HUD shows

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
    page = Page()
    add_kin_badge(page, complex(x, y), radius, member, is_present)
    page.draw(canvas)


def add_kin_badge(page: Page, at: complex, radius: float, member: int, is_present: bool) -> None:
    if is_present:
        add_little_jelly(page, member, moods.CONTENT, Oval.round(at, radius))
    else:
        pencil = Pencil()
        pencil.oval(0j, 1.7, 1.7, _MISSING, outline=0.2)
        page.add(pencil.sketch(), Oval.round(at, radius))


@functools.cache
def mark_sketch(number: int) -> Sketch:
    """A player's mark, for a page."""
    pencil = Pencil()
    for (start, end, width), colour in mark_strokes(number):
        pencil.line([start, end], width, colour)
    return pencil.sketch()


def draw_padlock(canvas: Canvas, x: float, y: float, size: float) -> None:
    for colour, rim in ((INK, size * 0.14), (CREAM, 0.0)):
        shackle = size * 0.56 + rim, size * 0.8 + rim
        canvas.box(x, y + size * 0.12, *shackle, colour, radius=size, outline=size * 0.12 + rim)
        body = size * 0.8 + rim, size * 0.56 + rim
        canvas.box(x, y - size * 0.2, *body, colour, radius=size * 0.12 + rim / 2)
    canvas.line((x, y - size * 0.14), (x, y - size * 0.27), size * 0.14, INK)
