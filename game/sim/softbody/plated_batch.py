"""What plated bodies need besides the forces that all soft bodies share."""

import functools
import math
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.sim.physics.angles import slant
from game.sim.physics.engine import Floats, Indices
from game.sim.softbody.batch import SoftBodies
from game.sim.softbody.draping import slice_errors
from game.sim.softbody.layout import Gains
from game.sim.softbody.outline import Outline, lengths_of
from game.sim.softbody.plated import PlatedBody
from game.sim.tuning import SUBSTEP

_SPANS = 3  # between the middles of a slender body's slices; more would leave it too limp
_ROOT_SAY = 100.0  # of a held bead in fitting a slice, so that the slice is held too
_HARDEST = 6000.0  # /s^2 that a dent can add to the pull; much more would be unstable
_STRUT_PULL = 3000.0  # /s^2
_LEAST_THICKNESS = 0.9  # share of a thin part's, under which its struts push
_TORN, _TORN_SLACK = 1.6, 0.3  # times a link's length, and tiles more
_TURNING = 0.5  # share of the way to its neighbours' line that a plate turns in a substep
_PLAY = 0.03  # radians that a plate may be off that line; with none, it rattles under a load


class _Slices(NamedTuple):
    """Of the slender bodies."""

    beads: Indices
    numbers: Indices
    pulls: Floats
    says: Floats


class _Struts(NamedTuple):
    """Across the thin parts."""

    beads: Indices
    opposites: Indices
    least: Floats  # tiles from one to the other, along the bead's normal
    cells: Indices  # of the engine's accelerations: the xs of both, and then their ys


class PlatedBodies(SoftBodies[PlatedBody]):
    def reshape(self, body: PlatedBody, outline: Outline) -> None:
        body.reshape(outline)
        self._layout.take_outlines(self._bodies)

    def linear_rings(self) -> NDArray[np.object_]:
        """Of each in turn, for shapely."""
        beads = self._layout.beads
        places = self._physics.position.take(beads.rows, 0)
        return np.asarray(shapely.linearrings(places, indices=beads.owners))

    def torn(self) -> list[PlatedBody]:
        """Those with a link far longer than it can be, so that something solid must part it."""
        layout = self._layout
        places = self._physics.state.take(layout.beads.motion_cells[:2])
        homes = layout.directions * layout.distances
        now, rest = (lengths_of(it.take(layout.following, 1) - it) for it in (places, homes))
        owners = layout.beads.owners[now > rest * _TORN + _TORN_SLACK]
        return [self._bodies[owner] for owner in dict.fromkeys(owners.tolist())]

    def apply_drives(self) -> None:
        super().apply_drives()
        weights = np.array([body.weight for body in self._bodies])
        self._weights = weights.take(self._layout.beads.owners)

    def hold_shapes(self) -> None:
        """Call when gravity is the only force in this substep so far."""
        layout, accelerations = self._layout, self._physics.substep_acceleration.ravel()
        accelerations[layout.beads.acceleration_cells] *= self._weights
        places = self._physics.predicted_positions(layout.beads.rows)
        chords = places.take(layout.following, 1) - places.take(layout.preceding, 1)
        self._turn_plates(chords)
        if self._struts:
            self._keep_thickness(places, chords, self._struts)
        super().hold_shapes()

    def _homeward(self, error: Floats, offsets: Floats, gains: Gains) -> Floats:
        layout, squares = self._layout, error * error
        added = (squares[0] + squares[1]) * self._hardenings
        pull: Floats = error * (gains.stiffness + np.minimum(added, _HARDEST))
        if slices := self._slices:
            homes = (layout.directions * layout.distances).take(slices.beads, 1)
            bends = slice_errors(homes, offsets.take(slices.beads, 1), *slices[1:])
            pull[:, slices.beads] += bends[:, 0] + bends[:, 1]
        return pull

    def _keep_thickness(self, places: Floats, chords: Floats, struts: _Struts) -> None:
        """A link knows only its length, so the two skins of a thin part could shear past."""
        x, y = chords = chords.take(struts.beads, 1)
        outward = np.array((y, -x)) / (lengths_of(chords) + 1e-9)
        across = (places.take(struts.beads, 1) - places.take(struts.opposites, 1)) * outward
        outward *= np.maximum(struts.least - across[0] - across[1], 0.0) * _STRUT_PULL
        pushes = np.concatenate((outward, -outward), 1).ravel()
        np.add.at(self._physics.substep_acceleration.ravel(), struts.cells, pushes)

    def _turn_plates(self, chords: Floats) -> None:
        angles, spins = self._physics.state.take(self._turning_cells)
        short = slant(chords[0], chords[1]) - angles - spins * SUBSTEP
        short -= np.rint(short / math.pi) * math.pi  # a plate is the same either way up
        short -= np.minimum(np.maximum(short, -_PLAY), _PLAY)
        change = short * (_TURNING / SUBSTEP) - spins
        self._physics.substep_acceleration[self._layout.beads.rows, 2] = change / SUBSTEP

    def _forget_layout(self) -> None:
        for cached in ("_layout", "_turning_cells", "_hardenings", "_slices", "_struts"):
            vars(self).pop(cached, None)

    @functools.cached_property
    def _turning_cells(self) -> Indices:
        cells: Indices = self._layout.beads.rows * 6 + np.array([[2], [5]])
        return cells

    @functools.cached_property
    def _hardenings(self) -> Floats:
        each = [body.flesh.hardening * body.tuning.shape_pull for body in self._bodies]
        return np.array(each).take(self._layout.beads.owners)

    @functools.cached_property
    def _struts(self) -> _Struts | None:
        starts = self._layout.beads.starts.tolist()
        found = [
            (start + bead, start + opposite, thickness * _LEAST_THICKNESS)
            for body, start in zip(self._bodies, starts, strict=True)
            for bead, opposite, thickness in body.flesh.struts
        ]
        if not found:
            return None
        beads, opposites, least = map(np.array, zip(*found, strict=True))
        ends = np.concatenate((beads, opposites))
        cells = self._layout.beads.acceleration_cells.take(ends, 1).ravel()
        return _Struts(beads, opposites, least, cells)

    @functools.cached_property
    def _slices(self) -> _Slices | None:
        runs = zip(self._bodies, self._layout.beads.runs, strict=True)
        parts = []
        for number, (body, run) in enumerate(each for each in runs if each[0].flesh.bending):
            along = np.minimum(body.flesh.along * _SPANS, _SPANS - 0.001)
            first = along.astype(np.intp)
            says: Floats = np.array((first + 1 - along, along - first))
            pulls = says * body.flesh.bending
            says[:, list(body.flesh.held)] *= _ROOT_SAY
            parts.append((run, np.array((first, first + 1)) + number * (_SPANS + 1), pulls, says))
        return (
            _Slices(*(np.concatenate(p, -1) for p in zip(*parts, strict=True))) if parts else None
        )
