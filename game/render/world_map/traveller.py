"""The players on the map. Their place follows the road, and each body is on a treadmill."""

import math

from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.gfx.mesh import Point
from game.render.style import Style
from game.render.world.frame import Frame
from game.render.world_map.route import Route, Stop
from game.render.world_map.treadmill import Treadmill
from game.sim.command import Command
from game.sim.tuning import TICK

_TILES = 6.0, 5.0, 4.4, 4.0  # the size of a treadmill's on the map, for one to four players
_ABREAST = 1.55  # of those, from one player to the next
_SLOWEST = 85.0  # a second: from one stop to the next in about a quarter of one
_HASTE = 6.0  # times the way that is left, a second, so that a long way takes little longer
_HOP_TICKS = 7


class Traveller:
    def __init__(
        self, route: Route, stop: Stop, style: Style, seats: tuple[int, ...] = (1,)
    ) -> None:
        self._route, self._style = route, style
        self._hop = 0
        self.put_at(stop)
        self.seat(seats)

    @property
    def way_left(self) -> float:
        goal = self.goal
        out = goal.side_path.length if goal.side_path else 0.0
        if self._side_path is goal.side_path and self._along == goal.along:
            return out - self._out
        return self._out + abs(goal.along - self._along) + out

    def put_at(self, stop: Stop) -> None:
        self.goal, self._along, self._side_path = stop, stop.along, stop.side_path
        self._out = stop.side_path.length if stop.side_path else 0.0  # along that path
        self._before = self._now = stop.x, stop.y

    def seat(self, seats: tuple[int, ...]) -> None:
        self.seats = seats
        self._treadmills = [Treadmill(self._style, number, len(seats)) for number in seats]

    def hop(self) -> None:
        self._hop = _HOP_TICKS

    def place(self, blend: float) -> Point:
        (x, y), (next_x, next_y) = self._before, self._now
        return x + (next_x - x) * blend, y + (next_y - y) * blend

    def tick(self) -> None:
        self._roll(max(_SLOWEST, _HASTE * self.way_left) * TICK)
        trail = self._side_path
        now = trail.at(self._out) if trail else self._route.road.at(self._along)
        self._before, self._now = self._now, now
        moved = now[0] - self._before[0]
        push = math.copysign(1.0, moved) if abs(moved) > 1e-6 else 0.0
        for treadmill in self._treadmills:
            treadmill.tick(Command(x=push, jump=self._hop > 0))
        self._hop = max(0, self._hop - 1)

    def frame(self, canvas: Canvas, view: CameraView, blend: float) -> Frame:
        """Of a treadmill. Scenery takes only its view, its clock and its style from one."""
        return self._treadmills[0].frame(canvas, view, blend)

    def draw(self, frame: Frame) -> None:
        (x, y), last = self.place(frame.blend), len(self.seats) - 1
        for index, treadmill in enumerate(self._treadmills):
            treadmill.draw(frame, x + (index - last / 2) * _ABREAST * _TILES[last], y, _TILES[last])

    def _roll(self, distance: float) -> None:
        """Back down any other side path, along the road, and out along the goal's."""
        goal = self.goal
        if self._side_path and self._side_path is not goal.side_path:
            self._out = max(0.0, self._out - distance)
            self._side_path = self._side_path if self._out else None
        elif gap := goal.along - self._along:
            is_near = abs(gap) <= distance
            self._along = goal.along if is_near else self._along + math.copysign(distance, gap)
        elif goal.side_path:
            self._side_path = goal.side_path
            self._out = min(goal.side_path.length, self._out + distance)
