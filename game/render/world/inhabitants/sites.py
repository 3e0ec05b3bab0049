"""Finds haunts: in one patch of the map, or on one sector of a round planet, at a time."""

import cmath
import itertools
import math
from collections.abc import Iterator

import numpy as np
import shapely

from game.level.basins import is_wet, wet_cells
from game.level.grid import Spot
from game.level.ground.regions import Box, Region, clipped, outlines, widened
from game.level.seeds import Dice
from game.render.gfx.mesh import Floats
from game.render.world.inhabitants.haunts import STEP, Arc, Habitat, Haunt, Stretch
from game.render.world.inhabitants.obstacles import Obstacles, Points
from game.render.world.land.masks import Mask
from game.sim.planets.planet import PlanetInPlay
from game.sim.water.pools import DEEPEST_TROUGH
from game.sim.world import World

PATCH = 12  # tiles square; each has at most one haunt on a floor, and one in open water
_SECTOR = 14  # tiles of a planet's rim, about
_SHORTEST, _LONGEST = 5, 22  # steps of floor
_STEEPEST = 0.68  # the part of a floor's normal that is upward
_STRAIGHT = 0.8  # cosine of the turn within a tile; at a sharper one the land is drawn cut round
_FLAT = 1e-6  # tiles
_WAIST = 0.5  # tiles over the floor, where obstacles are felt for
_HEIGHTS = np.arange(0.5, 6.5, 0.5)  # at which a roof is felt for
_DEEP = 2.0  # tiles of water over a sea bed
_WATERS = (8.0, 4.0), (6.0, 3.0), (3.5, 1.8)  # widths and heights to try
_TRIES = 6  # of each
_SIDE_WALL = 1.5  # tiles from the map's sides
_FLAG_GAP = 1.4  # tiles from a planet's flag or spikes
_SKY = 4.0  # tiles of room over a planet


class Sites:
    def __init__(self, world: World) -> None:
        self._level, self._terrain = world.level, world.level.terrain
        self._obstacles, self._wet = Obstacles(world), wet_cells(self._terrain)
        self._pulls = shapely.STRtree([pull.ground for pull in self._terrain.pulls])

    def in_patch(self, spot: Spot) -> list[Haunt]:
        box = spot[0] * PATCH, spot[1] * PATCH, (spot[0] + 1) * PATCH, (spot[1] + 1) * PATCH
        dice = Dice("haunts", self._level.name, *spot)
        ground = self._terrain.within(widened(box, 2))  # the cut edges are well outside the patch
        found = self._on_floor(ground, box, dice), self._in_water(ground, box, dice)
        return [haunt for haunt in found if haunt]

    def on_planet(self, planet: PlanetInPlay, sector: int) -> list[Haunt]:
        spec, width = planet.spec, math.tau / sectors_of(planet)
        if spec.surface == "sun" or 0 < spec.ocean < _DEEP:
            return []
        steps = min(round(width * spec.smallest / STEP), round(2 * _SECTOR / STEP))
        if steps < _SHORTEST:
            return []
        angles = (sector + np.arange(steps) / steps) * width
        points = complex(spec.x, spec.y) + np.exp(1j * angles) * (spec.radius + _WAIST)
        is_fit = self._obstacles.are_clear(points) & ~self._is_ground(points)
        for middle, half in _taken_arcs(planet):
            apart = np.abs((angles - middle + math.pi) % math.tau - math.pi)
            is_fit &= apart > half + _FLAG_GAP / spec.smallest
        dice = Dice("haunts", self._level.name, str(spec.x), str(spec.y), sector)
        if not (run := _chosen_run(is_fit, dice)):
            return []
        first, last = angles[run][[0, -1]].tolist()
        reach = (last - first) * spec.smallest / 2
        angle = (first + last) / 2
        if not spec.ocean:
            return [Arc(Habitat.LAND, reach, _SKY, planet, angle)]
        room = spec.ocean - DEEPEST_TROUGH - _WAIST
        return [Arc(Habitat.OPEN_WATER, reach, room, planet, angle, _WAIST)]

    def _on_floor(self, ground: Region, box: Box, dice: Dice) -> Stretch | None:
        loops = [_measured(loop) for loop in outlines(ground)]
        if not loops:
            return None
        points, normals, is_fit = map(np.concatenate, zip(*loops, strict=True))
        left, bottom, right, top = box
        if self._level.has_down:
            left, right = max(left, _SIDE_WALL), min(right, self._level.grid.width - _SIDE_WALL)
        is_fit &= (left <= points.real) & (points.real < right)
        is_fit &= (bottom <= points.imag) & (points.imag < top)
        if not is_fit.any():
            return None
        is_pulled = _holds(self._pulling(widened(box, 1)), points - normals * 0.1)
        is_fit &= is_pulled | (self._level.has_down & (normals.imag > _STEEPEST))
        at = np.flatnonzero(is_fit)
        if not len(at):
            return None
        is_fit[at] = self._are_habitable(points[at], normals[at], box)
        if not (run := _chosen_run(is_fit, dice)):
            return None
        if not is_pulled[run].any():
            return self._stretch(points[run], normals[run], 1j)
        if round((box[0] + box[1]) / PATCH) % 2:  # or a small planet would have one in each quarter
            return None
        return self._stretch(
            points[run], normals[run], cmath.rect(1, cmath.phase(normals[run].sum()))
        )

    def _are_habitable(self, points: Points, normals: Points, box: Box) -> Mask:
        """Not slick, not by anything, and either dry or well under water."""
        waists = points + normals * _WAIST
        is_fit = self._obstacles.are_clear(waists) & ~self._is_ground(points + normals)
        is_fit &= ~_holds(self._terrain.slick_within(widened(box, 1)), points - normals * 0.1)
        if self._wet:
            is_fit &= self._are_wet(points + normals * 0.05) == self._are_wet(points + _DEEP * 1j)
        return is_fit

    def _stretch(self, points: Points, normals: Points, up: complex) -> Stretch | None:
        """As much of a floor as faces up."""
        points = points[(normals / up).real > _STEEPEST]
        if len(points) < _SHORTEST:
            return None
        right, origin = -1j * up, complex(points[0] + points[-1]) / 2
        places = np.sort((points - origin) / right)
        reach = float(places[-1].real - places[0].real) / 2
        heights = np.interp(np.linspace(-reach, reach, len(places)), places.real, places.imag)
        is_blocked = np.logical_or.reduce(self._is_ground(points + up * _HEIGHTS[:, None]), axis=1)
        room = float(_HEIGHTS[np.append(is_blocked[1:], True).argmax()])
        waists = (points[[0, -1]] + up * _WAIST).tolist()
        wetness = {is_wet(self._terrain, waist.real, waist.imag) for waist in waists}
        if len(wetness) > 1:
            return None
        habitat, room = (
            (Habitat.SEA_BED, min(room, _DEEP)) if True in wetness else (Habitat.LAND, room)
        )
        profile = tuple(heights.tolist()) if np.abs(heights).max() > _FLAT else ()
        return Stretch(habitat, reach, room, origin, right, profile)

    def _in_water(self, ground: Region, box: Box, dice: Dice) -> Stretch | None:
        """A box with no ground in it, that is under the deepest trough of any wave."""
        cells = itertools.product(range(int(box[0]), int(box[2])), range(int(box[1]), int(box[3])))
        wet = [cell for cell in cells if cell in self._wet] if self._wet else []
        for width, height in _WATERS if wet else ():
            for column, row in [dice.pick(wet) for _ in range(_TRIES)]:
                x = min(max(column + 0.5, box[0] + width / 2), box[2] - width / 2)
                y, top = row + 0.2, row + 0.2 + height + DEEPEST_TROUGH
                middle = np.array([complex(x, y + height / 2)])
                if (
                    (math.floor(x), math.floor(top)) in self._wet
                    and y + height < box[3] + 2
                    and not ground.intersects(
                        shapely.box(x - width / 2, y, x + width / 2, y + height)
                    )
                    and all(is_wet(self._terrain, x + side * width / 2, y) for side in (-1, 1))
                    and is_wet(self._terrain, x, y + height)
                    and self._obstacles.are_clear(middle + np.linspace(-1, 1, 3) * width / 3).all()
                ):
                    return Stretch(Habitat.OPEN_WATER, width / 2, height, complex(x, y))
        return None

    def _pulling(self, box: Box) -> Region:
        near = self._pulls.query(shapely.box(*box)).tolist()
        return shapely.union_all([clipped(self._terrain.pulls[n].ground, box) for n in near])

    def _is_ground(self, points: Points) -> Mask:
        return self._terrain.are_inside(points.real, points.imag)

    def _are_wet(self, points: Points) -> Mask:
        """By their cells, which is quick."""
        cells = ((math.floor(point.real), math.floor(point.imag)) for point in points.tolist())
        return np.array([cell in self._wet for cell in cells])


def sectors_of(planet: PlanetInPlay) -> int:
    return max(1, round(math.tau * planet.spec.radius / _SECTOR))


def _taken_arcs(planet: PlanetInPlay) -> Iterator[tuple[float, float]]:
    """The middle and half-width of its spikes and its flag, in its own turning frame."""
    yield from ((middle - planet.body.angle, half) for middle, half in planet.spiked_arcs())
    if planet.flag_angle is not None:
        yield planet.flag_angle, 0.0


def _measured(loop: Floats) -> tuple[Points, Points, Mask]:
    """Points at even steps round an outline, their normals, and which are far from any corner."""
    corners = np.append(loop, loop[:1], axis=0) @ (1, 1j)
    distances = np.append(0, np.abs(np.diff(corners)).cumsum())
    points = np.interp(np.arange(STEP / 2, max(STEP, distances[-1]), STEP), distances, corners)
    ring = points.take(np.arange(-3, len(points) + 3), mode="wrap")
    normals = np.exp(1j * np.angle(ring[:-2] - ring[2:]) + 0.5j * math.pi)
    is_straight = (normals[4:] / normals[:-4]).real > _STRAIGHT
    is_straight[0] = False  # so that no run goes on into the next outline
    return points, normals[2:-2], is_straight


def _holds(region: Region, points: Points) -> Mask:
    found: Mask = shapely.intersects_xy(region, points.real, points.imag)
    return found


def _chosen_run(is_fit: Mask, dice: Dice) -> slice | None:
    """Some of one unbroken run, if any is long enough."""
    ends = np.flatnonzero(np.diff(is_fit, prepend=False, append=False)).reshape(-1, 2).tolist()
    if not (runs := [(start, end) for start, end in ends if end - start >= _SHORTEST]):
        return None
    start, end = dice.weighted(runs, [(end - start) ** 2 for start, end in runs])
    start = dice.roll(start, max(start, end - _LONGEST))
    return slice(start, min(end, start + _LONGEST))
