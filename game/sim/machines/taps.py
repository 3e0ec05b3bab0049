"""Spouts and drains. The water does their work, and they only tell it when."""

from game.level.machines import Drain, Spout
from game.sim.machines.machine import Machine, Pace
from game.sim.toys.siting import stance_of
from game.sim.world import World


class TapToy(Machine[Spout | Drain]):
    pass


def build_tap(world: World, spec: Spout | Drain) -> TapToy:
    return TapToy(spec, (2.0, 2.0), [], stance=stance_of(world, spec))


def turn_tap(world: World, toy: TapToy, pace: Pace) -> bool:
    world.water.set_running(toy.spec, toy.is_powered)
    return False
