"""The sky and the far scenery, in layers that slide by more slowly the farther off they are."""

import math
from dataclasses import dataclass

import numpy as np
from arcade.gl import Context

from game.level.model import Level
from game.level.seeds import Dice
from game.render import mesh
from game.render.canvas import View
from game.render.colours import Colour, faded
from game.render.frame import Frame
from game.render.gpu import StaticMesh
from game.render.mesh import Vertices
from game.render.palettes import Palette
from game.render.starfield import star
from game.sim.physics import Floats

_PERIOD = 96.0  # tiles after which a layer repeats
_SPAN = np.arange(-20.0, _PERIOD + 20.1, 0.4)  # one period, and over half a screen more each side
_HEIGHT = 18.0
_SUN_HEIGHTS = {"day": 4.8, "dawn": 2.6, "sunset": 2.0, "night": 5.0}


@dataclass(frozen=True)
class _Layer:
    mesh: StaticMesh
    parallax: float  # share of the camera's motion
    wind: float = 0.0  # tiles/s


class Backdrop:
    def __init__(self, ctx: Context, palette: Palette, level: Level, horizon: float) -> None:
        dice = Dice("backdrop", level.name)
        self._horizon = horizon
        self._sun = dice.between(-11, 11), _SUN_HEIGHTS[level.light]
        self._is_night = level.light == "night"
        stops = {
            -9: palette.sky_low,
            -1: palette.sky_low,
            4: palette.sky_middle,
            9: palette.sky_top,
        }
        sky = [mesh.rail([(-16, y), (16, y)], colour) for y, colour in stops.items()]
        stars = [
            star(dice, 0.05, 0.8) - (22, 0, 0, 0, 0, 0, 0, 0) for _ in range(500 * self._is_night)
        ]
        self._sky = StaticMesh(ctx, mesh.between(*sky))
        self._stars = StaticMesh(ctx, np.concatenate([mesh.NO_VERTICES, *stars], dtype=np.float32))
        self._layers = [_Layer(StaticMesh(ctx, _clouds(dice, palette.cloud)), 0.05, wind=0.25)]
        for index, parallax in enumerate((0.1, 0.22, 0.4)):
            colour = (palette.far, palette.middle, palette.near)[index]
            ridge = _ridge(dice, height=0.4 - 1.4 * index, swell=1.5 - 0.2 * index)
            parts = [_hills(ridge, colour), *(_trees(dice, ridge, colour, index) if index else [])]
            self._layers.append(_Layer(StaticMesh(ctx, np.concatenate(parts)), parallax))

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        canvas.look(View(0, 0, _HEIGHT))
        canvas.static(self._sky)
        canvas.static(self._stars)
        for radius, alpha in ((2.9, 0.16), (2.2, 0.25), (1.6, 0.85)):
            canvas.disc(*self._sun, radius, faded(frame.palette.sun, alpha))
        for dx, dy, radius in (
            (-0.5, 0.4, 0.4),
            (0.6, -0.2, 0.3),
            (-0.1, -0.8, 0.2),
        ) * self._is_night:
            canvas.disc(
                self._sun[0] + dx, self._sun[1] + dy, radius, faded(frame.palette.cloud, 0.3)
            )
        climb = 14 * math.tanh((frame.view.y - self._horizon) / 14)
        for layer in self._layers:
            x = (frame.view.x * layer.parallax + frame.time * layer.wind) % _PERIOD
            canvas.look(View(x, climb * layer.parallax, _HEIGHT))
            canvas.static(layer.mesh)


def _ridge(dice: Dice, height: float, swell: float) -> Floats:
    waves = ((dice.roll(3, 4), 0.7), (dice.roll(6, 8), 0.6), (dice.roll(11, 13), 0.22))
    ridge = np.full_like(_SPAN, height)
    for count, size in waves:
        ridge += swell * size * np.sin(_SPAN * math.tau * count / _PERIOD + dice.between(0, 7))
    return ridge


def _hills(ridge: Floats, colour: Colour) -> Vertices:
    top = mesh.rail(np.stack((_SPAN, ridge), axis=1), colour)
    base = mesh.rail(np.stack((_SPAN, np.full_like(_SPAN, -16)), axis=1), colour)
    return mesh.between(base, top, mesh.feather(top, (0, 1)))


def _trees(dice: Dice, ridge: Floats, colour: Colour, nearness: int) -> list[Vertices]:
    parts = []
    for _ in range(22 - 4 * nearness):
        x, size = dice.between(0, _PERIOD), dice.between(0.3, 0.5) * (0.6 + 0.5 * nearness)
        y, tall = float(np.interp(x, _SPAN, ridge)), dice.between(1.0, 1.7)
        trunk = _oval(x, y + size * 0.5, size * 0.14, size * 1.6)
        crown = _oval(x, y + size * (0.7 + tall), size, size * tall)
        parts += _repeated([mesh.polygon(trunk, colour), mesh.polygon(crown, colour)])
    return parts


def _clouds(dice: Dice, colour: Colour) -> Vertices:
    parts = []
    for index in range(9):
        x, y = (index + dice.between(0, 0.6)) * _PERIOD / 9, dice.between(3.0, 6.2)
        size = dice.between(0.6, 1.15)
        for offset, radius in ((-1.7, 0.6), (-0.7, 1.05), (0.55, 0.85), (1.6, 0.55)):
            puff = _oval(x + offset * size, y + radius * size * 0.6, radius * size, radius * size)
            puff[:, 1] = np.maximum(puff[:, 1], y)
            parts += _repeated([mesh.polygon(puff, colour)])
    return np.concatenate(parts)


def _oval(x: float, y: float, half_width: float, half_height: float) -> Floats:
    angles = np.linspace(0, math.tau, 28, endpoint=False)
    return np.stack((x + half_width * np.cos(angles), y + half_height * np.sin(angles)), axis=1)


def _repeated(parts: list[Vertices]) -> list[Vertices]:
    """The parts, with copies a period to each side so that the layer wraps round unseen."""
    shifts = np.zeros((3, 8), np.float32)
    shifts[:, 0] = -_PERIOD, 0, _PERIOD
    return [part + shift for part in parts for shift in shifts]
