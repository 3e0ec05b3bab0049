"""Finds a creature's drawer by the name of its kind."""

import functools
import importlib
from types import ModuleType

from game.level.creatures import Creature
from game.render.world.frame import Frame
from game.sim.creatures.creature import CreatureToy


def draw_creature(frame: Frame, toy: CreatureToy[Creature]) -> None:
    _module_of(toy.spec.kind).draw(frame, toy)


def draw_warnings(frame: Frame, creatures: list[CreatureToy[Creature]]) -> None:
    """Over the land, for those kinds whose module has a `draw_warning`."""
    for toy in creatures:
        if toy.is_dangerous and (draw := getattr(_module_of(toy.spec.kind), "draw_warning", None)):
            draw(frame, toy)


@functools.cache
def _module_of(kind: str) -> ModuleType:
    return importlib.import_module(f"{__package__}.{kind}")
