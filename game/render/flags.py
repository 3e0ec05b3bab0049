"""Checkpoints: a limp white flag that runs up its pole and turns the jelly's colour."""

import math

import numpy as np
from pymunk import Vec2d

from game.render import mesh
from game.render.colours import CREAM, GOLD, INK, JELLY, WOOD_DARK, WOOD_LIGHT, mix
from game.render.frame import Frame
from game.sim.events import Event, EventKind

_ALONG = np.linspace(0, 1, 10)
_POLE = 2.7  # tiles


class Flags:
    def __init__(self) -> None:
        self._raised = 1.0  # of the latest

    def advance(self, events: list[Event]) -> None:
        reached = any(event.kind == EventKind.CHECKPOINT for event in events)
        self._raised = 0.0 if reached else self._raised + (1 - self._raised) * 0.12

    def draw(self, frame: Frame) -> None:
        progress = frame.world.progress
        for x, y in frame.in_view(progress.checkpoints):
            _draw_flag(
                frame, Vec2d(x + 0.5, y), 0.0, self._raised * ((x, y) == progress.checkpoint)
            )
        for planet in frame.world.sky.planets:
            if planet.flag_angle is not None and frame.view.sees(*planet.centre, planet.radius + 4):
                centre, turn = frame.pose(planet.row)
                angle = turn + planet.flag_angle
                foot = centre + Vec2d(planet.radius, 0).rotated(angle)
                _draw_flag(
                    frame, foot, angle - math.pi / 2, self._raised * (planet is progress.checkpoint)
                )


def _draw_flag(frame: Frame, foot: Vec2d, angle: float, raised: float) -> None:
    canvas = frame.canvas
    canvas.look(frame.view.seen_from(*foot, angle, 1.0))
    ripple = np.sin(frame.idle_time * 6 - _ALONG * 5) * _ALONG * (0.04 + 0.08 * raised)
    middle = 1.25 + raised + ripple - (1 - raised) * 0.3 * _ALONG**2
    for colour, border in ((mix(INK, CREAM, raised), 0.06), (mix(CREAM, JELLY, raised), 0.0)):
        xs, half = (
            _ALONG * (1.15 + 2 * border),
            0.36 * (1 - _ALONG**1.3) + border * (1.1 - _ALONG**4),
        )
        top, hem = (mesh.rail(np.stack((xs, middle + half * way), 1), colour) for way in (1, -1))
        canvas.triangles(
            mesh.between(mesh.feather(top, (0, 1)), top, hem, mesh.feather(hem, (0, -1)))
        )
    canvas.line((0, 0), (0, _POLE), 0.2, WOOD_DARK)
    canvas.line((0, 0), (0, _POLE), 0.1, WOOD_LIGHT)
    canvas.disc(0, _POLE + 0.1, 0.22, WOOD_DARK)
    canvas.disc(0, _POLE + 0.1, 0.17, GOLD if raised else CREAM)
    canvas.look(frame.view)
