"""A soft thing never looks quite still. This is in the drawing only."""

import math

import numpy as np

from game.render.world.frame import WAVER, WAVER_RATE, Frame
from game.render.world.softs.points import Points, outward_of
from game.sim.softs.state import SoftInPlay

_DEPTH = 0.03  # tiles
_BEADS_PER_RIPPLE = 9


class Quiver:
    """Ripples that run round its skin, and the waver of whatever is under water.

    They share one rate, so any moment is a mixture of two: `sine` and `cosine` move each bead.
    """

    def __init__(self, frame: Frame, soft: SoftInPlay, ring: Points) -> None:
        self.sine = self.cosine = np.zeros_like(ring)
        if frame.style.reduced_motion:
            return
        ripples = max(2, round(len(ring) / _BEADS_PER_RIPPLE))
        phases = np.arange(len(ring)) * (math.tau * ripples / len(ring)) + soft.number
        outward = outward_of(ring) * _DEPTH
        self.sine, self.cosine = outward * np.cos(phases), outward * np.sin(phases)
        if frame.wet:
            wet = WAVER * np.array([frame.is_wet(bead.real, bead.imag) for bead in ring.tolist()])
            phases = ring.imag * 1.5 + ring.real  # as `Frame.sway`
            self.sine += wet * np.cos(phases)
            self.cosine += wet * np.sin(phases)

    def at(self, time: float) -> Points:
        sine, cosine = shares_at(time)
        return self.sine * sine + self.cosine * cosine


def shares_at(time: float) -> tuple[float, float]:
    return math.sin(time * WAVER_RATE), math.cos(time * WAVER_RATE)
