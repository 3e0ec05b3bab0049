"""Where every body was at the last two ticks, so that a frame can fall between them."""

import numpy as np

from game.sim.physics.engine import BatchedPhysicsEngine, Floats


class Poses:
    """x, y and angle, in the engine's rows."""

    def __init__(self, physics: BatchedPhysicsEngine) -> None:
        self._physics = physics
        self._before = self._now = physics.state[:, :3].copy()
        self._tenancies = physics.tenancies.copy()

    def advance(self, has_jumped: bool) -> None:
        """A body that is new to its row has no earlier pose, and nor has any after a jump."""
        last, tenancies, known = self._now, self._physics.tenancies, len(self._now)
        self._now = self._physics.state[:, :3].copy()
        self._before = self._now.copy()
        if not has_jumped:
            has_stayed = tenancies[:known] == self._tenancies
            np.copyto(self._before[:known], last, where=has_stayed[:, None])
        self._tenancies = tenancies.copy()

    def blended(self, blend: float) -> Floats:
        return self._before + (self._now - self._before) * blend
