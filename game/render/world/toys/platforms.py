"""Platforms, ledges, see-saws, bridges and swings."""

import itertools
import math

from game.level.things import Bridge, Ledge, Seesaw, Swing
from game.render.colours import CREAM, GOLD, INK, WOOD, WOOD_DARK, WOOD_LIGHT, faded, rgb
from game.render.world.frame import Frame
from game.render.world.machines.materials import colour_of
from game.render.world.pen import Pen
from game.render.world.toys.loose import draw_plank
from game.sim.toys.hinged import BOB_RADIUS, PLANK_THICKNESS, HungToy
from game.sim.toys.platforms import PlatformToy
from game.sim.toys.siting import depth_to_ground
from game.sim.toys.toy import Toy

_HULL = rgb("6c5ce0")
_ROPE = rgb("a86a3c")  # shows against a day sky and a night one
_LONGEST_POST, _DEEPEST_POST = 40.0, 6.0  # tiles; the second is under the map
_FOOTING = 0.7  # tiles of a post that are in the ground
_HONEY = rgb("ffab2e")


def draw_platform(frame: Frame, toy: PlatformToy) -> None:
    spec, pen = toy.spec, Pen.on_body(frame, toy.row)
    dot, light = CREAM, GOLD
    if spec.when:
        dot = colour_of(frame, toy)
        light = dot if toy.is_on else INK
    steps = max(1, round(math.hypot(spec.dx, spec.dy)))
    for share in (step / steps for step in range(steps + 1)):
        for radius, colour in ((0.13, faded(INK, 0.3)), (0.08, dot)):
            frame.canvas.disc(spec.x + spec.dx * share, spec.y + spec.dy * share, radius, colour)
    for side in (-1, 1):
        x, y = side * spec.width * 0.3, -spec.height / 2 - 0.25
        pen.line((x, y), (x, y + 0.4), 0.14, INK)
        pen.oval(x, y, 0.3 + 1.1 * abs(math.sin(frame.time * 14 + side)), 0.16, _HULL)
    pen.box(0, 0, spec.width, spec.height, INK, radius=0.26)
    pen.box(0, 0, spec.width - 0.16, spec.height - 0.16, _HULL, radius=0.2)
    pen.box(0, spec.height / 2 - 0.2, spec.width - 0.4, 0.16, CREAM, radius=0.08)
    for index in range(lamps := round(spec.width)):
        lamp = (spec.width - 0.5) * ((index + 0.5) / lamps - 0.5)
        pen.disc(lamp, spec.height / 2 - 0.5, 0.08 * (spec.height > 0.7), light)


def draw_ledge(frame: Frame, toy: Toy[Ledge]) -> None:
    """Loose slats on a cord, with arrows that show the way through."""
    pen, width, count = Pen(frame, toy.stance), toy.spec.width, max(2, round(toy.spec.width))
    xs = [width * ((index + 0.5) / count - 0.5) for index in range(count)]
    pen.line((xs[0], -0.17), (xs[-1], -0.17), 0.1, _ROPE)
    for x in xs:
        draw_plank(pen, width / count - 0.1, 0.34, x, -0.17)
    rise = (frame.idle_time * 0.7 + 0.5) % 1
    tint = faded(CREAM, 0.8 * math.sin(rise * math.pi))
    for x in (-width / 4, width / 4):
        pen.sprite("chevron", x, 0.35 * rise - 0.95, 0.32, tint=tint)


def draw_seesaw(frame: Frame, toy: HungToy[Seesaw]) -> None:
    pen, foot = Pen.on_body(frame, toy.row), toy.plumb.at(0, -_post_length(frame, toy))
    for width, colour in ((0.56, WOOD_DARK), (0.4, _ROPE)):
        frame.canvas.line(frame.pose(toy.row)[0], foot, width, colour)
    draw_plank(pen, toy.spec.width, PLANK_THICKNESS)
    pen.disc(0, 0, 0.36, WOOD_DARK)
    pen.disc(0, 0, 0.22, GOLD)


def _post_length(frame: Frame, toy: HungToy[Seesaw]) -> float:
    """To the ground, or out of sight down a pit. Adrift in space, it has none."""
    depth = depth_to_ground(frame.world, toy.plumb, _LONGEST_POST)
    if depth < math.inf:
        return depth + _FOOTING
    is_over_pit = frame.world.level.has_down and not toy.plumb.angle
    return min(_LONGEST_POST, toy.spec.y + _DEEPEST_POST) if is_over_pit else 0.0


def draw_bridge(frame: Frame, toy: HungToy[Bridge]) -> None:
    canvas, width, up = frame.canvas, toy.spec.width, toy.plumb.up
    middles = [frame.pose(row)[0] for row in toy.rows]
    left, right = (toy.stance.at(side * width / 2, 0) for side in (-1, 1))
    rail = [left + up * 1.7, *(middle + up * 1.3 for middle in middles), right + up * 1.7]
    for start, end in itertools.pairwise(rail):
        canvas.line(start, end, 0.1, _ROPE)
    for row, middle in zip(toy.rows, middles, strict=True):
        canvas.line(middle, middle + up * 1.3, 0.06, _ROPE)
        draw_plank(Pen.on_body(frame, row), width / len(middles) * 0.96, PLANK_THICKNESS)
    for post in (left, right):
        canvas.line(post, post + up * 1.8, 0.3, WOOD_DARK)
        canvas.line(post, post + up * 1.8, 0.16, WOOD_LIGHT)


def draw_swing(frame: Frame, toy: Toy[Swing]) -> None:
    """A ball of honey, so that it looks like something to stick to."""
    canvas, pivot, pen = frame.canvas, toy.stance.origin, Pen.on_body(frame, toy.row)
    canvas.line(pivot, frame.pose(toy.row)[0], 0.14, _ROPE)
    canvas.disc(*pivot, 0.45, WOOD_DARK)
    canvas.disc(*pivot, 0.28, WOOD)
    pen.disc(0, 0, BOB_RADIUS, WOOD_DARK)
    pen.disc(0, 0, BOB_RADIUS - 0.08, _HONEY)
    for offset, lag in ((-0.35, 0.0), (0.25, 2.0)):
        drip = 1.0 + 0.15 * math.sin(frame.time * 2.5 + lag)
        pen.line((offset, -0.5), (offset, -drip), 0.24, _HONEY)
    pen.oval(-0.3, 0.38, 0.5, 0.24, CREAM, 0.6)
