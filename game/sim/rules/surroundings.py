"""Judging a place for a jelly to form in, and finding the nearest good one.

A place is *open* if nothing solid is in it, and *sheltered* if a jelly left there would come to
rest clear of all that hurts or travels. A flag's *side* is all that can be reached from it without
crossing a wall.
"""

import heapq
import math
from collections.abc import Iterator

import pymunk
from pymunk import Vec2d

from game.sim.jelly.senses import room_at
from game.sim.jelly.state import Jelly
from game.sim.physics.materials import FOOTHOLDS, HARD, Material
from game.sim.planets.gravity import field_at
from game.sim.planets.planet import PlanetInPlay
from game.sim.rules.hazards import is_harmful
from game.sim.toys.toy import Toy
from game.sim.world import World

_STEP = 0.5  # tiles between the places that are tried
_MOST_TRIED = 4000  # in the open, all within 17 tiles
_FALL_STEP = 0.25  # tiles; less than the thinnest floor
_SHORT_DROP, _LONG_DROP = 0.75, 25.0  # tiles; the second takes about a second
_BERTH = 0.15  # tiles that a wobble adds to a jelly's reach
_WIDE_BERTH = 1.0  # the same, for a place that is chosen freely
DENT = 0.2  # tiles; a skin that overlaps something by no more is eased out of it
_HAIR = 0.01  # tiles; settles which side a place right on a wall is on
_NEAR = 30.0  # tiles from the flag; past all that is tried
_SWEEP = 45.0  # tiles from a toy; past all that it sweeps
# What each shortcoming of a place is worth, in tiles of distance from the flag.
_TOO_CLOSE, _IN_THE_WAY, _HURTS, _NO_FLOOR = 3.0, 18.0, 40.0, 50.0
_TIGHT, _BLOCKED = 8.0, 200.0  # for lacking its whole radius, in an open place and in another
_FLOORS = pymunk.ShapeFilter(categories=Material.GRIPPY, mask=FOOTHOLDS)  # ledges too


class Surroundings:
    """Of a flag, as they are now, for one jelly."""

    def __init__(self, world: World, jelly: Jelly, flag: Vec2d) -> None:
        self._world, self._jelly = world, jelly
        self._space, self._radius = world.physics.space, jelly.body.tuning.radius
        world.ground.cover(flag)
        self._flag = self._off_the_surface(flag)
        self._planets = world.sky.abreast_of(flag.x, _NEAR)
        toys = (toy for toy in world.toys if math.dist(toy.position, flag) < 2 * _NEAR + _SWEEP)
        sweeps = (zone for toy in toys for zone in toy.sweep(world.tick))
        self._sweeps = [zone for zone in sweeps if zone.is_within(_NEAR, flag)]

    def is_open(self, place: Vec2d) -> bool:
        """A tight spot in what never moves will do, since a level may be built so."""
        crushing = self._world.tuning.rules.crushing_room * self._jelly.scale / 2
        return not self._world.softs.hold(place) and all(
            hit.distance >= crushing and hit.shape.body.body_type == pymunk.Body.STATIC
            for hit in self._space.point_query(place, self._radius - DENT, self._jelly.footholds)
            if hit.shape
        )

    def is_on_flags_side(self, place: Vec2d) -> bool:
        return not self._is_walled_off(self._flag, place)

    def is_sheltered(self, place: Vec2d) -> bool:
        fall = self._fall(place, _LONG_DROP)
        return bool(fall) and not any(self._is_in_danger(point, _BERTH) for point in fall)

    def is_deadly(self, place: Vec2d) -> bool:
        """Whether a jelly left there would fall for ever, or onto something that hurts."""
        fall = self._fall(place, _LONG_DROP)
        return not fall or any(self._hurts(point, _BERTH) for point in fall)

    def room(self, place: Vec2d) -> float:
        """The distance to anything solid, up to the jelly's radius."""
        return room_at(self._world, self._jelly, place, self._radius)

    def nearest_shelter(self, distrusts_flag: bool) -> tuple[Vec2d, bool]:
        """The best place on the flag's side, and whether it is sheltered."""
        has_room = self.room(self._flag) >= self._radius
        if has_room and not distrusts_flag and self.is_sheltered(self._flag):
            return self._flag, True
        best, least = self._flag, math.inf
        for distance, place in self._outward():
            if distance >= least:
                break
            lacking = 1 - self.room(place) / self._radius
            cost = distance + lacking * (_TIGHT if not lacking or self.is_open(place) else _BLOCKED)
            if cost < least and (cost := cost + self._risk(place)) < least:
                best, least = place, cost
        return best, self.is_open(best) and self.is_sheltered(best)

    def _off_the_surface(self, place: Vec2d) -> Vec2d:
        """A place right on a wall is neither in nor out, and every way from it would be barred."""
        hit = self._space.point_query_nearest(place, _HAIR, self._jelly.footholds)
        if hit is None or hit.distance < -2 * _HAIR:
            return place
        return place + hit.gradient * (_HAIR - hit.distance)

    def _outward(self) -> Iterator[tuple[float, Vec2d]]:
        """Places on the flag's side, by the length of the way there. Of equals, the higher."""
        queue, seen = [(0, 0, 0)], {(0, 0)}
        for _ in range(_MOST_TRIED):
            if not queue:
                return
            steps, down, across = heapq.heappop(queue)
            place = self._flag + (across * _STEP, -down * _STEP)
            self._world.ground.cover(place)
            yield steps * _STEP, place
            start = self._off_the_surface(place)
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                spot, onward = (down - dy, across + dx), place + (dx * _STEP, dy * _STEP)
                if spot not in seen and not self._is_walled_off(start, onward):
                    seen.add(spot)
                    heapq.heappush(queue, (steps + 1, *spot))

    def _risk(self, place: Vec2d) -> float:
        if not (fall := self._fall(place, _SHORT_DROP)):
            return _NO_FLOOR
        rest = fall[-1]
        if self._hurts(rest, _BERTH):
            return _HURTS
        if self._is_in_danger(rest, _BERTH):
            return _IN_THE_WAY
        aside = field_at(self._world, place).perpendicular_normal() * self._radius / 2
        is_on_brink = not all(self._fall(place + way, _SHORT_DROP) for way in (aside, -aside))
        return _TOO_CLOSE if is_on_brink or self._is_in_danger(rest, _WIDE_BERTH) else 0.0

    def _fall(self, place: Vec2d, farthest: float) -> list[Vec2d]:
        """The way from there to a floor or water; empty if it comes to neither."""
        path = [place]
        for _ in range(round(farthest / _FALL_STEP) + 1):
            pull = field_at(self._world, path[-1])
            if pull.length < self._world.tuning.orbit.least_pull:
                break
            centre, down = path[-1], pull.normalized()
            self._world.ground.cover(centre)
            foot = centre + down * (self._radius + _FALL_STEP)
            path.append(centre + down * _FALL_STEP)
            if self._space.segment_query_first(centre, foot, 0.0, _FLOORS) or self._is_wet(foot):
                return path
        return []

    def _is_in_danger(self, place: Vec2d, berth: float) -> bool:
        reach = self._radius + berth
        return (
            any(zone.is_within(reach, place) for zone in self._sweeps)
            or any(self._is_in_way_of(planet, place, reach) for planet in self._planets)
            or self._hurts(place, berth)
        )

    def _hurts(self, place: Vec2d, berth: float) -> bool:
        def gap_to(point: Vec2d) -> float:
            return (point - place).length - self._radius - berth

        return is_harmful(self._world, place, self._jelly.scale, gap_to, self._planets)

    def _is_in_way_of(self, planet: PlanetInPlay, place: Vec2d, reach: float) -> bool:
        """Of a planet that travels, unless it rides on that one."""
        spec = planet.spec
        off_its_path = abs((place - spec.hub).length - spec.orbit_radius) - planet.radius
        is_riding = planet is self._world.progress.checkpoint
        return bool(spec.period) and not is_riding and off_its_path < reach

    def _is_wet(self, point: Vec2d) -> bool:
        return any(pool.depth_at(point)[0] > 0 for pool in self._world.water.pools_near(point, 0.0))

    def _is_walled_off(self, start: Vec2d, end: Vec2d) -> bool:
        """A way that begins inside a wall may leave it."""
        space, solid = self._space, self._jelly.footholds._replace(mask=HARD)
        crossed = space.segment_query(start, end + (end - start).normalized() * _HAIR, 0.0, solid)
        walls = {hit.shape.body for hit in crossed if hit.shape and self._is_wall(hit.shape.body)}
        inside = space.point_query(start, -_HAIR, solid) if walls else []
        return bool(walls - {hit.shape.body for hit in inside if hit.shape})

    def _is_wall(self, body: pymunk.Body) -> bool:
        """The ground, a planet, or a toy that says so."""
        physics = self._world.physics
        toy = physics.sprite_at(physics.row(body))
        return toy.is_wall if isinstance(toy, Toy) else body.body_type != pymunk.Body.DYNAMIC
