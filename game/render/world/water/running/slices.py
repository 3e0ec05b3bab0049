"""The staves in view that have water in them, each with the water's heights at both its ends."""

import numpy as np

from game.level.ground.shores import PER_TILE
from game.level.waterways.network import NO_PIPE
from game.render.gfx.mesh import Vertices
from game.render.world.frame import Frame
from game.render.world.water.running.profile import Profile, curve
from game.render.world.water.running.staves import Staves
from game.sim.physics.engine import Floats, Indices
from game.sim.water.flow.stream import Stream
from game.sim.water.pools import NO_COLUMN

# The rows of the slices, which are by row, slice and end. `TOP` may be over the roof.
# `HELD` is 1 where the water is drawn on into a gate or a block that holds it back.
X, FLOOR, ROOF, TOP, LEVEL, FROTH, HELD = range(7)
_CORNERS = np.array((0, 1, 2, 1, 3, 2))


def slices_of(
    frame: Frame, stream: Stream, staves: Staves, profile: Profile, froth: Floats
) -> Floats:
    network, staves = stream.flow.network, _in_view(frame, staves)
    if staves.seal.max(initial=NO_PIPE) != NO_PIPE:
        is_sealed = (staves.seal != NO_PIPE) & (stream.flow.opening[staves.seal] < 0.5)
        staves.column[is_sealed], staves.pipe[is_sealed] = (
            staves.column_if_sealed[is_sealed],
            NO_PIPE,
        )
    sides, column = staves.sides, profile.shown_by[staves.column, None]
    share = np.minimum(np.maximum(sides[X] - network.x[column], 0.0), 1.0)
    top = profile.height(column, share, frame.blend)
    if isinstance(ripples := _ripples(stream, profile, column, share, frame.blend), np.ndarray):
        top = np.minimum(top + ripples, np.maximum(top, _highest_by_shores(profile, column, share)))
    level = curve(profile.level.take(column, axis=1), share)
    froth = curve(froth.take(column, axis=1), share)
    slices = np.array((*sides, top, level, froth, np.zeros(top.shape)))
    _lap(slices, stream, profile, staves, frame.blend)
    slices = slices[:, (slices[TOP] > slices[FLOOR]).any(axis=1)]
    slices = _split(_split(slices, FLOOR), ROOF)
    return slices[:, (slices[TOP] - slices[FLOOR]).sum(axis=1) > 0]


def quads(lower: list[Floats], upper: list[Floats]) -> Vertices:
    """From what a vertex holds, along the bottom and along the top. Each is by quad and end."""
    corners = np.empty((len(lower[0]), 4, len(lower)), np.float32)
    for field, (below, above) in enumerate(zip(lower, upper, strict=True)):
        corners[:, :2, field], corners[:, 2:, field] = below, above
    return triangulated(corners)


def triangulated(corners: Vertices) -> Vertices:
    """They are by quad, corner and field: the two ends of one side, then those of the other."""
    return corners.take(_CORNERS, axis=1).reshape(-1, corners.shape[2])


def _in_view(frame: Frame, staves: Staves) -> Staves:
    view, (across, up), (x, floor, roof) = frame.view, frame.view.reach, staves.sides
    is_seen = np.abs(x[:, 0] - view.x) < across + 0.5
    is_seen &= np.minimum(floor[:, 0], floor[:, 1]) < view.y + up + 0.5
    is_seen &= np.maximum(roof[:, 0], roof[:, 1]) > view.y - up - 0.5
    return staves.where(is_seen.nonzero()[0])


def _ripples(
    stream: Stream, profile: Profile, column: Indices, share: Floats, blend: float
) -> Floats | float:
    springs = stream.ripples.springs
    if springs.calm or not len(springs):
        return 0.0
    first = stream.ripples.spring_at(column, np.zeros(column.shape))
    goes_left, goes_right = profile.is_joined.take(column, axis=1)
    along = np.clip(share * PER_TILE - 0.5, -1.0 * goes_left, PER_TILE - 1.0 + goes_right)
    heights = springs.height + springs.speed * (blend - 1)
    ripples: Floats = np.interp(first + along, np.arange(len(heights)), heights)
    falls_left, falls_right = profile.is_lip.take(column, axis=1)  # a fall has no ripples to meet
    ripples *= (first != NO_COLUMN) * (1 - falls_left * (1 - share)) * (1 - falls_right * share)
    return ripples


def _highest_by_shores(profile: Profile, column: Indices, share: Floats) -> Floats:
    """A ripple comes down to dry ground beside it, or it would end in a cliff of water."""
    left, right = profile.shore.take(column, axis=1)
    odds = (share + 1e-3) / (1.001 - share)
    highest: Floats = np.minimum(left + odds, right + 1 / odds)
    return highest


def _lap(slices: Floats, stream: Stream, profile: Profile, staves: Staves, blend: float) -> None:
    """Let in the next column's water: up a bank, and as far as the middle of a gate."""
    flow, network = stream.flow, stream.flow.network
    piped = np.flatnonzero(staves.pipe != NO_PIPE)
    pipe, column = staves.pipe[piped], staves.column[piped]
    is_barred = (flow.opening[pipe] < 1) & profile.is_in_barrier[column]
    if not len(laps := np.flatnonzero(is_barred | staves.is_bank[piped])):
        return
    stave, pipe, column, is_barred = piped[laps], pipe[laps], column[laps], is_barred[laps]
    is_next_left = network.end[pipe] == column
    beside = profile.shown_by[np.where(is_next_left, network.start[pipe], network.end[pipe])]
    share = is_next_left * 1.0
    top = profile.height(beside, share, blend) + _ripples(stream, profile, beside, share, blend)
    is_held = is_barred & ((top > profile.lintel[pipe]) | (flow.opening[pipe] == 0))
    top = np.where(is_held, top, np.minimum(top, network.sill[pipe]))[:, None]
    is_theirs = is_held[:, None] | (top > slices[TOP, stave]) & (flow.opening[pipe, None] > 0)
    level = profile.level[2 * is_next_left, beside, None]
    slices[HELD, stave[is_held]] = 1.0
    for row, theirs in (TOP, top), (LEVEL, level):
        slices[row, stave] = np.where(is_theirs, theirs, slices[row, stave])


def _split(slices: Floats, row: int) -> Floats:
    """Where the surface crosses the floor or the roof, so that it is on one side in each."""
    left, right = (slices[TOP] - slices[row]).T
    if not len(crossed := np.flatnonzero(left * right < -1e-9)):
        return slices
    rest = slices[:, crossed]
    rest[..., 0] += (rest[..., 1] - rest[..., 0]) * (left[crossed] / (left - right)[crossed])
    slices[:, crossed, 1] = rest[..., 0]
    return np.concatenate((slices, rest), axis=1)
