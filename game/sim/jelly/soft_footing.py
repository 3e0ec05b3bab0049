"""Feeling a soft thing's skin as steadily as rock, however it dents and wobbles."""

from dataclasses import dataclass

import numpy as np
from pymunk import PointQueryInfo, Vec2d

from game.sim.jelly.state import Jelly
from game.sim.physics.sums import total
from game.sim.softs.state import Patch, SoftInPlay
from game.sim.world import World

_AROUND = np.array((-1, 0, 1))  # beads, whose mean velocity is the skin's


@dataclass
class _Dent:
    """Plates that are felt as one surface."""

    soft: SoftInPlay
    nearest: PointQueryInfo
    way: Vec2d  # the sum of their normals, each by its say


def smoothed(world: World, jelly: Jelly, hits: list[PointQueryInfo]) -> list[PointQueryInfo]:
    """Of hits that are sorted by distance, with one for each dent, which faces its mean way."""
    tuning, patches = world.tuning.softs, world.softs.patches
    found: list[PointQueryInfo | _Dent] = []
    dents: list[_Dent] = []
    for hit in hits:
        patch = hit.shape and patches.get(hit.shape)
        if not patch:
            found.append(hit)
        elif dent := _dent_with(dents, patch.soft, hit.gradient, tuning.same_patch):
            say = 1 - (hit.distance - dent.nearest.distance) / (tuning.smoothing * jelly.scale)
            if say > 0:
                dent.way += hit.gradient * say
        else:
            dents.append(_Dent(patch.soft, hit, hit.gradient))
            found.append(dents[-1])
    return [
        it.nearest._replace(gradient=it.way.normalized()) if isinstance(it, _Dent) else it
        for it in found
    ]


def feel_of(world: World, jelly: Jelly, patch: Patch, normal: Vec2d) -> tuple[Vec2d, bool]:
    """The skin's velocity, and whether it gives no hold.

    Along the skin only the motion of the whole counts. The jelly's own steps shear it, and if it
    followed that, the two would shiver for ever.
    """
    soft, bead = patch
    if (body := soft.body) is None:
        return soft.velocity, False
    near = world.physics.velocity[body.rows].take(_AROUND + bead, 0, mode="wrap")
    swell = normal * (normal.dot(total(near, 0).tolist()) / len(_AROUND))
    if soft.is_free and body.ring_radius < jelly.body.tuning.radius and soft.mass < jelly.body.mass:
        return swell, True  # a pebble, which it would speed up for ever if it could ride it
    whole = soft.velocity + (jelly.centre - body.centre).perpendicular() * body.spin
    return swell + whole - normal * whole.dot(normal), False


def _dent_with(dents: list[_Dent], soft: SoftInPlay, normal: Vec2d, least: float) -> _Dent | None:
    x, y = normal
    for dent in dents:
        its_x, its_y = dent.nearest.gradient
        if dent.soft is soft and x * its_x + y * its_y > least:
            return dent
    return None
