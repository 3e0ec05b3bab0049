"""Platforms that travel to and fro, and ledges that can be jumped up through."""

import math

from pymunk import Vec2d

from game.level.things import Ledge, Platform
from game.sim.jelly.state import Jelly
from game.sim.machines.machine import Machine
from game.sim.physics.materials import ANY_JELLY, EVERYTHING
from game.sim.toys.parts import box_shape, drive, driven_body, fixed_body
from game.sim.toys.siting import stance_of
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.toy import Toy
from game.sim.tuning import TICK
from game.sim.world import World

LEDGE_THICKNESS = 0.6
_LEDGE_SLACK = 0.1  # tiles; a bead this far under its top still counts as above


class PlatformToy(Machine[Platform]):
    @property
    def is_wired(self) -> bool:
        return bool(self.when)

    def sweep(self, tick: int) -> list[Zone]:
        spec = self.spec
        ends = (spec.x, spec.y), (spec.x + spec.dx, spec.y + spec.dy)
        return [self.stance.zone((self.width, self.height), ends)] if spec.dx or spec.dy else []


class LedgeToy(Toy[Ledge]):
    passing: int = ANY_JELLY  # the categories of the jellies that it lets through


def build_platform(world: World, platform: Platform) -> PlatformToy:
    stance = stance_of(world, platform).moved_to(_place(platform, 0))
    body, size = driven_body(world, stance), (platform.width, platform.height)
    world.physics.add(box_shape(body, size))
    return PlatformToy(platform, size, [body], stance=stance)


def place_on_timetable(world: World, toy: PlatformToy) -> Stance:
    return toy.stance.moved_to(_place(toy.spec, max(0, world.tick - 1)))


def move_platform(world: World, toy: PlatformToy) -> None:
    now, next_tick = _place(toy.spec, world.tick - 1), _place(toy.spec, world.tick)
    drive(toy, toy.stance.moved_to(now), toy.stance.moved_to(next_tick))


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
    share = (1 - math.cos(math.tau * (tick * TICK / platform.period + platform.phase))) / 2
    return Vec2d(platform.x + platform.dx * share, platform.y + platform.dy * share)
