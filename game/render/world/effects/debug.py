"""The F3 overlay: colliders, bodies and springs as the engine has them."""

import itertools
import math

import pymunk
from pymunk import Vec2d

from game.render.colours import Colour, faded, rgb
from game.render.gfx.canvas import Canvas
from game.render.world.frame import Frame
from game.sim.physics.edges import GroundEdge

_COLLIDER = rgb("00f0ff")
_BODY = rgb("ffffff")
_SPRING = rgb("fff200")
_AWAKE, _ASLEEP, _HELD = rgb("5cff5c"), rgb("6a5cff"), rgb("ff5a1f")  # the skin of soft things
_LINE = 0.035  # tiles
_ARC_STEP = 0.3  # radians


def draw_physics(frame: Frame) -> None:
    canvas, space, view = frame.canvas, frame.world.physics.space, frame.view
    across, up = view.reach
    seen = pymunk.BB(view.x - across, view.y - up, view.x + across, view.y + up)
    for shape in space.bb_query(seen, pymunk.ShapeFilter()):
        to_world = shape.body.local_to_world
        colour = _BODY if shape.body.body_type == pymunk.Body.DYNAMIC else _COLLIDER
        if patch := frame.world.softs.patches.get(shape):
            colour = _AWAKE if patch.soft.is_awake else _ASLEEP
            colour = _HELD if patch.bead in patch.soft.mould.held else colour
        if isinstance(shape, pymunk.Circle):
            x, y = to_world(shape.offset)
            canvas.disc(x, y, shape.radius, colour, outline=_LINE)
        elif isinstance(shape, pymunk.Poly):
            corners = [to_world(corner) for corner in shape.get_vertices()]
            for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
                canvas.line(start, end, _LINE, colour)
        elif isinstance(shape, GroundEdge):
            _draw_ground_edge(canvas, shape)
        elif isinstance(shape, pymunk.Segment):
            _draw_capsule(canvas, to_world(shape.a), to_world(shape.b), shape.radius, colour)
    for link in space.constraints:
        if isinstance(link, pymunk.DampedSpring):
            ends = link.a.local_to_world(link.anchor_a), link.b.local_to_world(link.anchor_b)
            canvas.line(*ends, _LINE * 0.7, faded(_SPRING, 0.8))


def _draw_ground_edge(canvas: Canvas, edge: GroundEdge) -> None:
    """Only the side that things can touch, round to where the next begins, and a tick at its start.

    Whole capsules overlap so closely along a curve that they would hide the surface.
    """
    start, end, outward = edge.a, edge.b, edge.normal * edge.radius
    bend = max(0.0, (end - start).get_angle_between(Vec2d(*edge.link.after)))
    steps = math.ceil(bend / _ARC_STEP)
    corner = (end + outward.rotated(bend * (step + 1) / steps) for step in range(steps))
    canvas.line(start, start + outward, _LINE, faded(_COLLIDER, 0.4))
    for ends in itertools.pairwise((start + outward, end + outward, *corner)):
        canvas.line(*ends, _LINE, _COLLIDER)


def _draw_capsule(canvas: Canvas, start: Vec2d, end: Vec2d, radius: float, colour: Colour) -> None:
    (x, y), span, width = (start + end) / 2, end - start, 2 * radius + _LINE
    length = span.length + width
    canvas.box(x, y, length, width, colour, radius=width, angle=span.angle, outline=_LINE)
