"""Threads parcels of falling water into strings, one for each lip, spout or row of hatches."""

from typing import NamedTuple

import numpy as np

from game.render.world.water.running.walls import are_stopped
from game.sim.physics.engine import Flags, Floats, Indices
from game.sim.tuning import TICK
from game.sim.water.flow.falls import (
    AGE,
    BREADTH,
    COLUMN,
    POURING_TICKS,
    SOURCE,
    VOLUME,
    VX,
    VY,
    X,
    Y,
)
from game.sim.water.flow.state import Flow
from game.sim.water.flow.stream import Stream

_MERGING = 0.45  # share of a hatch that must run for its fall to join the next one's
_SNAPPING = 1.8  # tiles; parcels that are farther apart have gone separate ways
_LEAD_IN = 0.6  # tiles upstream of a lip, over which the water turns into its fall
_OFF_WALL = 0.22  # tiles
_OLDEST = 2**16  # ticks; a source's place times this, plus an age, sorts by both


class Strings(NamedTuple):
    """Laid end to end, each from its tail to its head."""

    points: Floats  # with the rows of `Falls.parcels`; one before a lip has an age below zero
    span: Floats  # across the fall as it set out
    joins: Flags  # to the next


def strings_of(stream: Stream, parcels: Floats) -> Strings:
    strings = _with_ends(stream.flow, *_merged(stream.flow, parcels))
    _hug_walls(stream, strings.points)
    return strings


def _merged(flow: Flow, parcels: Floats) -> tuple[Floats, Floats]:
    """By source and then by age, with a row of hatches as one source; and the span of each."""
    sources, which = np.unique(parcels[SOURCE].astype(np.intp), return_inverse=True)
    if (leaders := _leaders(flow, sources, which, parcels[BREADTH])) is not None:
        which = leaders[which]
    keys, group = np.unique(which * _OLDEST + parcels[AGE].astype(np.intp), return_inverse=True)
    if len(keys) == len(group):
        parcels = parcels[:, group.argsort()]
        parcels[SOURCE] = sources[keys // _OLDEST]
        return parcels, parcels[BREADTH]
    volume = np.bincount(group, parcels[VOLUME])
    share = 1 / np.bincount(group)[group]  # by volume, its middle would wander
    merged: Floats = np.array([np.bincount(group, row * share) for row in parcels])
    spread = np.bincount(group, (parcels[X] - merged[X, group]) ** 2 * share)
    span = np.sqrt(12 * spread + merged[BREADTH] ** 2)  # that of an even sheet
    merged[VOLUME], merged[BREADTH] = volume, np.bincount(group, parcels[BREADTH])
    merged[SOURCE], merged[AGE] = sources[keys // _OLDEST], keys % _OLDEST
    merged[COLUMN, group] = parcels[COLUMN]
    return merged, span


def _leaders(flow: Flow, sources: Indices, which: Indices, breadth: Floats) -> Indices | None:
    """For each source, the place among them of the first in its row, if there are any rows."""
    network, pipes = flow.network, np.flatnonzero(sources >= 0)
    hatches = pipes[network.is_hatch[sources[pipes]]]
    if len(hatches) < 2:
        return None
    hatches = hatches[(np.bincount(which, breadth) / np.bincount(which))[hatches] > _MERGING]
    hatches = hatches[network.sill[sources[hatches]].argsort(kind="stable")]
    x, sill = network.pipe_x[sources[hatches]], network.sill[sources[hatches]]
    begins = (np.diff(x, prepend=-9) != 1) | (np.abs(np.diff(sill, prepend=0)) > 0.1)
    leaders = np.arange(len(sources))
    leaders[hatches] = hatches[begins][begins.cumsum() - 1]
    return leaders


def _with_ends(flow: Flow, parcels: Floats, span: Floats) -> Strings:
    """With a point past each head, and two before each tail: at its lip, if it still pours."""
    is_next = (np.diff(parcels[SOURCE]) == 0) & (np.diff(parcels[AGE]) == POURING_TICKS)
    is_next &= np.hypot(*np.diff(parcels[:2])) < _SNAPPING
    is_tail, is_head = np.append(True, ~is_next), np.append(~is_next, True)
    counts = 1 + 2 * is_tail + is_head
    own = counts.cumsum() - 1 - is_head
    is_pouring = parcels[AGE, is_tail] <= POURING_TICKS
    ticks = np.zeros(counts.sum())
    lips, heads = own[is_tail] - 1, own[is_head] + 1
    ticks[lips] = np.where(is_pouring, -parcels[AGE, is_tail], -POURING_TICKS / 2)
    ticks[lips - 1], ticks[heads] = np.where(is_pouring, ticks[lips], -POURING_TICKS), POURING_TICKS
    points, span = parcels.repeat(counts, axis=1), span.repeat(counts)
    gained = -flow.tuning.gravity * TICK * ticks
    points[X] += points[VX] * ticks * TICK
    points[Y] += (points[VY] + gained / 2) * ticks * TICK
    points[VY] += gained
    points[AGE] += ticks

    leads = lips[is_pouring] - 1
    speed = np.hypot(points[VX, leads], points[VY, leads]) + 1e-6
    lead = np.where(points[SOURCE, leads] < 0, 0.1, np.minimum(span[leads] * 0.4, _LEAD_IN))
    lead = np.maximum(lead, 0.01) / speed  # seconds
    points[:2, leads] -= points[2:4, leads] * lead
    points[AGE, leads] = -lead / TICK
    joins = np.ones(len(ticks), bool)
    joins[heads] = False
    return Strings(points, span, joins)


def _hug_walls(stream: Stream, points: Floats) -> None:
    """Those that a wall has stopped, or is about to, run down it in one line."""
    flow, x, source = stream.flow, points[X], points[SOURCE].astype(np.intp)
    column = points[COLUMN].astype(np.intp)
    is_stopped = are_stopped(flow, column, x, points[Y]) & (points[AGE] > 0)
    for it in set(source[points[VX] == 0].tolist()):
        if stream.taps.spouts[-1 - it].vx if it < 0 else not flow.network.is_hatch[it]:
            is_stopped |= (source == it) & (points[VX] == 0)
    middle = flow.network.x[column[is_stopped]] + 0.5
    x[is_stopped] = middle + np.copysign(0.5 - _OFF_WALL, x[is_stopped] - middle)
    points[VX, is_stopped] = 0.0
