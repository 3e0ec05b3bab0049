"""The fields of planets of any shape, worked out a patch at a time as they come into view."""

import functools
import itertools
import math
from collections.abc import Callable, Iterable, Iterator

import numpy as np
import shapely

from game.level.ground.overlay import Pull
from game.level.ground.parcels import Parcel
from game.level.ground.regions import Box, Region, clipped, outlines, triangles, widened
from game.level.model import Level
from game.render.colours import Colour, faded
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import StaticMesh
from game.render.palettes import Palette
from game.render.world.frame import Frame
from game.render.world.limelight import homes
from game.render.world.planets import auras
from game.render.world.planets.looks import looks_of_shapes
from game.render.world.softs.flavours import flavour_of
from game.sim.physics.engine import Floats

_PATCH = 48  # tiles; most planets fit in one
_KEPT_PATCHES = 128  # out of view
_ROUGHNESS = 0.02  # tiles by which a rim may cut a curve short
_MOTE_GAP = 2.5  # tiles along the surface
_HEIGHTS = np.arange(1, 9.0)  # that a mote may fall from
_UNDER_CORNERS = -0.25  # tiles; the glow starts inside the ground, whose corners are drawn round

_Key = tuple[int, int, int]  # a planet, and a column and a row counted from its field's corner


class ShapedAuras:
    def __init__(self, canvas: Canvas, level: Level, palette: Palette) -> None:
        self._pulls = pulls = level.pulls
        self._canvas, self._palette = canvas, palette
        self._crusts = _crusts_of(level, palette)
        self._grounds = [Parcel(pull.ground) for pull in pulls]
        self._bounds = [
            widened(ground.bounds, max(field, auras.AIR) + 1) for ground, field in pulls
        ]
        self._index = shapely.STRtree([shapely.box(*box) for box in self._bounds])
        self._ground_index = shapely.STRtree([pull.ground for pull in pulls])
        self._patches: dict[_Key, _Patch] = {}  # the longest out of view first

    def draw(self, frame: Frame) -> list[Floats]:
        """All but the motes, whose falls it returns."""
        canvas, seen = frame.canvas, {key: self._patch(key) for key in self._in_view(frame)}
        self._patches |= seen
        while len(self._patches) > len(seen) + _KEPT_PATCHES:
            del self._patches[next(iter(self._patches))]
        for (planet, _, _), patch in seen.items():
            canvas.static(patch.rims[frame.world.sky.shaped[planet] in homes(frame.world)])
            if not frame.style.high_contrast:
                canvas.static(patch.air)
                if frame.style.rich:
                    canvas.static(patch.haze)
        return [patch.falls for patch in seen.values()]

    def _in_view(self, frame: Frame) -> Iterator[_Key]:
        """Or near enough for a mote to be."""
        view, (across, up) = frame.view, frame.view.reach
        seen = widened((view.x - across, view.y - up, view.x + across, view.y + up), _HEIGHTS[-1])
        for planet in _found(self._index, seen) if self._pulls else ():
            box = self._bounds[planet]
            columns, rows = (
                range(
                    math.floor(max(0, seen[axis] - box[axis]) / _PATCH),
                    math.ceil((min(seen[axis + 2], box[axis + 2]) - box[axis]) / _PATCH),
                )
                for axis in (0, 1)
            )
            yield from itertools.product([planet], columns, rows)

    def _patch(self, key: _Key) -> "_Patch":
        if key in self._patches:
            return self._patches.pop(key)
        planet, column, row = key
        left, bottom, right, top = self._bounds[planet]
        x, y = left + column * _PATCH, bottom + row * _PATCH
        box, field = (x, y, min(right, x + _PATCH), min(top, y + _PATCH)), self._pulls[planet].field
        ground = self._grounds[planet].within(widened(box, max(field, _HEIGHTS[-1]) + 2))
        near = widened(box, 2 * min(field, _HEIGHTS[-1]))
        rivals = (
            self._grounds[n].near(near) for n in _found(self._ground_index, near) if n != planet
        )
        pull = Pull(ground.simplify(_ROUGHNESS), field)
        crust = self._crusts[planet]
        unshared = functools.partial(self._unshared, planet, box)
        return _Patch(self._canvas, self._palette, crust, pull, box, rivals, unshared)

    def _unshared(self, planet: int, box: Box, part: Region) -> Region:
        """Without what lies in another shape's field, where the pull goes on."""
        for other in _found(self._index, box):
            if other != planet and not part.is_empty:
                field = self._pulls[other].field - 2 * _ROUGHNESS  # so that a shared rim stays
                ground = self._grounds[other].near(widened(box, field + 1))
                if shapely.dwithin(ground, part, field):
                    part = part.difference(_up_to(ground, field, box, _ROUGHNESS))
        return part


class _Patch:
    def __init__(
        self,
        canvas: Canvas,
        palette: Palette,
        crust: Colour,
        pull: Pull,
        box: Box,
        rivals: Iterable[Region],
        unshared: Callable[[Region], Region],
    ) -> None:
        self._ctx, self._palette, self._crust, self._box = canvas.ctx, palette, crust, box
        self._ground, self._field = pull
        self._unshared = unshared
        lines = [(line, mesh.normals(line)) for line in self._rim_lines()]
        self.rims = [
            StaticMesh(canvas.ctx, mesh.join(auras.rim(*line, colour) for line in lines))
            for colour in auras.rim_colours(palette)
        ]
        glow = self._fade(_UNDER_CORNERS, auras.AIR, faded(crust, auras.AIR_STRENGTH))
        self.air = StaticMesh(canvas.ctx, glow)
        self.falls = self._falls(rivals)

    @functools.cached_property
    def haze(self) -> StaticMesh:
        field, tint = self._field, auras.tint(self._palette)
        outward = self._fade(0, field, faded(self._crust, auras.HAZE_STRENGTH))
        inward = self._fade(field, max(0, field - auras.HEM), faded(tint, auras.HEM_STRENGTH))
        return StaticMesh(self._ctx, mesh.join((outward, inward)))

    def _rim_lines(self) -> Iterator[Floats]:
        """Each with the field on its left."""
        for loop in outlines(_up_to(self._ground, self._field, self._box)):
            inside = shapely.clip_by_rect(shapely.LineString([*loop, loop[0]]), *self._box)
            lines = map(shapely.get_coordinates, shapely.get_parts(self._unshared(inside)))
            yield from (line for line in lines if len(line) > 1)

    def _fade(self, thick: float, thin: float, colour: Colour) -> mesh.Vertices:
        """A band between two heights, which is clear at the second."""
        low, high = sorted((thick, thin))
        if not shapely.dwithin(self._ground, shapely.box(*self._box), high):
            return mesh.NO_VERTICES
        inner, outer = (_up_to(self._ground, height, self._box) for height in (low, high))
        band = clipped(outer.difference(inner), self._box)
        if thick > thin:  # it marks the rim
            band = self._unshared(band)
        corners = triangles(band.segmentize(max(1.0, (high - low) / 2))).reshape(-1, 2)
        places, order = np.unique(corners @ (1, 1j), return_inverse=True)
        heights = shapely.distance(self._ground, shapely.points(places.real, places.imag))
        heights = np.take(heights, order)
        vertices = mesh.rail(corners, colour)
        vertices[:, 7] *= ((thin - heights) / (thin - max(0, thick))).clip(0, 1)
        return vertices

    def _falls(self, rivals: Iterable[Region]) -> Floats:
        """Each starts only as high as its own foot is the nearest ground, so none misleads."""
        feet, ups = self._feet()
        if not len(feet):
            return np.zeros((0, 5))
        heights = np.minimum(_HEIGHTS, self._field)
        ladders = shapely.points(feet[:, None] + ups[:, None] * heights[:, None])
        nearest = shapely.distance(shapely.GeometryCollection([self._ground, *rivals]), ladders)
        tops = np.where(nearest > heights * 0.95, heights, 0).max(axis=1)
        angles = np.arctan2(ups[:, 1], ups[:, 0])
        falls: Floats = np.stack((*feet.T, angles, tops, np.arange(len(feet))), axis=1)[tops > 0]
        return falls

    def _feet(self) -> tuple[Floats, Floats]:
        """Evenly spaced over the surface in the box, and the way up from each."""
        ends = [np.zeros((0, 2, 2))]
        for loop in map(shapely.LinearRing, outlines(clipped(self._ground, widened(self._box, 1)))):
            count = max(3, round(loop.length / _MOTE_GAP))
            along = ((np.arange(count)[:, None] + (0.49, 0.51)) * loop.length / count).ravel()
            points = shapely.line_interpolate_point(loop, along)
            ends.append(shapely.get_coordinates(points).reshape(-1, 2, 2))
        feet, ahead = np.concatenate(ends).transpose(1, 0, 2)
        ups = (ahead - feet)[:, ::-1] * (1, -1)
        is_inside = ((self._box[:2] <= feet) & (feet < self._box[2:])).all(axis=1)
        return feet[is_inside], (ups / (np.hypot(*ups.T)[:, None] + 1e-9))[is_inside]


def _crusts_of(level: Level, palette: Palette) -> list[Colour]:
    """The colour that each of its pulls glows with."""
    looks = itertools.cycle(looks_of_shapes(level, palette))
    softs = ((soft.shown_as, number) for number, soft in enumerate(level.softs) if soft.field)
    icings = [flavour_of(look, level.world, number).marking for look, number in softs]
    return [next(looks).crust for _ in level.terrain.pulls] + icings


def _up_to(ground: Region, height: float, box: Box, roughness: float = 0.0) -> Region:
    """The ground, and all that is no higher over it. It is only right inside the box."""
    near = clipped(ground, widened(box, abs(height) + 1)).simplify(roughness)
    return near.buffer(height, quad_segs=math.ceil(4 * math.sqrt(abs(height))) + 1)


def _found(index: shapely.STRtree, box: Box) -> list[int]:
    return sorted(index.query(shapely.box(*box)).tolist())
