"""Which chunks are built: all that are in view, those that soon may be, and the last few seen."""

import itertools
import math
import time
from collections.abc import Mapping

from game.level.grid import Spot
from game.level.ground.regions import Box, widened
from game.level.model import Level
from game.render.gfx.atlas import Region
from game.render.gfx.cameras import CameraView
from game.render.work import Work
from game.render.world.land import chunk
from game.render.world.land.chunk import Chunk, build, window_of
from game.render.world.land.dressing.plants import TALLEST
from game.render.world.land.masks import Window
from game.render.world.land.surveying.survey import Survey

_AHEAD = 22  # tiles round the view; over half a second at the greatest speed
_HEAVY_VIEW = 40_000_000  # bytes; past this, as in a wide view of rubble, it looks less far ahead
_SPARE_TIME = 0.0006  # seconds of a frame, after which no further step of building is begun
_STEPS_IN_HAND = 50  # about two chunks' worth, since as many come into view together
_HASTE = 4  # the most steps that a frame takes to have them done in time
_DRIFT = 0.05  # tiles a frame by which the camera may begin to move in any direction
_SPARE_CHUNKS, _SPARE_BYTES = 32, 24_000_000  # kept for the way back to a flag


class Chunks:
    def __init__(self, level: Level, atlas: Mapping[str, Region]) -> None:
        self._survey, self._atlas = Survey(level), atlas
        self.built: dict[Spot, Chunk] = {}  # the last wanted comes last
        self._begun: dict[Spot, Work[Chunk]] = {}
        self._doubtful: dict[Spot, Chunk] = {}  # built before the level was revised
        self._near: list[Spot] = []
        self._ahead: float = _AHEAD
        self._last_view: CameraView | None = None

    def in_view(self, view: CameraView) -> list[Chunk]:
        """Any that is not ready is finished now, so that no picture depends on timing."""
        spots = _spots_in(_box_of(view, TALLEST))
        for spot in spots:
            while spot not in self.built:
                self._take_a_step(spot)
        seen = [self.built[spot] for spot in spots]
        self._ahead = _AHEAD * _HEAVY_VIEW / max(_HEAVY_VIEW, sum(it.bytes for it in seen))
        return seen

    def look_ahead(self, view: CameraView) -> None:
        """Call once a frame. It works on whichever will be seen first, and hurries if it must."""
        if (near := _spots_in(_box_of(view, TALLEST + self._ahead))) != self._near:
            self._near = near
            self._drop_far_ones()
        last, self._last_view = self._last_view or view, view
        until = time.perf_counter() + _SPARE_TIME
        for steps in itertools.count():
            if not (due := [spot for spot in near if spot not in self.built]):
                return
            frames, spot = min((_frames_until_seen(spot, last, view), spot) for spot in due)
            is_urgent = steps < _HASTE and steps * frames < _STEPS_IN_HAND
            if steps and not is_urgent and time.perf_counter() > until:
                return
            self._take_a_step(spot)

    def cave_share(self, window: Window) -> Work[float]:
        """How much of the air in it has a dark back wall."""
        cells = yield from self._survey.cells(window)
        return float(cells.caves.sum() / max(1, (~cells.solid).sum()))

    def revise(self, level: Level) -> None:
        """Take up a changed level. A chunk is rebuilt only if its own plot has changed."""
        self._survey = Survey(level)
        self._doubtful |= self.built
        self.built, self._begun = {}, {}

    def _take_a_step(self, spot: Spot) -> None:
        if spot not in self._begun:
            old = self._doubtful.get(spot)
            self._begun[spot] = build(self._survey, window_of(spot), self._atlas, old)
        try:
            next(self._begun[spot])
        except StopIteration as end:
            self.built[spot] = end.value
            del self._begun[spot]
            self._doubtful.pop(spot, None)

    def _drop_far_ones(self) -> None:
        self._begun = {spot: work for spot, work in self._begun.items() if spot in self._near}
        self._doubtful = {spot: old for spot, old in self._doubtful.items() if spot in self._near}
        near = {spot: self.built.pop(spot) for spot in self._near if spot in self.built}
        latest = list(self.built.items())[::-1][:_SPARE_CHUNKS]
        totals = itertools.accumulate(spare.bytes for _, spare in latest)
        self.built = dict(latest[: sum(total <= _SPARE_BYTES for total in totals)][::-1]) | near


def _box_of(view: CameraView, margin: float) -> Box:
    across, up = view.reach
    return widened((view.x - across, view.y - up, view.x + across, view.y + up), margin)


def _spots_in(box: Box) -> list[Spot]:
    left, bottom, right, top = (math.floor(side / chunk.SIZE) for side in box)
    return list(itertools.product(range(left, right + 1), range(bottom, top + 1)))


def _frames_until_seen(spot: Spot, last: CameraView, view: CameraView) -> float:
    distance = _distance(spot, view)
    return (distance - TALLEST) / max(_DRIFT, _distance(spot, last) - distance)


def _distance(spot: Spot, view: CameraView) -> float:
    (left, bottom, right, top), (across, up) = window_of(spot), view.reach
    return max(max(left - view.x, view.x - right) - across, max(bottom - view.y, view.y - top) - up)
