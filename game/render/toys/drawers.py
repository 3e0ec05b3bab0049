"""Which drawer belongs to which kind of toy."""

from collections.abc import Callable
from typing import Any

import numpy as np

from game.level import things
from game.render.frame import Frame
from game.render.toys import loose
from game.sim.toys.toy import Toy
from game.sim.world import World

DRAWERS: dict[type[things.Thing], Callable[[Frame, Toy[Any]], None]] = {
    things.Rock: loose.draw_rock,
    things.Crate: loose.draw_crate,
    things.Raft: loose.draw_raft,
}
_MARGIN = 16.0  # tiles from a toy's first body to its farthest part


class ToyDrawer:
    def __init__(self, world: World) -> None:
        self._rows = np.array([toy.rows[0] for toy in world.toys], np.intp)

    def draw(self, frame: Frame) -> None:
        offsets = np.abs(frame.poses[self._rows, :2] - (frame.view.x, frame.view.y))
        for index in np.flatnonzero((offsets - _MARGIN < frame.view.reach).all(axis=1)).tolist():
            toy = frame.world.toys[index]
            DRAWERS[type(toy.spec)](frame, toy)
