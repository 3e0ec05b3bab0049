"""The jelly on the map. Its place follows the road, and its body is a real one on a treadmill."""

import math
from dataclasses import replace

from game.level.grid import Grid
from game.level.model import Level
from game.render.colours import INK, faded
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.gfx.mesh import Point
from game.render.palettes import palette_of
from game.render.style import Style
from game.render.world.effects.particles import Particles
from game.render.world.frame import Frame
from game.render.world.jellies.crowd import Crowd
from game.render.world.poses import Poses
from game.render.world.props.rocket import Rocket
from game.render.world_map.route import Route, Stop
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.step import step
from game.sim.tuning import TICK

_TILE = 6.0  # the size of one of the treadmill's, on the map
_HALF, _FLOOR = 200, 1.0  # tiles from the treadmill's middle to each end; the height of its top
_TREADMILL = Level(
    "Treadmill",
    "meadow",
    Grid(("#" * 2 * _HALF, "." * 2 * _HALF)),
    start=(_HALF, _FLOOR + 1),
    goal=(_HALF, 60),
)
_SLOWEST = 85.0  # a second: from one stop to the next in about a quarter of one
_HASTE = 6.0  # times the way that is left, a second, so that a long way takes little longer
_HOP_TICKS, _SETTLING_TICKS = 7, 70


class Traveller:
    def __init__(self, route: Route, stop: Stop, style: Style) -> None:
        self._route, self._style = route, style
        self._ticks, self._hop = 0, 0
        self._centres = 0.0, 0.0  # of the body along the treadmill, at the last two ticks
        self.put_at(stop)
        self._start_treadmill()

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
        if abs(self._world.leader.centre.x - _HALF) > _HALF - 10:
            self._start_treadmill()
        push = math.copysign(1.0, moved) if abs(moved) > 1e-6 else 0.0
        events = step(self._world, Command(x=push, jump=self._hop > 0))
        self._ticks, self._hop = self._ticks + 1, max(0, self._hop - 1)
        self._poses.advance(has_jumped=False)
        self._particles.advance(events)
        self._crowd.advance(self._world, events, self._particles)
        self._centres = self._centres[1], self._world.leader.centre.x

    def frame(self, canvas: Canvas, view: CameraView, blend: float) -> Frame:
        """Of the treadmill. Scenery takes only its view, its clock and its style from one."""
        poses, time = self._poses.blended(blend), (self._ticks + blend) * TICK
        palette, dry = palette_of(_TREADMILL), frozenset[tuple[int, int]]()
        return Frame(canvas, self._world, view, palette, dry, poses, blend, time, self._style, {})

    def draw(self, frame: Frame) -> None:
        """Through a camera that puts the body where it is on the map."""
        canvas, view, (x, y) = frame.canvas, frame.view, self.place(frame.blend)
        canvas.oval(x, y, 11, 3.4, faded(INK, 0.25))
        before, now = self._centres
        across = before + (now - before) * frame.blend + (view.x - x) / _TILE
        own = CameraView(across, _FLOOR + (view.y - y + 0.6) / _TILE, view.height / _TILE)
        canvas.use_camera(own)
        frame = replace(frame, view=own)
        self._particles.draw(frame, behind=True)
        self._crowd.draw(frame)
        self._particles.draw(frame)
        canvas.use_camera(view)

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

    def _start_treadmill(self) -> None:
        self._world = world = build_world(_TREADMILL)
        for _ in range(_SETTLING_TICKS):
            step(world, IDLE)
        self._crowd, self._poses = Crowd(world, Rocket(world)), Poses(world.physics)
        self._particles = Particles(world, self._style)
        self._centres = world.leader.centre.x, world.leader.centre.x
