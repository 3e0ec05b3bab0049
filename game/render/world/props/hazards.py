"""Spikes, and the urchins that they become under water."""

import math

from game.level.basins import wet_cells
from game.level.grid import Cell
from game.level.ground.seats import spike_seat
from game.level.ground.terrain import Terrain
from game.render.gfx.canvas import Canvas
from game.render.gfx.stamps import Stamp, stamped
from game.render.world.frame import Frame


def thorn(frame: Frame) -> str:
    """The sprite for a tile of spikes."""
    return "bright_spikes" if frame.style.high_contrast else "spikes"


class Spikes:
    def __init__(self, canvas: Canvas, terrain: Terrain) -> None:
        wet, usual, bright = wet_cells(terrain), [], []
        for x, y in terrain.grid.find(Cell.SPIKES):
            foot, (dx, dy) = spike_seat(terrain, (x, y))
            spikes = Stamp("spikes", *foot, 1.1, angle=math.atan2(-dx, dy), pivot=0)
            urchin = spikes._replace(name="urchin", height=1.15 if (x + y) % 2 else 1.0)
            usual.append(urchin if (x, y) in wet else spikes)
            bright.append(spikes._replace(name="bright_spikes"))
        self._usual, self._bright = stamped(canvas, usual), stamped(canvas, bright)

    def draw(self, frame: Frame) -> None:
        frame.canvas.static(self._bright if frame.style.high_contrast else self._usual)
