"""Directions, without numpy's trigonometry, whose last bits differ from one CPU to the next."""

import math

import numpy as np

from game.sim.physics.engine import Floats


def circle(turns: Floats) -> Floats:
    """Unit vectors, for angles given as shares of a whole turn."""
    angles = (math.tau * turn for turn in turns.tolist())
    return np.round([(math.cos(angle), math.sin(angle)) for angle in angles], 9).reshape(-1, 2)


def slant(x: Floats, y: Floats) -> Floats:
    """The angle of a line along each offset, from -pi/2 to pi/2, to within 0.004."""
    across, up = np.abs(x), np.abs(y)
    steepness = (up - across) / (up + across + 1e-12)  # the tangent of the angle less 45 degrees
    angle = math.pi / 4 + steepness * (math.pi / 4 + 0.273 - 0.273 * np.abs(steepness))
    signed: Floats = np.copysign(angle, x * y)
    return signed


def bearing(x: Floats, y: Floats) -> Floats:
    """A number that grows with each offset's angle, from -2 just under the left to 2 just over."""
    rising: Floats = np.copysign(1 - x / (np.abs(x) + np.abs(y) + 1e-12), y)
    return rising
