"""A closed curve through points. It uses only arithmetic and square roots, which every machine
works out alike."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.level.grid import Point

Floats = NDArray[np.float64]

_BEND = 0.07  # radians from one edge to the next,
_SAG = 0.005  # tiles from an edge to the true curve,
_SHORTEST_EDGE = 0.15  # unless that would take edges shorter than this
_LONGEST_SWING = 2.0  # times the next edge's length; so a long edge beside a short one stays near
_IN_LINE = 1e-6  # sine
_DIGITS = 6


def curve_through(points: Sequence[Point], corners: Collection[int] = ()) -> Floats:
    """Points on a circle give that circle, and three in a line keep straight. It is sharp at the
    points whose indexes are `corners`."""
    starts = np.array(points)
    chords = _next(starts) - starts
    lengths = _lengths(chords)
    ways = chords / lengths
    leaving, arriving = _tangents(ways, lengths, corners)
    bend = _lengths(leaving - ways) + _lengths(arriving - ways)
    bend += 2 * np.minimum(bend, _lengths(leaving + arriving - 2 * ways))  # an S turns twice
    wanted = np.maximum(bend / _BEND, np.sqrt(lengths * bend / (8 * _SAG)))
    steps = np.ceil(np.minimum(wanted, lengths / _SHORTEST_EDGE) - 1e-3).clip(1).astype(int).ravel()

    def handle(tangent: Floats, beside: Floats) -> Floats:
        """As long as makes the nearest thing to a circle's arc."""
        cosine = (tangent * ways).sum(axis=1, keepdims=True).clip(0)
        arm: Floats = tangent * np.minimum(lengths, beside * _LONGEST_SWING) / (1.5 + 1.5 * cosine)
        return arm

    first = starts + handle(leaving, _previous(lengths))
    second = _next(starts) - handle(arriving, _next(lengths))
    edge = np.repeat(np.arange(len(starts)), steps)
    t = ((np.arange(len(edge)) - (np.cumsum(steps) - steps)[edge]) / steps[edge])[:, None]
    s = 1 - t
    curve = s * s * (s * starts[edge] + 3 * t * first[edge])
    curve += t * t * (3 * s * second[edge] + t * _next(starts)[edge])
    rounded: Floats = curve.round(_DIGITS)
    return rounded


def _tangents(ways: Floats, lengths: Floats, corners: Collection[int]) -> tuple[Floats, Floats]:
    """The curve's direction at the start of each edge, and at its end."""
    before = _previous(ways)
    is_sharp = np.zeros((len(ways), 1), bool)
    is_sharp[list(corners)] = True
    is_sharp |= _lengths(before + ways) < _IN_LINE  # it doubles back
    is_in_line = (_lengths(before - ways) < _IN_LINE) & ~is_sharp
    is_straight = is_in_line | _next(is_in_line)
    through = before * lengths + ways * _previous(lengths)
    through /= np.maximum(_lengths(through), 1e-12)
    through = np.where(is_straight, ways, np.where(_previous(is_straight), before, through))
    leaving, arriving = through, _next(through)

    def mirrored(tangent: Floats) -> Floats:
        other: Floats = 2 * (tangent * ways).sum(axis=1, keepdims=True) * ways - tangent
        return other

    is_straight |= is_sharp & _next(is_sharp)
    return (
        np.where(is_straight, ways, np.where(is_sharp, mirrored(arriving), leaving)),
        np.where(is_straight, ways, np.where(_next(is_sharp), mirrored(leaving), arriving)),
    )


def _lengths(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt((vectors * vectors).sum(axis=1, keepdims=True))
    return lengths


def _next(rows: NDArray[np.generic]) -> NDArray[Any]:
    return np.concatenate((rows[1:], rows[:1]))  # `roll` is far slower


def _previous(rows: NDArray[np.generic]) -> NDArray[Any]:
    return np.concatenate((rows[-1:], rows[:-1]))
