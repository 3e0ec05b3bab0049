"""The kin inside a big jelly: gulped in, and then left to slosh about round its face."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.render.gfx.mesh import Floats
from game.render.ui.faces import moods
from game.render.ui.faces.moods import Mood
from game.render.ui.faces.sketch import Oval
from game.render.world.jellies.skin import Flesh, Points
from game.sim.creatures.puppet import eased
from game.sim.tuning import TICK

_RADIUS = 0.33  # tiles, times the root of the scale
_FREE_RADIUS = 0.86  # tiles, of one that is still outside
_GULP_TICKS = 16
_SLOSH = 0.45  # share of the body's change of speed that they lag behind by
_DRAG = 0.93  # share of speed kept each tick
_DRIFT, _SINKING = 3.0, 2.5  # tiles/s^2
_SHY = 9.0  # /s^2; they draw back from the side that the face is turned to
_ESCAPE = 90.0  # tiles/s^2; one that is squeezed to nothing makes for the lower corners
_FACE = 0.7, 0.58  # the half width and half height that the features take, of the face's oval
_INFECTIOUS = {
    moods.ALARMED: moods.ALARMED,
    moods.JARRED: moods.JARRED,
    moods.WINCING: moods.ALARMED,
    moods.SHAKEN: moods.SHAKEN,
    moods.PUFFING: moods.PUFFING,
    moods.BLISSFUL: moods.BLISSFUL,
    moods.GLEEFUL: moods.DELIGHTED,
    moods.DELIGHTED: moods.GLEEFUL,
}


@dataclass
class _Passenger:
    seat: complex  # in the units of the body's bulk, so that it is squashed along with that
    seat_before: complex
    came_from: complex = 0j  # tiles from the body's middle
    ticks: int = _GULP_TICKS  # aboard
    velocity: complex = 0j
    squeeze: float = 0.0  # share of its radius that the face leaves no room for


class Passengers:
    def __init__(self) -> None:
        self._aboard: dict[int, _Passenger] = {}

    def __bool__(self) -> bool:
        return bool(self._aboard)

    def admit(self, members: tuple[int, ...], came_from: complex = 0j) -> None:
        """Any that are new are gulped from a place, if one is given, from the body's middle."""
        aboard = {}
        for index, member in enumerate(members):
            if member in self._aboard:
                aboard[member] = self._aboard[member]
            elif came_from:
                seat = cmath.rect(0.6, cmath.phase(came_from))
                aboard[member] = _Passenger(seat, seat, came_from, ticks=0)
            else:
                seat = cmath.rect(0.68, math.pi + math.tau * index / max(2, len(members)))
                aboard[member] = _Passenger(seat, seat)
        self._aboard = aboard

    def slosh(
        self, flesh: Flesh, face: Oval, scale: float, jolt: complex, spin: float, seconds: float
    ) -> None:
        """One tick. `jolt` is the body's change of velocity, and `spin` is in rad/s."""
        bulk, down = flesh.bulk, -face.up / abs(face.up)
        places, (flatness, twice_angle) = [], cmath.polar(_elongation(bulk))
        long_way, sideways = cmath.rect(1.0, twice_angle / 2), min(1.0, 0.25 + 1.5 * flatness)
        for member, each in self._aboard.items():
            offset = bulk.along(each.seat)
            drift = cmath.rect(_DRIFT, member * 2.4 + seconds * (1.1 + 0.3 * (member % 4)))
            pull = drift + down * _SINKING + offset * 1j * spin + (bulk.centre - face.centre) * _SHY
            side = ((bulk.centre + offset - face.centre) / long_way).real
            way_out = long_way * math.copysign(sideways, side) + down * (1 - sideways)
            pull += way_out * _ESCAPE * each.squeeze
            each.velocity = each.velocity * _DRAG + pull * TICK - jolt * _SLOSH
            each.velocity /= max(1.0, abs(each.velocity) / (3 * scale))
            places.append(bulk.centre + offset + each.velocity * TICK)
        points, radius = np.array(places), _RADIUS * math.sqrt(scale)
        for _ in range(2):
            points = _jostled(points, radius, flesh, face)
        seats = _in_units(bulk, points).tolist()
        squeezes = np.clip(1 - _off_face(face, points)[0] / radius, 0, 1).tolist()
        for each, seat, squeeze in zip(self._aboard.values(), seats, squeezes, strict=True):
            each.seat_before, each.seat, each.squeeze = each.seat, seat, squeeze
            each.ticks += 1

    def places(
        self, flesh: Flesh, face: Oval, scale: float, blend: float
    ) -> Iterator[tuple[int, Oval]]:
        """Each member and its oval, which is squashed a little as the body is."""
        bulk, lean = flesh.bulk, cmath.phase(face.right)
        seats = (e.seat_before + (e.seat - e.seat_before) * blend for e in self._aboard.values())
        points = np.array([bulk.at(seat) for seat in seats])
        radii, squash = (
            _radii(points, _RADIUS * math.sqrt(scale), flesh, face),
            _elongation(bulk) / 2,
        )
        placed = zip(self._aboard.items(), points.tolist(), radii, strict=True)
        for (member, each), point, radius in placed:
            share = min(1.0, max(0.0, each.ticks - 1 + blend) / (_GULP_TICKS - 1))
            tilt = lean + max(-0.6, min(0.6, -0.25 * (each.velocity / face.right).real))
            if share < 1:
                start = bulk.centre + each.came_from
                yield member, _being_gulped(start, point, radius, lean, share)
            elif radius > 0.05:
                yield member, _squashed(point, radius / (1 + abs(squash)), tilt, squash)

    def mood(self, member: int, hosts: Mood) -> Mood:
        ticks = self._aboard[member].ticks
        if ticks < 3 * _GULP_TICKS:
            return moods.ALARMED if ticks < _GULP_TICKS else moods.DELIGHTED
        mood = _INFECTIOUS.get(hosts, moods.CONTENT)
        return mood.blinking() if (ticks + member * 53) % (170 + member % 7 * 19) < 7 else mood


def _being_gulped(start: complex, seat: complex, radius: float, lean: float, share: float) -> Oval:
    """It hangs back, is drawn out long, and goes in with a rush."""
    gone, way = eased(share), (seat - start) / (abs(seat - start) + 1e-9)
    size = _FREE_RADIUS + (radius - _FREE_RADIUS) * gone
    stretch = 0.3 * math.sin(share * math.pi) * way * way
    return _squashed(start + (seat - start) * gone, size, lean, stretch)


def _elongation(bulk: Oval) -> complex:
    """Its length is 0 for a circle and 1 for a line, and its angle is twice the long axis's."""
    return (bulk.right + bulk.up * 1j) / abs(bulk.right - bulk.up * 1j)


def _squashed(centre: complex, radius: float, angle: float, elongation: complex) -> Oval:
    right = cmath.rect(radius, angle)
    return Oval(centre, *(axis + elongation * axis.conjugate() for axis in (right, right * 1j)))


def _radii(points: Points, most: float, flesh: Flesh, face: Oval) -> list[float]:
    """One that is squeezed shrinks, and so never crosses the skin or the face."""
    room = np.minimum(flesh.depths(points)[0], _off_face(face, points)[0])
    if len(points) > 1:
        room = np.minimum(room, 0.6 * np.sort(np.abs(points[:, None] - points))[:, 1])
    return [max(0.0, min(most, each)) for each in room.tolist()]


def _jostled(points: Points, radius: float, flesh: Flesh, face: Oval) -> Points:
    """Pushed off each other, off the face and, last so that it wins, in from the skin."""
    offsets = points[:, None] - points
    gaps = np.abs(offsets) + 1e-9
    points = points + (offsets * (np.maximum(0.0, 2.04 * radius - gaps) / gaps)).sum(axis=1) * 0.4
    clearances, away = _off_face(face, points)
    points = points + away * np.maximum(0.0, radius - clearances) * 0.6
    depths, outward = flesh.depths(points)
    moved: Points = points - outward * np.maximum(0.0, radius * 1.05 - depths) * 0.8
    return moved


def _off_face(face: Oval, points: Points) -> tuple[Floats, Points]:
    """Roughly how far each point is from the features, and the way away from them."""
    features = face.part(-0.02j, *_FACE)
    units = _in_units(features, points)
    level = np.abs(units) + 1e-9
    area = (features.right.conjugate() * features.up).imag
    slope = (features.right * units.imag - features.up * units.real) * 1j / (area * level) + 1e-9
    return (level - 1) / np.abs(slope), slope / np.abs(slope)


def _in_units(oval: Oval, points: Points) -> Points:
    offsets, area = points - oval.centre, (oval.right.conjugate() * oval.up).imag
    across, up = -(offsets * oval.up.conjugate()).imag, (offsets * oval.right.conjugate()).imag
    return np.asarray((across + up * 1j) / area, complex)
