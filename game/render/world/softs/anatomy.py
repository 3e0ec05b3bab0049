"""Finds the parts that a look needs in any outline: a root, a tip, a spine, and pegs."""

import cmath
import math

import numpy as np
import shapely
from numpy.typing import ArrayLike

from game.level.ground.regions import NOWHERE
from game.level.model import Level
from game.level.softs.mould import ground_near
from game.render.world.softs.points import Points
from game.render.world.softs.skin import Hide, as_pairs, as_points
from game.sim.physics.engine import Flags
from game.sim.softs.state import SoftInPlay

_ONE_PEG = 1.0  # tiles; pins that are nearer share it
_PEG_PLAY = 0.25  # tiles from its bead
_POINT = 0.45, 1.1  # tiles by which a tip stands out of the beads' skin, at least and at most


class Anatomy:
    """All of it is at rest."""

    def __init__(self, level: Level, soft: SoftInPlay) -> None:
        self._spec, self._radius = soft.spec, soft.mould.bead_radius
        self._ring = ring = as_points(soft.mould.ring)
        self.middle, held = complex(ring.mean()), ring[list(soft.mould.held)]
        in_ground = self._are_in_ground(level, held)
        self.pegs = _pegs(as_points(soft.spec.pins), held, in_ground)
        self.is_rooted, self.is_pinned = bool(in_ground.any()), bool(len(held))
        self.root = self.sharpest_end()  # unless it is held somewhere
        self.up = 1j
        if self.is_rooted:
            self.root = complex(held[in_ground].mean())
            rise = self.middle - self.root
            self.up = rise / abs(rise) if rise and not level.has_down else 1j
        elif self.pegs:
            self.root = self.pegs[0]

    def sharpest_end(self) -> complex:
        """Where its skin doubles back. Of a round body, its left."""
        ring, reach = self._ring, max(2, len(self._ring) // 8)
        return complex(
            ring[(np.abs(np.roll(ring, reach) - np.roll(ring, -reach)) + ring.real * 0.05).argmin()]
        )

    def end_opposite(self, place: complex) -> complex:
        """About halfway round its skin, so that the two ends of a curled body are found."""
        ring, count = self._ring, len(self._ring)
        steps = (
            np.abs(ring - place).argmin() + count // 2 + np.arange(-(count // 9), count // 9 + 1)
        )
        beads = ring[steps % count]
        folds = np.abs(ring[(steps + 2) % count] - ring[(steps - 2) % count])
        off_middle = np.abs(steps - steps.mean())
        return complex(beads[(np.abs(beads - place) * 0.2 - folds - off_middle * 0.1).argmax()])

    def pole(self, way: complex) -> complex:
        """The bead that is farthest one way, of those near the line through its middle."""
        offsets = (self._ring - self.middle) / way
        return complex(self._ring[(offsets.real - 2 * np.abs(offsets.imag)).argmax()])

    def tip(self) -> complex:
        """A point past its far end: the one that was drawn, if it is sharp and near enough."""
        end, ring = self.end_opposite(self.root), self._ring
        place = np.abs(ring - end).argmin()
        before, after = ring[place - 2], ring[(place + 2) % len(ring)]
        out = end - (before + after) / 2 - 0.1j * (after - before)
        corners = (as_points(self._spec.polygon.exterior.coords) - end) * abs(out) / out
        is_ahead = (np.abs(corners.imag) < corners.real * 0.5) & (np.abs(corners) < 3 * _POINT[1])
        way = complex(max(corners[is_ahead], key=abs, default=1e-3))
        reach = self._radius + min(_POINT[1], max(_POINT[0], abs(way) - self._radius))
        return end + cmath.rect(reach, cmath.phase(way * out))

    def _are_in_ground(self, level: Level, beads: Points) -> Flags:
        ground = ground_near(level, self._spec) if len(beads) else NOWHERE
        return np.array(
            shapely.dwithin(ground, shapely.points(as_pairs(beads)), self._radius + 0.1)
        )


class Spine:
    """Coordinates that follow a body from one end to the other, however it curls."""

    def __init__(self, hide: Hide, start: complex, end: complex) -> None:
        self._hide = hide
        first, last = _way_round(hide, start), _way_round(hide, end)
        self._start, self._right = first, (last - first) % hide.length
        self._left = self._right - hide.length
        shares = np.linspace(0, 1, 17)
        self.length = float(np.abs(np.diff(self.at(shares, 0))).sum()) + 1e-6
        self.half_width = float(np.abs(self.at(shares, 1) - self.at(shares, 0)).max())

    def at(self, along: ArrayLike, aside: ArrayLike) -> Points:
        """`along` goes from 0 to 1, and `aside` from -1 on its left skin to 1 on its right."""
        hide, shares = self._hide, np.clip(along, 0, 1)
        left, right = (
            np.interp(self._start + shares * side, hide.along, hide.rest.edge, period=hide.length)
            for side in (self._left, self._right)
        )
        points: Points = (left + right + (right - left) * np.asarray(aside)) / 2
        return points


def _way_round(hide: Hide, place: complex) -> float:
    """Tiles round the edge to the middle of the skin that is nearest a place."""
    gaps = np.abs(hide.rest.edge - place)
    angles = np.exp((gaps.min() - gaps) * 12 + hide.along * (math.tau * 1j / hide.length))
    return cmath.phase(angles.sum()) * hide.length / math.tau


def _pegs(pins: Points, held: Points, in_ground: Flags) -> list[complex]:
    """One for each pin in mid-air: over the bead that it holds, and toward where it was put."""
    groups: list[list[complex]] = []
    for pin in pins.tolist():
        nearest = np.abs(held - pin).argmin()
        if not in_ground[nearest]:
            bead = complex(held[nearest])
            place = bead + (pin - bead) * min(1.0, _PEG_PLAY / (abs(pin - bead) + 1e-9))
            if near := next((group for group in groups if abs(group[0] - place) < _ONE_PEG), None):
                near.append(place)
            else:
                groups.append([place])
    return [sum(group) / len(group) for group in groups]
