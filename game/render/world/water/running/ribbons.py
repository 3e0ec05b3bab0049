"""Falling water, as ribbons that thin as they speed up, and break into drops if they are frail."""

import numpy as np

from game.render.gfx.cameras import CameraView
from game.render.gfx.mesh import Vertices
from game.render.world.frame import Frame
from game.render.world.water.looks import bore_of
from game.render.world.water.running.profile import Profile
from game.render.world.water.running.slices import triangulated
from game.render.world.water.running.strings import strings_of
from game.render.world.water.running.vicinity import are_seen
from game.sim.physics.engine import Floats, Indices
from game.sim.tuning import TICK
from game.sim.water.flow.falls import POURING_TICKS, X, Y
from game.sim.water.flow.state import Flow
from game.sim.water.flow.stream import Stream

_PAST_VIEW = 4.0  # tiles
_THINNING = 0.42  # its breadth goes as this power of its slowness; at 1, the truth, it is a thread
_MOST_THINNING = 1.6  # tiles
_FINEST, _PLUMPING = 0.13, 0.75  # tiles; a fall that is thinner than the second is drawn plumper
_FRAIL, _FAINT = 0.5, 0.04  # square tiles a second; less breaks into drops, and fades away
_LEAPING = 0.8  # square tiles a second; less is not seen to leap off a steep slope
_DROPS = 14  # a second, as in `fall.glsl`
_ROUNDING = 1.1  # tiles past a lip, over which the water's crest comes down to its ribbon
_FANNING = 2.2  # tiles/s
_SHEET = 1.0  # tiles
_TAPER = 0.4  # a tail is rounded as a head is, but over a longer way
_LANE = 0.07  # tiles; the root of a span over this is its count of streaks
_LOOP = 3600  # ticks, after which the pattern repeats


def parcels_in(view: CameraView, parcels: Floats) -> Floats:
    if not parcels.size:
        return parcels
    return parcels[:, are_seen(view, parcels[X], parcels[Y], _PAST_VIEW)]


def ribbons_of(frame: Frame, stream: Stream, profile: Profile, parcels: Floats) -> Vertices:
    """As `fall.glsl` reads them."""
    flow, (points, span, joins) = stream.flow, strings_of(stream, parcels)
    x, y, vx, vy, volume, breadth, column, source, age = points
    speed, rate = np.hypot(vx, vy) + 1e-6, volume / (POURING_TICKS * TICK)
    first_speed = np.maximum(rate / (breadth + 1e-9), flow.tuning.slowest_spill)
    thinned = span * np.minimum((first_speed / speed) ** _THINNING, 1.2)
    width = np.maximum(thinned, span - _MOST_THINNING)
    plumping = np.maximum(np.sqrt(width * _PLUMPING) - width, 0.0)
    width += plumping * np.clip(age / 8 + (source < 0), 0.0, 1.0)
    if stream.taps.spouts:
        width = np.minimum(width, _widest_jets(stream, source, age))
    pipe = np.maximum(source, -1).astype(np.intp)
    crest = profile.crest[pipe]
    crest *= np.exp(-np.maximum(age, 0.0) * speed * (TICK / _ROUNDING))
    half = np.maximum(width + crest, _FINEST) / 2
    frailty = (2 - rate * (2 / _FRAIL)).clip(0, 1) * np.clip(age / 16, 0.0, 1.0)
    beading = frailty**2 * speed / (_DROPS * 1.7 * half)  # lengths of a drop from each to the next

    back = (frame.blend - 1) * TICK * (age > 0)
    places = x + vx * back + 1j * (y + vy * back + crest / 2)
    steps = np.append(np.diff(places) * joins[:-1], 0)
    along = steps + np.append(0, steps[:-1]) + 1e-3 * (vx + 1j * vy)
    is_sheet = (span > _SHEET) & (vx == 0)  # which would twist if its middle wandered
    along[is_sheet] = 1j * np.copysign(1.0, vy[is_sheet])
    across = (half * 1.15 + 0.06)[:, None] * (-1, 1)  # with room for its edges to swell
    edges = places[:, None] + (1j * along / (np.abs(along) + 1e-9))[:, None] * across
    clock = 0 if frame.style.reduced_motion else frame.world.tick % _LOOP
    left_at = (clock - age) * TICK + source % 7  # which stays with a parcel as it falls

    rails = np.empty((len(x), 2, 11), np.float32)
    rails[..., 0], rails[..., 1], rails[..., 2] = edges.real, edges.imag, across
    rails[..., 3] = edges.imag - _pools_under(flow, column.astype(np.intp))[:, None]
    heads = np.flatnonzero(~joins)
    tails = np.append(0, heads[:-1] + 1)
    head, tail = (ends.repeat(heads + 1 - tails) for ends in (heads, tails))
    fallen = np.append(0.0, np.abs(steps[:-1]).cumsum())
    from_tail = np.where(age[tail] < 0, np.inf, (fallen - fallen[tail]) * _TAPER)
    lanes = np.maximum(np.sqrt(span[tail] / _LANE), 2.5)
    shape = half, left_at, np.minimum(fallen[head] - fallen, from_tail), lanes
    opacity = np.where(profile.is_slope[pipe], np.maximum(rate / _LEAPING - 1, 0.0), rate / _FAINT)
    state = beading, age * TICK, np.minimum(opacity, 1.0) * (age >= 0)
    rails[..., 4:] = np.transpose((*shape, *state))[:, None]
    first = np.flatnonzero(joins)
    return triangulated(np.concatenate((rails[first], rails[first + 1]), axis=1))


def by_jellies(frame: Frame, ribbons: Vertices) -> Vertices:
    """The quads that may lie over one."""
    jellies = [(*it.centre, it.scale * 1.6 + 0.7) for it in frame.world.jellies if it.alive]
    x, y, reach = np.reshape(jellies, (-1, 3)).T[..., None]
    pieces = ribbons.reshape(-1, 6, ribbons.shape[1])
    middle = (pieces[:, 1] + pieces[:, 2]) / 2
    is_near = np.hypot(middle[:, 0] - x, middle[:, 1] - y) < reach + middle[:, 4]
    return ribbons.compress(is_near.any(axis=0).repeat(6), axis=0)


def _widest_jets(stream: Stream, source: Floats, age: Floats) -> Floats:
    """A spout's water leaves no wider than its pipe, and then fans out."""
    bores = np.array([np.inf, *map(bore_of, stream.taps.spouts)])
    widest: Floats = bores[np.maximum(-source, 0).astype(np.intp)] + age * (_FANNING * TICK)
    return widest


def _pools_under(flow: Flow, column: Indices) -> Floats:
    """The height at which a fall ends in each. It goes on through a hatch with little over it."""
    goes_on = (flow.network.hatch_under[column] >= 0) & (flow.volume[column] < _SHEET)
    heights: Floats = flow.head[column] - goes_on * 2.0
    return heights
