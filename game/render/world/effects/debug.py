"""The F3 overlay: colliders, bodies and springs as the engine has them."""

import pymunk

from game.render.colours import faded, rgb
from game.render.world.frame import Frame

_COLLIDER = rgb("00f0ff")
_BODY = rgb("ffffff")
_SPRING = rgb("fff200")
_LINE = 0.035  # tiles


def draw_physics(frame: Frame) -> None:
    canvas, space, view = frame.canvas, frame.world.physics.space, frame.view
    across, up = view.reach
    seen = pymunk.BB(view.x - across, view.y - up, view.x + across, view.y + up)
    for shape in space.bb_query(seen, pymunk.ShapeFilter()):
        to_world = shape.body.local_to_world
        colour = _BODY if shape.body.body_type == pymunk.Body.DYNAMIC else _COLLIDER
        if isinstance(shape, pymunk.Circle):
            x, y = to_world(shape.offset)
            canvas.disc(x, y, shape.radius, colour, outline=_LINE)
        elif isinstance(shape, pymunk.Poly):
            corners = [to_world(corner) for corner in shape.get_vertices()]
            for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
                canvas.line(start, end, _LINE, colour)
    for link in space.constraints:
        if isinstance(link, pymunk.DampedSpring):
            ends = link.a.local_to_world(link.anchor_a), link.b.local_to_world(link.anchor_b)
            canvas.line(*ends, _LINE * 0.7, faded(_SPRING, 0.8))
