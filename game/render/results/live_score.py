"""What a race adds over play: the count to the start, the score, and points as they are won."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.render.colours import CREAM, GOLD, INK, faded, rgb
from game.render.gfx.cameras import HEIGHT, WIDTH, CameraView
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import text_width
from game.render.players import badge_of, draw_mark
from game.render.results.emblems import BUBBLE, FILM, draw_emblem
from game.render.results.figurine import draw_crown

LOSS = rgb("ffb3a0")
POP_UP_SECONDS = 1.4

_PLATE, _PITCH = (116, 50), 126
_SWELL_SECONDS, _FADE_SECONDS = 0.25, 0.3
_COUNT = WIDTH / 2, 470
_POP_UP_HEIGHT = 36


class Tote(NamedTuple):
    """One player's part of the score."""

    number: int
    points: int
    is_leading: bool
    wait: float  # until it can score again, as a share of the longest
    since: float  # seconds since its points changed


@dataclass
class PopUp:
    number: int
    points: int
    emblem: str
    place: complex  # in the world, where its player is
    age: float = 0.0  # seconds


def draw_count(canvas: Canvas, words: str, caption: str, age: float, is_still: bool) -> None:
    """One beat of 3, 2, 1, go."""
    x, y = _COUNT
    radius = 84 * (1 + 0.3 * math.exp(-age * 9) * (not is_still))
    is_number = words.isdigit()
    canvas.disc(x, y, radius, faded(INK, 0.88) if is_number else GOLD)
    canvas.disc(x, y, radius + 4, CREAM, outline=5)
    canvas.text(words, x, y, 112 if is_number else 72, CREAM if is_number else INK)
    if caption:
        canvas.box(x, y + 136, text_width(caption, 28) + 48, 48, faded(INK, 0.88), radius=24)
        canvas.text(caption, x, y + 136, 28, GOLD)


def draw_totes(canvas: Canvas, totes: Sequence[Tote], y: float, is_still: bool) -> None:
    """The shapes first and then the figures, which keeps the draws few."""
    placed = [(WIDTH / 2 + (at - (len(totes) - 1) / 2) * _PITCH, t) for at, t in enumerate(totes)]
    for x, tote in placed:
        swell = 12 * math.sin(math.pi * min(1.0, tote.since / _SWELL_SECONDS)) * (not is_still)
        plate = x, y, _PLATE[0] + swell, _PLATE[1] + swell
        canvas.box(*plate, faded(INK, 0.85), radius=25)
        canvas.box(*plate, badge_of(tote.number).colour, radius=25, outline=3.5)
        draw_mark(canvas, tote.number, x - 31, y, 26)
        if tote.wait:
            draw_emblem(canvas, BUBBLE, x - 31, y, 48)
            canvas.line((x - 4, y - 17), (x - 4 + 42 * tote.wait, y - 17), 5, FILM)
    for x, tote in placed:
        if tote.is_leading:
            draw_crown(canvas, x + 42, y + 29, 30, -0.3)
    for x, tote in placed:
        canvas.text(str(tote.points), x + 20, y + 1, 30, faded(CREAM, 0.5 if tote.wait else 1.0))


def draw_pop_ups(
    canvas: Canvas, view: CameraView, pop_ups: Sequence[PopUp], is_still: bool
) -> None:
    """Upright and at one size, however the camera is turned or zoomed. None hides another."""
    taken: list[complex] = []
    for each in pop_ups:
        at = (each.place - complex(view.x, view.y)) * cmath.rect(HEIGHT / view.height, -view.angle)
        rise = 84 + 26 * (1 - math.exp(-each.age * 6) * (not is_still))
        x = max(70.0, min(WIDTH - 70.0, WIDTH / 2 + at.real))
        y = max(120.0, min(HEIGHT - 140.0, HEIGHT / 2 + at.imag + rise))
        for other in sorted(taken, key=lambda place: place.imag):
            if abs(other.real - x) < 96 and abs(other.imag - y) < _POP_UP_HEIGHT + 4:
                y = other.imag + _POP_UP_HEIGHT + 4
        taken.append(complex(x, y))
        strength = min(1.0, (POP_UP_SECONDS - each.age) / _FADE_SECONDS)
        plate, rim = (x, y, 92, _POP_UP_HEIGHT), badge_of(each.number).colour
        canvas.box(*plate, faded(INK, 0.88 * strength), radius=18)
        canvas.box(*plate, faded(rim, strength), radius=18, outline=3.5)
        draw_emblem(canvas, each.emblem, x - 22, y, 26 * strength)
        canvas.text(
            signed(each.points), x + 16, y, 24, faded(GOLD if each.points > 0 else LOSS, strength)
        )


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}")
