"""Where a prop, a carried jelly or the camera is, at any moment of a shot."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.app.story.screenplay import Cue, Ease
from game.sim.creatures.puppet import eased

_EASES: dict[Ease, Callable[[float], float]] = {
    "smooth": eased,
    "in": lambda share: share * share,
    "out": lambda share: share * (2 - share),
    "even": lambda share: share,
}


class Pose(NamedTuple):
    place: complex = 0j
    angle: float = 0.0  # radians
    size: float = 1.0


@dataclass(frozen=True)
class Tween:
    first: complex
    last: complex
    start: float = 0.0  # seconds
    seconds: float = 0.0
    ease: Ease = "even"
    arc: float = 0.0

    def at(self, time: float) -> complex:
        share = max(0.0, min(1.0, (time - self.start) / self.seconds)) if self.seconds else 1.0
        rise = 4j * self.arc * share * (1 - share)
        return self.first + (self.last - self.first) * _EASES[self.ease](share) + rise


class Mark:
    """Its place, angle and size each change in their own time."""

    def __init__(self) -> None:
        self.carrier: Mark | None = None
        self.place, self._angle, self._size = Tween(0, 0), Tween(0, 0), Tween(1, 1)
        self._shake = Tween(0, 0)

    def pose(self, time: float) -> Pose:
        tremor = self._shake.at(time) * complex(math.sin(time * 71), math.sin(time * 53))
        base = self.carrier.pose(time) if self.carrier else Pose()
        place = base.place + (self.place.at(time) + tremor) * cmath.rect(1, base.angle)
        return Pose(place, base.angle + self._angle.at(time).real, self._size.at(time).real)

    def ride(self, carrier: "Mark | None", time: float) -> None:
        """From just where it is."""
        now, base = self.pose(time), carrier.pose(time) if carrier else Pose()
        place, angle = (now.place - base.place) / cmath.rect(1, base.angle), now.angle - base.angle
        self.carrier, self.place, self._angle = carrier, Tween(place, place), Tween(angle, angle)

    def move(self, cue: Cue, time: float, may_shake: bool) -> None:
        def tween(old: Tween, last: complex, arc: float = 0.0) -> Tween:
            return Tween(old.at(time), last, time, cue.over, "even" if cue.arc else cue.ease, arc)

        if cue.to:
            self.place = tween(self.place, complex(*cue.to), cue.arc)
        if cue.turn is not None:
            self._angle = tween(self._angle, math.radians(cue.turn))
        if cue.size is not None:
            self._size = tween(self._size, cue.size)
        if cue.shake and may_shake:
            self._shake = Tween(cue.shake, 0, time, cue.over, "in")

    def follow(self, place: complex, start: float, seconds: float) -> None:
        """Something that moves by itself, and upright."""
        self.place = Tween(self.pose(start).place, place, start, seconds)
        self.carrier, self._angle, self._size = None, Tween(0, 0), Tween(1, 1)
