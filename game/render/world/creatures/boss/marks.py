"""Signs for the player: where a stunt will strike, and where and how the boss can be hit."""

import cmath
import math

from game.render.colours import CREAM, GOLD, HAZARD, HAZARD_TIP, INK, JELLY, faded
from game.render.world.creatures.brush import Brush
from game.render.world.frame import Frame
from game.sim.bosses import attacks
from game.sim.bosses.state import BossToy, Turn, WeaknessToy
from game.sim.creatures.puppet import eased

_SPACING = 1.8  # tiles between the arrows along a way
_BADGE, _PIP = 2.3, 0.52  # tiles: from a weak spot to its badge, and from pip to pip
_MOST_PIPS = 8
_EMPTY = faded(CREAM, 0.3)


def draw_threat(frame: Frame, boss: BossToy, turn: Turn) -> None:
    world, spec = Brush.of_world(frame), turn.spec
    aim, up = complex(*boss.target_of(turn)), complex(*turn.up)
    grown, is_warning = eased(turn.share_of_warning(frame.blend) * 2.5), turn.ticks < turn.warning
    if spec.do == "charge" and spec.height:
        foot = world.moved(aim - up * boss.height / 2 * spec.scale, cmath.phase(up / 1j))
        _draw_landing(foot, boss.spec.width / 2 * spec.scale * grown, frame.idle_time)
    elif spec.do == "charge" and is_warning:
        start = complex(*boss.stance.origin)
        nose = cmath.rect(boss.half_width, cmath.phase(aim - start))
        _draw_way(world, start + nose, aim + nose, grown, 0.7)
    elif spec.do == "lash" and is_warning:
        _draw_way(world, complex(*attacks.lash_root(boss, turn)), aim, grown, 0.36)
    elif spec.do == "spit":
        for number, place in enumerate(attacks.landings(turn)):
            if number not in turn.burst:
                _draw_cross(world.moved(complex(*place), scale=grown + 1e-3))
    elif spec.do == "gulp" and is_warning:
        for number in range(18):
            way = cmath.rect(1.0, number * math.tau / 18)
            edge = (
                complex(way.real * boss.half_width, way.imag * boss.height / 2) + way * spec.reach
            )
            world.chevron(complex(*boss.stance.origin) + edge * grown, -0.4 * way, HAZARD, CREAM)


def draw_weakness(frame: Frame, boss: BossToy, weakness: WeaknessToy) -> None:
    spec, world = weakness.spec, Brush.of_world(frame)
    if spec.by == "signal":
        return
    middle, spot = complex(*boss.puppet.soft.centre), complex(*boss.spot_of(weakness))
    out, beat = cmath.rect(1.0, cmath.phase(spot - middle)), math.sin(frame.idle_time * 6)
    if spec.by != "food":
        patch = world.moved(spot - out * 0.55, cmath.phase(out / 1j), 1 + 0.07 * beat)
        for size, colour in (1.0, INK), (0.92, GOLD), (0.68, INK), (0.5, GOLD), (0.24, INK):
            patch.oval(0j, 2.6 * size, 1.6 * size, colour)
    badge = world.moved(spot + out * (_BADGE + 0.15 * beat))
    pips = min(spec.amount, _MOST_PIPS) if spec.amount > 1 or spec.by == "food" else 0
    left = -pips * _PIP / 2
    badge.line([left, -left], 1.5 + 0.5 * weakness.strain * (spec.by != "food"), GOLD)
    badge.line([left, -left], 1.3, INK)
    _draw_emblem(badge.moved(left), spec.by)
    for number in range(pips):
        is_lit = (number + 0.5) / pips < weakness.load
        badge.disc(
            left + 0.3 + (number + 0.9) * _PIP * (1 - 0.2 / pips), 0.2, GOLD if is_lit else _EMPTY
        )


def _draw_emblem(brush: Brush, by: str) -> None:
    match by:
        case "slam" | "cork":
            way = 0.24j if by == "cork" else -0.24j
            for place in (1.4 * way, 0j):
                brush.chevron(place, way, CREAM, INK)
        case "weight":
            brush.disc(0.28j, 0.17, CREAM)
            brush.disc(0.28j, 0.08, INK)
            for y, half in (0.06, 0.14), (-0.1, 0.2), (-0.26, 0.26):
                brush.line([complex(-half, y), complex(half, y)], 0.24, CREAM)
        case "crowd":
            for place in (-0.22 - 0.16j, 0.22 - 0.16j, 0.2j):
                brush.disc(place, 0.19, JELLY)
        case _:
            brush.disc(0j, 0.38, CREAM)
            brush.disc(0.26 + 0.16j, 0.22, INK)


def _draw_way(world: Brush, start: complex, end: complex, share: float, size: float) -> None:
    way, count = cmath.rect(size, cmath.phase(end - start)), int(abs(end - start) / _SPACING) + 1
    for number in range(1, round(count * share) + 1):
        world.chevron(start + (end - start) * number / count, way, HAZARD_TIP, HAZARD)


def _draw_landing(foot: Brush, half: float, time: float) -> None:
    for width, colour in (0.9, CREAM), (0.72, HAZARD):
        foot.line([-half - 0.3j, half - 0.3j], width, colour)
    for number in range(-int(half), int(half) + 1):
        foot.line([number - 0.13 - 0.47j, number + 0.13 - 0.13j], 0.24, HAZARD_TIP)
    for x in (-half, half):
        foot.chevron(complex(x, 0.8 + 0.15 * math.sin(time * 14)), -0.55j, HAZARD_TIP, HAZARD)


def _draw_cross(brush: Brush) -> None:
    for width, colour in (0.46, HAZARD), (0.24, HAZARD_TIP):
        for arm in (0.42 + 0.42j, 0.42 - 0.42j):
            brush.line([-arm, arm], width, colour)
