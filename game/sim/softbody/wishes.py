"""The shapes that a batch's bodies want in this tick, spread over their beads."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.sim.physics.engine import Flags, Floats, Indices
from game.sim.softbody.body import SoftBody
from game.sim.softbody.layout import Layout
from game.sim.softbody.outline import UPRIGHT


class Wishes(NamedTuple):
    """What no body wants is None, and costs nothing."""

    flattening: Floats | None = None
    are_flat: Flags | None = None  # if only some are
    postures: Floats | None = None
    slackness: Floats | None = None  # as `draped` takes it
    core_gains: Floats | None = None  # for each core's x, y, vx and vy
    anchors: tuple[Indices, Floats] | None = None  # cells of the bodies' means, and their values

    @classmethod
    def of(cls, bodies: Sequence[SoftBody], layout: Layout) -> "Wishes":
        def spread(values: Iterable[Sequence[float]]) -> Floats:
            return np.array(list(values)).T.take(layout.beads.owners, 1)

        flattening = are_flat = postures = slackness = core_gains = None
        flats = [body.form.is_flattened for body in bodies]
        if any(flats):
            flattening = spread(body.form.flattening for body in bodies)
            are_flat = None if all(flats) else np.array(flats).take(layout.beads.owners)
        if any(body.posture is not UPRIGHT for body in bodies):
            postures = spread(body.posture for body in bodies)
        if any(body.form.slack for body in bodies):
            slackness = spread(map(_slackness, bodies))
        if any(body.core_pull for body in bodies):
            gains = [(-body.core_pull, -body.tuning.core_damping) for body in bodies]
            core_gains = np.array(gains).T.repeat(2, 0)
        return cls(flattening, are_flat, postures, slackness, core_gains, _anchors(bodies))


def _anchors(bodies: Sequence[SoftBody]) -> tuple[Indices, Floats] | None:
    cells: list[int] = []
    values: list[float] = []
    for index, body in enumerate(bodies):
        if body.anchor:
            cells += range(4 * index, 4 * index + 4)
            values += *body.anchor.origin, *body.anchor.velocity
    return (np.array(cells), np.array(values)) if cells else None


def _slackness(body: SoftBody) -> tuple[float, float, float]:
    form = body.form
    x, y = form.axis / (form.length * body.ring_radius)
    return form.slack, x, y
