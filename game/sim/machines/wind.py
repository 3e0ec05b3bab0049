"""The column of air or water that a fan blows, and how hard it pushes what is in it."""

import math
from dataclasses import dataclass, field

from pymunk import Vec2d

from game.level.machines import Fan
from game.sim.softbody.body import ZERO
from game.sim.toys.stance import Stance

HOVER = 0.85  # share of its reach at which it just bears a jelly of size 1
_AIR_SPEED, _WATER_SPEED = 17.0, 10.0  # tiles/s; nothing is blown faster
_CORE = 0.7  # share of a body's radius, to each side, over which it is felt
_BEHIND = 0.3  # tiles under its point


@dataclass(eq=False)
class Wind:
    """It is cut into lanes about a tile wide, each of which ends at the first thing in its way."""

    fan: Fan
    foot: Stance
    power: float = 0.0  # from 0 to 1
    velocity: Vec2d = ZERO  # of its foot, which a planet may carry
    is_water: bool = False
    lanes: list[float] = field(init=False)  # their lengths, from its left; infinite if clear

    def __post_init__(self) -> None:
        self.lanes = [0.0] * max(2, round(self.fan.width))

    @property
    def speed(self) -> float:
        return _WATER_SPEED if self.is_water else _AIR_SPEED

    def middle_of(self, lane: int) -> float:
        return self.fan.width * ((lane + 0.5) / len(self.lanes) - 0.5)

    def may_reach(self, centre: Vec2d, radius: float) -> bool:
        """A quick test, which errs toward yes."""
        (x, y), reach = self.foot.origin, self.fan.reach + self.fan.width + radius
        return self.power > 0 and abs(centre.x - x) < reach and abs(centre.y - y) < reach

    def pressure_on(self, centre: Vec2d, radius: float) -> float:
        """On a still, round body. At 1 it bears a jelly of size 1, and at 2 one of size 4."""
        if not self.may_reach(centre, radius):
            return 0.0
        fan, (x, y) = self.fan, self.foot.origin
        across, above = self.foot.resolve((centre.x - x, centre.y - y))
        half, share = radius * _CORE, max(0.0, above - radius) / fan.reach
        if share >= 1 or above < -_BEHIND or abs(across) >= fan.width / 2 + half:
            return 0.0
        covered, breadth = 0.0, fan.width / len(self.lanes)
        for lane, length in enumerate(self.lanes):
            if above < length:
                off = self.middle_of(lane) - across
                covered += max(0.0, min(half, off + breadth / 2) - max(-half, off - breadth / 2))
        fading = 1 + (math.sqrt(fan.strength) - 1) * (1 - share / HOVER)
        pressure = fading if share < HOVER else (1 - share) / (1 - HOVER)
        return pressure * self.power * covered / min(2 * half, fan.width)

    def slip_past(self, velocity: Vec2d) -> Vec2d:
        """How it blows past something that moves so, as a share of its own speed.

        A push goes by this, which is what damps a hover.
        """
        return self.foot.up - (velocity - self.velocity) / self.speed
