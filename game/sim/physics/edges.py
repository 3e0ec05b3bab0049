"""One collider of a chain. It is told of its neighbours, so the engine ignores where they meet."""

import math

import pymunk
from pymunk import Vec2d

from game.sim.physics.chains import THICKEST, Link
from game.sim.physics.materials import Material

_HAIR = 1e-4  # tiles, or a sine
_SHARPEST_DIP = 0.3  # sine; a sharper turn from one edge to the next is a corner
_TIP, _THIN_TIP = -0.6, 0.5  # cosines of the turns that a soft body can hook on


class GroundEdge(pymunk.Segment):
    def __init__(self, ground: pymunk.Body, link: Link) -> None:
        super().__init__(ground, link.start, link.end, link.radius)
        self.link = link
        way = (Vec2d(*link.end) - link.start).normalized()
        turns = way.cross(link.before), -way.cross(link.after)  # sines, positive in a hollow
        self.is_dip = min(turns) > -_HAIR and _HAIR < max(turns) < _SHARPEST_DIP
        sharpest = min(way.dot(link.before), way.dot(link.after))
        self.is_tip = sharpest < (_TIP if link.radius == THICKEST else _THIN_TIP)
        self.set_neighbors(Vec2d(*link.start) - link.before, Vec2d(*link.end) + link.after)
        self.friction = 1.0
        self.filter = pymunk.ShapeFilter(categories=Material.GRIPPY)

    def bend_facing(self, point: Vec2d) -> float | None:
        """The cosine of the turn at the outer corner that faces a point; 1 if the edge itself does,
        and None if the chain comes nearer farther on."""
        (x, y), (end_x, end_y), before, after, _ = self.link
        dx, dy = end_x - x, end_y - y
        if (point.x - x) * dx + (point.y - y) * dy < 0:
            beside, past = before, (point.x - x) * before[0] + (point.y - y) * before[1]
        elif (point.x - end_x) * dx + (point.y - end_y) * dy > 0:
            beside, past = after, (end_x - point.x) * after[0] + (end_y - point.y) * after[1]
        else:
            return 1.0
        return Vec2d(dx, dy).normalized().dot(beside) if past > -_HAIR else None

    def rounded_off(self, bend: float) -> float:
        """The height of the tip that it leaves out of a corner, up to that of a sliver's."""
        return min(THICKEST, self.link.radius * (math.sqrt(2 / max(1e-6, 1 + bend)) - 1))
