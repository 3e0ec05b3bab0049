"""The end of a match: everyone on a step, and confetti for the winner."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.render.colours import CREAM, GOLD, INK, WHITE, faded, mix, rgb
from game.render.gfx.cameras import HEIGHT, WIDTH
from game.render.gfx.canvas import Canvas
from game.render.players import badge_of
from game.render.results.figurine import Figurine, draw_figurines
from game.render.style import Style
from game.render.ui.faces import acting
from game.sim.jelly.player import HERO

_FLOOR, _STEP, _PITCH = 156, 208, 218
_HEIGHTS = 200, 160, 128, 100  # by place
_METALS = GOLD, rgb("d5dcea"), rgb("e0955a"), rgb("b9a6e8")
_PLACES = "1st", "2nd", "3rd", "4th"
_FROM_THE_LEFT = 1, 0, 2, 3  # the winner has the runner-up on one side, and the rest on the other
_RISING_SECONDS = 0.7
_FLAKES, _GOLDEN = 70, 0.618034  # multiples of that are spread evenly, with no pattern to see


class Finisher(NamedTuple):
    number: int
    place: int  # from 1
    points: int


def draw_podium(
    canvas: Canvas, style: Style, finishers: Sequence[Finisher], seconds: float | None
) -> None:
    """They come with the best first. With no time, it is a still picture."""
    order = [finishers[index] for index in _FROM_THE_LEFT if index < len(finishers)]
    risen = 1.0 if seconds is None else 1 - (1 - min(1.0, seconds / _RISING_SECONDS)) ** 3
    time, figurines = seconds or 0.0, []
    if seconds is not None:
        _draw_confetti(canvas, finishers[0].number, seconds)
    for index, each in enumerate(order):
        x, is_winner = WIDTH / 2 + (index - (len(order) - 1) / 2) * _PITCH, each.place == 1
        height = _HEIGHTS[-1] + (_HEIGHTS[each.place - 1] - _HEIGHTS[-1]) * risen
        _draw_step(canvas, each, x, height)
        bearing = acting.leap(time)
        if not is_winner:
            toward = math.copysign(0.7, order.index(finishers[0]) - index)
            act = acting.giggle if each.place == 2 else acting.rest
            bearing = act(time + index)._replace(gaze=complex(toward, 0.4))
        bearing = bearing._replace(rise=0.5 * bearing.rise)
        foot, radius = complex(x, _FLOOR + height), 64.0 if is_winner else 54.0
        figurines.append(
            Figurine(HERO, foot, radius, bearing, player=each.number, is_crowned=is_winner)
        )
    draw_figurines(canvas, style, figurines, time)


def _draw_step(canvas: Canvas, each: Finisher, x: float, height: float) -> None:
    metal, top = _METALS[each.place - 1], _FLOOR + height
    canvas.box(x, _FLOOR + height / 2 - 5, _STEP, height, faded(INK, 0.45), radius=20)
    canvas.box(x, _FLOOR + height / 2, _STEP, height, metal, radius=20)
    canvas.box(x, top - 9, _STEP - 16, 8, mix(metal, WHITE, 0.55), radius=4)
    size = 64 if each.place == 1 else 40
    canvas.text(_PLACES[each.place - 1], x, (top + _FLOOR + 38) / 2, size, INK)
    canvas.box(x, _FLOOR + 26, _STEP - 48, 34, INK, radius=17)
    canvas.text(f"{each.points} point{'s' * (each.points != 1)}", x, _FLOOR + 26, 22, CREAM)


def _draw_confetti(canvas: Canvas, winner: int, seconds: float) -> None:
    colours = badge_of(winner).colour, GOLD, badge_of(winner).colour, CREAM
    for flake in range(_FLAKES):
        across, luck = flake * _GOLDEN % 1, flake * flake * _GOLDEN % 1
        fallen = seconds * (110 + 90 * luck) - flake / _FLAKES * 420
        if fallen > 0:
            turn = seconds * (2 + 3 * luck) + flake
            x, y = across * WIDTH + 22 * math.sin(turn / 2), HEIGHT + 10 - fallen % (HEIGHT + 20)
            width = 2 + 8 * abs(math.cos(turn * 1.3))
            canvas.box(x, y, 16, width, colours[flake % len(colours)], radius=2, angle=turn)
