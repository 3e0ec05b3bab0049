"""One of the level's soft things as it is seen: how it quivers, and what jiggles and trails."""

import cmath
import math
from typing import NamedTuple

import numpy as np

from game.render.gfx.mesh import Floats, Vertices
from game.render.world.frame import Frame
from game.render.world.softs import coat, fittings, quiver
from game.render.world.softs.fittings import Rows, Tether
from game.render.world.softs.outfit import Outfit
from game.render.world.softs.skin import Skin, as_points, ring_of
from game.sim.softs.state import SoftInPlay

_POPPING_TICKS = 24  # it springs out to its size, when it has been put back
_DRIFT, _JIGGLE = 0.035, 0.16  # tiles that a loose bit moves: idly, and at most when shaken
_CALMING = 0.955  # share of its shaking that is left after a tick


class Picture(NamedTuple):
    flesh: Vertices  # with its markings and its gloss
    border: Vertices  # a ribbon


class _Still(NamedTuple):
    """A sleeper, worked out once. Any moment of its quiver is a mixture of three pictures."""

    motion: Floats  # the world's own array, which is replaced whenever it is moved
    style: tuple[bool, bool]
    skin: Skin
    fleshes: Vertices
    borders: Vertices


class Figure:
    def __init__(self, soft: SoftInPlay, outfit: Outfit) -> None:
        self.soft, self._outfit, self._hide = soft, outfit, outfit.hide
        self._tether = None if outfit.knot_weights is None else Tether(-1j)
        self._ring, self._shaking = as_points(soft.ring), 0.0
        self._still: _Still | None = None
        self.skin = outfit.hide.rest  # as it was last drawn

    def advance(self, has_down: bool) -> None:
        """After each tick in which it is in view."""
        self._shaking *= _CALMING
        moved = 0j
        if self.soft.is_awake:
            before, self._ring = self._ring, as_points(self.soft.ring)
            moves = self._ring - before
            moved = complex(moves.sum()) / len(moves)
            self._shaking = max(self._shaking, min(1.0, 6 * float(np.abs(moves - moved).max())))
        if self._tether:
            down = -1j if has_down else -1j * self.skin.turn
            self._tether.advance(moved if abs(moved) < 1 else 0j, down)  # or it was put back

    def picture(self, frame: Frame) -> Picture:
        """Call this first in each frame."""
        soft = self.soft
        popping = 1 - (frame.world.tick + frame.blend - soft.returned_at) / _POPPING_TICKS
        if not soft.is_awake and popping <= 0:
            return self._sleeping(frame)
        ring = ring_of(frame, soft)
        ring += quiver.Quiver(frame, soft, ring).at(frame.idle_time)
        self.skin = self._hide.over(ring)
        if popping > 0 and not frame.style.reduced_motion:
            self.skin = self.skin.scaled(1 - 0.7 * popping**3 * math.cos((1 - popping) * 11))
        return self._painted(frame, self.skin)

    def details(self, frame: Frame) -> list[Rows]:
        """What floats in it, hangs from it, holds it and circles it."""
        outfit = self._outfit
        found = [outfit.pegs[frame.style.high_contrast]]
        if len(outfit.bits):
            found.insert(0, self._jiggled_bits(frame))
        if self._tether and outfit.knot_weights is not None:
            knot = complex(outfit.knot_weights @ self.skin.edge)
            found.append(self._tether.rows(knot, frame.idle_time))
        if self.soft.is_waiting:
            found.append(fittings.halo(self.skin, frame.idle_time))
        return found

    def _jiggled_bits(self, frame: Frame) -> Rows:
        outfit = self._outfit
        sway = _DRIFT * np.sin(outfit.bit_phases + frame.idle_time * 1.7)
        if self._shaking > 0.02 and not frame.style.reduced_motion:
            sway += _JIGGLE * self._shaking * np.sin(outfit.bit_phases + frame.idle_time * 17)
        moves, rows = outfit.bit_ways * sway, outfit.bits.copy()
        rows.view(np.complex64)[:, 0] = outfit.bit_weights @ self.skin.edge + moves
        rows[:, 5] += cmath.phase(self.skin.turn) + moves.real * 3
        return rows

    def _sleeping(self, frame: Frame) -> Picture:
        soft, still = self.soft, self._still
        style = frame.style.high_contrast, frame.style.reduced_motion
        if still is None or still.motion is not soft.motion or still.style != style:
            ring = ring_of(frame, soft)
            skin, moves = self._hide.over(ring), quiver.Quiver(frame, soft, ring)
            others = (self._hide.over(ring + by, skin) for by in (moves.sine, moves.cosine))
            first, *moved = (self._painted(frame, each) for each in (skin, *others))
            fleshes, borders = (
                np.array((own, sine - own, cosine - own)).reshape(3, -1)
                for own, sine, cosine in zip(first, *moved, strict=True)
            )
            still = self._still = _Still(soft.motion, style, skin, fleshes, borders)
        self.skin = still.skin
        shares = np.array((1, *quiver.shares_at(frame.idle_time)), np.float32)
        return Picture(
            shares.dot(still.fleshes).reshape(-1, 8), shares.dot(still.borders).reshape(-1, 16)
        )

    def _painted(self, frame: Frame, skin: Skin) -> Picture:
        outfit = self._outfit
        paint, decal = outfit.coats[frame.style.high_contrast], outfit.decal.on(skin)
        behind, markings = decal[: outfit.behind], decal[outfit.behind :]
        parts = behind, coat.flesh(skin, paint), markings, coat.gloss(skin)
        return Picture(np.concatenate(parts), coat.border(skin, paint))
