"""All of a level's running water, as one pool."""

import math

import numpy as np
from pymunk import Vec2d

from game.level.grid import Point
from game.level.ground.regions import Box
from game.level.ground.shores import PER_TILE
from game.level.machines import Spout
from game.level.model import Level
from game.level.waterways.layout import Waterways
from game.level.waterways.soundings import BOTTOM, SKY
from game.sim.physics.engine import Floats, Indices
from game.sim.physics.sums import total
from game.sim.tuning.flow import FlowTuning
from game.sim.water.flow import falls, saving, sleep
from game.sim.water.flow.bands import BAND
from game.sim.water.flow.falls import NO_PARCELS, POURING_TICKS, Falls
from game.sim.water.flow.obstacles import Obstacles
from game.sim.water.flow.saving import Saved
from game.sim.water.flow.sleep import REVIEW_TICKS, Sleep
from game.sim.water.flow.state import Flow
from game.sim.water.flow.surface import ACROSS, Surface, stretches_in
from game.sim.water.flow.taps import Taps
from game.sim.water.pools import DRY, HIGHEST_CREST, Pool, Sunk

_UNDER_FLOOR = 1.0  # tiles; on a slope, so much of a tile's water may lie under its middle's floor
_LEAD = 4.0  # tiles that running water may go between two reviews


class Stream(Pool):
    is_raised = True

    def __init__(self, level: Level, waterways: Waterways, tuning: FlowTuning) -> None:
        self.flow = Flow(waterways, tuning, _brim_of(level, waterways, tuning))
        self.falls, self.taps = Falls(self.flow), Taps(level, self.flow)
        self.ripples, self.sleep = Surface(self.flow), Sleep(self.flow)
        self._obstacles = Obstacles(self.flow, self.ripples)
        self.times_restored = 0  # so that whatever remembers the water knows when to forget
        self._last_saved: Saved | None = None
        self.columns = self.ripples.springs
        self._width = level.grid.width
        self._watched: list[tuple[int, int]] = []  # stretches of tiles near a player
        sleep.measure_bands(self.flow, self.falls, 0, self._width)

    @property
    def bounds(self) -> Box:
        return 0.0, BOTTOM, self._width, self.flow.waterways.top + SKY

    @property
    def volume(self) -> float:
        held = self.flow.volume, self.flow.spilt, self.falls.parcels[falls.VOLUME]
        return float(total(np.concatenate(held)))

    def step(self, tick: int) -> None:
        if self.flow.bands.is_roused:
            self.sleep.rearrange()
        for reach in self.sleep.reaches:
            reach.step()
        if tick % POURING_TICKS == 0:
            for reach in self.sleep.reaches:
                self.falls.pour(reach.pipes)
            if self.taps.is_busy or (self.taps and self.sleep.reaches):
                self.taps.run(self.falls)
        self.falls.landed = NO_PARCELS
        if self.falls:
            self.falls.fly()
            if tick % POURING_TICKS:
                self.falls.land()
        if self.sleep.reaches and tick % REVIEW_TICKS == 0:
            self.sleep.review(self.falls)

    def watch(self, xs: list[float]) -> None:
        """Keep the springs on the water that is near these places."""
        reach, spans = self.flow.tuning.ripple_range, list[tuple[int, int]]()
        for x in sorted(int(x // BAND) * BAND for x in xs):
            joins = spans and x - reach <= spans[-1][1]
            spans.append((spans.pop()[0] if joins else x - reach, x + reach + BAND))
        if spans != self._watched or any(self._runs_in(*span) for span in spans):
            self._watched = spans
            self._lay_springs()

    def save(self) -> Saved:
        self._last_saved = saving.save(self.flow, self.falls, self._last_saved)
        return self._last_saved

    def restore(self, saved: Saved) -> None:
        saved.put_back(self.flow, self.falls)
        self.times_restored += 1
        self.taps.is_busy = bool(self.taps)
        self._obstacles.recall()
        self.falls.survey()
        self.sleep.rearrange()
        sleep.measure_bands(self.flow, self.falls, 0, self._width)
        self.columns.flatten()
        self._lay_springs()

    def may_be_near(self, point: Point, margin: float) -> bool:
        (x, y), bands = point, self.flow.bands
        margin += _LEAD if self.sleep.reaches else HIGHEST_CREST
        for band in range(*bands.round(x - margin, x + margin).indices(len(bands))):
            if bands.low[band] - margin < y < bands.high[band] + margin:
                return True
        return False

    def is_near(self, point: Point, margin: float) -> bool:
        if not self.may_be_near(point, margin):
            return False
        (x, y), flow, network = point, self.flow, self.flow.network
        near = network.columns_in(math.floor(x - margin), math.floor(x + margin) + 1)
        top = np.minimum(flow.head[near], network.roof[near])
        is_met = (network.floor[near] < y + margin + _UNDER_FLOOR) & (top > y - margin - 1)
        is_met &= flow.volume[near] >= flow.tuning.dry
        return bool(np.count_nonzero(is_met)) or self.falls.is_near(x, margin)

    def runs_near(self, point: Point, margin: float) -> bool:
        x, _ = point
        return self._runs_in(x - margin, x + margin) and self.is_near(point, margin)

    def is_calm_near(self, x: float) -> bool:
        is_watched = any(left <= x < right for left, right in self._watched)
        return not self._runs_in(x, x) and (self.columns.calm or not is_watched)

    def restless_boxes(self) -> list[Box]:
        bands = self.flow.bands
        is_restless = bands.is_awake.copy()
        for span in () if self.columns.calm else self._watched:
            is_restless[bands.round(*span)] = True
        return [
            (band * BAND, bands.low[band], (band + 1) * BAND, bands.high[band] + HIGHEST_CREST)
            for band in np.flatnonzero(is_restless & (bands.low < math.inf)).tolist()
        ]

    def depths_at(self, x: Floats, y: Floats) -> tuple[Floats, Indices]:
        flow, network = self.flow, self.flow.network
        column = network.column_at(x, y)
        across = x - network.x.take(column)
        is_wet = (flow.volume.take(column) >= flow.tuning.dry) & (across >= 0) & (across < 1)
        is_wet &= y > network.floor.take(column) - _UNDER_FLOOR
        across *= is_wet
        spring = self.ripples.spring_at(column, across)
        top = self.ripples.level_at(column, across) + self.columns.height_or_zero.take(spring)
        return np.where(is_wet, top - y, DRY), spring

    def current_round(self, x: Floats, y: Floats, weights: Floats) -> Vec2d:
        if not self.sleep.reaches:
            return Vec2d.zero()
        flow, network = self.flow, self.flow.network
        column = network.column_at(x, y)
        upward = flow.rise.take(column)
        if self.falls:
            fading = np.maximum(1 - (flow.head.take(column) - y) / flow.tuning.plunge_reach, 0.0)
            upward -= np.sqrt(flow.plunge.take(column) * flow.tuning.plunge) * fading
        flow.add_draught(upward, column, y)
        terms = np.array((flow.current.take(column) * weights, upward * weights, weights))
        along, up, weight = total(terms, 1).tolist()
        fastest = flow.tuning.fastest
        return Vec2d(along / weight, max(-fastest, min(fastest, up / weight)))

    def downpour(self, centre: Vec2d, radius: float, velocity: Vec2d) -> Vec2d:
        is_near = self.falls and self.falls.is_near(centre.x, radius)
        return self.falls.push_on(centre, radius, velocity) if is_near else Vec2d.zero()

    def take_in(self, bodies: list[Sunk], tuning: FlowTuning) -> bool:
        return self._obstacles.place(bodies)

    def surface(self, height: Floats) -> Floats:
        column = self.ripples.columns.repeat(PER_TILE)
        across = np.tile(ACROSS, len(self.ripples.columns))
        x, level = self.flow.network.x[column] + across, self.ripples.level_at(column, across)
        return np.stack((x, level + height), axis=1)

    def stretches(self) -> list[Floats]:
        is_hidden, lines = self.flow.are_shut_in(), stretches_in(self.flow, 0, self._width)
        return [self.ripples.line_of(line) for line in lines if not is_hidden[line[0]]]

    def _lay_springs(self) -> None:
        self.ripples.survey(self._watched)
        self.columns = self.ripples.springs

    def _runs_in(self, left: float, right: float) -> bool:
        bands = self.flow.bands
        return bool(self.sleep.reaches and bands.is_awake[bands.round(left, right)].any())


def _brim_of(level: Level, waterways: Waterways, tuning: FlowTuning) -> float:
    """The sides of a map are endless, so a spout needs some height to stop at."""
    highest = max((spout.y for spout in level.all(Spout)), default=None)
    if highest is None:
        return waterways.top
    return min(max(highest, waterways.top) + tuning.spout_head, waterways.top + SKY - 1)
