"""Where a sound comes from, for someone who is looking at the picture."""

import math

import numpy as np
from pymunk import Vec2d

from game.render.gfx.cameras import CameraView
from game.sim.physics.engine import Floats

_WIDEST_PAN = 0.7  # a sound in one ear alone is tiring on headphones
_EARSHOT = 12.0  # tiles beyond the edge of the picture


def pan_of(point: Vec2d, view: CameraView) -> float:
    return _WIDEST_PAN * max(-1.0, min(1.0, _on_screen(point, view).x / (view.width / 2)))


def nearness_of(point: Vec2d, view: CameraView) -> float:
    """1 in the picture, and 0 out of earshot."""
    x, y = _on_screen(point, view)
    outside = max(0.0, abs(x) - view.width / 2, abs(y) - view.height / 2)
    return max(0.0, 1 - outside / _EARSHOT)


def presence_of(point: Vec2d, view: CameraView, radius: float = 0.0) -> float:
    """For a sound that goes on, and would tire if it were as loud all over the picture."""
    gap = max(0.0, math.hypot(point.x - view.x, point.y - view.y) - radius)
    return float(presence_at(np.array(gap), view))


def presence_at(gaps: Floats, view: CameraView) -> Floats:
    """By tiles from the middle of the picture: 1 near there, and about half at its sides."""
    near, far = view.height / 4, earshot_of(view)
    return np.asarray(np.clip((far - gaps) / (far - near), 0.0, 1.0) ** 1.5)


def earshot_of(view: CameraView) -> float:
    """Tiles from the middle of the picture, for a sound that goes on."""
    return view.width / 2 + 1.5 * _EARSHOT


def _on_screen(point: Vec2d, view: CameraView) -> Vec2d:
    """Tiles right of and above the middle of the picture, however it is turned."""
    return (point - (view.x, view.y)).rotated(-view.angle)
