"""The small things that running water carries and throws. All are worked at once, in one array."""

from enum import IntEnum

import numpy as np

from game.render.colours import Colour
from game.render.gfx.mesh import Vertices
from game.render.world.water.running.profile import Profile
from game.render.world.water.running.walls import are_stopped
from game.sim.physics.engine import Floats, Indices
from game.sim.tuning import TICK
from game.sim.water.flow.state import Flow

_X, _Y, _VX, _VY, _SIZE, _KIND, _LIFE, _AGEING = range(8)


class Mote(IntEnum):
    STREAK = 0  # goes with the current, and is as long as that is fast
    BUBBLE = 1  # and rises through it
    FOAM = 2  # rides the surface
    NOSE = 3  # the same, but it is soon left behind
    RING = 4  # spreads on it
    SPRAY = 5
    MIST = 6


# For each kind: its seconds, weight, share of the water's speed that it takes up each tick, speed
# of rising, opacity, outline and blur.
_SECONDS, _WEIGHT, _GRIP, _RISE, _OPACITY, _OUTLINE, _BLUR = np.transpose(
    (
        (0.8, 0.0, 0.3, 0.0, 0.42, 0.0, 0.0),
        (1.5, 0.0, 0.09, 2.2, 0.75, 0.035, 0.0),
        (0.7, 0.0, 0.1, 0.0, 1.0, 0.0, 0.0),
        (0.35, 0.0, 0.02, 0.0, 1.0, 0.0, 0.0),
        (0.6, 0.0, 0.05, 0.0, 1.0, 0.07, 0.0),
        (0.6, 30.0, 0.0, 0.0, 1.0, 0.0, 0.0),
        (1.1, -1.2, 0.04, 0.6, 0.24, 0.0, 0.25),
    )
)


class Motes:
    def __init__(self, flow: Flow, profile: Profile) -> None:
        self._flow, self._profile = flow, profile
        self._dice = np.random.default_rng(0)
        self._all: Floats = np.zeros((8, 0))  # oldest first
        self._new: list[Floats] = []

    def __len__(self) -> int:
        return len(self._all[_X])

    def add(self, kind: Mote, x: Floats, y: Floats, vx: Floats, vy: Floats, size: Floats) -> None:
        if len(x):
            new = np.empty((8, len(x)))
            new[:_KIND], new[_KIND], new[_LIFE] = (x, y, vx, vy, size), kind, 1.0
            new[_AGEING] = TICK / _SECONDS[kind] * self._dice.uniform(0.8, 1.5, len(x))
            self._new.append(new)

    def advance(self) -> None:
        if not (self._new or len(self)):
            return
        motes = np.concatenate((self._all, *self._new), axis=1)
        x, y, vx, vy, size, kinds, life, ageing = motes
        flow, network, kind = self._flow, self._flow.network, kinds.astype(np.intp)
        column = network.column_at(x, y)
        across = x - network.x[column]
        depth = self._profile.height(self._profile.shown_by[column], across.clip(0, 1)) - y
        is_lost = (np.abs(across - 0.5) > 0.5) | (y > network.roof[column])
        is_lost |= y < network.floor[column] - 0.6
        is_under, floats = kind <= Mote.BUBBLE, (kind >= Mote.FOAM) & (kind <= Mote.RING)

        goes_over = floats & (depth <= -0.9) & (y > network.floor[column] + 0.8)  # a lip
        grip = _GRIP[kind] * ~goes_over
        vx += (flow.current[column] * (kind != Mote.MIST) - vx) * grip
        vy += (self._rise(column, y) * is_under + _RISE[kind] - vy) * grip - _WEIGHT[kind] * TICK
        is_dry = flow.volume[column] < flow.tuning.dry
        slope = self._profile.surface[2, column] - self._profile.surface[0, column]
        clear = network.floor[column] + size * 0.7 * (kind != Mote.RING) - 0.1  # of a thin floor
        lack = np.maximum(depth, clear - y)
        is_afloat = floats & ~goes_over
        np.copyto(vy, (lack * (0.5 / TICK) + slope * vx).clip(-14, 14), where=is_afloat)
        vy -= goes_over * (flow.tuning.gravity * TICK)
        # A puff stops short of a wall by most of its radius, and the rest are lost at one.
        is_stopped = are_stopped(flow, column, x + vx * TICK + np.sign(vx) * size * floats * 0.6, y)
        vx[is_stopped] = 0.0
        is_lost |= is_stopped & ~floats & (kind != Mote.MIST)
        x += vx * TICK
        y += vy * TICK

        life -= ageing * np.where(floats & (is_dry | (depth > 1)) | goes_over, 3.0, 1.0)
        is_lost |= is_under & (depth < size) | (kind == Mote.SPRAY) & (depth > 0.1) & (vy < 0)
        life -= 0.2 * (~is_under & (depth > 1.2))  # the water has closed over it
        self._all, self._new = motes[:, (life > 0) & ~is_lost], []

    def shapes(self, blend: float, foam: Colour, water: Colour) -> tuple[Vertices, Vertices]:
        """As `shape.glsl` reads them: those behind the jellies, and those in front."""
        x, y, vx, vy, size, kinds, life, _ = self._all
        kind, speed = kinds.astype(np.intp), np.hypot(vx, vy)
        is_streak, is_ring, is_mist = kind == Mote.STREAK, kind == Mote.RING, kind == Mote.MIST
        swell = np.minimum(np.minimum((1 - life) * 7 + 0.3, life * 2.2), 1.0)
        spreads = is_ring | is_mist
        radius = size * np.where(spreads, 1.1 - 0.75 * life * life, swell)
        stretch = is_streak * np.minimum(speed * 0.09, 0.9) * swell
        stretch += (kind == Mote.SPRAY) * radius * np.minimum(speed / 20, 0.6)
        back = (blend - 1) * TICK
        rows = np.empty((len(x), 12), np.float32)
        rows[:, 0], rows[:, 1] = x + vx * back, y + vy * back
        rows[:, 2], rows[:, 3] = radius + stretch, radius * np.where(is_ring, 0.2, 1.0)
        rows[:, 4], rows[:, 5] = np.where(is_ring, -1.0, radius), np.arctan2(vy, vx) * ~spreads
        rows[:, 6], rows[:, 7], rows[:, 8:] = _OUTLINE[kind], _BLUR[kind], foam
        rows[:, 11] = _OPACITY[kind] * np.where(spreads | is_streak, swell, 1.0)
        rows[:, 11] *= np.where(is_streak, np.minimum(speed / 1.5, 1.0), 1.0)
        is_spray, is_foam = kind == Mote.SPRAY, (kind == Mote.FOAM) | (kind == Mote.NOSE)
        puffs, drops = (_shaded(rows[chosen], water) for chosen in (is_foam, is_spray))
        return np.concatenate((rows[~(is_spray | is_foam)], puffs)), drops

    def _rise(self, column: Indices, y: Floats) -> Floats:
        """How fast the water goes up: not at all at a floor, and with the surface at the top."""
        flow, network = self._flow, self._flow.network
        floor = network.floor[column]
        share = ((y - floor) / (flow.volume[column] + 0.01)).clip(0, 1)
        surface = self._profile.surface
        slope = (surface[2, column] - surface[0, column]).clip(-1, 1)
        slope *= flow.head[column] < network.roof[column]
        rise: Floats = (flow.rise[column] + slope * flow.current[column]) * share
        flow.add_draught(rise, column, y)
        return rise


def _shaded(rows: Vertices, colour: Colour) -> Vertices:
    """With a blue one under each, which shows a heap's shape, and sets it off from a pale sky."""
    under = rows.copy()
    under[:, 1] -= rows[:, 3] * 0.22
    under[:, 2:5] += 0.035 + rows[:, 3:4] * 0.08
    under[:, 8:] = colour
    return np.concatenate((under, rows))
