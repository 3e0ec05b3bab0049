"""How a vine bears those who hold it: as a string with no weight and no stretch.

It is cut into tethers, from the root to the first hand, from hand to hand, and on to the far end if
it has one. Once every move has had its say, each tether adds the pull that keeps it from growing.
"""

import itertools
from dataclasses import dataclass

from pymunk import Vec2d

from game.sim.events import EventKind
from game.sim.jelly.running import approach
from game.sim.jelly.state import Jelly
from game.sim.softbody.body import ZERO
from game.sim.tuning import TICK
from game.sim.vines.obstacles import is_clear
from game.sim.vines.rope import Knot
from game.sim.vines.state import Grip, VineToy
from game.sim.water.contact import FORCE_LEAD
from game.sim.world import World

_MOST_PASSES, _SETTLED = 40, 0.003  # tiles/s; a pass that changes no speed by more is the last
_TOUCHING = 0.05  # tiles from a floor
_LOAD_EASING = 0.3  # share of the way in each tick
_CREAKING, _FULL_CREAK = 1.25, 2.5  # times gravity; a heavier load is heard
_EASED = 1.05  # and is heard again only after it has fallen to this
_CREAK_RATE = 0.2  # each tick, for each gravity more


@dataclass(slots=True)
class _End:
    """Of a tether: a hand, or something that no pull moves."""

    place: Vec2d  # when this tick's forces act; measured any sooner, a swing would gain energy
    velocity: Vec2d  # as it would be with no vine, and then as the tethers make it
    lightness: float = 0.0  # 1 over its mass
    measured: Vec2d = ZERO  # its velocity now


@dataclass(slots=True)
class _Tether:
    start: _End
    end: _End
    way: Vec2d
    slack: float
    fastest: float  # tiles/s at which its ends may part
    pull: float = 0.0  # as an impulse


def hand_of(world: World, jelly: Jelly) -> Vec2d:
    arm = world.tuning.vines.arm * jelly.scale * (1 - jelly.melt)
    return jelly.centre + jelly.up * arm


def holders(world: World) -> dict[VineToy, list[tuple[Jelly, Grip]]]:
    """Of each vine that has any, from its root down."""
    found: dict[VineToy, list[tuple[Jelly, Grip]]] = {}
    grips = [(jelly, jelly.grip) for jelly in world.jellies if jelly.grip]
    for jelly, grip in sorted(grips, key=lambda pair: pair[1].along):
        found.setdefault(grip.vine, []).append((jelly, grip))
    return found


def bear_holders(world: World) -> None:
    for vine, held_by in holders(world).items() if world.vines.all else ():
        _make_room(world, vine, held_by)
        hands = [_hand(world, jelly) for jelly, _ in held_by]
        unheld = [hand.velocity for hand in hands]
        tethers = _tethers(world, vine, held_by, hands)
        _pull_taut(tethers)
        if vine.spec.is_slung:
            _stop_catapult(world, tethers[0].start.velocity, hands, unheld)
        for index, (jelly, grip) in enumerate(held_by):
            pull = (hands[index].velocity - unheld[index]) / TICK
            jelly.plan.even_acceleration += pull
            onward = tethers[index + 1].slack if index + 1 < len(tethers) else 0.0
            grip.pivot, grip.slack = tethers[0].start.place, (tethers[index].slack, onward)
            grip.far_pivot = tethers[-1].start.place if vine.spec.is_slung else None
            grip.load += (pull - grip.load) * _LOAD_EASING
        _creak(world, *held_by[0])


def _make_room(world: World, vine: VineToy, held_by: list[tuple[Jelly, Grip]]) -> None:
    """Holders slip apart. Any that a free tip has no room for hang from each other."""
    tuning, length = world.tuning.vines, vine.rope.length
    rooms = [_room(world, a, b) for (a, _), (b, _) in itertools.pairwise(held_by)]
    places = [min(grip.along, length) for _, grip in held_by]
    for index, room in enumerate(rooms):
        places[index + 1] = max(places[index + 1], places[index] + room)
    if vine.spec.is_slung:
        if any(min(grip.slack) < -tuning.slipping_stretch for _, grip in held_by):
            return  # until they have caught up, or they would be torn off
        places[-1] = min(places[-1], length - tuning.end_gap)
        for index, room in reversed(list(enumerate(rooms))):
            places[index] = max(tuning.end_gap, min(places[index], places[index + 1] - room))
    for (_, grip), place in zip(held_by, places, strict=True):
        grip.along = approach(grip.along, place, tuning.reel_speed * TICK)


def _room(world: World, a: Jelly, b: Jelly) -> float:
    return (a.body.tuning.radius + b.body.tuning.radius) * world.tuning.vines.spacing


def _hand(world: World, jelly: Jelly) -> _End:
    plan, velocity = jelly.plan, jelly.velocity
    effort = plan.even_acceleration + plan.muscle_acceleration + plan.holding_acceleration
    effort += jelly.gravity
    if floor := jelly.support:  # which bears whatever presses on it
        effort -= floor.normal * min(0.0, effort.dot(floor.normal)) * (floor.gap < _TOUCHING)
    place = hand_of(world, jelly) + velocity * FORCE_LEAD
    return _End(place, plan.velocity + effort * TICK, 1 / jelly.body.mass, velocity)


def _tethers(
    world: World, vine: VineToy, held_by: list[tuple[Jelly, Grip]], hands: list[_End]
) -> list[_Tether]:
    knots, first, last = vine.rope.knots, held_by[0][1], held_by[-1][1]
    pivot, used = _way_round(world, vine, [k for k in knots if k.along <= first.along], hands[0])
    tethers = [_tether(world, pivot, hands[0], first.along - used)]
    for index, ((above, its_grip), (below, grip)) in enumerate(itertools.pairwise(held_by)):
        length = max(_room(world, above, below), grip.along - its_grip.along)
        tethers.append(_tether(world, hands[index], hands[index + 1], length))
    if vine.spec.is_slung:
        beyond = [knot for knot in reversed(knots) if knot.along >= last.along]
        pivot, used = _way_round(world, vine, beyond, hands[-1])
        tethers.append(_tether(world, pivot, hands[-1], vine.rope.length - last.along - used))
    return tethers


def _way_round(world: World, vine: VineToy, knots: list[Knot], hand: _End) -> tuple[_End, float]:
    """From one of a vine's ends: the last corner before a hand, and the length that gets there."""
    corners = [hand.place]
    while len(knots) > 1:
        seen = (n for n, knot in enumerate(knots) if is_clear(world, corners[-1], knot.place))
        index = next(seen, 0)
        corners.append(knots[index].place)
        knots = knots[:index]
    corners += [knot.place for knot in knots]
    used = 0.0
    for start, end in itertools.pairwise(corners[1:]):
        used += (end - start).length
    velocity = vine.velocity_at(corners[-1], world.tick)
    return _End(corners[1] + velocity * FORCE_LEAD, velocity, 0.0, velocity), used


def _tether(world: World, start: _End, end: _End, length: float) -> _Tether:
    tuning = world.tuning.vines
    offset, parting = end.place - start.place, end.measured - start.measured
    way, distance = offset.normalized(), offset.length
    across, slack = way.cross(parting), length - distance
    # It is reeled in no harder than a jelly can pull, or one in a tight spot would be crushed.
    reeling = min(0.0, parting.dot(way)) - tuning.climb_acceleration * TICK
    fastest = max(slack / TICK, reeling, -tuning.reel_speed)
    swerve = across * across * TICK / (2 * max(distance, tuning.end_gap))
    return _Tether(start, end, way, slack, fastest - swerve)


def _pull_taut(tethers: list[_Tether]) -> None:
    """Each in turn, until they agree. None ever pushes."""
    for _ in range(_MOST_PASSES if len(tethers) > 1 else 1):
        most = 0.0
        for tether in tethers:
            start, end, way = tether.start, tether.end, tether.way
            lightness = start.lightness + end.lightness
            excess = end.velocity.dot(way) - start.velocity.dot(way) - tether.fastest
            if change := max(-tether.pull, excess / lightness):
                tether.pull += change
                start.velocity += way * (change * start.lightness)
                end.velocity -= way * (change * end.lightness)
                most = max(most, abs(change) * lightness)
        if most < _SETTLED:
            return


def _stop_catapult(world: World, carried: Vec2d, hands: list[_End], unheld: list[Vec2d]) -> None:
    """Reeling in a span that is nearly straight would shoot a hand off it, as a bow does."""
    for hand, before in zip(hands, unheld, strict=True):
        most = max(world.tuning.vines.reel_speed, (before - carried).length)
        way, speed = (hand.velocity - carried).normalized_and_length()
        if speed > most:
            hand.velocity = carried + way * most


def _creak(world: World, jelly: Jelly, grip: Grip) -> None:
    """Once, as the load comes on: at a catch, or toward the bottom of a swing."""
    load = grip.load.length / world.tuning.moves.gravity
    was_heard = grip.creak >= 1
    if load > _CREAKING:
        grip.creak += (load - 1) * _CREAK_RATE
    elif load < _EASED:
        grip.creak = 0.0
    if grip.creak >= 1 and not was_heard:
        world.emit(EventKind.CREAK, jelly, jelly.centre, load / _FULL_CREAK)
