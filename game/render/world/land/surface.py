"""A chunk's share of the outlines, and what lies on each side of every point of it."""

import dataclasses
from dataclasses import dataclass

import numpy as np

from game.render.gfx.mesh import Floats
from game.render.work import Work
from game.render.world.land import contours
from game.render.world.land.contours import STEP, Indexes, Loops
from game.render.world.land.masks import Mask, Window
from game.render.world.land.plot import Plot, Stencil

# An outline is cut into runs at the sides of squares, and each run has a whole number of scallops.
# So the pattern is unbroken, though no chunk knows how long the outline is that leads up to it.
SQUARE = 16  # tiles
_SHIFT = 0.3183  # of those squares from the cells, along whose sides outlines run
_SKYWARD = 0.05  # turf grows where the upward part of the normal is over this
_TAPER = 0.55  # tiles over which turf and glaze thin out
_PROBES = np.linspace(0.12, 1.52, 15)  # tiles; in thicker ground, the two sides' borders never meet
_LONGEST_EDGE = 4  # tiles


@dataclass(frozen=True)
class Surface:
    """Runs of points, laid end to end."""

    points: Floats
    outward: Floats
    is_joined: Mask  # to the next
    share: Floats  # of the way along its run
    run_length: Floats
    is_needed: Mask  # for the shape; the others lie along its edges
    soil: Indexes
    is_wet: Mask
    turf: Floats  # from 0 to 1
    glaze: Floats
    room: Floats  # tiles of ground behind it, as far as that matters
    turf_room: Floats  # the same in the way that turf hangs

    @property
    def down(self) -> Floats:
        """The way that turf hangs."""
        return np.where(self.soil[:, None] > 0, -self.outward, (0.0, -1.0))

    def along(self, spacing: float = 1.0) -> Floats:
        """How many bulges of about this length have passed since the start of each point's run."""
        along: Floats = self.share * np.round(self.run_length / spacing + 1e-3)
        return along

    def pruned(self, *traits: Floats) -> "Surface":
        """Without the points at which none of these changes, nor its soil or wetness."""
        changes = np.diff(np.stack((self.soil, self.is_wet, *traits)))
        is_break = (np.abs(changes) > 1e-6).any(axis=0) | ~self.is_joined[:-1]
        kept = self.is_needed.copy()
        kept[1:] |= is_break
        kept[:-1] |= is_break
        kept[:1] = kept[-1:] = True
        return Surface(*(getattr(self, part.name)[kept] for part in dataclasses.fields(self)))


def surface_of(plot: Plot) -> Work[Surface | None]:
    if not len(plot.outlines.points):
        return None
    loops, is_new = contours.stepped(plot.outlines)
    index, is_joined, share, run_length = _runs(loops, plot.window)
    if not len(index):
        return None
    yield
    soil = np.zeros(len(is_new), np.intp)
    for number, region in plot.planets.items():
        soil[_is_on(loops, region)] = number
    is_slick = _is_on(loops, plot.slick)
    glaze = loops.depth_in(is_slick | is_slick[loops.after] | is_slick[loops.before], _TAPER)
    # Turf ends under the start of the glaze.
    is_grassy = ((loops.outward[:, 1] > _SKYWARD) | (soil > 0)) & (glaze < _TAPER)
    turf = loops.depth_in(is_grassy, _TAPER)
    yield
    points, outward, soil = loops.points[index], loops.outward[index], soil[index]
    turf, glaze = (np.sin(depth[index] / _TAPER * np.pi / 2) for depth in (turf, glaze))
    room = _room(plot.ground, points, -outward)
    yield
    turf_room = np.where(soil > 0, room * 0.55, room)  # a planet has turf on both sides
    hangs = (turf > 0) & (soil == 0) & (outward[:, 1] < 1)
    turf_room[hangs] = _room(plot.ground, (points - outward * 0.1)[hangs], np.array([(0.0, -1.0)]))
    is_stop = (np.abs(points % _LONGEST_EDGE - STEP / 2) < 1e-6).any(axis=1)
    is_wet = plot.cells.window.sample(plot.cells.wet, points + outward * 0.3)
    is_needed = ~is_new[index] | is_stop
    return Surface(
        points,
        outward,
        is_joined,
        share,
        run_length,
        is_needed,
        soil,
        is_wet,
        turf,
        glaze,
        room,
        turf_room,
    )


def _runs(loops: Loops, window: Window) -> tuple[Indexes, Mask, Floats, Floats]:
    """The points of the runs in a window, and their `is_joined`, `share` and `run_length`."""
    middles = loops.points + loops.edges / 2 - _SHIFT
    squares = np.floor(middles / SQUARE)
    is_first = np.count_nonzero(squares != squares[loops.before], axis=1) > 0
    is_ours = window.holds(middles)
    # Each loop is turned to begin where a run does, so that none is split.
    every = np.arange(len(is_first))
    starts = np.flatnonzero(np.diff(loops.loop, prepend=-1))
    counts = np.diff(starts, append=len(every))
    turned = np.maximum(starts, np.maximum.reduceat(every * is_first, starts))
    is_first[turned] = True
    start, count, turn = (a.repeat(counts) for a in (starts, counts, turned - starts))
    edges = start + (every - start + turn) % count
    edges = edges[is_ours[edges]]

    firsts, lengths = np.flatnonzero(is_first[edges]), loops.lengths[edges]
    ends, run = np.append(firsts, len(edges))[1:], is_first[edges].cumsum() - 1
    totals, before = np.bincount(run, lengths), lengths.cumsum() - lengths
    return (
        np.insert(edges, ends, loops.after[edges[ends - 1]]),
        np.insert(np.ones(len(edges), bool), ends, False),
        np.insert((before - before[firsts][run]) / totals[run], ends, 1.0),
        np.insert(totals[run], ends, totals),
    )


def _is_on(loops: Loops, region: Stencil | None) -> Mask:
    """Tried at two depths, since the ground may be thin, or drawn across an inner corner."""
    if region is None:
        return np.zeros(len(loops.points), bool)
    shallow, deep = region.probed(loops.points, -loops.outward, np.array((0.12, 0.25)))
    found: Mask = shallow | deep
    return found


def _room(ground: Stencil, points: Floats, way: Floats) -> Floats:
    """How far each point can go in a way before it comes out of the ground."""
    is_inside = ground.probed(points, way, _PROBES + 0.05)
    is_inside[-1] = False
    room: Floats = _PROBES[is_inside.argmin(axis=0)]
    return room
