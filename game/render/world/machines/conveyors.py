"""Conveyors: a ribbed belt round two rollers, with arrows that run along between them."""

import math

from game.render.colours import INK, faded, mix
from game.render.world.frame import Frame
from game.render.world.machines.materials import (
    BRASS,
    BRASS_DARK,
    BRASS_LIGHT,
    STEEL,
    STEEL_DARK,
    STEEL_LIGHT,
    draw_boss,
)
from game.render.world.pen import Pen
from game.sim.machines.conveyor import THICKNESS, ConveyorToy
from game.sim.toys.stance import Stance
from game.sim.tuning import TICK

_BELT = 0.2  # tiles thick
_RIB_GAP = 0.9  # tiles; over twice what the fastest belt goes in a frame, or it would seem to back
_ARROW_GAP = 1.5
_ROLLER = THICKNESS / 2 - _BELT + 0.06  # radius


def draw_conveyor(frame: Frame, toy: ConveyorToy) -> None:
    stance, width = Stance.turned(*frame.pose(toy.row)), toy.spec.width
    if not frame.view.sees(*stance.origin, width / 2):
        return
    pen, half = Pen(frame, stance), toy.belt.half_length
    travel = toy.travel - toy.belt.speed * TICK * (1 - frame.blend)
    pen.box(0, 0, width, THICKNESS, INK, radius=THICKNESS)
    pen.box(0, 0, width - 2 * _BELT, THICKNESS - 2 * _BELT, STEEL_DARK, radius=THICKNESS)
    _draw_ribs(pen, half, travel)
    _draw_arrows(pen, toy, half - _ROLLER - 0.2, travel)
    turn = -travel / (THICKNESS / 2)
    for x in (-half, half):
        draw_boss(pen, x, 0, _ROLLER, BRASS)
        dx, dy = math.cos(turn) * 0.17, math.sin(turn) * 0.17
        pen.line((x - dx, -dy), (x + dx, dy), 0.1, BRASS_DARK)


def draw_sunken_conveyors(frame: Frame) -> None:
    """Call after the land, which hides one that is laid in a floor."""
    for toy in frame.world.signals.machines:
        if isinstance(toy, ConveyorToy) and toy.is_sunken:
            draw_conveyor(frame, toy)


def _draw_ribs(pen: Pen, half: float, travel: float) -> None:
    """Evenly, and clockwise from the left end of the top."""
    radius = (THICKNESS - _BELT) / 2
    lap = 2 * half + math.pi * radius  # one run and one roller
    count = round(lap / _RIB_GAP)
    for rib in range(count):
        along = (travel + rib * lap / count) % lap
        turn = max(0.0, along - 2 * half) / radius
        x, y = min(along - half, half) + radius * math.sin(turn), radius * math.cos(turn)
        for side in (-1, 1):
            pen.oval(x * side, y * side, 0.36, 0.12, STEEL_LIGHT, -turn)


def _draw_arrows(pen: Pen, toy: ConveyorToy, room: float, travel: float) -> None:
    """They point the way of its top even when it is off, and light up when it runs."""
    way, colour = math.copysign(0.1, toy.spec.speed), mix(STEEL, BRASS_LIGHT, toy.power)
    x = travel / 2 % _ARROW_GAP - room
    while x < room and toy.spec.speed:
        tint = faded(colour, min(1.0, (room - abs(x)) * 3))
        for y in (-0.15, 0.15):
            pen.line((x - way, y), (x + way, 0), 0.12, tint)
        x += _ARROW_GAP
