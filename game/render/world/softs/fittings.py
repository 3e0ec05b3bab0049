"""Pegs, strings and halos, as rows for `Canvas.shapes`."""

import numpy as np
from numpy.typing import NDArray

from game.render.colours import CREAM, INK, WOOD, WOOD_LIGHT, Colour, faded, mix
from game.render.world.softs.skin import Skin

Rows = NDArray[np.float32]

_HALO_GAP, _HALO_SPACING = 0.36, 0.62  # tiles
_LINKS, _LINK = 9, 0.26  # of a string, and the length of each in tiles
_DROOP = 0.035  # tiles that each link falls in a tick
_JOINTS = np.arange(_LINKS + 1)
_STRING = (0.05, mix(CREAM, INK, 0.6)), (0.026, CREAM)  # half widths


class Tether:
    """The string that trails from a balloon. It is only drawn, and holds nothing."""

    def __init__(self, down: complex) -> None:
        self._offsets = [down * _LINK * number for number in range(_LINKS + 1)]  # from the knot

    def advance(self, moved: complex, down: complex) -> None:
        """Each link is left behind by the knot's move, and dragged after the one before."""
        offsets = self._offsets
        for number in range(1, len(offsets)):
            link = offsets[number] - moved + down * _DROOP * number**0.5 - offsets[number - 1]
            offsets[number] = offsets[number - 1] + link * (_LINK / (abs(link) + 1e-9))

    def rows(self, knot: complex, time: float) -> Rows:
        curls = np.sin(_JOINTS * 0.9 - time * 2) * np.minimum(1, _JOINTS / 4)
        joints = knot + np.array(self._offsets) + curls * self._offsets[-1] * 0.06j
        links = np.diff(joints)
        rows = np.array([[_disc(0j, *strand)] * _LINKS for strand in _STRING], np.float32)
        rows.view(np.complex64)[..., 0] = joints[:-1] + links / 2
        rows[..., 2] += np.abs(links) / 2
        rows[..., 5] = np.angle(links)
        return rows.reshape(-1, 12)


def pegs(places: list[complex], line: Colour) -> Rows:
    rings = (0.36, line), (0.285, WOOD_LIGHT), (0.19, WOOD), (0.08, line)
    rows = [_disc(place, *ring) for place in places for ring in rings]
    return np.array(rows, np.float32).reshape(-1, 12)


def halo(skin: Skin, time: float) -> Rows:
    """Lights circle a body that waits to be taken."""
    hide, count = skin.hide, round(skin.hide.length / _HALO_SPACING)
    along = (np.arange(count) - time * 0.8) * (hide.length / count) % hide.length
    path = skin.edge + skin.outward * _HALO_GAP
    rows = np.full((count, 12), _disc(0j, 0.085, CREAM), np.float32)
    ends = np.append(hide.along, hide.length)
    rows.view(np.complex64)[:, 0] = np.interp(along, ends, np.append(path, path[0]))
    return rows


def homecoming(home: Skin, share: float, colour: Colour) -> Rows:
    """Dots round the place that a body will come back to, which light up in turn as it nears."""
    hide, count = home.hide, round(home.hide.length / _HALO_SPACING)
    top = hide.along[home.edge.imag.argmax()]
    along = top - np.arange(count) * (hide.length / count)
    rows = np.full((count, 12), _disc(0j, 0.08, faded(CREAM, 0.7)), np.float32)
    rows[: int(count * share)] = _disc(0j, 0.13, colour)
    rows.view(np.complex64)[:, 0] = np.interp(along, hide.along, home.edge, period=hide.length)
    return rows


def _disc(at: complex, radius: float, colour: Colour) -> tuple[float, ...]:
    return at.real, at.imag, radius, radius, radius, 0, 0, 0, *colour
