"""Two ways to keep many sounds of a kind from becoming a din."""

import math
from dataclasses import dataclass

from game.sim.tuning import TICK

_CROWD_SECONDS = 0.5  # how long a sound goes on making the next of its kind quieter
_SHORTEST_GAP = 4  # ticks; two of a kind any closer are heard as one, only louder


@dataclass
class Crowd:
    """Makes each of a quick series quieter, so that twenty are about as loud as two."""

    _tick: int = 0  # of the latest
    _strength: float = 0.0  # of the latest
    _size: float = 0.0

    def drowns(self, tick: int, strength: float) -> bool:
        return tick - self._tick < _SHORTEST_GAP and strength < 2 * self._strength

    def join(self, tick: int, strength: float) -> float:
        """Returns the share of its volume that the newcomer keeps."""
        others = self._size * math.exp((self._tick - tick) * TICK / _CROWD_SECONDS)
        self._tick, self._strength, self._size = tick, strength, others + strength
        return 1 / math.sqrt(1 + others)


@dataclass
class Turns:
    """Sounds that come together are heard one after another. Times are in ticks."""

    spacing: int
    longest_wait: int
    latest: float = -math.inf

    def take(self, tick: int) -> float | None:
        """Seconds to wait, or None if the queue is too long to join."""
        due = max(tick, self.latest + self.spacing)
        if due - tick > self.longest_wait:
            return None
        self.latest = due
        return (due - tick) * TICK
