"""Where running water froths, and what motes it gives off."""

import numpy as np

from game.render.gfx.cameras import CameraView
from game.render.style import Style
from game.render.world.water.running.motes import Mote, Motes
from game.render.world.water.running.profile import FILM, Profile
from game.render.world.water.running.vicinity import Vicinity, are_seen
from game.sim.physics.engine import Flags, Floats, Indices
from game.sim.tuning import TICK
from game.sim.water.flow import falls
from game.sim.water.flow.state import Flow
from game.sim.world import World

_MOST = 140  # motes
_CLEARING = 0.94  # share of the froth that is left after a tick
_BREAKING = 0.22  # a front breaks if it is higher than this times the depth that it runs into
_CHECK = 2.5  # tiles/s; water that is slowed by more as it enters a column boils up
_CREEPING = 0.04  # tiles/s by which a film must deepen, to be the start of a flood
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
        if world.tick % 2 == 0:  # falls land on the other ticks
            self._break(view)
            self._round_noses(view)
        landed = world.water.stream.falls.landed
        if landed.size:
            self._land(landed[:, are_seen(view, landed[falls.X], landed[falls.Y])])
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

    def _break(self, view: CameraView) -> None:
        """Foam on the face of a flood or a bore, and where a chute meets a pool."""
        flow, (_, column, way, height, speed) = self._flow, self._profile.fronts
        steepness = height / (_BREAKING * flow.volume[column] + 0.04) - 1
        surge = np.minimum(steepness, flow.rise[column] / (0.6 + flow.volume[column]) - 0.3)
        check = (speed - flow.current[column]) * way / _CHECK - 1
        check = np.minimum(check, flow.volume[column] * 2) * 0.6
        force = np.maximum(surge, check).clip(0, 1) * np.minimum(np.abs(speed) / 5, 1.0)
        bulk = np.minimum(np.sqrt(np.abs(height)), 1.0)
        self.froth[1, column] = np.maximum(self.froth[1, column], force * bulk)
        if not len(at := self._chosen(force * 1.3)):
            return
        column, way, bulk, speed = column[at], way[at], bulk[at], speed[at]
        across, lift, size, fling = self._dice.random((4, len(at)))
        across = 0.5 + way * (across * 0.7 - 0.5)
        x, y = flow.network.x[column] + across, self._profile.height(column, across)
        y, seen = np.maximum(y, flow.network.floor[column]), are_seen(view, x, y)
        self._add(Mote.FOAM, seen, x, y, speed, 0 * x, 0.08 + bulk * (0.22 + 0.44 * size * size))
        throw = speed * (1 + 0.4 * fling), bulk * (4 + 8 * lift)
        self._add(Mote.SPRAY, seen & (fling < bulk * 0.7), x, y + 0.2, *throw, 0.05 + 0.07 * size)

    def _round_noses(self, view: CameraView) -> None:
        """A bead of foam rolls just where a flood thins to a film, however gently it comes."""
        flow, (source, column, way, _, speed) = self._flow, self._profile.fronts
        behind, ahead = flow.volume[source], flow.volume[column]
        is_nose = (behind > FILM) & (ahead <= FILM) & (flow.rise[column] > _CREEPING)
        if len(at := is_nose.nonzero()[0]):
            share = (behind - FILM)[at] / (behind - ahead)[at]
            source, column, speed = source[at], column[at], speed[at]
            x, floor = flow.network.x[source] + 0.5 + way[at] * (share + 0.35), flow.network.floor
            y = floor[source] + (floor[column] - floor[source]) * share + 0.15
            size = self._dice.uniform(0.13, 0.22, len(at))
            self._add(Mote.NOSE, are_seen(view, x, y), x, y, speed * 0.7, 0 * x, size)

    def _land(self, landed: Floats) -> None:
        """Foam, spray, rings and mist where a fall comes down, and bubbles under it."""
        flow, column = self._flow, landed[falls.COLUMN].astype(np.intp)
        force = np.sqrt(landed[falls.VOLUME] * np.abs(landed[falls.VY]) / 3).clip(0, 1.2)
        shown = self._profile.shown_by[column]
        self.froth[1, shown] = np.maximum(self.froth[1, shown], np.minimum(force, 1.0))
        if not len(at := self._chosen(force + 0.15, tries=2)):
            return
        force, column, (x, _, vx, vy, _, breadth, *_) = force[at], column[at], landed[:, at]
        aside, lift, size, luck = self._dice.random((4, len(at)))
        aside, still = 2 * aside - 1, 0 * x
        y = np.minimum(flow.head[column], flow.network.roof[column] - 0.05)
        wide = x + aside * np.minimum(breadth * 0.5 + 0.1, 0.8)
        drift, leap = vx * 0.25 + aside * (1.5 + 4 * force), (4 + 7 * lift) * np.sqrt(force + 0.1)
        puff = 0.08 + force * (0.18 + 0.36 * size * size)
        self._add(Mote.FOAM, luck < 0.45, wide, y, drift, still, puff)
        self._add(Mote.SPRAY, luck > 0.65, wide, y + 0.15, drift * 1.3, leap, 0.05 + 0.08 * size)
        is_deep = flow.volume[column] > 1
        plunge = vx * 0.4 + aside * 3.5, vy * (0.15 + 0.6 * lift) * force
        self._add(Mote.BUBBLE, is_deep & (size < 0.3), wide, y - 0.5, *plunge, 0.06 + 0.13 * luck)
        is_ringed = (lift < 0.05 / (force + 0.15)) & is_deep & (np.abs(flow.current[column]) < 4)
        self._add(Mote.RING, is_ringed, x, y, still, still, 0.7 + 1.1 * force)
        is_misty = lift > 1.02 - 0.06 * force
        self._add(Mote.MIST, is_misty, wide, y + 0.5, aside * 2.5, still, 0.7 + 0.6 * size)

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
        at = self._chosen(force, tries=4)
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
        seen, velocity = are_seen(view, x, y), (flow.current[column], flow.rise[column] * height)
        self._add(Mote.STREAK, seen & (luck < 0.8), x, y, *velocity, 0.035 + 0.035 * size)
        self._add(Mote.BUBBLE, seen & (luck >= 0.8), x, y, *velocity, 0.05 + 0.08 * size)

    def _chosen(self, chances: Floats, tries: int = 1) -> Indices:
        """The more motes there are the fewer are made, so that none is ever cut short."""
        most = _MOST // 2 if self._style.omits_garnish else _MOST
        thrift = min(1.0, 2.5 * (1 - len(self.motes) / most))
        return np.nonzero(self._dice.random((tries, len(chances))) < chances.clip(0, 1) * thrift)[1]

    def _add(self, kind: Mote, chosen: Flags, *rows: Floats) -> None:
        style = self._style
        if style.reduced_motion and kind not in (Mote.STREAK, Mote.FOAM, Mote.NOSE):
            return
        if kind != Mote.MIST or not (style.high_contrast or style.omits_garnish):
            self.motes.add(kind, *np.array(rows)[:, chosen])
