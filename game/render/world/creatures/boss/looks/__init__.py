"""Each look of a boss has a module of its own name, which is a `Look`.

They draw in half widths from the boss's middle, and move its face to the side that it faces.
"""

import functools
import importlib
from typing import Protocol, cast

from game.level.bosses import BossLook
from game.render.colours import Colour
from game.render.world.creatures.boss.features import Act
from game.render.world.creatures.brush import Brush, Lump


class Look(Protocol):
    MARKINGS: tuple[tuple[Lump, Colour], ...]  # which bend with its skin
    LIMB: Colour  # of a lash

    def draw_behind(self, body: Brush, act: Act) -> None: ...

    def draw_in_front(self, body: Brush, act: Act) -> None: ...


@functools.cache
def look_named(name: BossLook) -> Look:
    return cast(Look, importlib.import_module(f"{__name__}.{name}"))
