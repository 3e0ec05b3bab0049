"""For high contrast: a bright line round every solid thing but the land, which has its own."""

import pymunk
from pymunk import Vec2d

from game.level.things import Beetle, Belt
from game.render.colours import WARNING, WHITE, Colour
from game.render.world.frame import Frame
from game.render.world.pen import Pen
from game.sim.creatures.creature import CreatureToy
from game.sim.creatures.puppet import PuppetToy
from game.sim.toys.block import BlockToy
from game.sim.toys.parts import NOTHING

_LINE = 0.14  # tiles
_LARGEST_TOY = 10.0  # from its centre


def draw_outlines(frame: Frame) -> None:
    for planet in frame.world.sky.awake:
        if frame.view.sees(*planet.centre, planet.radius + 1):
            colour = WARNING if planet.spec.surface == "sun" else WHITE
            _outline(frame, planet.shape, planet.row, colour)
    for toy in frame.world.toys:
        is_broken = isinstance(toy, BlockToy) and toy.is_broken
        if not toy.awake or is_broken or isinstance(toy.spec, Belt):
            continue
        for body, row in zip(toy.bodies, toy.rows, strict=True):
            centre = frame.pose(row)[0]
            if not frame.view.sees(*centre, max(_LARGEST_TOY, toy.width / 2)):
                continue
            is_dangerous = isinstance(toy, CreatureToy) and toy.is_dangerous
            is_dangerous &= not isinstance(toy, PuppetToy)  # whose own skin is marked
            if is_dangerous or isinstance(toy.spec, Beetle):  # it has no collider
                pen, ends = Pen.on_body(frame, row), toy.height / 2
                pen.box(0, 0.08, toy.width, toy.height, WARNING, radius=ends, outline=_LINE)
            for shape in body.shapes:
                if shape.filter != NOTHING:  # as an open gate's is
                    _outline(frame, shape, row, WHITE)


def _outline(frame: Frame, shape: pymunk.Shape, row: int, colour: Colour) -> None:
    centre, angle = frame.pose(row)
    if isinstance(shape, pymunk.Circle):
        x, y = centre + shape.offset.rotated(angle)
        frame.canvas.disc(x, y, shape.radius + _LINE / 2, colour, outline=_LINE)
    elif isinstance(shape, pymunk.Poly):
        xs, ys = zip(*shape.get_vertices(), strict=True)
        x, y = centre + Vec2d(min(xs) + max(xs), min(ys) + max(ys)).rotated(angle) / 2
        width, height = (max(a) - min(a) + 2 * shape.radius + _LINE for a in (xs, ys))
        radius = shape.radius + 0.1
        frame.canvas.box(x, y, width, height, colour, radius=radius, angle=angle, outline=_LINE)
    elif isinstance(shape, pymunk.Segment):
        x, y = centre + (shape.a + shape.b).rotated(angle) / 2
        along, width = (shape.b - shape.a).rotated(angle), 2 * shape.radius + _LINE
        size = along.length + width, width
        frame.canvas.box(x, y, *size, colour, radius=width, angle=along.angle, outline=_LINE)
