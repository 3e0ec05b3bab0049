"""Numbers that move smoothly, a tick at a time."""

import math
from dataclasses import dataclass

from game.sim.tuning import TICK

_BRAKING = 0.8, 1.8  # seconds in which old speed is shed: the least, if it is the wrong way
_COASTING = 2.5  # or else this many times as long as it would take to arrive at that speed


@dataclass
class EasedValue:
    """A value that eases toward a target without overshooting."""

    value: float
    speed: float = 0.0

    def toward(self, target: float, seconds: float) -> float:
        rate, offset = 2 / seconds, self.value - target
        decay, drift = math.exp(-rate * TICK), (self.speed + rate * offset) * TICK
        self.value = target + (offset + drift) * decay
        self.speed = (self.speed - rate * drift) * decay
        return self.value


class Chaser:
    """Eases after a target, which can be swapped for another without a jolt.

    After a swap it carries on as it was going, and lets the difference die away. So the new
    target's own motion is followed from the first, which a slower easing would not do.
    """

    def __init__(self, value: float) -> None:
        self._eased = EasedValue(value)
        self._aim, self._aim_speed, self._offset = value, 0.0, 0.0  # the aim is target plus offset
        self._gap = self._drift = self._seconds = self._fastest = 0.0  # of the last swap
        self._ticks = 0

    @property
    def settled(self) -> float:
        """Where it would be if nothing were left of the last swap."""
        return self._eased.value - self._offset

    def hand_over(self, seconds: float, fastest: float) -> None:
        """The next target is a new one. If it moves faster than `fastest`, it has only jumped."""
        self._seconds, self._fastest, self._ticks = seconds, fastest, 0
        self._aim_speed = between(self._aim_speed, *sorted((0.0, self._eased.speed)))  # likewise

    def toward(self, target: float, seconds: float) -> float:
        """Call once a tick."""
        age = self._ticks * TICK
        if age >= self._seconds:
            self._offset = 0.0
        elif self._ticks == 0:
            self._offset = self._gap = self._aim + self._aim_speed * TICK - target
        else:
            if self._ticks == 1:  # only now is the new target's speed known
                speed = (target - (self._aim - self._offset)) / TICK
                self._drift = self._aim_speed - between(speed, -self._fastest, self._fastest)
            self._offset = self._gap * _fading(age / self._seconds) + self._drifted(age)
        self._ticks += 1
        aim = target + self._offset
        self._aim, self._aim_speed = aim, (aim - self._aim) / TICK
        return self._eased.toward(aim, seconds)

    def _drifted(self, age: float) -> float:
        arrival = -self._gap / self._drift if self._drift else 0.0
        seconds = min(self._seconds, between(_COASTING * arrival, *_BRAKING))
        share = min(1.0, age / seconds)
        return self._drift * age * (1 - share) ** 3 * (1 + 3 * share)


def between(value: float, least: float, most: float) -> float:
    """If the least is more than the most, it splits the difference."""
    return max(least, min(most, value)) if least <= most else (least + most) / 2


def _fading(share: float) -> float:
    """From 1 to 0, with no speed or acceleration at either end."""
    return 1 - share**3 * (10 - 15 * share + 6 * share * share)
