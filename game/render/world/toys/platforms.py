"""Platforms, ledges, see-saws, bridges and swings."""

import itertools
import math

from pymunk import Vec2d

from game.level.things import Bridge, Ledge, Platform, Seesaw, Swing
from game.render.colours import CREAM, GOLD, INK, WOOD, WOOD_DARK, WOOD_LIGHT, faded, rgb
from game.render.world.frame import Frame
from game.render.world.toys.loose import draw_plank
from game.sim.toys.hinged import BOB_RADIUS, PLANK_THICKNESS
from game.sim.toys.toy import Toy

_HULL = rgb("6c5ce0")
_ROPE = rgb("a86a3c")  # shows against a day sky and a night one
_DEEPEST_POST = 6  # tiles under the map
_HONEY = rgb("ffab2e")


def draw_platform(frame: Frame, toy: Toy[Platform]) -> None:
    canvas, spec, ((x, y), _) = frame.canvas, toy.spec, frame.pose(toy.row)
    steps = max(1, round(math.hypot(spec.dx, spec.dy)))
    for share in (step / steps for step in range(steps + 1)):
        for radius, colour in ((0.13, faded(INK, 0.3)), (0.08, CREAM)):
            canvas.disc(spec.x + spec.dx * share, spec.y + spec.dy * share, radius, colour)
    for side in (-1, 1):
        hub = Vec2d(x + side * spec.width * 0.3, y - spec.height / 2 - 0.25)
        canvas.line(hub, hub + (0, 0.4), 0.14, INK)
        canvas.oval(*hub, 0.3 + 1.1 * abs(math.sin(frame.time * 14 + side)), 0.16, _HULL)
    canvas.box(x, y, spec.width, spec.height, INK, radius=0.26)
    canvas.box(x, y, spec.width - 0.16, spec.height - 0.16, _HULL, radius=0.2)
    canvas.box(x, y + spec.height / 2 - 0.2, spec.width - 0.4, 0.16, CREAM, radius=0.08)
    for index in range(lamps := round(spec.width)):
        lamp = x + (spec.width - 0.5) * ((index + 0.5) / lamps - 0.5)
        canvas.disc(lamp, y + spec.height / 2 - 0.5, 0.08 * (spec.height > 0.7), GOLD)


def draw_ledge(frame: Frame, toy: Toy[Ledge]) -> None:
    """Loose slats on a cord, with arrows that show the way through."""
    canvas, spec, count = frame.canvas, toy.spec, max(2, round(toy.spec.width))
    xs = [spec.x + spec.width * ((index + 0.5) / count - 0.5) for index in range(count)]
    canvas.line((xs[0], spec.y - 0.17), (xs[-1], spec.y - 0.17), 0.1, _ROPE)
    for x in xs:
        draw_plank(frame, Vec2d(x, spec.y - 0.17), 0.0, spec.width / count - 0.1, 0.34)
    rise = (frame.idle_time * 0.7 + 0.5) % 1
    for x in (spec.x - spec.width / 4, spec.x + spec.width / 4):
        tint = faded(CREAM, 0.8 * math.sin(rise * math.pi))
        canvas.sprite("chevron", x, spec.y - 0.95 + 0.35 * rise, 0.32, tint=tint)


def draw_seesaw(frame: Frame, toy: Toy[Seesaw]) -> None:
    centre, angle = frame.pose(toy.row)
    grid, x = frame.world.level.grid, math.floor(centre.x)
    rows = range(math.floor(centre.y), max(-_DEEPEST_POST, math.floor(centre.y) - 40), -1)
    foot = centre.x, next((y + 0.3 for y in rows if grid.is_solid(x, y)), rows.stop)
    for width, colour in ((0.56, WOOD_DARK), (0.4, _ROPE)):
        frame.canvas.line(centre, foot, width, colour)
    draw_plank(frame, centre, angle, toy.spec.width, PLANK_THICKNESS)
    frame.canvas.disc(*centre, 0.36, WOOD_DARK)
    frame.canvas.disc(*centre, 0.22, GOLD)


def draw_bridge(frame: Frame, toy: Toy[Bridge]) -> None:
    spec, poses = toy.spec, [frame.pose(row) for row in toy.rows]
    left, right = (Vec2d(spec.x + side * spec.width / 2, spec.y) for side in (-1, 1))
    rail = [left + (0, 1.7), *(centre + (0, 1.3) for centre, _ in poses), right + (0, 1.7)]
    for start, end in itertools.pairwise(rail):
        frame.canvas.line(start, end, 0.1, _ROPE)
    for centre, angle in poses:
        frame.canvas.line(centre, centre + (0, 1.3), 0.06, _ROPE)
        draw_plank(frame, centre, angle, spec.width / len(poses) * 0.96, PLANK_THICKNESS)
    for post in (left, right):
        frame.canvas.line(post, post + (0, 1.8), 0.3, WOOD_DARK)
        frame.canvas.line(post, post + (0, 1.8), 0.16, WOOD_LIGHT)


def draw_swing(frame: Frame, toy: Toy[Swing]) -> None:
    """A ball of honey, so that it looks like something to stick to."""
    canvas, (bob, _), pivot = frame.canvas, frame.pose(toy.row), Vec2d(toy.spec.x, toy.spec.y)
    canvas.line(pivot, bob, 0.14, _ROPE)
    canvas.disc(*pivot, 0.45, WOOD_DARK)
    canvas.disc(*pivot, 0.28, WOOD)
    canvas.disc(*bob, BOB_RADIUS, WOOD_DARK)
    canvas.disc(*bob, BOB_RADIUS - 0.08, _HONEY)
    for offset, lag in ((-0.35, 0.0), (0.25, 2.0)):
        drip = 1.0 + 0.15 * math.sin(frame.time * 2.5 + lag)
        canvas.line(bob + (offset, -0.5), bob + (offset, -drip), 0.24, _HONEY)
    canvas.oval(*(bob + (-0.3, 0.38)), 0.5, 0.24, CREAM, 0.6)
