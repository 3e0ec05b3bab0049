"""Spouts and drains. The water that runs through them is the water's to draw."""

import math

from pymunk import Vec2d

from game.level.machines import Spout
from game.render.colours import INK
from game.render.world.frame import Frame
from game.render.world.machines.materials import (
    BRASS,
    BRASS_DARK,
    BRASS_LIGHT,
    STEEL,
    STEEL_DARK,
    STEEL_LIGHT,
    colour_of,
    draw_boss,
    draw_part,
    thrown,
)
from game.render.world.pen import Pen
from game.render.world.water.looks import bore_of
from game.sim.machines.taps import TapToy
from game.sim.toys.stance import Stance

PIPE = 1.9  # tiles, back from its mouth


def axes_of(toy: TapToy) -> Stance:
    """At its mouth, with the pipe above. A spout that only lets water fall points down."""
    spec = toy.spec
    if isinstance(spec, Spout) and (spec.vx or spec.vy):
        return Stance.facing(toy.stance.origin, -Vec2d(spec.vx, spec.vy).normalized())
    return toy.stance


def draw_spout(frame: Frame, toy: TapToy) -> None:
    axes, bore, turned = axes_of(toy), bore_of(toy.spec), thrown(frame, toy)
    pen = Pen(frame, axes)
    side = 1 if axes.right.dot(toy.stance.up) >= 0 else -1  # its handle is on top
    draw_part(pen, side * (bore / 2 + 0.15), 0.85, 0.6, 0.3, STEEL_LIGHT, 0.05)
    span = 0.35 + 0.6 * abs(math.cos(turned * math.tau))  # its handle, seen from the side
    draw_part(pen, side * (bore / 2 + 0.48), 0.85, 0.34, span, colour_of(frame, toy), 0.17)
    draw_part(pen, 0, PIPE / 2, bore, PIPE, BRASS, 0.1)
    pen.box(side * (bore / 2 - 0.22), PIPE / 2, 0.11, PIPE - 0.3, BRASS_LIGHT)
    pen.box(-side * (bore / 2 - 0.16), PIPE / 2, 0.16, PIPE - 0.3, BRASS_DARK)
    draw_boss(pen, 0, PIPE, bore / 2 + 0.24, BRASS_DARK)  # where it comes out of the backdrop
    draw_boss(pen, 0, PIPE, bore / 2 + 0.02, BRASS)
    draw_part(pen, 0, 0.17, bore + 0.4, 0.46, BRASS_LIGHT, 0.2)


def draw_drain(frame: Frame, toy: TapToy) -> None:
    """A round grate, whose slots are dark while it is open. On a floor, it is a dome."""
    pen, radius = Pen(frame, toy.stance), bore_of(toy.spec) / 2 + 0.45
    draw_boss(pen, 0, 0, radius, colour_of(frame, toy))
    draw_boss(pen, 0, 0, radius - 0.15, STEEL)
    inner, gap = radius - 0.32, max(0.0, min(1.0, thrown(frame, toy)))
    count = round(2 * inner / 0.32)
    for slot in range(count):
        x = inner * (2 * (slot + 0.5) / count - 1)
        height = 2 * math.sqrt(inner**2 - x * x)
        pen.box(x, 0, 0.06 + 0.14 * gap, height, INK if gap > 0.5 else STEEL_DARK, radius=0.1)
