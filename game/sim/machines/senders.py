"""Levers, floats, zones and timers."""

from pymunk import Vec2d

from game.level.machines import Float, Lever, Timer, Zone
from game.level.things import Thing
from game.sim.machines.machine import Machine
from game.sim.machines.passers import passers_near
from game.sim.toys.siting import fixed_track, ground_track, stance_of
from game.sim.toys.toy import Spec_co, TrackedToy
from game.sim.tuning import TICK_RATE
from game.sim.world import World

LEVER_HEIGHT = 1.4
_THROWING_SPEED = 0.5  # tiles/s
_SHORT_OF_PIVOT, _PAST_PIVOT = 0.2, 0.8  # tiles; where a thing's middle is as it throws a lever
_SLACK = 0.08  # tiles that water must fall below a float before it lets go
_FLOAT_TICKS = 4  # between looks at the water
_ZONE_SLACK = 0.25  # tiles, so that a jelly that wobbles on the edge stays in


class LeverToy(Machine[Lever], TrackedToy[Lever]):
    """It leans to its right while it is on."""

    @property
    def is_latched(self) -> bool:
        return self.spec.latch and self.is_sending != self.spec.on


class Sensor(Machine[Spec_co], TrackedToy[Spec_co]):
    """A sender that measures something unsteady, and so is slow to change its mind."""

    kept: tuple[str, ...] = (*Machine.kept, "doubted_ticks")
    rising_ticks: int  # for which its readings must say so before it sends
    falling_ticks: int  # and before it stops
    doubted_ticks: int = 0  # for which they have said otherwise

    def judge(self, world: World, reading: bool, ticks: int) -> bool:
        """Whether to send, given a reading that stands for so many ticks. The first is believed."""
        self.doubted_ticks = self.doubted_ticks + ticks if reading != self.is_sending else 0
        needed = self.rising_ticks if reading else self.falling_ticks
        if world.tick and self.doubted_ticks < needed:
            return self.is_sending
        self.doubted_ticks = 0
        return reading


class FloatToy(Sensor[Float]):
    rising_ticks, falling_ticks = 8, 24  # since water sloshes
    depth: float = 0.0  # of its point under water; negative over it


class ZoneToy(Machine[Zone]):
    pass


class TimerToy(Machine[Timer]):
    kept = (*Machine.kept, "ticks_to_wait", "ticks_left")
    gauges = ("share_left",)
    ticks_to_wait: int = 0  # before it sends
    ticks_left: int = 0  # of sending, after that

    @property
    def span(self) -> int:
        return round(self.spec.seconds * TICK_RATE)

    @property
    def share_left(self) -> float:
        """Of its sending; 0 while it is off."""
        return self.ticks_left / self.span if self.is_sending else 0.0


def ride_planet(world: World, toy: TrackedToy[Thing]) -> None:
    """For one that has no body. Nothing has moved yet in this tick."""
    if toy.track.carrier:
        toy.stance = toy.track.at(toy.track.length / 2, world.tick - 1)
        toy.position = toy.stance.origin


def build_lever(world: World, lever: Lever) -> LeverToy:
    toy = LeverToy(lever, (2 * LEVER_HEIGHT, LEVER_HEIGHT), [], ground_track(world, lever))
    toy.is_sending = lever.on
    return toy


def sense_lever(world: World, toy: LeverToy) -> bool:
    """It is left leaning the way that the last thing went through it."""
    if not toy.awake:
        return toy.is_sending
    ride_planet(world, toy)
    stance, planet = toy.stance, toy.track.carrier
    for centre, velocity, radius in passers_near(world, *stance.origin, LEVER_HEIGHT):
        ground = planet.body.velocity_at_world_point(centre) if planet else (0.0, 0.0)
        across, above = stance.resolve(centre - stance.origin)
        speed = stance.resolve(velocity - ground).x
        is_through = -_SHORT_OF_PIVOT < (across if speed > 0 else -across) < _PAST_PIVOT
        if is_through and abs(speed) > _THROWING_SPEED and 0 < above < LEVER_HEIGHT + radius:
            return speed > 0
    return toy.is_sending


def build_float(world: World, spec: Float) -> FloatToy:
    return FloatToy(spec, (1.0, 1.0), [], fixed_track(world, spec))


def sense_float(world: World, toy: FloatToy) -> bool:
    ride_planet(world, toy)
    if world.tick % _FLOAT_TICKS:
        return toy.is_sending
    toy.depth = _depth_at(world, toy.stance.origin)
    is_held = toy.is_sending and _depth_at(world, toy.stance.at(0.0, -_SLACK)) > 0
    return toy.judge(world, toy.depth > 0 or is_held, _FLOAT_TICKS)


def build_zone(world: World, zone: Zone) -> ZoneToy:
    return ZoneToy(zone, (zone.width, zone.height), [])


def sense_zone(world: World, toy: ZoneToy) -> bool:
    zone, slack = toy.spec, _ZONE_SLACK * toy.is_sending
    for jelly in world.jellies:
        x, y = jelly.centre
        is_in = abs(x - zone.x) <= zone.width / 2 + slack
        is_in = is_in and abs(y - zone.y) <= zone.height / 2 + slack
        if is_in and jelly.alive and jelly.obeys:
            return True
    return False


def build_timer(world: World, timer: Timer) -> TimerToy:
    toy = TimerToy(timer, (1.6, 1.6), [], stance=stance_of(world, timer))
    if not timer.when:
        toy.ticks_to_wait, toy.ticks_left = round(timer.delay * TICK_RATE), toy.span
    return toy


def sense_timer(world: World, toy: TimerToy) -> bool:
    """Its time begins to run out only when its `when` has ended."""
    if world.tick == 0:  # signals are still settling, and none of them has been on yet
        toy.ticks_left *= not toy.when
    elif toy.ticks_to_wait:
        toy.ticks_to_wait -= 1
    elif toy.ticks_left:
        toy.ticks_left -= 1
    if not toy.when and not toy.ticks_left:
        toy.ticks_to_wait = toy.ticks_left = toy.span
    elif toy.when and toy.is_powered:
        if not toy.ticks_left:
            toy.ticks_to_wait = round(toy.spec.delay * TICK_RATE)
        toy.ticks_left = toy.span
    return toy.ticks_left > 0 and not toy.ticks_to_wait


def _depth_at(world: World, point: Vec2d) -> float:
    """Under the water's level, without its ripples."""
    pools = world.water.pools_near(point, 0.0)
    found = ((pool, *pool.depth_at(point)) for pool in pools)
    depths = (depth - pool.columns.height_or_zero[column] for pool, depth, column in found)
    return float(max(depths, default=-1.0))
