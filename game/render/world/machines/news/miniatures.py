"""A machine at work, drawn simply enough for a pointer. Each fits a dark disc of radius 1."""

import math

from pymunk import Vec2d

from game.level import machines, things
from game.level.things import Thing
from game.render.colours import INK, Colour, faded, rgb
from game.render.gfx.canvas import Canvas
from game.render.world.machines import gates, taps
from game.render.world.machines.materials import BRASS, STEEL, STEEL_DARK, STEEL_LIGHT
from game.render.world.machines.senders import draw_dial
from game.render.world.pen import Pen
from game.sim.machines.gates import GateToy
from game.sim.machines.machine import Machine
from game.sim.machines.senders import TimerToy
from game.sim.machines.taps import TapToy
from game.sim.toys.stance import Stance

_WATER = rgb("6fd6f5")


def draw_miniature(
    canvas: Canvas, toy: Machine[Thing], colour: Colour, view_angle: float, seconds: float
) -> None:
    def pen_turned(angle: float) -> Pen:
        return Pen(canvas, Stance.turned(Vec2d(0, 0), angle))

    pen, travel = pen_turned(0.0), seconds * toy.is_on
    if isinstance(toy, GateToy):
        _draw_gate(pen_turned(gates.axes_of(toy).angle - view_angle), toy.openness, colour)
    elif isinstance(toy, TimerToy):
        draw_dial(pen, toy, 0.95, colour)
    elif isinstance(toy, TapToy) and isinstance(toy.spec, machines.Spout):
        _draw_spout(pen_turned(taps.axes_of(toy).angle - view_angle), toy.is_on, travel)
    elif isinstance(toy, TapToy):
        _draw_drain(pen, toy.is_on, travel)
    elif isinstance(toy.spec, things.Platform):
        _draw_platform(pen, Vec2d(toy.spec.dx, toy.spec.dy).rotated(-view_angle), colour, travel)
    else:
        _draw_rotor(pen_turned(-5 * travel), colour if toy.is_on else STEEL)


def _draw_gate(pen: Pen, openness: float, colour: Colour) -> None:
    edge = -0.62 + 1.0 * openness
    pen.box(0, -0.04, 0.66, 1.24, STEEL, radius=0.06, outline=0.07)
    pen.box(0, (edge + 0.55) / 2, 0.56, 0.55 - edge, STEEL_LIGHT, radius=0.04)
    for slat in range(1, math.ceil((0.4 - edge) / 0.26)):
        pen.box(0, edge + 0.14 + slat * 0.26, 0.56, 0.04, STEEL_DARK)
    pen.box(0, edge + 0.08, 0.6, 0.18, colour, radius=0.05)
    pen.box(0, 0.62, 0.86, 0.24, BRASS, radius=0.1)


def _draw_spout(pen: Pen, is_on: bool, travel: float) -> None:
    _draw_drops(pen, (-0.14, 0.14, 0.0) if is_on else (), 0.05, travel)
    pen.box(0, 0.48, 0.46, 0.6, BRASS, radius=0.1)
    pen.box(0, 0.2, 0.72, 0.22, STEEL_LIGHT, radius=0.1)


def _draw_drain(pen: Pen, is_on: bool, travel: float) -> None:
    _draw_drops(pen, (-0.3, 0.3, 0.0) if is_on else (), 0.6, travel)
    pen.box(0, -0.36, 1.3, 0.4, STEEL_LIGHT, radius=0.14)
    for x in (-0.39, -0.13, 0.13, 0.39):
        pen.box(x, -0.36, 0.14 if is_on else 0.04, 0.26, INK, radius=0.05)


def _draw_drops(pen: Pen, xs: tuple[float, ...], top: float, travel: float) -> None:
    for index, x in enumerate(xs):
        share = (2 * travel + (index + 0.5) / len(xs)) % 1
        pen.oval(x, top - 0.8 * share, 0.22, 0.34, faded(_WATER, min(1.0, 4 * (1 - share))))


def _draw_platform(pen: Pen, way: Vec2d, colour: Colour, travel: float) -> None:
    way = way.normalized()
    for step in range(-2, 3):
        pen.disc(*(way * 0.36 * step), 0.06, STEEL)
    pen.box(*(way * 0.35 * math.sin(3 * travel)), 1.0, 0.32, colour, radius=0.14)


def _draw_rotor(pen: Pen, colour: Colour) -> None:
    for turn in (0, math.tau / 3, -math.tau / 3):
        pen.oval(*Vec2d(0.42, 0).rotated(turn), 0.7, 0.42, colour, turn + 0.4)
    pen.disc(0, 0, 0.18, STEEL_LIGHT)
