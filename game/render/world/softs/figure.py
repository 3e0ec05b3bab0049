"""One of the level's soft things as it is seen: its look, and what jiggles and trails."""

import cmath
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.model import Level
from game.level.seeds import Dice
from game.render.colours import CREAM, WOOD, WOOD_DARK, WOOD_LIGHT, faded
from game.render.gfx import mesh
from game.render.gfx.mesh import Vertices
from game.render.palettes import Palette
from game.render.world.frame import Frame
from game.render.world.jellies.skin import Points
from game.render.world.softs import coat, quiver
from game.render.world.softs.anatomy import Anatomy
from game.render.world.softs.coat import Coat
from game.render.world.softs.flavours import flavour_of
from game.render.world.softs.looks import LOOKS
from game.render.world.softs.pattern import Pattern
from game.render.world.softs.skin import Decal, Hide, Skin, as_pairs, as_points, ring_of
from game.render.world.softs.tether import Tether
from game.sim.softs.state import SoftInPlay

_BALLOON_OPACITY = 0.86
_POPPING_TICKS = 24  # it springs out to its size, when it has been put back
_DRIFT, _JIGGLE = 0.035, 0.16  # tiles that a loose bit moves: idly, and at most when shaken
_CALMING = 0.955  # share of its shaking that is left after a tick
_HALO_GAP, _HALO_SPACING = 0.36, 0.62  # tiles


class _Still(NamedTuple):
    """A sleeper, worked out once. Any moment of its quiver is a mixture of three pictures."""

    motion: np.ndarray  # the world's own array, which is replaced whenever it is moved
    style: tuple[bool, bool]
    skin: Skin
    pictures: NDArray[np.float32]


class Figure:
    def __init__(self, level: Level, soft: SoftInPlay, palette: Palette) -> None:
        self.soft, look, anatomy = soft, soft.spec.shown_as, Anatomy(level, soft)
        self._pegs, self._has_down = anatomy.pegs, level.has_down
        self._hide = hide = Hide(soft.mould, anatomy.tip() if look == "leaf" else None)
        pattern = Pattern(hide, anatomy, palette, Dice("soft", soft.number))
        flavour = flavour_of(look, level.world, soft.number)
        LOOKS[look](pattern, flavour)
        flesh = faded(flavour.flesh, _BALLOON_OPACITY if look == "balloon" else 1.0)
        self._coats = Coat.of(flesh, palette), Coat.of(flesh, palette, high_contrast=True)
        self._decal = Decal(hide, mesh.join((*pattern.behind, *pattern.markings)))
        self._behind = sum(map(len, pattern.behind))  # vertices
        self._bits = np.array(pattern.bits, np.float32).reshape(-1, 12)
        self._bit_weights = hide.weights(as_points(self._bits[:, :2])).astype(complex)
        self._phases = np.arange(len(self._bits)) * 2.4
        self._bit_ways = np.exp(1.7j * self._phases) * pattern.looseness
        self._knot = None if pattern.knot is None else hide.weights(pattern.knot)[0]
        self._tether = Tether(-1j)
        self._ring, self._shaking = as_points(soft.ring), 0.0
        self._still: _Still | None = None
        self.skin = hide.rest  # as it was last drawn

    def advance(self) -> None:
        """After each tick in which it is in view."""
        self._shaking *= _CALMING
        moved = 0j
        if self.soft.is_awake:
            before, self._ring = self._ring, as_points(self.soft.ring)
            moves = self._ring - before
            moved = complex(moves.sum()) / len(moves)
            self._shaking = max(self._shaking, min(1.0, 6 * float(np.abs(moves - moved).max())))
        if self._knot is not None:
            down = -1j if self._has_down else -1j * self.skin.turn
            self._tether.advance(moved if abs(moved) < 1 else 0j, down)  # or it was put back

    def body(self, frame: Frame) -> Vertices:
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

    def bits(self, frame: Frame) -> NDArray[np.float32]:
        if not len(self._bits):
            return self._bits
        sway = _DRIFT * np.sin(self._phases + frame.idle_time * 1.7)
        if self._shaking > 0.02:
            sway += _JIGGLE * self._shaking * np.sin(self._phases + frame.idle_time * 17)
        rows = self._bits.copy()
        rows.view(np.complex64)[:, 0] = self._bit_weights @ self.skin.edge + self._bit_ways * sway
        rows[:, 5] += cmath.phase(self.skin.turn) + sway * 3 * np.abs(self._bit_ways)
        return rows

    def draw_fittings(self, frame: Frame) -> None:
        canvas = frame.canvas
        if self._knot is not None:
            self._tether.draw(frame, complex(self._knot @ self.skin.edge))
        if self.soft.is_waiting:
            self._draw_halo(frame)
        for peg in self._pegs:
            line = self._coats[True].line if frame.style.high_contrast else WOOD_DARK
            for radius, colour in ((0.36, line), (0.285, WOOD_LIGHT), (0.19, WOOD), (0.08, line)):
                canvas.disc(peg.real, peg.imag, radius, colour)

    def _draw_halo(self, frame: Frame) -> None:
        """Lights circle one that waits to be taken."""
        hide, count = self._hide, round(self._hide.length / _HALO_SPACING)
        along = (np.arange(count) - frame.idle_time * 0.8) * (hide.length / count)
        halo: Points = self.skin.edge + self.skin.outward * _HALO_GAP
        places = as_pairs(np.interp(along, hide.along, halo, period=hide.length))
        for x, y in places.tolist():
            frame.canvas.disc(x, y, 0.085, CREAM)

    def _sleeping(self, frame: Frame) -> Vertices:
        soft, still = self.soft, self._still
        style = frame.style.high_contrast, frame.style.reduced_motion
        if still is None or still.motion is not soft.motion or still.style != style:
            ring = ring_of(frame, soft)
            skin, moves = self._hide.over(ring), quiver.Quiver(frame, soft, ring)
            others = (self._hide.over(ring + by, skin) for by in (moves.sine, moves.cosine))
            pictures = np.array([self._painted(frame, each).ravel() for each in (skin, *others)])
            pictures[1:] -= pictures[0]
            still = self._still = _Still(soft.motion, style, skin, pictures)
        self.skin = still.skin
        shares = np.array((1, *quiver.shares_at(frame.idle_time)), np.float32)
        return (shares @ still.pictures).reshape(-1, 8)

    def _painted(self, frame: Frame, skin: Skin) -> Vertices:
        paint, decal = self._coats[frame.style.high_contrast], self._decal.on(skin)
        behind, markings = decal[: self._behind], decal[self._behind :]
        parts = behind, coat.flesh(skin, paint), markings, coat.rim(skin, paint), coat.gloss(skin)
        return np.concatenate(parts)
