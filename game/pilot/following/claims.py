"""What a follower must keep off, because a pilot may need to find it as it is."""

import math
from collections.abc import Iterator, Sequence

import shapely
from pymunk import Body, Vec2d
from shapely import Geometry

from game.level.things import Thing
from game.pilot.autopilot import Autopilot
from game.sim.bosses.state import BossToy
from game.sim.creatures.creature import CreatureToy
from game.sim.jelly.state import Jelly
from game.sim.machines.plates import PlateToy
from game.sim.machines.senders import LeverToy, ZoneToy
from game.sim.toys.toy import Toy
from game.sim.vines.state import VineToy
from game.sim.world import World

_REVIEW_TICKS = 6
_SIGHT = 36.0  # tiles from the front; no follower is in play any farther off
_ON_THE_WAY = 3.0  # tiles from what is left of a route
_NOTICE = 4.0  # tiles round a creature, within which it may turn to a follower


class Claims:
    """Switches are the pilots' until they latch, and toys until the route has left them behind."""

    def __init__(self, world: World, pilots: list[Autopilot]) -> None:
        self._world, self._pilots = world, pilots
        self._switches: list[Geometry] = []
        self._toys: list[Geometry] = []
        self._reviewed_at = -_REVIEW_TICKS

    def jellies(self) -> Iterator[Jelly]:
        """The pilots and their pieces, and the kin that are yet to be found."""
        world = self._world
        owners = [world.nobody, *(pilot.jelly.player for pilot in self._pilots)]
        for jelly in world.jellies:
            if jelly.player in owners and jelly.is_playing and not jelly.player.is_aboard:
                yield jelly

    def gap_to_switches(self, path: Sequence[Vec2d]) -> float:
        self._review()
        return _gap(self._switches, path)

    def gap_to_toys(self, path: Sequence[Vec2d]) -> float:
        self._review()
        return _gap(self._toys, path)

    def _review(self) -> None:
        world = self._world
        if world.tick < self._reviewed_at + _REVIEW_TICKS:
            return
        self._reviewed_at = world.tick
        self._switches = [_outline_of(toy) for toy in world.signals.machines if _is_switch(toy)]
        ways = shapely.MultiLineString([pilot.way_ahead() for pilot in self._pilots])
        self._toys = [toy for toy in _movables(world) if ways.dwithin(toy, _ON_THE_WAY)]


def _gap(claims: list[Geometry], path: Sequence[Vec2d]) -> float:
    return float(shapely.distance(claims, shapely.linestrings(path)).min()) if claims else math.inf


def _is_switch(toy: Toy[Thing]) -> bool:
    return isinstance(toy, PlateToy | LeverToy | ZoneToy) and not toy.is_latched


def _movables(world: World) -> Iterator[Geometry]:
    """All that a jelly could push, weigh down or provoke, near enough to matter."""
    for soft in world.softs.near(world.front.centre, _SIGHT):
        yield shapely.LinearRing(soft.ring)
    for vine in world.vines.near(world.front.centre, _SIGHT):
        yield shapely.LineString([knot.place for knot in vine.rope.knots])
    for toy in world.toys:
        if not toy.awake or isinstance(toy, VineToy):
            continue
        if isinstance(toy, CreatureToy | BossToy):
            yield shapely.Point(toy.stance.origin).buffer(max(toy.size) / 2 + _NOTICE, 2)
        elif boxes := [s.bb for b in toy.bodies if b.body_type == Body.DYNAMIC for s in b.shapes]:
            yield shapely.multipolygons([shapely.box(*box) for box in boxes])


def _outline_of(toy: Toy[Thing]) -> Geometry:
    across, up = toy.width / 2, toy.height / 2
    corners = (-across, -up), (across, -up), (across, up), (-across, up)
    return shapely.polygons([toy.stance.at(*corner) for corner in corners])
