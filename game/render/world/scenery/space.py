"""Deep space: nebulae, and stars at several depths."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from game.level.seeds import Dice
from game.render.colours import faded, mix
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import OPAQUE, StaticMesh
from game.render.gfx.mesh import Vertices
from game.render.gfx.stamps import Stamp, stamped
from game.render.palettes import Palette
from game.render.world.frame import Frame
from game.render.world.scenery.layer import held_in_view

_TILE = 48.0  # a layer repeats after this, both ways
_SHIFTS = [(x * _TILE, y * _TILE) for x in (-1, 0, 1) for y in (-1, 0, 1)]
_REACH = 22.0  # past a tile: more than half the screen's diagonal


class Space:
    def __init__(self, canvas: Canvas, dice: Dice, palette: Palette) -> None:
        self._origin = dice.between(0, _TILE), dice.between(0, _TILE)
        self._layers = {
            0.03: [part.as_garnish() for part in _nebulae(canvas, dice, palette)],
            0.05: [_tiled(canvas, [*_stars(dice, palette, 260, 0.17), *_wonders(dice, palette)])],
            0.13: [_tiled(canvas, _stars(dice, palette, 60, 0.36))],
        }

    def draw(self, frame: Frame, height: float) -> None:
        view = frame.view
        for depth, meshes in self._layers.items():
            share = 0.0 if frame.style.reduced_motion else depth
            x, y = self._origin[0] + view.x * share, self._origin[1] + view.y * share
            with held_in_view(frame, x % _TILE, y % _TILE, height):
                for part in meshes:
                    frame.canvas.static(part)


def _nebulae(canvas: Canvas, dice: Dice, palette: Palette) -> Iterator[StaticMesh]:
    """Each is two flat shapes, one inside the other."""
    circle, angles = mesh.circle(80), np.linspace(0, math.tau, 80, endpoint=False)
    shells: list[list[Vertices]] = [[], []]
    for index in range(6):
        centre = np.array((index % 2 + index // 2 % 2 / 2, index // 2 * 2 / 3)) * _TILE / 2 + (5, 4)
        hue = (palette.far, palette.middle, palette.near)[index % 3]
        for shell, size, strength in zip(shells, (3.9, 2.2), (0.15, 0.3), strict=True):
            lumps = sum(0.24 / n**0.7 * np.sin(angles * n + dice.between(0, 7)) for n in (2, 3, 5))
            outline = (circle * (1 + np.array(lumps))[:, None]) @ ((1.9, 0.55), (0.0, 1.0)) * size
            colour = mix(palette.sky_middle, hue, strength)
            shell += [mesh.rail(outline + centre + shift, colour) for shift in _SHIFTS]
    for shell in shells:
        yield StaticMesh(canvas.ctx, mesh.join(map(mesh.fan, shell)), OPAQUE)
        yield StaticMesh(canvas.ctx, mesh.join(map(mesh.softened, shell)))


def _stars(dice: Dice, palette: Palette, count: int, size: float) -> Iterator[Stamp]:
    for _ in range(count):
        x, y = dice.between(0, _TILE), dice.between(0, _TILE)
        tint = faded(mix(palette.sun, palette.middle, dice.between(0, 0.5)), 0.85)
        yield Stamp("sparkle", x, y, size * dice.between(0.6, 1.3), tint, twinkle=0.55, phase=x)


def _wonders(dice: Dice, palette: Palette) -> Iterator[Stamp]:
    """Small and dim, so that none is taken for somewhere to land."""
    for index in range(6):
        x, y = (index % 2 + dice.between(0.2, 0.9)) * _TILE / 2, (index + 0.5) * _TILE / 6
        name, height = (("galaxy", 2.2), ("far_planet", 0.9), ("far_planet", 0.6))[index % 3]
        tint = mix(palette.cloud, palette.near, dice.between(0, 0.5))
        yield Stamp(name, x, y, height, tint, angle=dice.between(-0.6, 0.6))


def _tiled(canvas: Canvas, stamps: Iterable[Stamp]) -> StaticMesh:
    low, high = -_REACH, _TILE + _REACH
    copies = (s._replace(x=s.x + dx, y=s.y + dy) for s in stamps for dx, dy in _SHIFTS)
    return stamped(canvas, (s for s in copies if low < s.x < high and low < s.y < high))
