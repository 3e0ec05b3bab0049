"""The legs of a route that use a toad, a puffer or a giant, and how any other leg passes one."""

import math
from collections.abc import Callable

from pymunk import Vec2d

from game.level.creatures import Creature
from game.level.things import Hint
from game.pilot.legs.creatures import nearest
from game.pilot.legs.vines import is_on_a_vine
from game.pilot.orbit_steering import across_to, height_over
from game.pilot.steering import Commands, in_flight, sign, tilt_for
from game.sim.command import IDLE, Command
from game.sim.creatures import toad
from game.sim.creatures.creature import CreatureToy, Mood
from game.sim.creatures.giant import GiantToy
from game.sim.creatures.puffer import SWOLLEN, PufferToy
from game.sim.creatures.puppet import PuppetToy
from game.sim.creatures.toad import ToadToy
from game.sim.jelly.jumping import full_jump_height
from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK
from game.sim.world import World

_BERTH = 1.3  # tiles from skin to skin, that late hands cannot cross by mistake
_RUN_UP = 1.7  # the same, at which it jumps for a toad
_MOUNTING_TICKS = 42  # that a toad must still sit for, besides those of the run to it
_FORESIGHT, _STEP = 150, 3  # ticks
_SINKING_TICKS = 5  # of a bounce
_DELAY = 0.5  # tiles of reach that are not worth one more bounce
_SQUAT = 0.8  # share of its radius, from its middle down to its skin
_SPARE_HEIGHT = 0.6  # tiles over a place, that a bounce must reach
_FLANK = 0.08  # share of a giant's length from his navel, that is still nearly level
_CATCHING = 4.0  # tiles from a vine, scaled; sticking any sooner could catch what threw it
_SURE_SPEED = 0.8  # share of its run speed, that it counts on in the air


def leapfrog(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Bounce on the nearest toad until one bounce will reach the place. Ignores `size`."""
    if (toy := nearest(world, ToadToy, jelly.centre)) is None:
        return
    place = Vec2d(to.x, to.y)
    is_pumping, planned_leap = True, None
    while not (jelly.leap and jelly.leap.sprung and _can_reach(world, jelly, place)):
        if jelly.leap and jelly.leap is not planned_leap:
            is_pumping, planned_leap = _should_pump(world, jelly, toy, place), jelly.leap
        if in_flight(jelly) or jelly.rebound:
            yield Command(x=_tilt_onto(world, jelly, toy), jump=is_pumping)
        elif _is_on(jelly, toy):
            yield from _jump(jelly, lambda: 0.0)
        else:
            yield from _mount(world, jelly, toy)
    yield from _fly_to(world, jelly, place)


def hitch(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Dive to the nearest puffer, ride it up, and jump from it to the place. Ignores `size`."""
    if (toy := nearest(world, PufferToy, jelly.centre)) is None:
        return
    while not (toy.is_up and _is_on(jelly, toy)):
        across = across_to(jelly, toy.stance.origin)
        is_over = abs(across) < SWOLLEN.x / 4 and height_over(jelly, toy.stance.origin) > 0
        if toy.is_prickly and not is_over and height_over(jelly, toy.stance.origin) < SWOLLEN.y / 2:
            yield from _wait_for(world, jelly, toy)
        elif _is_on(jelly, toy) and is_over and toy.is_dangerous:
            yield Command(stick=True)
        else:
            is_diving = toy.mood is Mood.IDLE and is_over and jelly.wet > 0
            yield Command(x=_tilt_over(world, jelly, toy), melt=is_diving)
    place = Vec2d(to.x, to.y)
    way = sign(across_to(jelly, place))
    yield from _jump(jelly, lambda: way)
    yield from _fly_to(world, jelly, place)


def tickle(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Slam the nearest giant's belly, and be thrown to the place. Ignores `size`."""
    if (toy := nearest(world, GiantToy, jelly.centre)) is None:
        return
    place = Vec2d(to.x, to.y)
    while not (jelly.leap and jelly.leap.sprung):
        aside = toy.stance.resolve(place - toy.navel).x
        spot = toy.navel + toy.stance.right * sign(aside) * min(abs(aside), toy.width * _FLANK)
        across = across_to(jelly, spot)
        if not _is_on(jelly, toy) or abs(across) > 1.5:
            yield Command(x=sign(across), stick=_is_by(jelly, toy))
        elif toy.mood is Mood.IDLE and not jelly.stuck:
            yield from _jump(jelly, lambda: 0.0)
            while in_flight(jelly) and not jelly.leap:
                yield Command(x=_tilt_to(world, jelly, spot), melt=True)
        else:
            yield Command(x=_tilt_to(world, jelly, spot))
    yield from _fly_to(world, jelly, place)


def get_past(
    world: World, jelly: Jelly, creatures: list[CreatureToy[Creature]], place: Vec2d
) -> Commands:
    """Any of them that is in the way to a place. It yields nothing if none is."""
    way = sign(across_to(jelly, place))
    for toy in creatures:
        if (toy.stance.origin - jelly.centre).length > toy.width + 12:
            continue
        if isinstance(toy, ToadToy):
            while _is_in_the_way(world, jelly, toy, place):
                yield from _pass_toad(world, jelly, toy, way)
        elif isinstance(toy, PufferToy) and jelly.swimming:
            yield from _pass_puffer(world, jelly, toy, way)
        elif isinstance(toy, GiantToy):
            while _is_by(jelly, toy) and across_to(jelly, place) * way > 0:
                yield Command(x=way, stick=True)  # which is quiet, and holds on in a sneeze


def _is_in_the_way(world: World, jelly: Jelly, toy: ToadToy, place: Vec2d) -> bool:
    """It, or where it is about to land."""
    goal, reach = across_to(jelly, place), _reach(jelly) + _BERTH + 1.5
    spots = [toy.stance.origin, *([_landing(world, toy)] if toy.is_dangerous else [])]
    level = (spot for spot in spots if abs(height_over(jelly, spot)) < reach)
    aheads = (across_to(jelly, spot) * sign(goal) for spot in level)
    return jelly.support is not None and any(
        0 < ahead < min(reach, abs(goal) + 2) for ahead in aheads
    )


def _pass_toad(world: World, jelly: Jelly, toy: ToadToy, way: float) -> Commands:
    """Over it while it sits. It may well hop over the jelly first."""
    if not _is_on(jelly, toy):
        yield from _mount(world, jelly, toy, way)
    while _is_on(jelly, toy) or (
        in_flight(jelly) and across_to(jelly, toy.stance.origin) * way > -_reach(jelly)
    ):
        yield Command(x=way)


def _mount(world: World, jelly: Jelly, toy: ToadToy, way: float = 0.0) -> Commands:
    """One step toward a jump onto it, or the jump itself."""
    across = across_to(jelly, toy.stance.origin)
    gap = abs(across) - _reach(jelly)
    ticks = _MOUNTING_TICKS + round(max(0.0, gap - _RUN_UP) / world.tuning.moves.run_speed / TICK)
    moments = (toy.moment(world.tick + ahead) for ahead in range(0, min(ticks, 60), _STEP))
    if gap > 5 + _BERTH:
        yield Command(x=sign(across))
    elif any(moment.mood is Mood.ACTING for moment in moments):
        yield Command(x=_tilt_clear(world, jelly, toy))
    elif gap > _RUN_UP:
        yield Command(x=sign(across))
    else:
        yield from _jump(jelly, lambda: way or _tilt_onto(world, jelly, toy))


def _tilt_clear(world: World, jelly: Jelly, toy: ToadToy) -> float:
    """To keep away from where it will land, and never by passing under it."""
    landing, here = (across_to(jelly, at) for at in (_landing(world, toy), toy.stance.origin))
    short = _reach(jelly) + _BERTH - abs(landing)
    is_beyond = abs(landing) < abs(here) and abs(here - landing) > 1
    return -sign(here if is_beyond and short > _BERTH else landing) if short > 0 else 0.0


def _landing(world: World, toy: ToadToy) -> Vec2d:
    return toy.track.at(toy.moment(world.tick).end, world.tick).raised(toad.HEIGHT / 2).origin


def _reach(jelly: Jelly) -> float:
    """From its middle to a toad's, when they touch."""
    return toad.WIDTH / 2 + jelly.body.tuning.radius


def _tilt_onto(world: World, jelly: Jelly, toy: ToadToy) -> float:
    """For where the timetable will have its back when the jelly comes down to that."""
    tick = _meeting(world, jelly, toy, world.tick, _lift_of(jelly, toy), _rising(world, jelly))
    place = toy.track.at(toy.moment(tick).distance, world.tick).raised(toad.HEIGHT).origin
    return _eased(world, jelly, across_to(jelly, place) / max(0.2, (tick - world.tick) * TICK))


def _should_pump(world: World, jelly: Jelly, toy: ToadToy, place: Vec2d) -> bool:
    """At its next bounce. A lower one comes down sooner, which may be at the top of a hop."""
    weight, throw = _weight(world, jelly), toy.spec.bounce + full_jump_height(world, jelly)
    low, high = (math.sqrt(2 * weight * height) for height in (toy.spec.bounce, throw))

    def margin(tick: int) -> float:
        """Tiles by which a full bounce then would carry past the place."""
        moment = toy.moment(tick)
        foot = toy.track.at(moment.distance, world.tick)
        across, above = foot.resolve(place - foot.origin)
        spare = toad.HEIGHT + moment.lift + throw - above
        seconds = (high + math.sqrt(2 * weight * spare)) / weight if spare > 0 else spare
        return seconds * world.tuning.moves.run_speed * _SURE_SPEED - abs(across)

    def best(tick: int, speed: float, bounces: int) -> float:
        tick += _SINKING_TICKS
        tick = _meeting(world, jelly, toy, tick, toy.moment(tick).lift, speed)
        later = (best(tick, each, bounces - 1) - _DELAY for each in (low, high) if bounces)
        return max([margin(tick), *later])

    tick = _meeting(world, jelly, toy, world.tick, _lift_of(jelly, toy), _rising(world, jelly))
    return margin(tick) > 0 or best(tick, high, 2) >= best(tick, low, 2)


def _meeting(
    world: World, jelly: Jelly, toy: ToadToy, tick: int, lift: float, rising: float
) -> int:
    """The tick in which it comes down on the toad, if it sets off so in that one."""
    weight = _weight(world, jelly)
    for ticks in range(_STEP, _FORESIGHT, _STEP):
        seconds = ticks * TICK
        height = lift + (rising - weight * seconds / 2) * seconds
        if rising < weight * seconds and height < toy.moment(tick + ticks).lift:
            break
    return tick + ticks


def _lift_of(jelly: Jelly, toy: ToadToy) -> float:
    """How high a hop would have to be to touch it."""
    back = toy.stance.at(0.0, toad.HEIGHT / 2 - toy.lift)
    return height_over(jelly, back) - jelly.body.tuning.radius * _SQUAT


def _can_reach(world: World, jelly: Jelly, place: Vec2d) -> bool:
    seconds = _flight_time(world, jelly, place, _SPARE_HEIGHT)
    return abs(across_to(jelly, place)) < seconds * world.tuning.moves.run_speed * _SURE_SPEED


def _pass_puffer(world: World, jelly: Jelly, toy: PufferToy, way: float) -> Commands:
    ahead = across_to(jelly, toy.stance.origin) * way
    is_shallow = height_over(jelly, toy.stance.origin) < SWOLLEN.y + jelly.body.tuning.radius
    if (
        toy.is_dangerous
        and 0 < ahead < _puffer_berth(jelly)
        and (is_shallow or toy.mood is Mood.ACTING)
    ):
        yield from _wait_for(world, jelly, toy)
    elif _is_by(jelly, toy) and ahead > 0 and jelly.last_support:
        yield from _jump(jelly, lambda: way)


def _wait_for(world: World, jelly: Jelly, toy: PufferToy) -> Commands:
    """Out of reach of its prickles, until it has done."""
    while toy.is_dangerous or toy.swell > 0.5:
        across = across_to(jelly, toy.stance.origin)
        yield Command(x=-sign(across) * (abs(across) < _puffer_berth(jelly)))


def _puffer_berth(jelly: Jelly) -> float:
    return SWOLLEN.x / 2 + jelly.body.tuning.radius + _BERTH


def _tilt_over(world: World, jelly: Jelly, toy: PufferToy) -> float:
    """It keeps pace with one that a planet carries round."""
    pace = (toy.body.velocity - jelly.carried_velocity).dot(jelly.right)
    speed = across_to(jelly, toy.stance.origin) * 3 + pace
    return _eased(world, jelly, speed * world.tuning.moves.run_speed / world.tuning.swim.speed)


def _jump(jelly: Jelly, tilt: Callable[[], float]) -> Commands:
    """To its full height."""
    if jelly.player.command.jump:
        yield IDLE
    while not jelly.leap:
        yield Command(x=tilt(), jump=True)
    while jelly.leap and not jelly.leap.sprung:
        yield Command(x=tilt(), jump=True)


def _fly_to(world: World, jelly: Jelly, place: Vec2d) -> Commands:
    """And land there, or catch a vine that hangs there."""
    is_vine = is_on_a_vine(world, place)
    while in_flight(jelly) and not (jelly.rebound or jelly.grip):
        seconds = max(0.15, _flight_time(world, jelly, place))
        is_catching = is_vine and (place - jelly.centre).length < _CATCHING * jelly.scale
        yield Command(x=_eased(world, jelly, across_to(jelly, place) / seconds), stick=is_catching)


def _flight_time(world: World, jelly: Jelly, place: Vec2d, spare: float = 0.0) -> float:
    """Seconds until it comes down to that much over a place; 0 if it will never be so high."""
    rising, weight = _rising(world, jelly), _weight(world, jelly)
    squared = rising * rising + 2 * weight * (height_over(jelly, place) - spare)
    return (rising + math.sqrt(squared)) / weight if squared > 0 else 0.0


def _rising(world: World, jelly: Jelly) -> float:
    """As it will be, if it has only just been thrown."""
    if jelly.rebound:
        pumping = full_jump_height(world, jelly) * jelly.command.jump
        return math.sqrt(2 * _weight(world, jelly) * (jelly.rebound.height + pumping))
    if leap := jelly.leap:
        left = leap.height - (jelly.centre - leap.origin).dot(jelly.up)
        return math.sqrt(2 * _weight(world, jelly) * max(0.0, left))
    return (jelly.velocity - jelly.carried_velocity).dot(jelly.up)


def _weight(world: World, jelly: Jelly) -> float:
    return max(jelly.gravity.length, world.tuning.orbit.hop_pull)


def _eased(world: World, jelly: Jelly, speed: float) -> float:
    """The tilt for a speed. It never brakes by reversing, which late hands would overdo."""
    return round(max(-1.0, min(1.0, speed / world.tuning.moves.run_speed)), 2) + 0.0


def _tilt_to(world: World, jelly: Jelly, place: Vec2d) -> float:
    return tilt_for(world, jelly, across_to(jelly, place) * 4)


def _is_on(jelly: Jelly, toy: PuppetToy[Creature]) -> bool:
    return jelly.support is not None and jelly.support.soft is toy.puppet.soft


def _is_by(jelly: Jelly, toy: PuppetToy[Creature]) -> bool:
    return any(surface.soft is toy.puppet.soft for surface in jelly.surfaces)
