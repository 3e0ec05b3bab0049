"""After a go in company: each player on a plinth that says what it can be proud of."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.render.colours import CREAM, GOLD, INK, faded
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import text_width
from game.render.players import badge_of
from game.render.results.emblems import draw_emblem
from game.render.results.figurine import Figurine, draw_figurines
from game.render.style import Style
from game.render.ui.faces import acting
from game.sim.jelly.player import HERO

_PITCH, _PLINTH = 273, (261, 76)  # four are as wide as the scoreboard
_GAP = 10  # under them
_RADIUS, _KIN_RADIUS = 50.0, 19.0
# From its owner's foot. Each rests on those before it.
_KIN_PLACES = (-73, 73, -109, 109, -91 + 29j, 91 + 29j, -91 + 60j)
_FIRST_BOW, _BOW_GAP, _POP_SECONDS = 0.25, 0.45, 0.3  # each title is shown in its turn
_HOP_SECONDS, _ENCORE_SECONDS = 0.9, 4.5


class Honouree(NamedTuple):
    number: int
    title: str
    figure: str
    emblem: str  # a sprite
    kin: Sequence[int]
    was_first: bool


def draw_company(
    canvas: Canvas, style: Style, crew: Sequence[Honouree], floor: complex, seconds: float | None
) -> None:
    """With no time, it is a still picture."""
    figurines = []
    for order, each in enumerate(crew):
        middle = floor + complex((order - (len(crew) - 1) / 2) * _PITCH, _GAP + _PLINTH[1] / 2)
        since = None if seconds is None else seconds - _FIRST_BOW - order * _BOW_GAP
        _draw_plinth(canvas, each, middle, math.inf if since is None else since)
        figurines += _family(each, middle + 0.5j * _PLINTH[1], since)
    draw_figurines(canvas, style, figurines, seconds or 0.0)


def _family(each: Honouree, foot: complex, since: float | None) -> list[Figurine]:
    """It looks down for its title, and leaps when that comes, and again now and then."""
    time = 0.7 * each.number if since is None else since
    bearing, into = (
        acting.giggle(time),
        time % (_HOP_SECONDS if each.was_first else _ENCORE_SECONDS),
    )
    if time < 0:
        bearing = acting.rest(time)._replace(gaze=-0.8j)
    elif since is not None and into < _HOP_SECONDS:
        bearing = acting.leap(into + 0.38 * _HOP_SECONDS)
        bearing = bearing._replace(rise=0.75 * bearing.rise)
    kin = [
        Figurine(member, foot + place, _KIN_RADIUS, acting.giggle(time + member))
        for member, place in zip(each.kin, _KIN_PLACES, strict=False)
    ]
    return [*kin, Figurine(HERO, foot, _RADIUS, bearing, player=each.number)]


def _draw_plinth(canvas: Canvas, each: Honouree, middle: complex, since: float) -> None:
    x, y, shown = middle.real, middle.imag, max(0.0, min(1.0, since / _POP_SECONDS))
    canvas.box(x, y, *_PLINTH, faded(INK, 0.92), radius=22)
    canvas.box(x, y, *_PLINTH, badge_of(each.number).colour, radius=22, outline=4)
    if not shown:
        return
    left, room = x - _PLINTH[0] / 2 + 66, _PLINTH[0] - 78
    draw_emblem(canvas, each.emblem, left - 30, y, 42 * (shown + 0.5 * math.sin(shown * math.pi)))
    for words, rise, size, colour in (each.title, 14, 24, GOLD), (each.figure, -15, 19, CREAM):
        size = min(size, int(room / text_width(words, 1)))
        canvas.text(words, left, y + rise, size, faded(colour, shown), "left")
