"""When to give up on a leg."""

import math

import numpy as np

from game.sim.physics.engine import Floats
from game.sim.tuning import TICK_RATE
from game.sim.world import World

_SPELL = 25 * TICK_RATE  # ticks without getting nearer to the end of a leg
_MOST_SPELLS = 4  # since water that a clock turns on and off never settles
_NEARER = 0.5  # tiles
_TIDE = 0.25  # tiles that water must rise or fall in a spell, somewhere, to earn another


class Patience:
    """For one leg. It lasts longer while a basin fills or drains, but not for a steady river."""

    def __init__(self, world: World) -> None:
        self._world, self._nearest = world, math.inf
        self._spells, self._since, self._depths = 1, world.tick, self._sound()

    def has_run_out(self, distance: float) -> bool:
        """It is told the distance to the end of the leg, each tick."""
        if distance < self._nearest - _NEARER:
            self._nearest = distance
            self._begin_spell(1)
        elif self._is_spent() and self._spells < _MOST_SPELLS and self._has_water_moved():
            self._begin_spell(self._spells + 1)
        return self._is_spent()

    def _begin_spell(self, count: int) -> None:
        self._spells, self._since, self._depths = count, self._world.tick, self._sound()

    def _is_spent(self) -> bool:
        return self._world.tick - self._since > _SPELL

    def _has_water_moved(self) -> bool:
        return bool(np.abs(self._sound() - self._depths).max(initial=0.0) > _TIDE)

    def _sound(self) -> Floats:
        stream = self._world.water.stream
        return stream.flow.volume.copy() if stream else np.zeros(0)
