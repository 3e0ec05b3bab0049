"""Far toys and planets leave the physics space, so that a long level costs what a short one does.

They stop where they are, and carry on from there when the jelly comes near. A rock or crate that
is still moving never stops, and neither does anything that it could hit or be pulled by.
"""

import numpy as np
from numpy.typing import NDArray

from game.sim.physics.engine import Floats, Indices
from game.sim.planets import planet
from game.sim.tuning import TICK
from game.sim.world import World

SIGHT = 64.0  # tiles to either side of the jelly; well past the widest view
_REVIEW_TICKS = 20
_STRIDE = 12.0  # tiles; if the jelly gets this far between reviews, it has one early
_MARGIN = 11.0  # tiles round a body's centre; the largest rock has a radius of 10
_AT_REST = 0.003  # tiles from one review to the next, and tiles/s


def keep_near_things_awake(world: World) -> None:
    x, due = world.jelly.centre.x, world.tick % _REVIEW_TICKS == 0
    if due:
        _find_restless(world)
    if due or abs(x - world.chart.reviewed_at) > _STRIDE:
        wake_around(world, x)


def wake_around(world: World, x: float) -> None:
    """Wake what matters to a jelly at `x`, and pause the rest."""
    chart, sky = world.chart, world.sky
    chart.reviewed_at = x
    spans = _toy_spans(world)
    watched = np.concatenate(
        (
            [(x - SIGHT, x + SIGHT)],
            spans[chart.roamers[chart.restless]],
            sky.spans[[sky.planets.index(growing) for growing in sky.growing]],
        )
    )
    stretches, stretch_of = _merged(spans)  # toys that may touch wake together
    busy = _overlap(stretches, watched)
    _set_toys(world, busy[stretch_of])
    needed = _overlap(sky.spans, np.concatenate((watched, stretches[busy])))
    planet.set_awake(sky, world.physics, needed, world.tick)


def _find_restless(world: World) -> None:
    chart = world.chart
    state = world.physics.state[chart.roamer_rows]
    motion = np.abs(state[:, :2] - chart.last_places) + np.abs(state[:, 3:5])
    chart.restless = chart.free & (motion.sum(axis=1) > _AT_REST)
    chart.last_places = state[:, :2]


def _toy_spans(world: World) -> Floats:
    """All that each toy could touch before the next review."""
    chart = world.chart
    x, _, _, speed, _, _ = world.physics.state[chart.roamer_rows].T
    reach = np.abs(speed) * (_REVIEW_TICKS * TICK)
    spans = chart.homes.copy()
    spans[chart.roamers, 0], spans[chart.roamers, 1] = x - reach, x + reach
    spans += (-_MARGIN, _MARGIN)
    return spans


def _merged(spans: Floats) -> tuple[Floats, Indices]:
    """Overlapping spans joined into stretches, and the stretch that each span is in."""
    lefts, rights = np.sort(spans, axis=0).T
    opens = np.ones(len(spans) + 1, bool)
    opens[1:-1] = lefts[1:] > rights[:-1]
    stretches = np.stack((lefts[opens[:-1]], rights[opens[1:]]), axis=1)
    return stretches, stretches[:, 0].searchsorted(spans[:, 0], side="right") - 1


def _overlap(spans: Floats, others: Floats) -> NDArray[np.bool_]:
    """Which spans meet any of the others."""
    begun = np.sort(others[:, 0]).searchsorted(spans[:, 1], side="right")
    ended = np.sort(others[:, 1]).searchsorted(spans[:, 0])
    return begun > ended


def _set_toys(world: World, awake: NDArray[np.bool_]) -> None:
    changed = (awake != world.chart.awake).nonzero()[0].tolist()
    if not changed:
        return
    world.chart.awake = awake
    for index in changed:
        world.toys[index].awake = bool(awake[index])
    toys = [world.toys[index] for index in changed]
    world.physics.swap(
        paused=[body for toy in toys if not toy.awake for body in toy.bodies],
        resumed=[body for toy in toys if toy.awake for body in toy.bodies],
    )
    world.water.set_awake(np.isin(world.water.rows, world.physics.live).nonzero()[0])
