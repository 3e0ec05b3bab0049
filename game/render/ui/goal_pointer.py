"""A badge at the screen's edge that points back to a goal which the jelly has passed."""

import math

from pymunk import Vec2d

from game.render.colours import CREAM, INK, WHITE, faded
from game.render.gfx import mesh
from game.render.gfx.cameras import HEIGHT, WIDTH, CameraView
from game.render.gfx.canvas import Canvas
from game.sim.world import World

_RADIUS = 34
_ROOM = Vec2d(WIDTH / 2 - 84, HEIGHT / 2 - 150)  # from the middle; clear of all else that is shown
_FADE = 1.5  # tiles off the screen by which it is fully shown


def way_back(world: World, view: CameraView) -> tuple[Vec2d, float]:
    """The direction on the screen, and how strongly to show it: 0 is not at all."""
    progress = world.progress
    offset = (progress.goal - (view.x, view.y)).rotated(-view.angle)
    outside = max(abs(offset.x) - view.width / 2, abs(offset.y) - view.height / 2)
    past = (world.leader.centre - progress.goal).dot((progress.goal - progress.start).normalized())
    is_wanted = world.leader.alive and not progress.won and not progress.shut_targets
    return offset.normalized(), is_wanted * max(0.0, min(1.0, outside / _FADE, past / _FADE))


def draw_goal_pointer(canvas: Canvas, world: World, view: CameraView) -> None:
    way, strength = way_back(world, view)
    if not strength:
        return
    at = way / max(abs(way.x) / _ROOM.x, abs(way.y) / _ROOM.y) + (WIDTH / 2, HEIGHT / 2)
    for radius, colour in ((_RADIUS + 4, CREAM), (_RADIUS, INK)):  # a drop, with its point outward
        corners = ((1.7, 0), (1, math.acos(1 / 1.7)), (1, -math.acos(1 / 1.7)))
        point = [at + way.rotated(turn) * radius * reach for reach, turn in corners]
        canvas.triangles(mesh.polygon(point, faded(colour, strength)))
        canvas.disc(*at, radius, faded(colour, strength))
    canvas.sprite("rocket", *at, 1.6 * _RADIUS, tint=faded(WHITE, strength))
