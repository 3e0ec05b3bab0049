"""Underground, every jelly is a lamp: it casts its own colour on the cave and the rock."""

import math
from typing import NamedTuple

from game.render.colours import Colour, mix, rgb
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import GLOW, StaticMesh
from game.render.gfx.mesh import Point
from game.render.world.frame import Frame
from game.sim.jelly.state import Jelly, Role

_REACH, _LESSER_REACH = 4.8, 2.7  # tiles at size 1: of a leader, and of any other
_GROWTH = 0.55  # the power of its scale by which the reach grows
_CANDLE, _WARMTH = rgb("ffe0b8"), 0.5  # and how far a jelly's own colour is drawn toward that
_ON_CAVE, _ON_ROCK = 0.28, 0.34  # the most that is added
_ROUND = mesh.circle(12)[mesh.cut_up([complex(*point) for point in mesh.circle(12)])] * 1.04


class Lamp(NamedTuple):
    x: float
    y: float
    reach: float
    tint: Colour


def lamp_of(jelly: Jelly, centre: Point, scale: float, tint: Colour) -> Lamp:
    reach = _REACH if jelly.role is Role.LEADING else _LESSER_REACH
    return Lamp(*centre, reach * math.pow(scale, _GROWTH), tint)


class Lamplight:
    """It is drawn twice, behind all that moves and on the land, so no hazard or face is paled."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._stream = canvas, canvas.stream(GLOW)
        self._lit: list[tuple[Lamp, float]] = []  # each with its share of full strength

    def draw_on_cave(self, frame: Frame, lamps: list[Lamp]) -> None:
        seen = [lamp for lamp in lamps if frame.view.sees(lamp.x, lamp.y, lamp.reach)]
        self._lit = [] if frame.style.high_contrast else [(a, _share_of(a, seen)) for a in seen]
        for lamp, share in self._lit:
            self._light(lamp, share * _ON_CAVE)
            self._canvas.streamed(self._stream, mesh.rail(_ROUND * lamp.reach + lamp[:2], 0.0))

    def draw_on_rock(self, rock: StaticMesh) -> None:
        for lamp, share in self._lit:
            x, y, reach, _ = lamp
            self._light(lamp, share * _ON_ROCK)
            with self._canvas.clipped(x - reach, y - reach, x + reach, y + reach):
                self._canvas.static(rock)

    def _light(self, lamp: Lamp, strength: float) -> None:
        program, tint = self._stream.program, mix(lamp.tint, _CANDLE, _WARMTH)
        program["lamp"], program["tint"] = lamp[:3], [part * strength for part in tint[:3]]


def _share_of(lamp: Lamp, lamps: list[Lamp]) -> float:
    """Each of a crowd is dimmer, so that together they do not bleach the cave."""
    return 1 / sum(max(0.0, 1 - math.dist(lamp[:2], other[:2]) / other.reach) for other in lamps)
