"""How a boss is hit: by weight, a crowd, a slam, a cork, what it eats, or a signal."""

from collections.abc import Callable

import numpy as np
import shapely
from pymunk import Vec2d

from game.sim.bosses.state import BossToy, WeaknessToy
from game.sim.creatures.creature import Mood
from game.sim.events import EventKind
from game.sim.jelly.jumping import spring
from game.sim.jelly.state import Jelly
from game.sim.softs import placing
from game.sim.toys.parts import put_back
from game.sim.toys.satellites import MoonToy, restart_moon
from game.sim.toys.stance import Stance
from game.sim.toys.touch import toys_within
from game.sim.tuning import TICK
from game.sim.world import World

_BEARING_SECONDS, _EASING_SECONDS = 0.8, 0.5  # to be hit by enough of a load, and to get over one
_NEAR = 0.6  # tiles from its skin, times a jelly's scale
_CORK_SPEED = 4.0  # tiles/s
_BUCK = 5.0  # tiles that a hit throws its riders
_SUCTION, _SUCKING_SPEED = 8.0, 14.0  # /s and tiles/s, of food that has come in reach
_EATEN = 0.6  # share of its half width, from its middle


def seat(boss: BossToy) -> None:
    """Each on the bead that is nearest to it, with the boss as the file has it."""
    for weakness in boss.weaknesses:
        offset = weakness.spec.x - boss.spec.x, weakness.spec.y - boss.spec.y
        weakness.bead = int(np.square(boss.puppet.rest - offset).sum(axis=1).argmin())


def strain(world: World, boss: BossToy) -> bool:
    """Returns whether the boss was hit."""
    due = boss.open_weaknesses
    rising = (j for j in world.jellies if j.body.velocity_before.dot(j.up) > _CORK_SPEED)
    boss.corks = [jelly for jelly in rising if jelly.corking or jelly in boss.corks]
    for weakness in boss.weaknesses:
        if weakness in due:
            weakness.strain = min(1.0, _STRAINS[weakness.spec.by](world, boss, weakness))
        elif not weakness.is_hit and weakness.spec.by != "food":
            weakness.strain = weakness.load = 0.0
        if weakness in due and weakness.is_hit:
            _reel(world, boss, weakness)
            return True
    return False


def _reel(world: World, boss: BossToy, weakness: WeaknessToy) -> None:
    boss.hit_at = world.tick
    boss.become(world, Mood.DAZED)
    world.emit(EventKind.TARGET, None, boss.spot_of(weakness))
    if boss.is_beaten:
        boss.cry(world, EventKind.DEFEAT, place=boss.stance.origin)
    for jelly, skin in boss.puppet.contacts(world, _NEAR):
        if skin.normal.dot(jelly.up) > 0:
            spring(jelly, _BUCK)


def _at_spot(world: World, boss: BossToy, weakness: WeaknessToy) -> list[Jelly]:
    """Those that touch its skin there, and any that are heaped on them."""
    spot, reach = boss.spot_of(weakness), weakness.spec.reach
    near = [j for j in world.jellies if j.alive and (j.centre - spot).length < reach + j.scale]
    touching = {j for j, skin in boss.puppet.contacts(world, np.inf) if skin.gap < _NEAR * j.scale}
    is_heap = not touching.isdisjoint(near)
    return [jelly for jelly in near if jelly in touching or (is_heap and jelly.jostled_ticks)]


def _borne(weakness: WeaknessToy, amount: int) -> float:
    weakness.load = amount / weakness.spec.amount
    change = TICK / _BEARING_SECONDS if weakness.load >= 1 else -TICK / _EASING_SECONDS
    return max(0.0, weakness.strain + change)


def _by_weight(world: World, boss: BossToy, weakness: WeaknessToy) -> float:
    return _borne(weakness, sum(jelly.size for jelly in _at_spot(world, boss, weakness)))


def _by_crowd(world: World, boss: BossToy, weakness: WeaknessToy) -> float:
    return _borne(weakness, len(_at_spot(world, boss, weakness)))


def _by_slam(world: World, boss: BossToy, weakness: WeaknessToy) -> float:
    slammers = [event.jelly for event in world.events if event.kind is EventKind.SLAM]
    there = (jelly for jelly in _at_spot(world, boss, weakness) if jelly in slammers)
    return float(any(jelly.size >= weakness.spec.amount for jelly in there))


def _by_cork(world: World, boss: BossToy, weakness: WeaknessToy) -> float:
    """On its way up, in the water or out of it."""
    there = (jelly for jelly in _at_spot(world, boss, weakness) if jelly in boss.corks)
    return float(any(jelly.size >= weakness.spec.amount for jelly in there))


def _by_food(world: World, boss: BossToy, weakness: WeaknessToy) -> float:
    """It sucks in any loose thing that comes in reach, which is then back where it began."""
    middle, bites = boss.stance.origin, round(weakness.strain * weakness.spec.amount)
    reach, throat = boss.half_width + weakness.spec.reach, boss.half_width * _EATEN
    for toy in list(toys_within(world, boss, reach)):
        body, home = toy.body, Vec2d(toy.spec.x, toy.spec.y)
        if len(toy.bodies) > 1 or (home - middle).length < reach:  # or it would never stop eating
            continue
        if (middle - body.position).length > throat:
            world.physics.tick_acceleration[toy.row, :2] += _suction(
                middle - body.position, body.velocity
            )
            continue
        bites += _swallow(world, boss)
        if isinstance(toy, MoonToy):
            restart_moon(world, toy)
        else:
            put_back(body, Stance(home))
            world.physics.read_one(body)
    for soft in world.softs.near(middle, reach):
        is_near = soft.is_loose and soft.rows and (soft.centre - middle).length < reach
        if is_near and (soft.centre - middle).length > throat:
            world.physics.tick_acceleration[soft.rows, :2] += _suction(
                middle - soft.centre, soft.velocity
            )
        elif is_near and not soft.spec.polygon.dwithin(shapely.Point(middle), reach):
            bites += _swallow(world, boss)
            placing.recall(world, soft)
    weakness.load = bites / weakness.spec.amount
    return weakness.load


def _suction(way: Vec2d, velocity: Vec2d) -> tuple[float, float]:
    x, y = (way.normalized() * _SUCKING_SPEED - velocity) * _SUCTION
    return x, y


def _swallow(world: World, boss: BossToy) -> int:
    boss.fed_at = world.tick
    boss.cry(world, EventKind.SEIZE)
    return 1


_STRAINS: dict[str, Callable[[World, BossToy, WeaknessToy], float]] = {
    "weight": _by_weight,
    "crowd": _by_crowd,
    "slam": _by_slam,
    "cork": _by_cork,
    "food": _by_food,
    "signal": lambda *_: 1.0,
}
