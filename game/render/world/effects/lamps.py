"""Underground, every jelly is a lamp: it casts its own colour on the cave and the rock."""

import math
from typing import NamedTuple

from game.render.colours import kin_colour, mix, rgb
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import GLOW, StaticMesh
from game.render.gfx.mesh import Point
from game.render.world.frame import Frame
from game.sim.jelly.state import Jelly, Role

_REACH, _LESSER_REACH = 5.0, 3.0  # tiles at size 1: of a leader, and of any other
_GROWTH = 0.62  # the power of its scale by which the reach grows
_CANDLE, _WARMTH = rgb("ffe0b8"), 0.5  # and how far a jelly's own colour is drawn toward that
_ON_CAVE, _ON_ROCK = 0.32, 0.34  # the most that is added
_MOST_LAMPS = 8  # in one pool, as `glow.glsl` has it


class Lamp(NamedTuple):
    x: float
    y: float
    reach: float
    member: int


class _Pool(NamedTuple):
    box: tuple[float, float, float, float]
    lamps: list[Lamp]


def lamp_of(jelly: Jelly, centre: Point, scale: float) -> Lamp:
    reach = _REACH if jelly.role is Role.LEADING else _LESSER_REACH
    return Lamp(*centre, reach * math.pow(scale, _GROWTH), jelly.members[0])


class Lamplight:
    """It is drawn twice, behind all that moves and on the land, so no hazard or face is paled."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._stream = canvas, canvas.stream(GLOW)
        self._pools: list[_Pool] = []

    def draw_on_cave(self, frame: Frame, lamps: list[Lamp]) -> None:
        seen = (lamp for lamp in lamps if frame.view.sees(lamp.x, lamp.y, lamp.reach))
        self._pools = [] if frame.style.high_contrast else _pools_of(sorted(seen))
        for pool in self._pools:
            self._light(pool, _ON_CAVE)
            self._canvas.streamed(self._stream, mesh.rail(_triangles_round(pool), 0.0))

    def draw_on_rock(self, rock: StaticMesh) -> None:
        for pool in self._pools:
            self._light(pool, _ON_ROCK)
            with self._canvas.clipped(*pool.box):
                self._canvas.static(rock)

    def _light(self, pool: _Pool, strength: float) -> None:
        program, (x, y, _, _) = self._stream.program, pool.box
        lamps = sorted(pool.lamps, key=lambda lamp: -lamp.reach)[:_MOST_LAMPS]
        tints = (mix(kin_colour(lamp.member), _CANDLE, _WARMTH)[:3] for lamp in lamps)
        unused = [0.0] * 3 * (_MOST_LAMPS - len(lamps))
        program["middle"], program["count"] = (x, y), len(lamps)
        program["lamps"] = [n for a in lamps for n in (a.x - x, a.y - y, a.reach**-2)] + unused
        program["tints"] = [part * strength for tint in tints for part in tint] + unused


def _pools_of(lamps: list[Lamp]) -> list[_Pool]:
    """In boxes that do not overlap, so that no pixel is paid for twice."""
    pools: list[_Pool] = []
    for lamp in lamps:
        x, y, reach, _ = lamp
        pool = _Pool((x - reach, y - reach, x + reach, y + reach), [lamp])
        while other := next((it for it in pools if _overlap(it, pool)), None):
            pools.remove(other)
            lefts, bottoms, rights, tops = zip(pool.box, other.box, strict=True)
            box = min(lefts), min(bottoms), max(rights), max(tops)
            pool = _Pool(box, other.lamps + pool.lamps)
        pools.append(pool)
    return pools


def _overlap(one: _Pool, other: _Pool) -> bool:
    a, b = one.box, other.box
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _triangles_round(pool: _Pool) -> list[Point]:
    """Its box, less the corners that no round pool can reach."""
    (left, bottom, right, top), cut = pool.box, 0.58 * min(lamp.reach for lamp in pool.lamps)
    half = (left, top - cut), (left, bottom + cut), (left + cut, bottom), (right - cut, bottom)
    corners = *half, *((left + right - x, bottom + top - y) for x, y in half)
    return [corners[n] for tip in range(1, 7) for n in (0, tip, tip + 1)]
