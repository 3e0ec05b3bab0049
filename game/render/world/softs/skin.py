"""The smooth skin over a soft thing's beads, and where its insides have gone as it bends.

Points are complex numbers. A place *at rest* is one in the coordinates that the outline was given
in. `Skin.at`, `Skin.axes` and `Decal` carry such places along with the body.
"""

import cmath
import functools
import weakref
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.level.softs.mould import Mould
from game.render.gfx import mesh
from game.render.gfx.mesh import Floats, Vertices
from game.render.ui.faces.sketch import Oval
from game.render.world.frame import Frame
from game.render.world.jellies.skin import Points, outward_of, spline
from game.render.world.softs import quiver
from game.sim.softs.state import SoftInPlay

_POINTS_PER_BEAD = 3
_FULLNESS = 0.04  # tiles past its colliders, so that no quiver opens a gap under a jelly
_TAPER = 1.6  # tiles of skin, on each side of a tip, that are drawn out toward it
_COMPASS = np.array((1, 1j, -1, -1j))


class Hide:
    """What never changes about one body's skin."""

    def __init__(self, mould: Mould, tip: complex | None = None) -> None:
        """Beads are blunt, so a point must be asked for: `tip` is where it is at rest."""
        self.ring = as_points(mould.ring)
        self._reach = mould.bead_radius + _FULLNESS
        self._spline = spline(len(self.ring), len(self.ring) * _POINTS_PER_BEAD)
        self._taper = None if tip is None else _taper_to(tip, self._smoothed(self.ring))
        self.rest = self.over(self.ring)
        self._cutting = np.array(mesh.cut_up(self.rest.edge.tolist()), np.intp)

    def over(self, ring: Points) -> "Skin":
        edge = self._smoothed(ring)
        if self._taper:
            place, pulls = self._taper
            edge += pulls * _facing(edge, place)
        return Skin(self, edge, outward_of(edge))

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
        spokes = self.rest.edge - np.reshape(places, (-1, 1)) + (1e-7 + 2e-7j)
        lengths = np.abs(spokes)
        halves = np.tan(np.angle(np.roll(spokes, -1, axis=1) * spokes.conj()) / 2)
        weights: Floats = (halves + np.roll(halves, 1, axis=1)) / lengths
        weights /= weights.sum(axis=1, keepdims=True)
        return weights

    def cutting(self, edge: Points) -> NDArray[np.intp]:
        """Triangles that fill an edge. The last ones serve until a dent turns one of them over."""
        a, b, c = edge[self._cutting].reshape(-1, 3).T
        if ((b - a).conj() * (c - a)).imag.min(initial=0) < -0.01:
            self._cutting = np.array(mesh.cut_up(edge.tolist()), np.intp)
        return self._cutting

    def _smoothed(self, ring: Points) -> Points:
        """A spline fills dents, so they hug what is in them. It would cut bulges, but for `cut`."""
        outward = outward_of(ring)
        outside = ring + outward * self._reach
        padded = np.concatenate((outside[-1:], outside, outside[:1]))
        cut = ((2 * outside - padded[2:] - padded[:-2]) * outward.conj()).real / 6
        edge: Points = self._spline @ (outside + outward * np.maximum(0.0, cut))
        return edge


@dataclass(frozen=True)
class Skin:
    """One body's, in one pose. Point i of the edge is always the same piece of skin."""

    hide: Hide
    edge: Points  # counter-clockwise
    outward: Points

    @functools.cached_property
    def turn(self) -> complex:
        """Of the whole since it was at rest, as a unit."""
        fit = np.vdot(self.hide.rest.outward, self.outward)
        return cmath.rect(1.0, cmath.phase(fit))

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


def _taper_to(tip: complex, edge: Points) -> tuple[int, Points]:
    """The point nearest the tip, and how far each is pulled, in the axes of the skin there."""
    place, count = int(np.abs(edge - tip).argmin()), len(edge)
    step = np.abs(np.diff(edge)).mean()
    apart = np.abs((np.arange(count) - place + count // 2) % count - count // 2) * step
    shares = np.maximum(0.0, 1 - apart / min(_TAPER, count * step / 4)) ** 2.5
    return place, shares * (tip - edge[place]) / _facing(edge, place)


def _facing(edge: Points, place: int) -> complex:
    across = edge[(place + _POINTS_PER_BEAD) % len(edge)] - edge[place - _POINTS_PER_BEAD]
    return cmath.rect(1.0, cmath.phase(across))
