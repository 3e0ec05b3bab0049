"""Mill wheels and sails, and the water that runs off them."""

import itertools
import math

from pymunk import Vec2d

from game.render.colours import CREAM, WHITE, WOOD, WOOD_DARK, WOOD_LIGHT, faded, mix, rgb
from game.render.world.frame import Frame
from game.render.world.machines.materials import BRASS, LINE, STEEL, STEEL_DARK, draw_boss
from game.render.world.machines.mounts import distant
from game.render.world.pen import Pen
from game.sim.machines.paddles import blade_of
from game.sim.machines.wheel import WheelToy
from game.sim.toys.stance import Stance
from game.sim.tuning import TICK

_STAVES = mix(WOOD, WOOD_DARK, 0.4)
_STRIPE = rgb("58b7d8")
_HOOP, _HOOP_SIDES = 0.6, 36  # tiles wide
_PANEL = 1.1  # tiles of sail, from one batten to the next
_DRYING = 1.8  # seconds for which a paddle drips
_DRIP_LIFE, _DRIP_FALL = 0.45, 14.0  # seconds, and tiles/s^2
_DRIPS = 3  # from each paddle at once


def draw_wheel(frame: Frame, toy: WheelToy) -> None:
    wheel, (centre, angle) = toy.spec, frame.pose(toy.row)
    if not frame.view.sees(*centre, wheel.radius + 2):
        return
    # In these, a paddle lies along x.
    turns = (angle + math.tau * paddle / wheel.paddles for paddle in range(wheel.paddles))
    stances = [Stance.turned(centre, turn) for turn in turns]
    pens = [Pen(frame, stance) for stance in stances]
    (_draw_mill if wheel.look == "mill" else _draw_sails)(frame, toy, pens)
    # Steel for one that is driven, so that it is known for something that will not give way.
    draw_boss(pens[0], 0, 0, 0.85, STEEL if wheel.spin else BRASS)
    pens[0].box(0, 0, 0.45, 0.45, STEEL_DARK if wheel.spin else WOOD_DARK, radius=0.1)
    if not frame.style.reduced_motion:
        _draw_drips(frame, toy, stances)


def _draw_mill(frame: Frame, toy: WheelToy, pens: list[Pen]) -> None:
    root, tip, half = blade_of(toy.spec)
    _draw_hoop(frame, toy, tip - _HOOP / 2 - 0.15)
    for pen in pens:
        x, length = (root + tip - 0.4) / 2, tip - root + 0.4
        pen.box(x, 0, length, 2 * half + 0.04, WOOD_DARK, radius=0.2)
        pen.box(x, 0, length - 2 * LINE, 2 * (half - LINE) + 0.04, WOOD, radius=0.13)
        pen.box(tip - 0.5, 0, 0.18, 2 * half - LINE, WOOD_DARK)
    pens[0].disc(0, 0, root + 0.02, WOOD_DARK)
    pens[0].disc(0, 0, root - LINE, WOOD)
    pens[0].disc(0, 0, root * 0.88 - 0.25, _STAVES)
    for pen in pens:
        pen.box(root / 2, 0, root - 0.3, 0.34, WOOD, radius=0.1)
        pen.disc(root * 0.94 - 0.17, 0, 0.1, WOOD_LIGHT)


def _draw_hoop(frame: Frame, toy: WheelToy, radius: float) -> None:
    """It is behind the paddles, and pale, since nothing meets it.

    In short lines, which fill far fewer pixels than a ring's square would.
    """
    centre, angle = frame.pose(toy.row)
    turns = (angle + math.tau * side / _HOOP_SIDES for side in range(_HOOP_SIDES + 1))
    corners = [centre + Vec2d(radius, 0.0).rotated(turn) for turn in turns]
    colour = distant(frame, WOOD_LIGHT)
    for start, end in itertools.pairwise(corners):
        frame.canvas.line(start, end, _HOOP, colour)


def _draw_sails(frame: Frame, toy: WheelToy, pens: list[Pen]) -> None:
    root, tip, half = blade_of(toy.spec)
    length, count = tip - root + half, max(2, round((tip - root) / _PANEL))
    panel = (length - 0.2) / count
    for pen in pens:
        pen.box(tip - length / 2, 0, length, 2 * half + 0.04, WOOD_DARK, radius=0.42)
        for number in range(count):
            x, colour = tip - 0.1 - panel * (number + 0.5), CREAM if number % 2 else _STRIPE
            pen.box(x, 0, panel - 0.06, 2 * half - 0.16, colour, radius=0.14 if number else 0.32)
        pen.line((0, 0), (tip - 0.4, 0), 0.16, WOOD_DARK)


def _draw_drips(frame: Frame, toy: WheelToy, stances: list[Stance]) -> None:
    """They follow from the clock alone, so nothing is kept for them."""
    (root, tip, _), paddles = blade_of(toy.spec), toy.paddles
    spin, colour = toy.rim_speed / tip, mix(frame.palette.water, WHITE, 0.45)
    for paddle, stance in enumerate(stances):
        dry_for = (frame.world.tick - paddles.wetted_at[paddle] + frame.blend) * TICK
        if paddles.are_wet[paddle] or not 0 <= dry_for < _DRYING + _DRIP_LIFE:
            continue
        for drip in range(_DRIPS):
            age = (frame.time / _DRIP_LIFE + drip * 0.37 + paddle * 0.23) % 1 * _DRIP_LIFE
            wetness = min(1.0, 1 - (dry_for - age) / _DRYING) * (1 - (age / _DRIP_LIFE) ** 3)
            if wetness > 0:
                arm = (stance.right * (tip - (tip - root) * 0.3 * drip)).rotated(-spin * age * 0.6)
                x, y = stance.origin + arm - toy.stance.up * (0.3 + _DRIP_FALL * age * age / 2)
                width = 0.1 + 0.16 * wetness
                tint = faded(colour, min(1.0, 3 * wetness))
                frame.canvas.oval(x, y, width, width * (1.2 + 2 * age), tint, toy.stance.angle)
