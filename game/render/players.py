"""How the players are told apart: each has a colour, and a shape for when colour is not enough."""

import cmath
import functools
import itertools
import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.render.colours import INK, WHITE, Colour
from game.render.gfx.canvas import Canvas
from game.render.outfit import KITS, Dye, Outfit
from game.sim.jelly.player import Player
from game.sim.world import World


@dataclass(frozen=True)
class Badge:
    name: str  # of the colour, which is what people call each other by
    mark: str  # the name of the shape

    @property
    def dye(self) -> Dye:
        return KITS[self.name]

    @property
    def colour(self) -> Colour:
        return self.dye.top


class Stroke(NamedTuple):
    """A line with round ends, in a mark that about fills the unit circle."""

    start: complex
    end: complex
    width: float


def _polygon(sides: int, middle: complex, reach: float, weight: float) -> list[Stroke]:
    """Filled, and standing on a side."""
    angles = (math.tau * (corner + 0.5) / sides - math.pi / 2 for corner in range(sides + 1))
    corners = [middle + cmath.rect(reach, angle) for angle in angles]
    edges = [Stroke(*ends, weight) for ends in itertools.pairwise(corners)]
    return [*edges, Stroke(middle, middle, reach * 1.3)]


_BADGES = (
    Badge("Pink", "heart"),
    Badge("Blue", "square"),
    Badge("Yellow", "triangle"),
    Badge("Green", "clover"),
)
_SHAPES = {
    "heart": [
        *(Stroke(complex(x, 0.28), complex(x, 0.28), 0.8) for x in (-0.38, 0.38)),
        *(Stroke(complex(x, 0.08), -0.52j, 0.34) for x in (-0.52, 0.0, 0.52)),
        Stroke(-0.1j, -0.1j, 0.7),
    ],
    "square": _polygon(4, 0j, 0.64, 0.32),
    "triangle": _polygon(3, -0.14j, 0.72, 0.32),
    "clover": [Stroke(0.5 * way, 0.5 * way, 0.62) for way in (1, 1j, -1, -1j, 0)],
}
_RIM, _LINE = 0.15, 0.12  # round a mark: a pale one for the night, and a dark one for the day


def badge_of(number: int) -> Badge:
    return _BADGES[number - 1]


@functools.lru_cache(maxsize=16)
def in_company(outfit: Outfit, number: int) -> Outfit:
    """Everyone is the colour that they are called by. A bought hat and trail are player 1's."""
    return replace(outfit if number == 1 else Outfit(), colour=badge_of(number).name)


def outfit_in(world: World, player: Player, bought: Outfit) -> Outfit:
    """What a player's jellies wear. One who has had company keeps its colour for that go."""
    number = player.number
    is_kitted = number > 1 or (number == 1 and world.progress.most_players > 1)
    return in_company(bought, number) if is_kitted else bought


def draw_mark(canvas: Canvas, number: int, x: float, y: float, size: float) -> None:
    """About `size` across, upright on the screen, and clear on any background."""
    at, right = complex(x, y), cmath.rect(size / 2, canvas.view.angle)
    for stroke, colour in mark_strokes(number):
        start, end = at + stroke.start * right, at + stroke.end * right
        canvas.line((start.real, start.imag), (end.real, end.imag), stroke.width * size / 2, colour)


@functools.cache
def mark_strokes(number: int) -> list[tuple[Stroke, Colour]]:
    """In the order that they are painted in."""
    badge = badge_of(number)
    return [
        (stroke._replace(width=stroke.width + 2 * border), colour)
        for border, colour in ((_RIM + _LINE, INK), (_RIM, WHITE), (0.0, badge.colour))
        for stroke in _SHAPES[badge.mark]
    ]
