"""Follows the jelly: looks ahead, holds still through hops, and never shakes with the wobble."""

import math
from dataclasses import dataclass

from game.render.canvas import HEIGHT, WIDTH, View
from game.sim.tuning import TICK
from game.sim.world import World

VIEW_HEIGHT = 18.0  # tiles
_LEAD = 0.52  # seconds of travel that the view runs ahead by
_MOST_LEAD = 8.0
_LIFT = 2.1  # the jelly rests this far under the middle of the screen
_HOP_ROOM = 4.3  # it may rise this far from its last footing before the view follows
_WOBBLE = 0.45  # height changes under this are ignored


@dataclass
class Glide:
    """A value that eases toward a target without overshooting."""

    value: float
    speed: float = 0.0

    def toward(self, target: float, seconds: float) -> float:
        rate, offset = 2 / seconds, self.value - target
        decay, drift = math.exp(-rate * TICK), (self.speed + rate * offset) * TICK
        self.value = target + (offset + drift) * decay
        self.speed = (self.speed - rate * drift) * decay
        return self.value


class Camera:
    def __init__(self, world: World) -> None:
        centre = world.jelly.centre
        self._footing = centre.y
        self._lead = Glide(3.0)
        x, y = _within_map(world, centre.x + self._lead.value, centre.y + _LIFT)
        self._x, self._y = Glide(x), Glide(y)
        self._before = self._now = View(x, y, VIEW_HEIGHT)

    def follow(self, world: World) -> None:
        """Move on by one tick."""
        jelly = world.jelly
        centre, velocity = jelly.centre, jelly.velocity
        if not world.alive:
            centre = world.progress.respawn  # be there by the time that the jelly is
        if abs(velocity.x) > 2:
            self._lead.toward(max(-_MOST_LEAD, min(_MOST_LEAD, velocity.x * _LEAD)), 0.7)
        else:
            self._lead.toward(self._lead.value, 0.1)
        headroom = _WOBBLE if jelly.support or not world.alive else _HOP_ROOM
        self._footing = min(max(self._footing, centre.y - headroom), centre.y + _WOBBLE)
        drop = max(0.0, -velocity.y - 8) * 0.3 if centre.y < self._footing else 0.0
        x, y = _within_map(world, centre.x + self._lead.value, self._footing + _LIFT - drop)
        self._before = self._now
        self._now = View(self._x.toward(x, 0.16), self._y.toward(y, 0.24), VIEW_HEIGHT)

    def view(self, blend: float) -> View:
        a, b = self._before, self._now
        return View(a.x + (b.x - a.x) * blend, a.y + (b.y - a.y) * blend, b.height)


def _within_map(world: World, x: float, y: float) -> tuple[float, float]:
    width, half = world.level.grid.width, VIEW_HEIGHT * WIDTH / HEIGHT / 2
    x = max(half, min(width - half, x)) if width > 2 * half else width / 2
    return x, max(VIEW_HEIGHT / 2 - 2.5, y)
