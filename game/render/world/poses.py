"""Where every body was at the last two ticks, so that a frame can fall between them."""

import numpy as np

from game.sim.physics.engine import BatchedPhysicsEngine, Floats


class Poses:
    """x, y and angle, in the engine's rows."""

    def __init__(self, physics: BatchedPhysicsEngine) -> None:
        self._physics = physics
        self._before = self._latest = physics.state[:, :3].copy(), physics.generations.copy()

    def advance(self, has_jumped: bool) -> None:
        now = self._physics.state[:, :3].copy(), self._physics.generations.copy()
        self._before, self._latest = now if has_jumped else self._latest, now

    def blended(self, blend: float) -> Floats:
        """A body that is new to its row has no earlier pose."""
        (before, generations), poses = self._before, self._physics.state[:, :3].copy()
        known = poses[: len(before)]
        has_stayed = self._physics.generations[: len(before)] == generations
        np.copyto(known, before + (known - before) * blend, where=has_stayed[:, None])
        return poses
