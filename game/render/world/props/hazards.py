"""Spikes, and the urchins that they become under water."""

import math

from game.level.grid import Spot
from game.level.ground.seats import spike_seat
from game.level.ground.terrain import Terrain
from game.render.gfx.stamps import Stamp
from game.render.world.frame import Frame


def thorn(frame: Frame) -> str:
    """The sprite for a tile of spikes."""
    return "bright_spikes" if frame.style.high_contrast else "spikes"


def spikes_at(terrain: Terrain, spot: Spot, is_wet: bool) -> tuple[Stamp, Stamp]:
    """As they usually look, and in high contrast. The land's chunks hold them."""
    foot, (dx, dy) = spike_seat(terrain, spot)
    spikes = Stamp("spikes", *foot, 1.1, angle=math.atan2(-dx, dy), pivot=0)
    urchin = spikes._replace(name="urchin", height=1.15 if sum(spot) % 2 else 1.0)
    return urchin if is_wet else spikes, spikes._replace(name="bright_spikes")
