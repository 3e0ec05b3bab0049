"""A boss's lash, its gobs and its breath. What harms is dark with bright tips, as spikes are."""

import cmath
import math

from game.level.bosses import BUILDS
from game.render.colours import CREAM, HAZARD, HAZARD_TIP, Colour, faded
from game.render.world.creatures.boss.features import curl, paler
from game.render.world.creatures.brush import Brush
from game.render.world.frame import Frame
from game.sim.bosses import attacks
from game.sim.bosses.state import BossToy, Turn

_JOINT = 0.9  # tiles along a lash, between barbs
_STREAKS = 16
_SHOULDER = 1.0  # half widths from its middle, at which an arm leaves its body


def draw_weapon(frame: Frame, boss: BossToy, turn: Turn, colour: Colour) -> None:
    if not turn.is_acting:
        return
    world = Brush.of_world(frame)
    match turn.spec.do:
        case "lash" if BUILDS[boss.spec.look].has_arms:
            ends = attacks.lash_root(boss, turn), attacks.lash_tip(boss, turn, frame.blend)
            root, tip = complex(*ends[0]), complex(*ends[1])
            _draw_arm(world, boss, root, tip, colour, frame.time)
            if turn.spec.dx or turn.spec.dy:
                _draw_ink(world.moved(root, frame.time, min(1.0, abs(tip - root) / 4) + 1e-3))
        case "lash":
            ends = attacks.lash_root(boss, turn), attacks.lash_tip(boss, turn, frame.blend)
            _draw_lash(world, complex(*ends[0]), complex(*ends[1]), colour, frame.time)
        case "spit":
            for number, _, place in attacks.gobs(boss, turn, frame.blend):
                _draw_gob(world.moved(complex(*place), frame.time * 7 + number), colour)
        case "gulp":
            _draw_breath(world, boss, boss.half_width + turn.spec.reach, -frame.time)
        case "roar":
            _draw_breath(world, boss, boss.half_width * 2.2, frame.time)


def _draw_lash(world: Brush, root: complex, tip: complex, colour: Colour, time: float) -> None:
    length, way = abs(tip - root), cmath.rect(1.0, cmath.phase(tip - root))
    joints = math.ceil(length / _JOINT) + 1
    alongs = [max(0.0, length - _JOINT * n) for n in reversed(range(joints))]
    points = [
        root + way * complex(along, 0.14 * math.sin(along * 0.9 - time * 12)) for along in alongs
    ]
    widths = attacks.LIMB * 2.3, attacks.LIMB * 1.4
    world.limb(points, widths, CREAM, 0.15)
    world.limb(points, widths, HAZARD, 0.09)
    for number, point in enumerate(reversed(points[1:])):
        barb = point + way * complex(0.2, 0.66 * (-1) ** number)
        world.line([point, barb], 0.3, HAZARD)
        world.disc(barb, 0.11, HAZARD_TIP)
    world.limb(points, widths, colour, -0.08)
    world.disc(points[-1], 0.24, HAZARD_TIP)


def _draw_arm(
    world: Brush, boss: BossToy, root: complex, tip: complex, colour: Colour, time: float
) -> None:
    """Thicker than the line that harms, by enough to cover that however it writhes."""
    length, way = abs(tip - root), cmath.rect(1.0, cmath.phase(tip - root))
    middle, shoulder = complex(*boss.stance.origin), boss.half_width * _SHOULDER
    backs = [_JOINT * n for n in reversed(range(int(length / _JOINT) + 1))]
    waves = (0.3j * math.sin(back * 0.55 + time * 9) * min(1.0, back / 4) for back in backs)
    points = [tip + way * (wave - back) for back, wave in zip(backs, waves, strict=True)]
    if len(points := [point for point in points if abs(point - middle) > shoulder]) < 2:
        return
    widths, hook = (attacks.LIMB * 4.2, attacks.LIMB * 2), curl(tip, way * 2.2, 2.4, 2.6)
    for point in points[1::2]:
        world.limb([point, point + way * 0.9j, point + way * (1.3j - 0.2)], (0.6, 0.25), HAZARD)
        world.disc(point + way * (1.3j - 0.2), 0.13, HAZARD_TIP)
    for paint, grown in (HAZARD, 0.1), (paler(colour, 0.12), 0.0):
        world.limb(points, widths, paint, grown)
        world.limb(hook, (widths[1], 0.3), paint, grown)
    for number, point in enumerate(points):
        girth = widths[0] + (widths[1] - widths[0]) * number / len(points)
        world.disc(point - way * 0.3j * girth, 0.19 * girth, CREAM)
        world.disc(point - way * 0.3j * girth, 0.1 * girth, HAZARD_TIP)


def _draw_ink(cloud: Brush) -> None:
    """That an arm comes out of, far from its body."""
    for number in range(6):
        puff = cmath.rect(1.2, number * math.tau / 6)
        cloud.disc(puff, 1.1 + 0.3 * (number % 2), faded(HAZARD, 0.85), blur=0.2)
    cloud.disc(0j, 1.4, HAZARD)


def _draw_gob(gob: Brush, colour: Colour) -> None:
    gob.disc(0j, attacks.GOB + 0.07, CREAM)
    for number in range(7):
        tip = cmath.rect(attacks.GOB + 0.2, number * math.tau / 7)
        gob.line([tip / 2, tip], 0.28, HAZARD)
        gob.disc(tip, 0.11, HAZARD_TIP)
    gob.disc(0j, attacks.GOB, HAZARD)
    gob.disc(0j, attacks.GOB * 0.55, colour)


def _draw_breath(world: Brush, boss: BossToy, reach: float, time: float) -> None:
    """Streaks that fly out as far as `reach`, or in from there if time runs backward."""
    middle, least = complex(*boss.stance.origin), boss.half_width * 0.8
    for number in range(_STREAKS):
        share, way = (
            (time * 1.8 + number * 0.382) % 1,
            cmath.rect(1.0, number * math.tau / _STREAKS),
        )
        end = least + (reach - least) * share
        strength = math.sin(share * math.pi)
        world.line(
            [middle + way * (end - 1.6 * strength), middle + way * end],
            0.2,
            faded(CREAM, 0.8 * strength),
        )
