"""The small noises of a leader's moves that raise no event."""

from pymunk import Vec2d

from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK

_CRAWL_STRIDE, _SWIM_STRIDE = 1.3, 3.5  # tiles between sounds


class BodyNoises:
    def __init__(self, leader: Jelly) -> None:
        self._leader = leader
        self.members = leader.members  # as of the last tick
        self._was_stuck = self._was_melted = self._was_safe = False
        self._travelled = 0.0

    def follow(self, is_won: bool) -> str:
        """Call once a tick. Returns the name of a file, or nothing."""
        jelly = self._leader
        was_stuck, was_melted, was_safe = self._was_stuck, self._was_melted, self._was_safe
        self._was_stuck, self._was_melted = jelly.is_holding_on, jelly.melted
        self._was_safe, self.members = jelly.bubble is not None, jelly.members
        if not jelly.alive or is_won:
            self._was_stuck = self._was_melted = False
            return ""
        if was_safe and not jelly.bubble:
            return "pop"
        if was_stuck and not self._was_stuck:
            return "peel"
        if was_melted and not jelly.melted:
            return "firm"
        if jelly.stuck and jelly.support:
            return self._stride("crawl", jelly.velocity - jelly.support.velocity, _CRAWL_STRIDE)
        if jelly.grip:
            return self._stride("crawl", jelly.up * jelly.grip.speed, _CRAWL_STRIDE)
        if jelly.swimming:
            return self._stride("bubbles", jelly.velocity - jelly.carried_velocity, _SWIM_STRIDE)
        return ""

    def _stride(self, name: str, velocity: Vec2d, stride: float) -> str:
        if velocity.length > 1.5:  # tiles/s; bobbing on the spot is silent
            self._travelled += velocity.length * TICK
        if self._travelled < stride:
            return ""
        self._travelled = 0.0
        return name
