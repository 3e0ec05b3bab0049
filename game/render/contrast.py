"""For high contrast: a bright line round every solid thing but the land, which has its own."""

import pymunk
from pymunk import Vec2d

from game.level.things import Beetle, Ledge
from game.render.colours import WARNING, WHITE
from game.render.frame import Frame
from game.sim.physics import SURFACES

_LINE = 0.14  # tiles


def draw_outlines(frame: Frame) -> None:
    world, view, (across, up) = frame.world, frame.view, frame.view.reach
    seen = pymunk.BB(view.x - across, view.y - up, view.x + across, view.y + up)
    shapes = world.physics.space.bb_query(seen, SURFACES)
    harmful = [planet.body for planet in world.sky.planets if planet.spec.surface == "sun"]
    for toy in world.toys:
        if isinstance(toy.spec, Beetle):
            harmful += toy.bodies
        elif isinstance(toy.spec, Ledge) and view.sees(toy.spec.x, toy.spec.y, toy.spec.width):
            shapes += toy.bodies[0].shapes  # not found while the jelly can pass through it
    for shape in shapes:
        if shape.body is world.physics.ground:
            continue
        colour = WARNING if shape.body in harmful else WHITE
        centre, angle = frame.pose(world.physics.row(shape.body))
        if isinstance(shape, pymunk.Circle):
            frame.canvas.disc(*centre, shape.radius + _LINE / 2, colour, outline=_LINE)
        elif isinstance(shape, pymunk.Poly):
            xs, ys = zip(*shape.get_vertices(), strict=True)
            x, y = centre + Vec2d(min(xs) + max(xs), min(ys) + max(ys)).rotated(angle) / 2
            width, height = (max(a) - min(a) + 2 * shape.radius + _LINE for a in (xs, ys))
            frame.canvas.box(x, y, width, height, colour, radius=0.2, angle=angle, outline=_LINE)
