"""The smooth skin over a soft thing's beads, and where its insides have gone as it bends.

Points are complex numbers. A place *at rest* is one in the coordinates that the outline was given
in. `Skin.at`, `Skin.axes` and `Decal` carry such places along with the body.
"""

import cmath
import functools
import weakref
from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from game.level.ground import regions
from game.level.softs.mould import Mould
from game.render.gfx import mesh
from game.render.gfx.mesh import Floats, Vertices
from game.render.ui.faces.sketch import Oval
from game.render.world.frame import Frame
from game.render.world.softs import quiver
from game.render.world.softs.points import Points, outward_of
from game.sim.softs.state import SoftInPlay

_POINTS_PER_BEAD, _POINTS_PER_RADIAN = 1.6, 2.6  # of the edge: so many for dents, more at corners
_FULLNESS = 0.04  # tiles past its colliders, so that no quiver opens a gap under a jelly
_TAPER = 2.0  # tiles of skin, on each side of a tip, that are drawn out toward it
_COMPASS = np.array((1, 1j, -1, -1j))

Cutting = NDArray[np.intp]  # the corners of triangles, as places in an edge


class Hide:
    """What never changes about one body's skin."""

    def __init__(self, mould: Mould, tip: complex | None = None) -> None:
        """Beads are blunt, so a point must be asked for: `tip` is where it is at rest."""
        self.ring = as_points(mould.ring)
        self._reach = mould.bead_radius + _FULLNESS
        self._spline = _spline_for(self.ring)
        self._taper = None if tip is None else _taper_to(tip, *self._smoothed(self.ring))
        self._cutting: Cutting = np.zeros(0, np.intp)
        self.rest = self.over(self.ring)
        steps = np.abs(self.rest.edge - np.roll(self.rest.edge, 1))
        self.along: Floats = steps.cumsum() - steps[0]  # tiles round the edge, to each point
        self.length = float(steps.sum())

    def over(self, ring: Points, like: "Skin | None" = None) -> "Skin":
        """If it is `like` another, their triangles match one for one."""
        edge, outward = self._smoothed(ring)
        if self._taper:
            place, pulls = self._taper
            edge += pulls * outward[place]
            outward = outward_of(edge)
        return Skin(self, edge, outward, like.cutting if like else self._cut(edge))

    @functools.cached_property
    def room(self) -> Floats:
        """At each point of the edge, the radius of the largest circle inside that touches it."""
        chords = self.rest.edge - self.rest.edge[:, None]
        depths = -(chords * self.rest.outward[:, None].conj()).real
        radii = np.where(depths > 1e-6, np.abs(chords) ** 2 / np.maximum(depths, 1e-6), np.inf)
        room: Floats = np.minimum(radii.min(axis=1) / 2, np.abs(chords).max())
        return room

    def weights(self, places: ArrayLike) -> Floats:
        """Each place at rest as a mixture of the edge's points: its mean value coordinates."""
        spokes = self.rest.edge - np.reshape(places, (-1, 1)) + (1e-5 + 2e-5j)  # never just on it
        lengths, turns = np.abs(spokes), np.roll(spokes, -1, axis=1) * spokes.conj()
        halves = turns.imag / (lengths * np.roll(lengths, -1, axis=1) + turns.real + 1e-15)
        weights: Floats = (halves + np.roll(halves, 1, axis=1)) / lengths
        weights /= weights.sum(axis=1, keepdims=True)
        return weights

    def _cut(self, edge: Points) -> Cutting:
        """The last triangles serve until a dent turns one of them over."""
        a, b, c = edge[self._cutting].reshape(-1, 3).T
        if not len(a) or ((b - a).conj() * (c - a)).imag.min() < -0.02:
            self._cutting = _cutting_of(edge)
        return self._cutting

    def _smoothed(self, ring: Points) -> tuple[Points, Points]:
        middle, onward = self._spline @ _bulging(ring)
        outward = onward * (-1j / (np.abs(onward) + 1e-9))
        return middle + outward * self._reach, outward


@dataclass(frozen=True)
class Skin:
    """One body's, in one pose. Point i of the edge is always the same piece of skin."""

    hide: Hide
    edge: Points  # counter-clockwise
    outward: Points
    cutting: Cutting  # fills it

    @functools.cached_property
    def turn(self) -> complex:
        """Of the whole since it was at rest, as a unit."""
        fit = np.vdot(self.hide.rest.outward, self.outward)
        return cmath.rect(1.0, cmath.phase(fit))

    def scaled(self, size: float) -> "Skin":
        middle = self.edge.mean()
        return replace(self, edge=middle + (self.edge - middle) * size)

    def at(self, places: ArrayLike) -> Points:
        """Where some places at rest are now. For many that never change, use a `Decal`."""
        points: Points = self.hide.weights(places) @ self.edge
        return points

    def axes(self, place: complex, span: float = 0.5) -> Oval:
        """For a `Brush`: tiles from a place at rest, as the flesh within `span` is squashed."""
        right, up, left, down = self.at(place + _COMPASS * span).tolist()
        return Oval(
            (right + up + left + down) / 4, (right - left) / span / 2, (up - down) / span / 2
        )


class Decal:
    """Triangles that are laid out once on a body at rest, and then bend with it."""

    def __init__(self, hide: Hide, vertices: Vertices) -> None:
        self._vertices = vertices
        places, self._order = np.unique(as_points(vertices[:, :2]), return_inverse=True)
        self._weights = hide.weights(places)

    def on(self, skin: Skin) -> Vertices:
        vertices = self._vertices.copy()
        pairs = vertices.view(np.complex64)
        pairs[:, 0] = as_points(self._weights @ as_pairs(skin.edge))[self._order]
        pairs[:, 1] *= skin.turn
        return vertices


_HIDES: weakref.WeakKeyDictionary[SoftInPlay, Hide] = weakref.WeakKeyDictionary()


def skin_of(frame: Frame, soft: SoftInPlay) -> Skin:
    """For a creature's drawer: its body in this frame. Ask only if it is in view."""
    if soft not in _HIDES:
        _HIDES[soft] = Hide(soft.mould)
    ring = ring_of(frame, soft)
    return _HIDES[soft].over(ring + quiver.Quiver(frame, soft, ring).at(frame.idle_time))


def ring_of(frame: Frame, soft: SoftInPlay) -> Points:
    """Its beads, between the two ticks."""
    return as_points(frame.poses[soft.rows, :2] if soft.rows else soft.ring)


def as_points(pairs: ArrayLike) -> Points:
    return np.array(pairs, float, order="C").view(complex).ravel()


def as_pairs(points: ArrayLike) -> Floats:
    return np.ascontiguousarray(points, complex).view(float).reshape(-1, 2)


def _cutting_of(edge: Points) -> Cutting:
    """The plumpest triangles, which bend farthest and fill fastest, unless it crosses itself."""
    polygon = shapely.Polygon(as_pairs(edge))
    if not polygon.is_valid:
        return np.array(mesh.cut_up(edge.tolist()), np.intp)
    corners = as_points(regions.triangles(polygon)).reshape(-1, 3)
    a, b, c = corners.T
    corners = np.where((((b - a).conj() * (c - a)).imag > 0)[:, None], corners, corners[:, ::-1])
    order = edge.argsort()
    return order[np.searchsorted(edge, corners.ravel(), sorter=order)]


def _bulging(ring: Points) -> Points:
    """A spline fills dents, and so hugs what is in them. This keeps it from cutting bulges too."""
    padded = np.concatenate((ring[-1:], ring, ring[:1]))
    before, after = padded[:-2] - ring, padded[2:] - ring
    bulging: Points = ring - (before + after) / 6 * ((before * after.conj()).imag > 0)
    return bulging


def _spline_for(ring: Points) -> Points:
    """The weights of the beads in each point of a curve through them, and in its direction."""
    fine = np.linspace(0, len(ring), len(ring) * 12 + 1)
    onward = _b_spline(fine, len(ring))[1] @ _bulging(ring)
    turned = np.append(0, np.abs(np.angle(onward[1:] * onward[:-1].conj())).cumsum())
    due = fine * _POINTS_PER_BEAD + turned * _POINTS_PER_RADIAN
    evenly = np.linspace(0, due[-1], round(due[-1]), endpoint=False)
    return _b_spline(np.interp(evenly, due, fine), len(ring)).astype(complex)


def _b_spline(places: Floats, beads: int) -> Floats:
    offsets = (places[:, None] - np.arange(beads) + beads / 2) % beads - beads / 2
    far, near = np.maximum(0, 2 - np.abs(offsets)), np.maximum(0, 1 - np.abs(offsets))
    far_squared, near_squared = far * far, 4 * near * near
    slopes = (near_squared - far_squared) / 2 * np.sign(offsets)
    return np.array(((far_squared * far - near_squared * near) / 6, slopes))


def _taper_to(tip: complex, edge: Points, outward: Points) -> tuple[int, Points]:
    """The point nearest the tip, and how far each is pulled, in the axes of the skin there."""
    place = int(np.abs(edge - tip).argmin())
    along = np.abs(edge - np.roll(edge, 1)).cumsum()
    apart = np.abs((along - along[place] + along[-1] / 2) % along[-1] - along[-1] / 2)
    nearness = np.maximum(0.0, 1 - apart / min(_TAPER, along[-1] / 4))
    offsets = (edge - edge[place]) / outward[place]
    narrowing = -1j * offsets.imag * nearness**3 * 0.75
    return place, nearness**2 * (tip - edge[place]) / outward[place] + narrowing
