"""One drawn moment, which usually falls between two ticks."""

from dataclasses import dataclass

from game.render.canvas import Canvas, View
from game.render.colours import Palette
from game.sim.physics import Floats
from game.sim.world import World


@dataclass(frozen=True)
class Frame:
    canvas: Canvas
    world: World
    view: View
    palette: Palette
    poses: Floats  # x, y and angle of every body, blended between the two ticks
    blend: float  # 0 is the earlier tick and 1 the later
    time: float  # seconds, for animation
