"""Spikes, and the urchins that they become under water."""

import math

from game.level.basins import is_wet
from game.level.grid import Spot
from game.level.ground.seats import spike_seat, spike_width
from game.level.ground.terrain import Terrain
from game.render.gfx.stamps import Stamp
from game.render.world.frame import Frame

_CAVE_GROWTH = 1.25  # of an urchin, which must show in dark water


def thorn(frame: Frame) -> str:
    """The sprite for a tile of spikes."""
    return "bright_spikes" if frame.style.high_contrast else "spikes"


def spikes_at(terrain: Terrain, spot: Spot, is_underground: bool = False) -> tuple[Stamp, Stamp]:
    """As they usually look, and in high contrast. The land's chunks hold them."""
    (x, y), (dx, dy) = spike_seat(terrain, spot)
    width, angle = spike_width(terrain, spot), math.atan2(-dx, dy)
    spikes = Stamp("spikes", x, y, 1.1, angle=angle, stretch=width, pivot=0)
    urchin = spikes._replace(name="urchin", height=1.15 if sum(spot) % 2 else 1.0, stretch=1.0)
    if is_underground:
        spikes = spikes._replace(name="cave_spikes")
        urchin = urchin._replace(name="cave_urchin", height=urchin.height * _CAVE_GROWTH)
    usual = urchin if is_wet(terrain, x + dx / 2, y + dy / 2) else spikes
    return usual, spikes._replace(name="bright_spikes")
