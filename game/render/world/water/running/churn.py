"""Where running water froths, and what motes it gives off."""

import numpy as np

from game.render.gfx.cameras import CameraView
from game.render.style import Style
from game.render.world.water.running.motes import Mote, Motes
from game.render.world.water.running.profile import Profile
from game.render.world.water.running.vicinity import Vicinity
from game.sim.physics.engine import Floats, Indices
from game.sim.tuning import TICK
from game.sim.water.flow import falls
from game.sim.water.flow.state import Flow
from game.sim.world import World

_CLEARING = 0.94  # share of the froth that is left after a tick
_BREAKING = 0.22  # a front breaks if it is higher than this times the depth that it runs into
_STREAKS = 0.55  # a second, for each square tile of a brisk current
_BRISK, _SLACK = 4.0, 0.35  # tiles/s; a current that has all its streaks, and one that has none
_JELLY = 0.85  # tiles; its radius at size 1


class Churn:
    def __init__(self, flow: Flow, profile: Profile, style: Style) -> None:
        self._flow, self._profile, self._style = flow, profile, style
        self._dice = np.random.default_rng(1)
        self.motes = Motes(flow, profile)
        self.froth = np.zeros((3, len(flow.network)))  # from 0 to 1, as `Profile.surface`

    def advance(self, world: World, view: CameraView, near: Vicinity, parcels: Floats) -> None:
        """The parcels are those in view."""
        assert world.water.stream
        network, columns = self._flow.network, near.columns
        self.froth[1, columns] *= _CLEARING
        self._break(view)
        landed = world.water.stream.falls.landed
        if landed.size:
            self._land(landed[:, _sees(view, landed[falls.X], landed[falls.Y])])
        if world.tick % 3 == 0:
            self._show_currents(view, columns)
        elif parcels.size and world.tick % 3 == 1:
            self._pelt(world, view, parcels)
        self.froth[:, columns] = self.froth[1, columns]
        start, end = (
            self._profile.shown_by[ends[near.crossings]] for ends in (network.start, network.end)
        )
        joins = self._profile.is_joined[1, start] & self._profile.is_joined[0, end]
        start, end = start[joins], end[joins]
        self.froth[2, start] = self.froth[0, end] = (self.froth[1, start] + self.froth[1, end]) / 2
        self.motes.advance()

    def _break(self, view: CameraView) -> None:
        """Foam at the nose of a flood and on the face of a bore."""
        flow, (column, way, height, speed) = self._flow, self._profile.fronts
        steepness = height / (_BREAKING * flow.volume[column] + 0.06) - 1
        force = steepness.clip(0, 1) * np.minimum(np.abs(speed) / 6, 1.0)
        self.froth[1, column] = np.maximum(self.froth[1, column], force)
        if not len(at := self._chosen(force * 0.8)):
            return
        column, way, height, speed = column[at], way[at], height[at], speed[at]
        across, lift, size, fling = self._dice.random((4, len(at)))
        across = 0.5 + way * (across * 0.7 - 0.6)
        x, y = flow.network.x[column] + across, self._profile.height(column, across.clip(0, 1))
        y, bulk = np.maximum(y, flow.network.floor[column]), np.minimum(np.sqrt(height), 0.9)
        seen = _sees(view, x, y)
        self._add(Mote.FOAM, seen, x, y, speed, 0 * x, 0.06 + bulk * (0.14 + 0.34 * size))
        throw = speed * (1 + 0.3 * fling), bulk * (4 + 7 * lift)
        self._add(Mote.SPRAY, seen & (fling < bulk), x, y + 0.2, *throw, 0.04 + 0.07 * size)

    def _land(self, landed: Floats) -> None:
        """Foam, spray, rings and mist where a fall comes down, and bubbles under it."""
        flow, column = self._flow, landed[falls.COLUMN].astype(np.intp)
        force = np.sqrt(landed[falls.VOLUME] * np.abs(landed[falls.VY]) / 2).clip(0, 1.3)
        shown = self._profile.shown_by[column]
        self.froth[1, shown] = np.maximum(self.froth[1, shown], np.minimum(force, 1.0))
        if not len(at := self._chosen(np.tile(force + 0.12, 2)) % max(1, len(force))):
            return
        force, column, (x, _, vx, vy, _, breadth, *_) = force[at], column[at], landed[:, at]
        aside, lift, size, luck = self._dice.random((4, len(at)))
        aside = 2 * aside - 1
        y = np.minimum(flow.head[column], flow.network.roof[column] - 0.05)
        wide, still = x + aside * np.minimum(breadth * 0.5, 0.8), 0 * x
        drift, leap = vx * 0.3 + aside * (1.5 + 4 * force), (3 + 7 * lift) * np.sqrt(force + 0.1)
        self._add(
            Mote.FOAM, luck < 0.75, wide, y, drift * 0.8, still, 0.07 + force * (0.14 + 0.3 * size)
        )
        self._add(Mote.SPRAY, luck > 0.35, wide, y + 0.15, drift * 1.3, leap, 0.04 + 0.08 * size)
        is_deep = flow.volume[column] > 0.8
        plunge = vx * 0.4 + aside * 2.5, vy * (0.15 + 0.5 * lift) * force
        self._add(Mote.BUBBLE, is_deep & (size < 0.5), wide, y - 0.4, *plunge, 0.06 + 0.12 * luck)
        self._add(Mote.RING, lift < 0.1 / (force + 0.3), x, y, still, still, 0.6 + 1.3 * force)
        self._add(
            Mote.MIST, lift > 1 - 0.13 * force, wide, y + 0.4, aside * 2, still, 0.6 + 0.6 * size
        )

    def _pelt(self, world: World, view: CameraView, parcels: Floats) -> None:
        """Spray off the jellies that a fall comes down on."""
        jellies = [(*it.centre, it.scale * _JELLY) for it in world.jellies if it.alive]
        if not (jellies := [it for it in jellies if view.sees(*it)]):
            return
        x, y, radius = np.transpose(jellies)[..., None]
        away = parcels[falls.X] - x + 1j * (parcels[falls.Y] - y)
        velocity = parcels[falls.VX] + 1j * parcels[falls.VY]
        is_near = np.abs(away) < radius + parcels[falls.BREADTH] / 4 + 0.2
        jelly, parcel = np.nonzero(is_near & ((away / (velocity + 1e-6)).real < 0))
        force = np.sqrt(parcels[falls.VOLUME, parcel] * 8).clip(0, 1)
        at = self._chosen(np.tile(force, 4)) % max(1, len(force))
        jelly, parcel = jelly[at], parcel[at]
        turn, pace, size = self._dice.random((3, len(at)))
        out = np.exp(1j * np.angle(away[jelly, parcel] - velocity[parcel] * 0.05))
        turn = np.exp(2.4j * (turn - 0.5))
        place = (x + 1j * y)[jelly, 0] + out * np.sqrt(turn) * radius[jelly, 0]
        throw = out * turn * (4 + 4 * pace)
        every = np.ones(len(at), bool)
        self._add(
            Mote.SPRAY, every, place.real, place.imag, throw.real, throw.imag, 0.05 + 0.11 * size
        )

    def _show_currents(self, view: CameraView, columns: Indices) -> None:
        flow, network, up = self._flow, self._flow.network, view.reach[1]
        low = np.maximum(network.floor[columns], view.y - up)
        high = np.minimum(np.minimum(flow.head[columns], network.roof[columns]), view.y + up)
        speed = np.hypot(flow.current[columns], flow.rise[columns])
        haste = np.sqrt(((speed - _SLACK) / _BRISK).clip(0, 1))
        room = (np.minimum(high - low, 5.0) + 0.7) * (high - low > 0.2)
        if not len(at := self._chosen(room * haste * (_STREAKS * 3 * TICK))):
            return
        across, height, size, luck = self._dice.random((4, len(at)))
        column, low, high = columns[at], low[at], high[at]
        x, y = network.x[column] + across, low + (high - low) * (0.1 + 0.75 * height)
        seen, velocity = _sees(view, x, y), (flow.current[column], flow.rise[column] * height)
        self._add(Mote.STREAK, seen & (luck < 0.8), x, y, *velocity, 0.028 + 0.025 * size)
        self._add(Mote.BUBBLE, seen & (luck >= 0.8), x, y, *velocity, 0.05 + 0.08 * size)

    def _chosen(self, chances: Floats) -> Indices:
        thrift = 0.5 if self._style.omits_garnish else 1.0
        return np.flatnonzero(self._dice.random(len(chances)) < chances * thrift)

    def _add(self, kind: Mote, chosen: np.ndarray, *rows: Floats) -> None:
        style = self._style
        if style.reduced_motion and kind not in (Mote.STREAK, Mote.FOAM):
            return
        if kind != Mote.MIST or not (style.high_contrast or style.omits_garnish):
            self.motes.add(kind, *np.array(rows)[:, chosen])


def _sees(view: CameraView, x: Floats, y: Floats) -> np.ndarray:
    across, up = view.reach
    return (np.abs(x - view.x) < across + 2) & (np.abs(y - view.y) < up + 2)
