"""A wire: a slack line of dashes, which lights up and carries a pulse while its signal is on.

It passes behind all that moves. Where it is buried it is drawn over the land, as in a cutaway, so
it can be followed from end to end. Only the part in view is worked out.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from game.render.colours import INK, WHITE, faded, mix
from game.render.world.frame import Frame
from game.render.world.machines.liveries import Livery
from game.render.world.machines.wiring.badges import Badge
from game.sim.physics.engine import Floats

DEEPEST_SAG = 3.6  # tiles, as are these
_STRIDE, _DASH, _THICKNESS = 0.55, 0.38, 0.1
_TAG_SPACING, _TAG_RADIUS = 14.0, 0.3  # a long wire repeats its emblem
_PULSE_SPACING, _PULSE_SPEED = 6.0, 9.0
_MOST_DASHES = 1500  # in a frame; beyond that they are a tangle, and the badges must serve


class Wire(NamedTuple):
    start: Vec2d
    end: Vec2d
    down: Vec2d
    slack: float  # from 0 to 1; each signal's differs, so that two between the same machines part
    livery: Livery
    is_on: bool


@dataclass(frozen=True)
class Dashes:
    """Those of all the wires in view."""

    rows: NDArray[np.float32]  # a casing and a core for each, as `Canvas.shapes` takes them
    tags: list[Badge]

    @property
    def places(self) -> Floats:
        return self.rows[:, 0, :2].astype(float)


def dashes_of(frame: Frame, wires: list[Wire]) -> Dashes:
    """All in one array, since numpy costs by the call."""
    spans, total = [], 0
    for wire in wires:
        if total < _MOST_DASHES and (span := _span_in_view(frame, wire)):
            spans.append((wire, span))
            total += len(span)
    if not spans:
        return Dashes(np.zeros((0, 2, 12), np.float32), [])
    counts = [len(span) for _, span in spans]
    numbers = np.concatenate([np.arange(span.start, span.stop) for _, span in spans])
    start, chord, sag, count, is_on = np.repeat([_curve(wire) for wire, _ in spans], counts, 0).T
    count, is_on = count.real, is_on.real
    share = (numbers + 0.5) / count
    middle = 2 * share - 1  # from -1 to 1
    places = start + chord * share + sag * (1 - middle**2)
    headings = chord - 4 * sag * middle
    pulse = is_on * _pulse(frame, numbers * _STRIDE)
    rows = np.zeros((len(places), 2, 12), np.float32)
    rows[..., 0], rows[..., 1] = places.real[:, None], places.imag[:, None]
    rows[..., 5] = np.angle(headings)[:, None]
    half = _THICKNESS / 2 * (1 + 0.3 * is_on + 0.8 * pulse)[:, None] + (0.04, 0.0)
    rows[..., 2] = (np.abs(headings) / count * (_DASH / _STRIDE / 2))[:, None] + (0.04, 0.0)
    rows[..., 3] = rows[..., 4] = np.minimum(half, rows[..., 2])
    rows[..., 8:] = np.repeat([_colours(wire) for wire, _ in spans], counts, axis=0)
    rows[:, 1, 8:] += (1 - rows[:, 1, 8:]) * (0.75 * pulse[:, None])
    owners = np.repeat(np.arange(len(spans)), counts)
    gap = np.ceil(count / np.ceil(count * _STRIDE / _TAG_SPACING))
    tagged = np.flatnonzero((numbers > 0) & (numbers % gap == 0))
    tags = [
        Badge(at.real, at.imag, spans[owner][0].livery, spans[owner][0].is_on, radius=_TAG_RADIUS)
        for at, owner in zip(places[tagged].tolist(), owners[tagged].tolist(), strict=True)
    ]
    return Dashes(rows, tags)


def _count(wire: Wire) -> int:
    return int((wire.end - wire.start).length / _STRIDE)


def _span_in_view(frame: Frame, wire: Wire) -> range:
    """The numbers of the dashes that may show."""
    if not (count := _count(wire)):
        return range(0)
    view, chord = frame.view, wire.end - wire.start
    way, offset = chord.normalized(), Vec2d(view.x, view.y) - wire.start
    (across, up), along = view.reach, way.dot(offset)
    reach = abs(way.x) * across + abs(way.y) * up + 1
    if abs(way.cross(offset)) > abs(way.y) * across + abs(way.x) * up + DEEPEST_SAG:
        return range(0)
    first, last = ((along + side * reach) / chord.length * count for side in (-1, 1))
    return range(max(0, math.floor(first)), min(count, math.ceil(last)))


def _curve(wire: Wire) -> tuple[complex, ...]:
    chord = wire.end - wire.start
    aside = chord.perpendicular_normal()
    depth = min(DEEPEST_SAG, 0.16 * chord.length) * (0.45 + 0.55 * wire.slack)
    sag = aside * math.copysign(depth, aside.dot(wire.down))
    return complex(*wire.start), complex(*chord), complex(*sag), _count(wire), wire.is_on


def _pulse(frame: Frame, distances: Floats) -> Floats:
    """From 0 to 1: a bright head, with a tail behind it."""
    if frame.style.reduced_motion:
        return np.zeros_like(distances)
    behind = (frame.time * _PULSE_SPEED - distances) % _PULSE_SPACING
    return np.asarray(np.minimum(behind * 2, 1 - (behind - 0.5) / 1.6).clip(0, 1))


def _colours(wire: Wire) -> tuple[tuple[float, ...], ...]:
    colour = wire.livery.colour
    if wire.is_on:
        return faded(INK, 0.38), mix(colour, WHITE, 0.1)
    return faded(INK, 0.26), faded(colour, 0.6)
