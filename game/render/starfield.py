"""The backdrop of orbit levels: nebulae, and stars at several depths."""

import math

import numpy as np
from arcade.gl import Context

from game.level.seeds import Dice
from game.render import mesh
from game.render.canvas import View
from game.render.colours import CREAM, faded, mix
from game.render.frame import Frame
from game.render.gpu import StaticMesh
from game.render.mesh import Vertices
from game.render.palettes import Palette

_TILE = 44.0  # a layer repeats after this; wider than the screen's diagonal
_HEIGHT = 18.0


class Starfield:
    def __init__(self, ctx: Context, palette: Palette, name: str) -> None:
        dice = Dice("stars", name)
        stops = {-9: palette.sky_low, 0: palette.sky_middle, 9: palette.sky_top}
        self._sky = StaticMesh(
            ctx, mesh.between(*(mesh.rail([(-16, y), (16, y)], c) for y, c in stops.items()))
        )
        layers = {
            0.03: [part for index in range(4) for part in _nebula(dice, palette, index)],
            0.06: [star(dice, 0.035, 0.55) for _ in range(150)],
            0.14: [star(dice, 0.075, 0.8) for _ in range(40)],
        }
        self._layers = {depth: StaticMesh(ctx, _tiled(parts)) for depth, parts in layers.items()}

    def draw(self, frame: Frame) -> None:
        canvas, view = frame.canvas, frame.view
        canvas.look(View(0, 0, _HEIGHT))
        canvas.static(self._sky)
        for depth, layer in self._layers.items():
            canvas.look(View(view.x * depth % _TILE, view.y * depth % _TILE, _HEIGHT, view.angle))
            canvas.static(layer)


def _nebula(dice: Dice, palette: Palette, index: int) -> list[Vertices]:
    x, y = (index % 2 + dice.between(0, 0.4)) * _TILE / 2, (index // 2 + index % 2 / 2) * _TILE / 2
    angles = np.linspace(0, math.tau, 64, endpoint=False)
    lumps = 1 + np.sum(
        [0.11 * np.sin(angles * waves + dice.between(0, 7)) for waves in (2, 3, 5)], 0
    )
    outline = np.stack((np.cos(angles) * 1.7 + np.sin(angles) * 0.6, np.sin(angles)), axis=1)
    colour = (palette.far, palette.middle, palette.near)[index % 3]
    return [
        mesh.polygon(outline * lumps[:, None] * size + (x, y), faded(colour, 0.17))
        for size in (4.6, 2.8)
    ]


def star(dice: Dice, size: float, brightness: float) -> Vertices:
    x, y, size = dice.between(0, _TILE), dice.between(0, _TILE), size * dice.between(0.6, 1.3)
    spikes = [
        (1.8, 0),
        (0.5, 0.5),
        (0, 1.8),
        (-0.5, 0.5),
        (-1.8, 0),
        (-0.5, -0.5),
        (0, -1.8),
        (0.5, -0.5),
    ]
    colour = mix(CREAM, (0.6, 0.7, 1.0, 1.0), dice.between(0, 1))
    return mesh.polygon(np.array(spikes) * size + (x, y), faded(colour, brightness))


def _tiled(parts: list[Vertices]) -> Vertices:
    layer = np.concatenate(parts)
    copies = np.tile(layer, (9, 1, 1))
    copies[:, :, :2] += np.array([[(x, y)] for x in (-1, 0, 1) for y in (-1, 0, 1)]) * _TILE
    triangles = copies.reshape(-1, 3, 8)
    # Drop what no view centred inside the middle tile could see.
    seen: Vertices = triangles[
        (np.abs(triangles[:, 0, :2] - _TILE / 2) < _TILE / 2 + 30).all(axis=1)
    ]
    return seen.reshape(-1, 8)
