"""From a direction on the screen to one relative to the jelly's own down."""

import dataclasses
import math

from pymunk import Vec2d

from game.sim.command import Command
from game.sim.jelly.state import Jelly
from game.sim.planets.attractor import Attractor

_SAME_PUSH = 0.75  # cosine; a thumb wanders this much without meaning a new direction
_SIDEWAYS = 0.3  # a push this much along the ground is a wish to roll
_PUMPING = 0.7  # on a vine, where up and down matter as much


class Heading:
    """A direction is read off the screen when it is pressed, and kept while it is held."""

    def __init__(self) -> None:
        self._pushed = self._meant = Vec2d.zero()
        self._planet: Attractor | None = None

    def relative(self, command: Command, jelly: Jelly, view_angle: float) -> Command:
        pushed = Vec2d(command.x, command.y)
        if jelly.planet is None and jelly.down == (0, -1):
            self._pushed = Vec2d.zero()
            return command
        # A new planet may lie on the other side, where the same sense would go the other way.
        if pushed.normalized().dot(self._pushed) < _SAME_PUSH or jelly.planet is not self._planet:
            self._pushed, self._planet = pushed.normalized(), jelly.planet
            self._meant = _read(self._pushed, jelly, view_angle)
        x, y = self._meant * min(1.0, round(pushed.length, 2))
        return dataclasses.replace(command, x=x + 0.0, y=y + 0.0)


def _read(pushed: Vec2d, jelly: Jelly, view_angle: float) -> Vec2d:
    wish = pushed.rotated(view_angle)
    along = wish.dot(jelly.right)
    if abs(along) > (_PUMPING if jelly.grip else _SIDEWAYS):
        return Vec2d(math.copysign(1, along), 0.0)
    if abs(pushed.x) > 0.5 and jelly.support:
        # On a planet's very side, left and right still roll: over the top if they point into it.
        climb = jelly.right.rotated(-view_angle).y
        return Vec2d(math.copysign(1, climb * -wish.dot(jelly.up)), 0.0)
    return Vec2d(0.0, float(round(wish.dot(jelly.up))))
