"""Plates, levers, floats, zones and timers. What moves on each has the colour of its signal."""

import functools
import itertools
import math

import shapely
from pymunk import Vec2d
from shapely.ops import substring

from game.level.model import SIZES
from game.render.colours import CREAM, INK, WHITE, Colour, faded, mix
from game.render.world.frame import Frame
from game.render.world.machines.materials import (
    BRASS,
    BRASS_DARK,
    BRASS_LIGHT,
    LINE,
    STEEL,
    STEEL_DARK,
    STEEL_LIGHT,
    colour_of,
    draw_boss,
    draw_part,
    lit,
    seconds_since_switch,
    thrown,
)
from game.render.world.pen import Pen
from game.sim.machines.plates import PlateToy
from game.sim.machines.senders import LEVER_HEIGHT, FloatToy, LeverToy, TimerToy, ZoneToy
from game.sim.toys.stance import Stance
from game.sim.tuning import TICK_RATE

DIAL_RADIUS = 0.95  # tiles, as are the rest
GAUGE_REACH = 1.0  # above a float's point, and below
SCALES_DEPTH = 0.95  # under a plate

_CAP_THICKNESS, _CAP_RISE = 0.62, 0.4
_GIVE = 0.75  # the share of its travel that a plate goes under a load that is not quite enough
_PIP = 0.66
_LEAN = 0.62  # radians
_DIAL_STEPS = 20


def draw_plate(frame: Frame, toy: PlateToy) -> None:
    """Its cap, which sinks into the bed. That is drawn later, since it lies over the land."""
    pen, colour = Pen(frame, toy.stance), colour_of(frame, toy)
    sunk = max(thrown(frame, toy), _GIVE * min(1.0, toy.load))
    rise = _CAP_RISE * (1 - 0.55 * sunk) - _CAP_THICKNESS / 2
    _along_pad(pen, toy, rise, 0.42, _CAP_THICKNESS, INK)
    _along_pad(pen, toy, rise, 0.42, _CAP_THICKNESS - 2 * LINE, colour)
    _along_pad(pen, toy, rise + 0.13, 0.5, 0.07, mix(colour, WHITE, 0.7))


def draw_plate_bed(frame: Frame, toy: PlateToy) -> None:
    """With a pip for each size of jelly that it needs; or a bar, if no jelly is so big."""
    pen, colour, width = Pen(frame, toy.stance), colour_of(frame, toy), scales_width(toy)
    (columns, rows), load = _pip_grid(toy), 1.0 if toy.is_sending else min(1.0, toy.load)
    height = 1.4 + (rows - 1) * _PIP
    draw_part(pen, 0, 0.78 - SCALES_DEPTH - height / 2, width, height, STEEL_DARK, 0.5)
    _along_pad(pen, toy, -0.19, 0.1, 0.42, INK)
    _along_pad(pen, toy, -0.19, 0.1, 0.42 - 2 * LINE, STEEL)
    left, weight = 1.15 - width / 2, toy.spec.weight
    if weight > max(SIZES):
        length = columns * _PIP
        pen.box(left + length / 2, -SCALES_DEPTH, length, 0.5, INK, radius=0.25)
        filled = 0.14 + (length - 0.34) * load
        pen.box(left + 0.1 + filled / 2, -SCALES_DEPTH, filled, 0.3, colour, radius=0.15)
    elif columns:
        for pip in range(math.ceil(weight)):
            row, column = divmod(pip, columns)
            share = max(0.0, min(1.0, load * math.ceil(weight) - pip))
            _draw_pip(pen, left + (column + 0.5) * _PIP, -SCALES_DEPTH - row * _PIP, colour, share)


def scales_width(toy: PlateToy) -> float:
    return 1.3 + _pip_grid(toy)[0] * _PIP


def _pip_grid(toy: PlateToy) -> tuple[int, int]:
    """Columns and rows. One that any jelly can press has only its badge."""
    count = math.ceil(toy.spec.weight)
    if count > max(SIZES):
        return 3, 1
    rows = 2 if count > 3 and 1.3 + count * _PIP > toy.spec.width else 1
    return math.ceil(count / rows) * (count > 1), rows


def _draw_pip(pen: Pen, x: float, y: float, colour: Colour, share: float) -> None:
    """A tiny jelly, which wakes when its weight is there."""
    is_awake = share > 0.95
    pen.oval(x, y, 0.7, 0.62, INK)
    pen.oval(x, y, 0.58, 0.5, colour if is_awake else mix(STEEL, colour, 0.5 * share))
    for eye in (x - 0.11, x + 0.11):
        pen.oval(eye, y + 0.02, *((0.1, 0.18) if is_awake else (0.15, 0.06)), INK)


def _along_pad(
    pen: Pen, toy: PlateToy, rise: float, inset: float, thickness: float, colour: Colour
) -> None:
    for (x, y), (far_x, far_y) in itertools.pairwise(_pad_of(toy.pad, inset)):
        pen.line((x, y + rise), (far_x, far_y + rise), thickness, colour)


@functools.lru_cache(maxsize=256)
def _pad_of(pad: shapely.LineString, inset: float) -> list[tuple[float, ...]]:
    """Short of each end, and with no more corners than its curve needs."""
    inset = min(inset, pad.length / 2 - 0.01)
    return list(substring(pad, inset, pad.length - inset).simplify(0.02).coords)


def draw_lever(frame: Frame, toy: LeverToy) -> None:
    pen, colour = Pen(frame, toy.stance), colour_of(frame, toy)
    lean = _LEAN * (2 * thrown(frame, toy) - 1)
    x, y = Vec2d(0, LEVER_HEIGHT + 0.15).rotated(-lean) + (0, 0.1)
    pen.line((0, 0.1), (x, y), 0.32, INK)
    pen.line((0, 0.1), (x, y), 0.32 - 2 * LINE, STEEL_LIGHT)
    draw_boss(pen, x, y, 0.42, colour)
    pen.oval(x - 0.11, y + 0.14, 0.22, 0.12, mix(colour, WHITE, 0.8), 0.6)
    draw_boss(pen, 0, -0.1, 0.78, BRASS)
    pen.disc(0, -0.1, 0.52, BRASS_DARK, outline=0.08)
    draw_boss(pen, 0, 0.14, 0.2, BRASS_LIGHT)


def draw_float(frame: Frame, toy: FloatToy) -> None:
    """A bob on a gauge, with a mark at the level that switches it."""
    pen, colour = Pen(frame, toy.stance), colour_of(frame, toy)
    draw_part(pen, 0, 0, 0.5, 2 * GAUGE_REACH + 0.5, CREAM, 0.25)
    for y in (-0.75, -0.5, -0.25, 0.25, 0.5, 0.75):
        pen.box(0, y * GAUGE_REACH, 0.2, 0.05, STEEL_DARK)
    for side in (-1, 1):
        pen.line((side * 0.6, 0), (side * 0.82, 0), 0.26, INK)
        pen.line((side * 0.6, 0), (side * 0.82, 0), 0.12, colour)
    y = max(0.2 - GAUGE_REACH, min(GAUGE_REACH - 0.45, toy.depth))
    pen.oval(0, y, 1.0, 0.8, INK)
    pen.oval(0, y, 1.0 - 2 * LINE, 0.8 - 2 * LINE, colour)
    pen.box(0, y, 0.82, 0.17, CREAM, radius=0.06)


def draw_zone(frame: Frame, toy: ZoneToy) -> None:
    """Only its corners, as in a viewfinder. They close in while a jelly is there."""
    pen, inset = Pen(frame, toy.stance), 0.15 + 0.15 * thrown(frame, toy)
    x, y = (max(0.1, side / 2 - inset) for side in toy.size)
    arm, strength = min(0.8, 0.6 * x, 0.6 * y), 1.0 if toy.is_sending else 0.7
    for width, colour in (0.22, faded(INK, 0.3)), (0.12, faded(colour_of(frame, toy), strength)):
        for right, up in itertools.product((-1, 1), repeat=2):
            corner = right * x, up * y
            pen.line(corner, (right * (x - arm), up * y), width, colour)
            pen.line(corner, (right * x, up * (y - arm)), width, colour)


def draw_timer(frame: Frame, toy: TimerToy) -> None:
    """An alarm clock, which shakes as its time runs out."""
    since = seconds_since_switch(frame, toy)
    is_ringing = toy.when and not (toy.is_sending or frame.style.reduced_motion) and since < 0.5
    shake = 0.3 * (0.5 - since) * math.sin(since * 60) if is_ringing else 0.0
    pen = Pen(frame, Stance.turned(toy.stance.origin, toy.stance.angle + shake))
    for side in (-1, 1):
        draw_boss(pen, side * 0.66, 0.72, 0.36, BRASS_LIGHT)
    draw_boss(pen, 0, 0, DIAL_RADIUS, BRASS)
    draw_dial(pen, toy, DIAL_RADIUS - 0.2, colour_of(frame, toy))


def draw_dial(pen: Pen, toy: TimerToy, radius: float, colour: Colour) -> None:
    """The time that is left, as an arc. While it waits to send, a dull one fills up."""
    share = toy.share_left
    if toy.ticks_to_wait:
        share = max(0.0, 1 - toy.ticks_to_wait / max(toy.span, toy.spec.delay * TICK_RATE))
    pen.disc(0, 0, radius, INK)
    pen.disc(0, 0, 0.86 * radius, STEEL_DARK, outline=0.34 * radius)
    steps = math.ceil(share * _DIAL_STEPS)
    turns = [math.tau * min(share, step / _DIAL_STEPS) for step in range(steps + 1)]
    arc = [Vec2d(0, 0.69 * radius).rotated(turn) for turn in turns]
    for start, end in itertools.pairwise(arc):
        pen.line(start, end, 0.34 * radius, lit(colour, toy.is_sending))
    pen.line((0, 0), arc[-1], 0.15 * radius, CREAM)
    pen.disc(0, 0, 0.19 * radius, CREAM)
