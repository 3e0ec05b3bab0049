"""A body whose surface runs round it."""

import pymunk
from pymunk import Vec2d


class BeltBody(pymunk.Body):
    """The engine moves things along it by friction. A jelly has none, and goes by what it feels."""

    speed: float = 0.0  # tiles/s, clockwise
    half_length: float = 0.0  # from its middle to each roller's


def riding_velocity(body: pymunk.Body, place: Vec2d, normal: Vec2d) -> Vec2d:
    """Of something at a place, that rides on the side of any body that faces that way."""
    velocity: Vec2d = body.velocity_at_world_point(place)
    if isinstance(body, BeltBody):
        return velocity + Vec2d(normal.y, -normal.x) * body.speed
    return velocity
