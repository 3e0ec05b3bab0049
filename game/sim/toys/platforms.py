"""Platforms that travel to and fro, and ledges that can be jumped up through."""

import math

from pymunk import Vec2d

from game.level.grid import Point
from game.level.things import Ledge, Platform
from game.sim.jelly.state import Jelly
from game.sim.machines.machine import Machine, Pace
from game.sim.physics.materials import ANY_JELLY, EVERYTHING
from game.sim.toys.parts import box_shape, drive, driven_body, fixed_body
from game.sim.toys.siting import stance_of
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.toy import Toy
from game.sim.tuning import TICK
from game.sim.world import World

LEDGE_THICKNESS = 0.6
_LEDGE_SLACK = 0.1  # tiles; a bead this far under its top still counts as above
_EASING = 0.3  # seconds, to start or to stop


class PlatformToy(Machine[Platform]):
    """One with no `when` keeps to the level's clock. One that has one has a clock of its own."""

    kept = (*Machine.kept, "turns", "rate")
    turns: float = 0.0  # of that clock; 1 is there and back
    rate: float = 0.0  # at which it runs, from -1 to 1

    @property
    def is_wired(self) -> bool:
        return bool(self.when)

    def sweep(self, tick: int) -> list[Zone]:
        spec = self.spec
        ends = (spec.x, spec.y), (spec.x + spec.dx, spec.y + spec.dy)
        return [self.stance.zone((self.width, self.height), ends)] if spec.dx or spec.dy else []

    def haunts(self) -> list[Point]:
        far_end = [_place_at(self.spec, 0.5)] if self.is_wired else []
        return [*super().haunts(), *far_end]

    def halt(self) -> None:
        if not self.is_wired:
            super().halt()


class LedgeToy(Toy[Ledge]):
    passing: int = ANY_JELLY  # the categories of the jellies that it lets through


def build_platform(world: World, platform: Platform) -> PlatformToy:
    stance = stance_of(world, platform).moved_to(_place(platform, 0))
    body, size = driven_body(world, stance), (platform.width, platform.height)
    world.physics.add(box_shape(body, size))
    return PlatformToy(platform, size, [body], stance=stance)


def place_on_timetable(world: World, toy: PlatformToy) -> Stance:
    if toy.is_wired:
        return toy.stance.moved_to(_place_at(toy.spec, toy.turns))
    return toy.stance.moved_to(_place(toy.spec, max(0, world.tick - 1)))


def move_platform(world: World, toy: PlatformToy) -> None:
    if not toy.is_wired:
        now, next_tick = _place(toy.spec, world.tick - 1), _place(toy.spec, world.tick)
        drive(toy, toy.stance.moved_to(now), toy.stance.moved_to(next_tick))


def run_platform(world: World, toy: PlatformToy, pace: Pace) -> bool:
    """Its clock eases to a stop when its signal ends. A lift's runs back, as far as its home."""
    spec = toy.spec
    wanted = 1.0 if toy.is_powered else -1.0 if spec.lift else 0.0
    if pace is Pace.SETTLE:
        toy.turns, toy.rate = max(0.0, wanted / 2) if spec.lift else spec.phase, wanted
    before = toy.turns
    if pace is Pace.TICK:
        toy.rate += max(-TICK / _EASING, min(TICK / _EASING, wanted - toy.rate))
        toy.turns += toy.rate * TICK / spec.period
    if spec.lift and not 0 < toy.turns < 0.5:
        toy.turns, toy.rate = max(0.0, min(0.5, toy.turns)), 0.0
    drive(toy, *(toy.stance.moved_to(_place_at(spec, turns)) for turns in (before, toy.turns)))
    if pace is not Pace.TICK and toy.awake:
        world.physics.space.reindex_shapes_for_body(toy.body)
    world.physics.read_one(toy.body)
    has_arrived = toy.turns == max(0.0, wanted / 2) if spec.lift else toy.rate == wanted == 0
    return before != toy.turns or not has_arrived


def build_ledge(world: World, ledge: Ledge) -> LedgeToy:
    top = stance_of(world, ledge)
    body = fixed_body(world, top.raised(-LEDGE_THICKNESS / 2))
    toy = LedgeToy(ledge, (ledge.width, LEDGE_THICKNESS), [body], stance=top)
    world.physics.add(box_shape(body, (ledge.width, LEDGE_THICKNESS)))
    _let_through(toy, ANY_JELLY)
    return toy


def open_or_shut_ledge(world: World, toy: LedgeToy) -> None:
    """It goes by height and not by touch, so that it is solid before a jelly comes down on it."""
    passing, jellies = toy.passing, world.jellies
    if len(jellies) > 1:  # of any that share a category, the nearest has the last word
        middle, right = toy.stance.origin, toy.stance.right
        jellies = sorted(jellies, key=lambda jelly: -abs((jelly.centre - middle).dot(right)))
    for jelly in jellies:
        category = jelly.body.category
        passing = passing & ~category if _bears(toy, jelly) else passing | category
    if passing != toy.passing:
        _let_through(toy, passing)


def share_ledges(world: World, parent: Jelly, piece: Jelly) -> None:
    """Those that bear a jelly bear a new piece of it, however low that starts."""
    category = piece.body.category
    for toy in world.toys:
        if isinstance(toy, LedgeToy):
            is_passing = bool(toy.passing & parent.body.category)
            if (passing := toy.passing & ~category | category * is_passing) != toy.passing:
                _let_through(toy, passing)


def _bears(toy: LedgeToy, jelly: Jelly) -> bool:
    """Once the whole jelly is above it, until its centre is not, or it melts through."""
    top, up, _ = toy.stance
    is_passing = toy.passing & jelly.body.category
    lowest = (
        jelly.body.leading_bead(-up).dot(up) + _LEDGE_SLACK if is_passing else jelly.centre.dot(up)
    )
    return bool(lowest > top.dot(up) and not jelly.melted)


def _let_through(toy: LedgeToy, categories: int) -> None:
    toy.passing = categories
    for shape in toy.body.shapes:
        shape.filter = shape.filter._replace(mask=EVERYTHING & ~categories)


def _place(platform: Platform, tick: int) -> Vec2d:
    return _place_at(platform, tick * TICK / platform.period + platform.phase)


def _place_at(platform: Platform, turns: float) -> Vec2d:
    share = (1 - math.cos(math.tau * turns)) / 2
    return Vec2d(platform.x + platform.dx * share, platform.y + platform.dy * share)
