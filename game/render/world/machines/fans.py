"""Fans: a propeller seen from a little above, and streaks or bubbles as far as its wind gets."""

import math

from game.render.colours import INK, WHITE, faded, mix
from game.render.world.frame import Frame
from game.render.world.machines.materials import (
    BRASS,
    BRASS_DARK,
    BRASS_LIGHT,
    LINE,
    STEEL,
    STEEL_DARK,
    STEEL_LIGHT,
    draw_boss,
    draw_part,
)
from game.render.world.pen import Pen
from game.sim.machines.fan import MOUTH, FanToy
from game.sim.machines.wind import Wind
from game.sim.toys.stance import Stance
from game.sim.tuning import TICK

_BLADES, _ROTOR_WIDTH = 3, 3.0  # a wider fan has a row of rotors
_SPIN = 17.0  # rad/s; with three blades, slow enough never to seem to turn back
_HUB = 0.85  # tiles over its point
_STREAK_GAP, _STREAK_SPEED = 2.6, 0.7  # tiles along a lane; share of the wind's speed
_SHADOW = faded(STEEL_DARK, 0.25)
_SCATTER = 0.618  # the golden ratio, so that no two lanes keep step


def draw_fan(frame: Frame, toy: FanToy) -> None:
    fan, middle = toy.spec, Stance.turned(*frame.pose(toy.row))
    if not frame.view.sees(*middle.origin, (fan.reach + fan.width) / 2):
        return
    pen = Pen(frame, middle.raised(-fan.reach / 2))
    seconds = toy.travel - toy.power * TICK * (1 - frame.blend)
    if toy.power:
        _draw_wind(pen, toy.wind, 0.0 if frame.style.reduced_motion else seconds)
    count = max(1, round(fan.width / _ROTOR_WIDTH))
    for rotor in range(count):
        x = fan.width * ((rotor + 0.5) / count - 0.5)
        _draw_rotor(pen, x, fan.width / count / 2 - 0.1, seconds * _SPIN + rotor + 0.5, toy.power)
    draw_part(pen, 0, 0.08, fan.width, 0.5, STEEL_DARK)
    pen.box(0, 0.19, fan.width - 0.4, 0.08, STEEL, radius=0.04)


def _draw_rotor(pen: Pen, x: float, span: float, turn: float, power: float) -> None:
    draw_part(pen, x, 0.45, 0.7, 0.7, STEEL)
    pen.oval(x, _HUB, 2 * span, 0.4 * span + 0.2, faded(BRASS_LIGHT, 0.4 * power))
    turns = (turn + math.tau * blade / _BLADES for blade in range(_BLADES))
    for depth, across in sorted(((math.sin(t), math.cos(t)) for t in turns), reverse=True):
        dx, dy = across * span / 2, depth * span / 9
        length, slant = 2 * math.hypot(dx, dy) + 0.15, math.atan2(dy, dx)
        colour = mix(BRASS, BRASS_DARK, max(0.0, depth))  # the far ones are in shade
        pen.oval(x + dx, _HUB + dy, length + 2 * LINE, 0.36 + 2 * LINE, INK, slant)
        pen.oval(x + dx, _HUB + dy, length, 0.36, colour, slant)
    draw_boss(pen, x, _HUB + 0.08, 0.28, STEEL_LIGHT)


def _draw_wind(pen: Pen, wind: Wind, seconds: float) -> None:
    """Each streak is born at the blades and dies where its lane ends."""
    reach = wind.fan.reach
    for lane, length in enumerate(wind.lanes):
        end, stagger = min(length, reach), lane * _SCATTER % 1
        blown = seconds * wind.speed * _STREAK_SPEED / _STREAK_GAP
        gone, share = divmod(blown + stagger, 1)
        for number in range(math.ceil(end / _STREAK_GAP)):
            luck = (number - gone + lane * lane * 0.37) * _SCATTER % 1  # the same all the way up
            y = MOUTH + (number + share + 0.3 * luck) * _STREAK_GAP
            if (size := min(1.0, y - MOUTH, end - y) * wind.power) > 0:
                x = wind.middle_of(lane) + (luck - 0.5) * 0.55 + 0.08 * math.sin(y + luck * 6)
                strength = 1 - 0.45 * y / reach
                (_draw_bubbles if wind.is_water else _draw_streak)(pen, x, y, size, strength)


def _draw_streak(pen: Pen, x: float, y: float, size: float, strength: float) -> None:
    """With a shadow, so that it shows against a pale sky."""
    length = 2.3 * size * strength
    pen.oval(x + 0.04, y, 0.19, length + 0.1, faded(_SHADOW, size))
    pen.oval(x, y, 0.13, length, faded(WHITE, 0.9 * size))


def _draw_bubbles(pen: Pen, x: float, y: float, size: float, strength: float) -> None:
    for dx, dy, radius in ((0.0, 0.0, 0.26), (0.2, -0.7, 0.17), (-0.15, -1.3, 0.11)):
        pen.disc(x + dx, y + dy * size, radius * size * strength + 0.04, faded(WHITE, size), 0.06)
