"""The legs of a route that wait for a boss's stunt, or hit one of its weaknesses."""

from dataclasses import replace

from pymunk import Vec2d

from game.level.things import Hint
from game.pilot.orbit_steering import across_to, height_over, herding, nearest_moon, toward
from game.pilot.steering import Commands, in_flight, tilt_against_current
from game.sim.bosses.state import BossToy, WeaknessToy, bosses_in
from game.sim.command import IDLE, Command
from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK_RATE
from game.sim.world import World

_EAGERNESS = 3.0  # /s; any more, and late hands swing about a place
_LATEST = 30  # ticks after its moment, at which a stunt is left for its next turn
_ABREAST = 1.2  # tiles
_RUN_UP = 3.5  # tiles from its skin, at which to jump for its back
_SLAM_HEIGHT = 2.5  # tiles


def heed(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stay put until a stunt at the place is `size` seconds on from the start of its warning."""
    here, place, ticks = jelly.centre, Vec2d(to.x, to.y), round(to.size * TICK_RATE)
    for boss in bosses_in(world):
        points = (Vec2d(each.spec.x, each.spec.y) for each in boss.stunts)
        point = min(points, key=place.get_distance, default=None)
        while point is not None and not boss.is_beaten:
            turn = boss.turn
            if turn and point == (turn.spec.x, turn.spec.y) and 0 <= turn.ticks - ticks < _LATEST:
                break
            is_drawn = bool(turn and turn.spec.do == "gulp" and boss.is_dangerous)
            yield Command(x=_tilt_to(world, jelly, here), stick=is_drawn or jelly.is_holding_on)


def strike(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Hit the weakness that the file has nearest the place, by the means that it asks for.

    A cork begins `size` tiles under it.
    """
    for boss in bosses_in(world):
        place = Vec2d(to.x, to.y)
        gaps = {each: place.get_distance((each.spec.x, each.spec.y)) for each in boss.weaknesses}
        weakness = min(gaps, key=gaps.__getitem__, default=None)
        while weakness and not weakness.is_hit:
            if weakness not in boss.open_weaknesses or weakness.spec.by == "signal":
                yield IDLE
            elif weakness.spec.by == "food":
                yield _feeding(world, jelly, boss)
            elif weakness.spec.by == "cork":
                yield from _cork_at(world, jelly, boss, weakness, to.size or 6.0)
            else:
                yield from _get_on(world, jelly, boss, weakness)


def _feeding(world: World, jelly: Jelly, boss: BossToy) -> Command:
    """On the marked planet it runs round, which dodges, and bowls along what lies there.
    Meanwhile it steers any moon out to the boss's lips."""
    if (planet := jelly.player.marked) is None:
        return IDLE
    moon, tilt = nearest_moon(world, planet), float(jelly.planet is planet)
    if not (moon and planet.pull_on(moon.position)):
        return Command(x=tilt)
    to_lips = (boss.stance.origin - planet.centre).length - boss.half_width
    return replace(herding(planet, moon, to_lips), x=tilt)


def _get_on(world: World, jelly: Jelly, boss: BossToy, weakness: WeaknessToy) -> Commands:
    """One tick of making for the spot: a jump onto the skin, a crawl up it, and any slam."""
    spot, soft = boss.spot_of(weakness), boss.puppet.soft
    across, tilt = across_to(jelly, spot), _tilt_to(world, jelly, spot)
    is_on = jelly.support is not None and jelly.support.soft is soft
    is_abreast, above = abs(across) < _ABREAST, height_over(jelly, spot)
    if weakness.spec.by == "slam" and is_abreast and above > 0:
        if is_on:
            yield Command(x=tilt, jump=not jelly.command.jump)
        elif jelly.leap or above < _SLAM_HEIGHT:
            yield Command(x=tilt, jump=jelly.leap is not None)
        else:
            while in_flight(jelly) and jelly.alive:
                yield Command(melt=True)
            yield IDLE
    elif is_on or (in_flight(jelly) and not jelly.leap):
        is_low = above < 0 and not is_abreast
        yield Command(x=tilt, y=float(is_low), stick=is_low)
    else:
        is_near = abs(across_to(jelly, soft.centre)) < boss.half_width + _RUN_UP
        yield Command(x=tilt, jump=jelly.leap is not None or (is_near and not jelly.command.jump))


def _cork_at(
    world: World, jelly: Jelly, boss: BossToy, weakness: WeaknessToy, depth: float
) -> Commands:
    """One try: down beside it, across under the spot, and up."""

    def tilt() -> float:
        return _tilt_to(world, jelly, boss.spot_of(weakness))

    while weakness in boss.open_weaknesses:
        spot = boss.spot_of(weakness)
        above, is_abreast = height_over(jelly, spot), abs(across_to(jelly, spot)) < _ABREAST
        if is_abreast and (above < -depth or (above < 0 and jelly.support)):
            break
        is_in_way = (
            above > -jelly.scale and jelly.wet and abs(across_to(jelly, spot)) < boss.half_width + 2
        )
        is_shallow = above > -depth
        yield Command(
            x=0.0 if is_in_way else tilt(),
            y=-float(is_shallow),
            melt=is_shallow and bool(jelly.wet),
        )
    yield IDLE
    while (
        not weakness.is_hit
        and jelly.alive
        and (jelly.melted or jelly.corking or jelly.velocity.dot(jelly.up) > 2)
    ):
        yield Command(x=tilt())


def _tilt_to(world: World, jelly: Jelly, place: Vec2d) -> float:
    if jelly.planet:
        return toward(world, jelly, place).x
    return tilt_against_current(world, jelly, across_to(jelly, place) * _EAGERNESS)
