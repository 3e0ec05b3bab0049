"""A gate: a shutter of steel slats, with arrows that show which way it draws back."""

import math

from game.render.colours import INK, Colour, faded
from game.render.world.frame import Frame
from game.render.world.machines.materials import (
    BRASS,
    BRASS_LIGHT,
    LINE,
    STEEL,
    STEEL_DARK,
    STEEL_LIGHT,
    colour_of,
    draw_boss,
    draw_part,
    lit,
)
from game.render.world.pen import Pen
from game.sim.machines.gates import GateToy
from game.sim.toys.stance import Stance

_HOUSING = 1.25  # tiles deep, past the end that it draws back into
_FOOT = 0.42  # tiles; the bar along its leading edge
_SLAT = 0.8


def axes_of(toy: GateToy) -> Stance:
    """At its middle, with up as the way that it opens."""
    return Stance.turned(toy.stance.origin, toy.stance.angle + toy.way.angle - math.pi / 2)


def housing_of(toy: GateToy) -> Stance:
    return axes_of(toy).raised(toy.length / 2 + _HOUSING / 2 - 0.1)


def is_sliding(toy: GateToy) -> bool:
    return toy.openness != toy.is_on and not toy.is_jammed


def edge_of(frame: Frame, toy: GateToy) -> float:
    """How far along its axes its leading edge is."""
    return toy.length * (toy.was_open + (toy.openness - toy.was_open) * frame.blend - 0.5)


def draw_gate(frame: Frame, toy: GateToy) -> None:
    pen, breadth, colour = Pen(frame, axes_of(toy)), toy.thickness, colour_of(frame, toy)
    edge, end = edge_of(frame, toy), toy.length / 2
    if toy.openness:  # its runners, which warn of where it will shut
        for width, ink in (0.16, faded(INK, 0.25)), (0.07, faded(STEEL_LIGHT, 0.7)):
            for side in (-1, 1):
                pen.box(side * (breadth / 2 - 0.1), 0, width, toy.length, ink)
    if end - edge > 2 * LINE:
        _draw_slab(pen, toy, edge, colour)
    if toy.when:
        draw_gate_housing(frame, toy)


def _draw_slab(pen: Pen, toy: GateToy, edge: float, colour: Colour) -> None:
    breadth, end = toy.thickness, toy.length / 2
    draw_part(pen, 0, (edge + end) / 2, breadth, end - edge, STEEL, 0.12)
    pen.box(0.2 - breadth / 2, (edge + end) / 2, 0.1, end - edge - 2 * LINE, STEEL_LIGHT)
    wing = min(0.24, breadth / 2 - 0.18)
    for slat in range(math.ceil((end - edge - _FOOT) / _SLAT)):
        seam = edge + _FOOT + slat * _SLAT
        pen.box(0, seam, breadth - 2 * LINE, 0.06, STEEL_DARK)
        if toy.when and slat % 3 != 1 and (y := seam + _SLAT / 2) < end - 0.2:
            for width, ink in (0.24, INK), (0.12, colour):
                for side in (-1, 1):
                    pen.line((side * wing, y - 0.11), (0, y + 0.11), width, ink)
    foot = min(_FOOT, end - edge)
    draw_part(pen, 0, edge + foot / 2, breadth, foot, colour, 0.12)


def draw_gate_housing(frame: Frame, toy: GateToy) -> None:
    """The box that it rolls into. One that is in the ground is drawn again over the land."""
    pen, width = Pen(frame, housing_of(toy)), max(_HOUSING, toy.thickness + 0.25)
    draw_part(pen, 0, 0, width, _HOUSING, BRASS, 0.42)
    pen.box(0, _HOUSING / 2 - 0.2, width - 0.7, 0.08, BRASS_LIGHT, radius=0.04)
    draw_boss(pen, 0, 0, 0.3, lit(colour_of(frame, toy), toy.is_on))
