"""What the water needs to know of the ground, worked out a square at a time as the view nears."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from game.level.grid import Spot
from game.level.ground.regions import Box, widened
from game.level.ground.terrain import Terrain
from game.level.waterways.layout import Waterways
from game.render.gfx.cameras import CameraView
from game.render.work import Work
from game.render.world.water.running.banks import Banks, banks_in
from game.render.world.water.running.staves import MARGIN, Staves, staves_in
from game.sim.water.flow.bands import Bands

_SIZE = 16  # tiles
_PAST_VIEW, _AHEAD = (
    1.0,
    10.0,
)  # tiles; within the first they are needed, and within the second begun
_LEAD = 4.0  # tiles that water may have gone since its band was measured
_KEPT = 96
_REVIEW_TICKS = 10


class Patch(NamedTuple):
    staves: Staves
    banks: Banks


class Patches:
    """One that is asked for is finished at once, so no picture depends on what was done ahead."""

    def __init__(self, terrain: Terrain, waterways: Waterways) -> None:
        self._terrain, self._waterways = terrain, waterways
        self._done: dict[Spot, Patch] = {}  # the last to be used comes last
        self._begun: dict[Spot, Work[None]] = {}
        self._ticks = 0

    def __getitem__(self, spot: Spot) -> Patch:
        if spot not in self._done:
            for _ in self._begun.pop(spot, None) or self._survey(spot):
                pass
        self._done[spot] = patch = self._done.pop(spot)
        return patch

    def look_ahead(self, view: CameraView, bands: Bands) -> None:
        """Call once after every tick. It does about a millisecond's work, if there is any."""
        self._ticks += 1
        if not self._begun and self._ticks % _REVIEW_TICKS == 0:
            new = (it for it in _spots_round(view, _AHEAD) if it not in self._done)
            self._begun = {it: self._survey(it) for it in new if _is_by_water(it, bands, _SIZE)}
        for spot, work in itertools.islice(self._begun.copy().items(), 1):
            next(work, None)
            if spot in self._done:
                del self._begun[spot]

    def _survey(self, spot: Spot) -> Work[None]:
        box = box_of(spot)
        ground = self._terrain.within(widened(box, MARGIN + 1))
        yield
        staves = yield from staves_in(ground, self._waterways, box)
        yield
        self._done[spot] = Patch(
            staves, banks_in(self._terrain, ground, self._waterways.network, box)
        )
        if len(self._done) > _KEPT:
            del self._done[next(iter(self._done))]


def box_of(spot: Spot) -> Box:
    x, y = spot
    return x * _SIZE, y * _SIZE, (x + 1) * _SIZE, (y + 1) * _SIZE


def spots_in(view: CameraView, bands: Bands, kept: list[Spot]) -> list[Spot]:
    """Of the patches in view that water may be in. The kept ones may still be drying."""
    return [
        it for it in _spots_round(view, _PAST_VIEW) if it in kept or _is_by_water(it, bands, _LEAD)
    ]


def _spots_round(view: CameraView, margin: float) -> Iterator[Spot]:
    xs, ys = (
        range(
            math.floor((at - reach - margin) / _SIZE), math.floor((at + reach + margin) / _SIZE) + 1
        )
        for at, reach in zip((view.x, view.y), view.reach, strict=True)
    )
    return itertools.product(xs, ys)


def _is_by_water(spot: Spot, bands: Bands, margin: float) -> bool:
    left, bottom, right, top = widened(box_of(spot), margin)
    near = bands.round(left, right)
    heights = zip(bands.low[near].tolist(), bands.high[near].tolist(), strict=True)
    return spot[0] >= 0 and any(low < top and high > bottom for low, high in heights)
