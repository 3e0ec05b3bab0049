"""Checkpoints: a limp white flag that runs up its pole and turns the jelly's colour."""

import math
from collections.abc import Callable

from pymunk import Vec2d

from game.level.ground.seats import foot_of
from game.render.colours import CREAM, JELLY, mix
from game.render.world.frame import Frame
from game.sim.events import Event, EventKind

_POLE = 3.05  # tiles


class Flags:
    def __init__(self) -> None:
        self._raised = 1.0  # of the latest

    def advance(self, events: list[Event]) -> None:
        reached = any(event.kind == EventKind.CHECKPOINT for event in events)
        self._raised = 0.0 if reached else self._raised + (1 - self._raised) * 0.12

    def draw(self, frame: Frame, carried: Callable[[Vec2d], Vec2d]) -> None:
        """`carried` moves a foot with the soft ground under it."""
        progress = frame.world.progress
        for x, y in frame.in_view(progress.checkpoints):
            raised = self._raised * ((x, y) == progress.checkpoint)
            _draw_flag(frame, Vec2d(*foot_of(frame.world.level.terrain, (x, y))), 0.0, raised)
        for planet in frame.world.sky.abreast_of(frame.view.x, frame.view.reach[0] + 4):
            if planet.flag_angle is not None and frame.view.sees(*planet.centre, planet.radius + 4):
                centre, turn = frame.pose(planet.row)
                angle = turn + planet.flag_angle
                foot = centre + Vec2d(planet.radius, 0).rotated(angle)
                raised = self._raised * (planet is progress.checkpoint)
                _draw_flag(frame, foot, angle - math.pi / 2, raised)
        for flag in frame.world.sky.flags:
            if frame.view.sees(*flag.foot, 4):
                raised = self._raised * (flag is progress.checkpoint)
                _draw_flag(frame, carried(flag.foot), flag.up.angle - math.pi / 2, raised)


def _draw_flag(frame: Frame, foot: Vec2d, angle: float, raised: float) -> None:
    flutter = math.sin(frame.idle_time * 6 + foot.x) * (0.4 + raised)
    droop = 0.05 * flutter - 0.2 * (1 - raised)
    length = 1 + 0.05 * math.cos(frame.idle_time * 11) * raised
    cloth = Vec2d(0.03, 1.3 + raised * 0.9) + Vec2d(0.6 * length, 0).rotated(droop)
    x, y = foot + cloth.rotated(angle)
    tint = mix(CREAM, JELLY, raised)
    frame.canvas.sprite("pennant", x, y, 0.85, angle=angle + droop, stretch=length, tint=tint)
    x, y = foot + Vec2d(0, _POLE / 2 - 0.05).rotated(angle)
    frame.canvas.sprite("pole", x, y, _POLE, angle=angle)
