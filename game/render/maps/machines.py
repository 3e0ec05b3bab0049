"""A machine's mark on a map. What moves on it has the colour of its signal."""

import cmath
import math

from game.level import machines
from game.level.things import Thing
from game.render.colours import CREAM, INK, WOOD, WOOD_DARK, Colour, rgb
from game.render.maps.pen import CIRCLE, SIDES, Pen
from game.render.world.machines.materials import BRASS, STEEL, STEEL_DARK, STEEL_LIGHT

_WATER = rgb("bfeeff")
_DASH, _DASH_PIXELS = 0.6, 8  # the least length of one, in tiles and in pixels
_MOST_DASHES = 12  # on one side of a zone


def draw_machine(pen: Pen, machine: Thing, colour: Colour) -> None:
    match machine:
        case machines.Plate():
            pen.box(0j, machine.width + 0.4, 0.3, STEEL_DARK, INK)
            pen.box(0.3j, machine.width - 0.2, 0.35, colour, INK)
        case machines.Lever():
            knob = complex(0.7 if machine.on else -0.7, 1.7)
            pen.line((0.2j, knob), 0.3)
            pen.shape((0.8 * z for z in CIRCLE[:13]), STEEL, INK)
            pen.oval(knob, 0.8, 0.8, colour, INK)
        case machines.Float():
            pen.line((-1.2j, 1.2j), 0.2)
            pen.oval(0j, 1.4, 1.4, CREAM, INK)
            pen.shape((-0.7 * z for z in CIRCLE[:13]), colour)
        case machines.Timer():
            pen.oval(0j, 1.9, 1.9, colour, INK)
            pen.oval(0j, 1.3, 1.3, CREAM)
            pen.line((0.55j, 0j, 0.4 - 0.2j), 0.16)
        case machines.Zone():
            _zone(pen, machine, colour)
        case machines.Gate():
            _gate(pen, machine, colour)
        case _:
            _draw_mover(pen, machine, colour)


def _draw_mover(pen: Pen, machine: Thing, colour: Colour) -> None:
    """One that moves water or bodies."""
    match machine:
        case machines.Spout():
            _spout(pen, machine, colour)
        case machines.Drain():
            pen.box(0j, 2.0, 0.7, colour, INK)
            for x in (-0.55, 0, 0.55):
                pen.line((x - 0.22j, x + 0.22j), 0.24)
        case machines.Fan():
            _fan(pen, machine, colour)
        case machines.Conveyor():
            pen.box(-0.45j, machine.width, 0.9, STEEL_DARK, INK)
            way, count = math.copysign(1, machine.speed), int(machine.width / 1.2)
            for number in range(count):
                _arrow(pen, (number - (count - 1) / 2) * 1.2 - 0.45j, 0.32 * way, colour)
        case machines.Wheel():
            _wheel(pen, machine, colour)


def _zone(pen: Pen, zone: machines.Zone, colour: Colour) -> None:
    corner = complex(zone.width, zone.height) / 2
    corners = corner, -corner.conjugate(), -corner, corner.conjugate()
    length = max(_DASH, _DASH_PIXELS / pen.sheet.scale)
    for start, end in zip(corners, (*corners[1:], corner), strict=True):
        steps = 2 * min(_MOST_DASHES, round(abs(end - start) / length / 2)) + 1
        for step in range(0, steps, 2):
            dash = [start + (end - start) * (step + n) / steps for n in (0, 1)]
            pen.line(dash, 0.3)
            pen.line(dash, 0.16, colour)


def _gate(pen: Pen, gate: machines.Gate, colour: Colour) -> None:
    pen.box(0j, gate.width, gate.height, STEEL, INK)
    along = 1j if gate.height >= gate.width else 1 + 0j
    thickness, length = sorted((gate.width, gate.height))
    across, count = along * 1j * thickness / 2, max(2, round(length / 1.2))
    for number in range(count):
        middle = along * length * ((number + 0.5) / count - 0.5)
        pen.line((middle - across, middle + across), length / count / 2, colour)


def _spout(pen: Pen, spout: machines.Spout, colour: Colour) -> None:
    """With the first of its drops, which leave as its water does."""
    velocity = complex(spout.vx, spout.vy)
    way = velocity / abs(velocity) if velocity else -1j
    for step in (0.7, 1.5, 2.3):
        pen.oval(way * step - 0.1j * step * step, 0.45, 0.6, _WATER, STEEL_DARK)
    pen.shape((way * z for z in (-1.3 - 0.4j, -0.4j, 0.4j, -1.3 + 0.4j)), BRASS, INK)
    pen.shape((way * z for z in (-0.4 - 0.65j, -0.65j, 0.65j, -0.4 + 0.65j)), colour, INK)


def _fan(pen: Pen, fan: machines.Fan, colour: Colour) -> None:
    count = max(1, round(fan.reach / 2))
    for number in range(1, count + 1):
        place = 1j * (0.6 + (fan.reach - 1) * number / count)
        _arrow(pen, place, 0.55j, STEEL_DARK, 0.34)
        _arrow(pen, place, 0.55j, STEEL_LIGHT)
    pen.box(0.35j, fan.width, 0.7, STEEL_DARK, INK)
    for side in SIDES:
        pen.oval(side * fan.width / 4.4 + 0.4j, fan.width / 2.4, 0.4, colour)


def _wheel(pen: Pen, wheel: machines.Wheel, colour: Colour) -> None:
    for number in range(wheel.paddles):
        way = cmath.rect(1.0, math.tau * number / wheel.paddles)
        if wheel.look == "sails":
            sail = 1.2 + 0j, wheel.radius + 0j, wheel.radius - 1j, 1.2 - 0.6j
            pen.shape((way * z for z in sail), CREAM, INK)
        pen.line((0j, way * wheel.radius), 0.55)
        pen.line((0j, way * (wheel.radius - 0.1)), 0.35, WOOD)
    pen.oval(0j, 2 * wheel.hub, 2 * wheel.hub, WOOD_DARK, INK)
    pen.oval(0j, 1.2, 1.2, colour, INK)


def _arrow(pen: Pen, middle: complex, way: complex, colour: Colour, width: float = 0.2) -> None:
    pen.line((middle + way * z for z in (-0.5 + 1j, 0.5, -0.5 - 1j)), width, colour)
