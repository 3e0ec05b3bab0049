"""Platforms, ledges, see-saws, bridges and swings."""

import itertools
import math

from pymunk import Vec2d

from game.level.things import Bridge, Ledge, Platform, Seesaw, Swing
from game.render.colours import CREAM, GOLD, INK, WOOD, WOOD_DARK, WOOD_LIGHT, faded, rgb
from game.render.frame import Frame
from game.render.toys.loose import draw_plank
from game.sim.toys.hinged import BOB_RADIUS, PLANK_THICKNESS
from game.sim.toys.toy import Toy

_HULL = rgb("6c5ce0")
_HONEY = rgb("ffab2e")


def draw_platform(frame: Frame, toy: Toy[Platform]) -> None:
    canvas, spec, ((x, y), _) = frame.canvas, toy.spec, frame.pose(toy.rows[0])
    steps = max(1, round(math.hypot(spec.dx, spec.dy)))
    for share in (step / steps for step in range(steps + 1)):
        canvas.disc(spec.x + spec.dx * share, spec.y + spec.dy * share, 0.09, faded(INK, 0.35))
    for side in (-1, 1):
        hub = Vec2d(x + side * spec.width * 0.3, y - spec.height / 2 - 0.25)
        canvas.line(hub, hub + (0, 0.4), 0.14, INK)
        canvas.oval(*hub, 0.3 + 1.1 * abs(math.sin(frame.time * 14 + side)), 0.16, INK)
    canvas.box(x, y, spec.width, spec.height, INK, radius=0.26)
    canvas.box(x, y, spec.width - 0.16, spec.height - 0.16, _HULL, radius=0.2)
    canvas.box(x, y + spec.height / 2 - 0.2, spec.width - 0.4, 0.16, CREAM, radius=0.08)


def draw_ledge(frame: Frame, toy: Toy[Ledge]) -> None:
    """Thin, with open slats, and arrows that show the way through."""
    spec, count = toy.spec, max(2, round(toy.spec.width / 0.8))
    for index in range(count):
        x = spec.x + spec.width * ((index + 0.5) / count - 0.5)
        for side in (-1, 1):
            frame.canvas.line((x + side * 0.24, spec.y - 0.62), (x, spec.y - 0.36), 0.12, WOOD_DARK)
    draw_plank(frame, Vec2d(spec.x, spec.y - 0.17), 0.0, spec.width, 0.34)


def draw_seesaw(frame: Frame, toy: Toy[Seesaw]) -> None:
    centre, angle = frame.pose(toy.rows[0])
    frame.canvas.line(centre, centre - (0, 14), 0.5, WOOD_DARK)
    draw_plank(frame, centre, angle, toy.spec.width, PLANK_THICKNESS)
    frame.canvas.disc(*centre, 0.36, WOOD_DARK)
    frame.canvas.disc(*centre, 0.22, GOLD)


def draw_bridge(frame: Frame, toy: Toy[Bridge]) -> None:
    spec, poses = toy.spec, [frame.pose(row) for row in toy.rows]
    left, right = (Vec2d(spec.x + side * spec.width / 2, spec.y) for side in (-1, 1))
    rail = [left + (0, 1.7), *(centre + (0, 1.3) for centre, _ in poses), right + (0, 1.7)]
    for start, end in itertools.pairwise(rail):
        frame.canvas.line(start, end, 0.09, WOOD_DARK)
    for centre, angle in poses:
        frame.canvas.line(centre, centre + (0, 1.3), 0.05, WOOD_DARK)
        draw_plank(frame, centre, angle, spec.width / len(poses) * 0.96, PLANK_THICKNESS)
    for post in (left, right):
        frame.canvas.line(post, post + (0, 1.8), 0.3, WOOD_DARK)
        frame.canvas.line(post, post + (0, 1.8), 0.16, WOOD_LIGHT)


def draw_swing(frame: Frame, toy: Toy[Swing]) -> None:
    """A ball of honey, so that it looks like something to stick to."""
    canvas, (bob, _), pivot = frame.canvas, frame.pose(toy.rows[0]), Vec2d(toy.spec.x, toy.spec.y)
    canvas.line(pivot, bob, 0.14, WOOD_DARK)
    canvas.disc(*pivot, 0.45, WOOD_DARK)
    canvas.disc(*pivot, 0.28, WOOD)
    canvas.disc(*bob, BOB_RADIUS, WOOD_DARK)
    canvas.disc(*bob, BOB_RADIUS - 0.08, _HONEY)
    for offset, lag in ((-0.35, 0.0), (0.25, 2.0)):
        drip = 1.0 + 0.15 * math.sin(frame.time * 2.5 + lag)
        canvas.line(bob + (offset, -0.5), bob + (offset, -drip), 0.24, _HONEY)
    canvas.oval(*(bob + (-0.3, 0.38)), 0.5, 0.24, CREAM, 0.6)
