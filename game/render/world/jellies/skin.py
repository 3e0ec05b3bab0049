"""The smooth skin over a ring of beads, and the room inside it. Points are complex numbers."""

import functools
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.render.gfx.mesh import Floats
from game.render.ui.faces.sketch import Oval

Points = NDArray[np.complex128]

_FULLNESS = 1.1  # times a bead's radius; makes up for the corners that a spline cuts
# As shares of the best-fitting oval: with this much room round its middle a face stays there, and
# with this little it has moved right over to the thick of the body.
_ROOMY, _CRAMPED = 0.72, 0.45


def skin(ring: Points, bead_radius: float, count: int) -> Points:
    """A curve round the outside of the beads, which is where the jelly meets the ground."""
    outside = ring + _unit(_outward(ring)) * (bead_radius * _FULLNESS)
    points: Points = _spline(len(ring), count) @ outside
    return points


@dataclass(frozen=True)
class Flesh:
    """What lies within the rim of one skin."""

    edge: Points  # counter-clockwise
    outward: Points
    heights: Floats  # of each point of the edge, from about -1 at the bottom to 1 at the top
    bulk: Oval  # the one that fits best, unturned. In a bent body it is partly outside
    heart: Oval  # an upright one that is all inside: the place for a face
    is_star: bool  # all of the edge can be seen from the middle of `bulk`

    def edge_toward(self, way: complex) -> tuple[complex, complex]:
        """The place on the edge that way from the face, and the way out there."""
        offsets = (self.edge - self.heart.centre) / way
        weights = np.maximum(0.0, offsets.real / np.abs(offsets)) ** 60 + 1e-30
        weights /= weights.sum()
        return complex((self.edge * weights).sum()), complex((self.outward * weights).sum())

    def with_heart_in_belly(self, up: complex) -> "Flesh":
        """For one so long and thin that a face drawn out with it could not be read."""
        (top, _), (bottom, _) = self.edge_toward(up), self.edge_toward(-up)
        half = up * abs(((top - bottom) / up).real) / 2
        return replace(self, heart=Oval(bottom + half, half * -1.3j, half))

    def depths(self, points: Points) -> tuple[Floats, Points]:
        """How far inside the edge each point is, and the way out there."""
        sides = np.concatenate((self.edge[1:], self.edge[:1])) - self.edge + 1e-9
        offsets = self.edge - points[:, None]
        offsets -= sides * np.clip((offsets / sides).real, -1, 0)  # to the nearest of each side
        nearest = np.abs(offsets).argmin(axis=1)
        gaps = offsets[np.arange(len(points)), nearest]
        outward = self.outward[nearest] + self.outward[(nearest + 1) % len(sides)]
        return np.copysign(np.abs(gaps), (gaps * outward.conj()).real), _unit(outward)


def flesh_within(skins: Points, rims: Floats, rights: Points) -> list[Flesh]:
    """A row of `skins` for each jelly: numpy costs by the call, so they are all worked at once."""
    normals = _outward(skins)
    outward = _unit(normals)
    edges = skins - outward * rims[:, None]
    centres, even, uneven, is_star = _best_ovals(edges, normals)
    rights = rights[:, None]

    def in_oval(offsets: Points) -> Points:
        """In the units of the best oval, with x along the jelly's right."""
        determinant = even * even - (uneven * uneven.conj()).real
        units: Points = (even * offsets - uneven * offsets.conj()) / (determinant * rights)
        return units

    units = in_oval(edges - centres)
    hearts, seen, rooms = centres.copy(), units, np.abs(units).min(axis=1, keepdims=True)
    if cramped := np.flatnonzero(rooms < _ROOMY).tolist():
        for row in cramped:
            share = min(1.0, (_ROOMY - rooms[row, 0]) / (_ROOMY - _CRAMPED))
            offsets = edges[row] - centres[row]
            thick = _thickest(offsets, outward[row], rights[row, 0] * 1j)
            is_inside = _are_within(offsets, np.array([0, thick * share])).all()
            hearts[row] += thick * (share if is_inside else 1.0)
        seen = in_oval(edges - hearts)
        rooms = np.abs(seen).min(axis=1, keepdims=True)
    tall = rooms * 0.97 + 1e-6
    wide = np.abs(seen.real) / np.sqrt(np.maximum(1e-9, 1 - (seen.imag / tall) ** 2)) + 1e-6
    wide = np.where(np.abs(seen.imag) < tall, wide, 1.0).min(axis=1, keepdims=True) * 0.98
    turned = uneven * rights.conj()
    bulks = np.concatenate((centres, even + uneven, (even - uneven) * 1j), axis=1)
    axes = (even * rights + turned) * wide, (even * rights - turned) * tall * 1j
    ovals = zip(bulks.tolist(), np.concatenate((hearts, *axes), axis=1).tolist(), strict=True)
    return [
        Flesh(edges[row], outward[row], units[row].imag, Oval(*bulk), Oval(*heart), is_star[row])
        for row, (bulk, heart) in enumerate(ovals)
    ]


def _best_ovals(edges: Points, normals: Points) -> tuple[Points, Floats, Points, list[bool]]:
    """Those with the same moments of area: `centre + even * u + uneven * conj(u)` for |u| = 1."""
    first = edges.sum(axis=1, keepdims=True) / edges.shape[1]
    offsets = edges - first
    wedges = (offsets * normals.conj()).real  # in proportion to the area that each point fans out
    wedges /= wedges.sum(axis=1, keepdims=True) + 1e-9
    shift = (offsets * wedges).sum(axis=1, keepdims=True) * (2 / 3)
    offsets -= shift
    wedges = (offsets * normals.conj()).real
    is_star = (wedges.min(axis=1) > 0).tolist()
    weighted = offsets * (wedges / (wedges.sum(axis=1, keepdims=True) + 1e-9))
    spread = (weighted * offsets.conj()).real.sum(axis=1, keepdims=True)
    skew = (weighted * offsets).sum(axis=1, keepdims=True)
    long, short = np.sqrt(np.maximum(1e-4, spread + np.abs(skew) * np.array((1, -1)))).T[..., None]
    even = (long + short) / 2
    return first + shift, even, _unit(skew) * (long - even), is_star


def _thickest(edge: Points, outward: Points, up: complex) -> complex:
    """The middle of a large circle inside an edge, for choice near the origin and above it."""
    chords = edge - edge[:, None]
    depths = -(chords * outward[:, None].conj()).real
    radii = np.where(depths > 1e-6, np.abs(chords) ** 2 / np.maximum(depths, 1e-6), np.inf)
    radii = np.minimum(radii.min(axis=1) / 2, np.abs(edge).max())  # the largest at each point
    middles = edge - outward * radii
    scores = radii - 0.25 * np.abs(middles) + 0.15 * (middles * up.conjugate()).real
    scores -= 1e3 * ~_are_within(edge, middles)  # where the skin is kinked, some lie outside
    best = scores.argmax()
    # Its neighbours have a say, or it would hop from one to the next.
    weights = np.exp((scores - scores[best]) * 12 / radii[best])
    weights *= np.maximum(0.0, 1 - np.abs(middles - middles[best]) / radii[best])
    return complex((middles * weights).sum() / weights.sum())


def _are_within(loop: Points, points: Points) -> NDArray[np.bool_]:
    """By how many of its sides cross the level line to the right of each."""
    starts = loop - points[:, None]
    ends = np.concatenate((starts[:, 1:], starts[:, :1]), axis=1)
    is_rising = ends.imag > 0
    crossings = ((starts.imag > 0) != is_rising) & (((starts.conj() * ends).imag > 0) == is_rising)
    are_within: NDArray[np.bool_] = crossings.sum(axis=1) % 2 == 1
    return are_within


def _outward(loops: Points) -> Points:
    padded = np.concatenate((loops[..., -1:], loops, loops[..., :1]), axis=-1)
    return (padded[..., 2:] - padded[..., :-2]) * -1j


def _unit(vectors: Points) -> Points:
    units: Points = vectors / (np.abs(vectors) + 1e-9)
    return units


@functools.cache
def _spline(beads: int, count: int) -> Points:
    """The weights of so many beads in `count` points of a cubic B-spline."""
    places = np.arange(count)[:, None] * beads / count
    x = np.abs((places - np.arange(beads) + beads / 2) % beads - beads / 2)
    return np.array((np.maximum(0, 2 - x) ** 3 - 4 * np.maximum(0, 1 - x) ** 3) / 6, complex)
