"""What inhabitants keep away from, so that none is taken for a part of the puzzle."""

import math

import numpy as np
from numpy.typing import NDArray

from game.level import things
from game.level.creatures import Creature
from game.level.grid import Cell, abreast
from game.level.ground.regions import Box, widened
from game.level.softs.soft import Soft
from game.render.gfx.mesh import Floats
from game.render.world.land.masks import Mask
from game.sim.world import World

Points = NDArray[np.complex128]
Blot = tuple[float, float, float, float, float]  # a box's middle and half sizes, and a margin

_GEM_GAP, _GAP, _ROCKET_GAP = 0.8, 1.4, 3.5  # tiles
_LETTER = 0.17  # half the width of one on a sign, in tiles
_WIDEST_SIGN = 14.0  # tiles to each side
_FARTHEST_FALL = 1e6  # tiles


class Obstacles:
    """As they are when the level begins."""

    def __init__(self, world: World) -> None:
        level, progress = world.level, world.progress
        self._terrain, self._gems, self._flags = level.terrain, progress.gems, progress.checkpoints
        blots = [blot for thing in level.things if (blot := _blot_of(thing))]
        blots += [_blot_of_soft(soft, level.has_down) for soft in level.softs]
        blots += [(*flag.foot, 0, 0, _GAP) for flag in world.sky.flags]
        blots += [(*progress.start, 0, 0, _GAP), (*progress.goal, 0, 0, _ROCKET_GAP)]
        self._blots = np.array(blots, float)

    def are_clear(self, points: Points) -> Mask:
        """Of points that are near each other."""
        xs, ys = points.real, points.imag
        blots = self._near((xs.min(), ys.min(), xs.max(), ys.max()))
        x, y, across, up, margin = blots.T[:, :, None]
        gaps = np.hypot((np.abs(xs - x) - across).clip(0), (np.abs(ys - y) - up).clip(0))
        is_clear: Mask = np.logical_and.reduce(gaps >= margin)
        return is_clear

    def _near(self, box: Box) -> Floats:
        left, bottom, right, top = widened(box, 2 * _GAP)
        x, y, across, up = (left + right) / 2, (bottom + top) / 2, right - left, top - bottom
        marks: list[Blot] = [(*gem, 0, 0, _GEM_GAP) for gem in abreast(self._gems, x, across / 2)]
        marks += [(i + 0.5, j + 0.5, 0, 1.5, _GAP) for i, j in abreast(self._flags, x, across / 2)]
        column, row, *ends = (max(0, math.floor(side)) for side in (left, bottom, right, top))
        is_spiked = self._terrain.codes[row : ends[1] + 1, column : ends[0] + 1] == ord(Cell.SPIKES)
        for j, i in np.argwhere(is_spiked).tolist():
            marks.append((column + i + 0.5, row + j + 0.5, 0.5, 0.5, _GAP))
        blots = np.concatenate((self._blots, np.reshape(marks, (-1, 5))))
        gaps = np.abs(blots[:, :2] - (x, y)) - blots[:, 2:4] - blots[:, 4:]
        near: Floats = blots[(gaps < (across / 2, up / 2)).all(axis=1)]
        return near


def _blot_of(thing: things.Thing) -> Blot | None:
    x, y = thing.x, thing.y
    match thing:
        case things.Gem() | things.Belt() | things.Moon():
            return None
        case things.Planet():
            return None if thing.period else (x, y, 0, 0, thing.smallest)
        case things.Landmark():
            return None
        case things.Sign():
            return x, y, min(_WIDEST_SIGN, len(thing.text) * _LETTER), 0, _GAP
    across, up = (
        getattr(thing, side, getattr(thing, "size", 0)) / 2 for side in ("width", "height")
    )
    if isinstance(thing, Creature):
        across, up = max(across, thing.traits.size[0] / 2), max(up, thing.traits.size[1])
    if things.angle_of(thing):
        across = up = max(across, up)
    return x, y, across, up, getattr(thing, "radius", 0) + _GAP


def _blot_of_soft(soft: Soft, has_down: bool) -> Blot:
    """With all that is under it, where it may sag or fall."""
    left, bottom, right, top = soft.polygon.bounds
    bottom -= _FARTHEST_FALL * has_down
    return (left + right) / 2, (bottom + top) / 2, (right - left) / 2, (top - bottom) / 2, _GAP
