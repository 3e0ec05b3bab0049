"""Which drawer belongs to which kind of toy."""

from collections.abc import Callable
from typing import Any

import numpy as np

from game.level import things
from game.render.world.frame import Frame
from game.render.world.toys import lively, loose, platforms, satellites
from game.sim.toys.toy import Toy
from game.sim.world import World

DRAWERS: dict[type[things.Thing], Callable[[Frame, Toy[Any]], None]] = {
    things.Rock: loose.draw_rock,
    things.Moon: satellites.draw_moon,
    things.Belt: satellites.draw_belt,
    things.Target: satellites.draw_target,
    things.Crate: loose.draw_crate,
    things.Raft: loose.draw_raft,
    things.Platform: platforms.draw_platform,
    things.Ledge: platforms.draw_ledge,
    things.Seesaw: platforms.draw_seesaw,
    things.Bridge: platforms.draw_bridge,
    things.Swing: platforms.draw_swing,
    things.Mushroom: lively.draw_mushroom,
    things.Block: lively.draw_block,
    things.Beetle: lively.draw_beetle,
}
_MARGIN = 16.0  # tiles from where a toy is to its farthest part


class ToyDrawer:
    def __init__(self, world: World) -> None:
        self._homes = np.array([(toy.spec.x, toy.spec.y) for toy in world.toys]).reshape(-1, 2)
        self._reach = np.array([[_MARGIN + getattr(toy.spec, "radius", 0)] for toy in world.toys])
        # A toy of one body is wherever that has got to; any other stays where it was put.
        self._roaming = [index for index, toy in enumerate(world.toys) if len(toy.rows) == 1]
        self._rows = [world.toys[index].rows[0] for index in self._roaming]

    def draw(self, frame: Frame) -> None:
        if not frame.world.toys:
            return
        self._homes[self._roaming] = frame.poses[self._rows, :2]
        offsets = np.abs(self._homes - (frame.view.x, frame.view.y)) - self._reach
        for index in np.flatnonzero((offsets < frame.view.reach).all(axis=1)).tolist():
            toy = frame.world.toys[index]
            DRAWERS[type(toy.spec)](frame, toy)
