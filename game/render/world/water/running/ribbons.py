"""Falling water. The parcels that have left one lip or spout are strung into a ribbon."""

import numpy as np
from numpy.typing import NDArray

from game.render.gfx.cameras import CameraView
from game.render.gfx.mesh import Vertices
from game.render.world.frame import Frame
from game.render.world.water.running.slices import triangulated
from game.render.world.water.running.vicinity import are_seen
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

_PAST_VIEW = 4.0  # tiles
_GAP = POURING_TICKS * TICK  # seconds between two parcels
_THINNING = 0.36  # its breadth goes as this power of its slowness; at 1, the truth, it is a thread
_MOST_THINNING = 1.6  # tiles
_FINEST, _PLUMPING = 0.13, 0.85  # tiles; a fall that is thinner than the second is drawn plumper
_FRAIL = 0.5  # square tiles a second; less breaks into drops
_DROPS = 14  # a second, as in `fall.glsl`
_MERGING = 0.45  # share of a hatch that must run for its fall to join the next one's
_SNAPPING = 1.8  # tiles; parcels that are farther apart have gone separate ways
_LEAD_IN = 0.6  # tiles upstream of a lip, over which the water turns into its fall
_OFF_WALL = 0.22  # tiles
_LANE = 0.26  # tiles; the room for one streak
_LOOP = 3600  # ticks, after which the pattern repeats


def parcels_in(view: CameraView, parcels: Floats) -> Floats:
    return (
        parcels[:, are_seen(view, parcels[X], parcels[Y], _PAST_VIEW)] if parcels.size else parcels
    )


def ribbons_of(frame: Frame, stream: Stream, parcels: Floats) -> Vertices:
    """As `fall.glsl` reads them."""
    flow = stream.flow
    parcels, span = _merged(flow, parcels)
    _hug_walls(stream, parcels)
    parcels, span, joins, fresh = _with_ends(flow, parcels, span)
    x, y, vx, vy, volume, breadth, column, source, age = parcels
    speed = np.hypot(vx, vy) + 1e-6
    first_speed = np.maximum(volume / _GAP / (breadth + 1e-9), flow.tuning.slowest_spill)
    thinned = span * np.minimum((first_speed / speed) ** _THINNING, 1.2)
    width = np.maximum(thinned, span - _MOST_THINNING)
    plumping = np.maximum(np.sqrt(width * _PLUMPING) - width, 0.0)
    half = np.maximum(width + plumping * np.clip((age + 2) / 8 + (source < 0), 0, 1), _FINEST) / 2
    frailty = np.clip(2 - volume * (2 / _GAP / _FRAIL), 0.0, 1.0) * np.clip(age / 16, 0.0, 1.0)
    beading = frailty**2 * speed / (_DROPS * 1.7 * half)  # lengths of a drop from each to the next

    back = (frame.blend - 1) * TICK * (age > 0)
    points = x + vx * back + 1j * (y + vy * back)
    steps = np.append(np.diff(points) * joins[:-1], 0)
    along = steps + np.roll(steps, 1) + 1e-3 * (vx + 1j * vy)
    aside = 1j * along / (np.abs(along) + 1e-9) * (half * 1.15 + 0.06)
    clock = 0 if frame.style.reduced_motion else frame.world.tick % _LOOP
    left_at = (clock - age) * TICK + source % 7  # which stays with a parcel as it falls

    rails = np.empty((len(x), 2, 11), np.float32)
    edges = points[:, None] + aside[:, None] * (-1, 1)
    rails[..., 0], rails[..., 1] = edges.real, edges.imag
    rails[..., 2] = np.abs(aside)[:, None] * (-1, 1)
    rails[..., 3] = edges.imag - flow.head[column.astype(np.intp), None]
    lanes = np.maximum(span / _LANE, 2.5)
    for field, values in enumerate((half, left_at, _to_tip(steps, joins, fresh), lanes), 4):
        rails[..., field] = values[:, None]
    rails[..., 8], rails[..., 9] = beading[:, None], (age * TICK)[:, None]
    rails[..., 10] = np.where(age < 0, 0.0, 1.0)[:, None]
    first = np.flatnonzero(joins)
    return triangulated(np.concatenate((rails[first], rails[first + 1]), axis=1))


def _merged(flow: Flow, parcels: Floats) -> tuple[Floats, Floats]:
    """By source and then by age, with a row of hatches as one source; and the span of each."""
    sources, which = np.unique(parcels[SOURCE].astype(np.intp), return_inverse=True)
    if (leaders := _leaders(flow, sources, which, parcels[BREADTH])) is not None:
        which = leaders[which]
    keys, group = np.unique(which * 4096 + parcels[AGE].astype(np.intp), return_inverse=True)
    if len(keys) == len(group):
        parcels = parcels[:, group.argsort()]
        parcels[SOURCE] = sources[keys // 4096]
        return parcels, parcels[BREADTH]
    volume = np.bincount(group, parcels[VOLUME])
    share = parcels[VOLUME] / volume[group]
    merged: Floats = np.array([np.bincount(group, row * share) for row in parcels])
    spread = np.bincount(group, (parcels[X] - merged[X, group]) ** 2 * share)
    span = np.sqrt(12 * spread + merged[BREADTH] ** 2)  # that of an even sheet
    merged[VOLUME], merged[BREADTH] = volume, np.bincount(group, parcels[BREADTH])
    merged[COLUMN, group], merged[SOURCE], merged[AGE] = (
        parcels[COLUMN],
        sources[keys // 4096],
        keys % 4096,
    )
    return merged, span


def _hug_walls(stream: Stream, parcels: Floats) -> None:
    """Those that a wall has stopped, each at its own distance, run down it in one line."""
    upright = np.flatnonzero(parcels[VX] == 0)
    x, source = parcels[X, upright], parcels[SOURCE, upright].astype(np.intp)
    stopped = [it for it in set(source.tolist()) if _throws_aside(stream, it)]
    for it in stopped:
        at = x[source == it]
        parcels[X, upright[source == it]] = np.round(at) + np.copysign(_OFF_WALL, at - np.round(at))


def _throws_aside(stream: Stream, source: int) -> bool:
    if source < 0:
        return bool(stream.taps.spouts[-1 - source].vx)
    return not stream.flow.network.is_hatch[source]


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


def _with_ends(flow: Flow, parcels: Floats, span: Floats) -> tuple[Floats, Floats, Flags, Flags]:
    """With a point past each ribbon's head, and two before its tail: at its lip, if it still pours.

    Also returns which points are joined to the next, and which are of a ribbon that still pours.
    """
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
    lead = np.where(points[SOURCE, leads] < 0, 0.1, _LEAD_IN) / speed  # seconds
    points[:2, leads] -= points[2:4, leads] * lead
    points[AGE, leads] = -lead / TICK
    joins, fresh = np.ones(len(ticks), bool), np.zeros(len(ticks), bool)
    joins[heads], fresh[leads] = False, True
    return points, span, joins, fresh


def _to_tip(steps: NDArray[np.complex128], joins: Flags, fresh: Flags) -> Floats:
    """How far each point is from its ribbon's head, or from its tail if that has left the lip."""
    lengths = np.abs(steps)
    along = lengths.cumsum() - lengths
    heads = np.flatnonzero(~joins)
    ribbon = np.append(0, (~joins[:-1]).cumsum())
    tails = np.append(0, heads[:-1] + 1)
    from_tail = (along - along[tails][ribbon]) * 0.4 + 9.0 * fresh[tails][ribbon]  # it tapers
    to_tip: Floats = np.minimum(along[heads][ribbon] - along, from_tail)
    return to_tip
