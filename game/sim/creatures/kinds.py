"""Finds a creature's module by the name of its kind."""

import functools
import importlib
from types import ModuleType

from game.level.creatures import Creature
from game.sim.creatures.creature import CreatureToy
from game.sim.world import World


def build_creature(world: World, spec: Creature) -> CreatureToy[Creature]:
    toy: CreatureToy[Creature] = _module_of(spec.kind).build(world, spec)
    return toy


def update_creature(world: World, toy: CreatureToy[Creature]) -> None:
    toy.pass_time(world)
    _module_of(toy.spec.kind).update(world, toy)


def reset_creature(world: World, toy: CreatureToy[Creature]) -> None:
    toy.reset(world)


def creatures_in(world: World) -> list[CreatureToy[Creature]]:
    return [toy for toy in world.toys if isinstance(toy, CreatureToy)]


@functools.cache
def _module_of(kind: str) -> ModuleType:
    return importlib.import_module(f"{__package__}.{kind}")
