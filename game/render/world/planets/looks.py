"""What each kind of planet looks like. The markings are lopsided, so that any spin shows."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from game.level.model import Level
from game.level.seeds import Dice
from game.level.things import Planet
from game.render.colours import Colour, mix, rgb
from game.render.gfx import mesh
from game.render.palettes import Palette
from game.sim.physics.engine import Floats

_EDGE = 0.97  # markings stop here, under the crust
_SLANT = np.array(((0.7, 0.7), (-0.7, 0.7)))  # of the glints on a slick planet

Markings = Literal["spots", "stripes", "patches", "rings", "glints"]


class Marking(NamedTuple):
    """On a planet of radius 1: a blob inside one curve, or a stripe between two."""

    edge: Floats
    tone: float  # 1 is the look's own marking colour, 0 its flesh
    other_edge: Floats | None = None


@dataclass(frozen=True)
class PlanetLook:
    crust: Colour
    flesh: Colour
    mark: Colour
    pattern: Callable[[Dice], Iterator[Marking]]
    plants: tuple[str, ...] = ()

    @functools.cached_property
    def markings(self) -> list[tuple[Marking, Colour]]:
        drawn = self.pattern(Dice("markings", self.pattern.__name__))
        return [(marking, mix(self.flesh, self.mark, marking.tone)) for marking in drawn]

    @property
    def markings_of_shape(self) -> Markings:
        """The nearest to its pattern of those that fit any outline."""
        return _ON_SHAPES[self.pattern]


def _blob(dice: Dice, angle: float, depth: float, size: float, lumpiness: float = 0.0) -> Floats:
    circle = mesh.circle(44 if lumpiness or size > 0.3 else 20)
    turns = np.arctan2(circle[:, 1:], circle[:, :1])
    lumps = sum(lumpiness * np.sin(turns * count + dice.between(0, 7)) for count in (2, 3, 5))
    points = circle * size * (1 + lumps) + (depth * math.cos(angle), depth * math.sin(angle))
    inside: Floats = points / np.maximum(1, np.hypot(points[:, :1], points[:, 1:]) / _EDGE)
    return inside


def _polar(radii: Floats, angles: Floats) -> Floats:
    return np.stack((radii * np.cos(angles), radii * np.sin(angles)), axis=1)


def _craters(dice: Dice) -> Iterator[Marking]:
    for index, size in enumerate((0.23, 0.13, 0.18, 0.09, 0.14, 0.1, 0.07)):
        crater = _blob(dice, 2.4 * index, 0.3 + 0.072 * index, size)
        yield Marking(crater, 1.0)
        yield Marking((crater - crater.mean(axis=0)) * 0.78 + crater.mean(axis=0), -0.7)


def _continents(dice: Dice) -> Iterator[Marking]:
    for angle, depth, size in (
        (0.4, 0.52, 0.4),
        (2.7, 0.62, 0.33),
        (4.5, 0.6, 0.24),
        (3.6, 0.12, 0.08),
    ):
        yield Marking(_blob(dice, angle, depth, size, lumpiness=0.13), 1.0)


def _bands(dice: Dice) -> Iterator[Marking]:
    across = np.linspace(-1, 1, 25)

    def parallel(y: float) -> Floats:
        wave = 0.035 * np.sin(across * 6 + dice.between(0, 7)) * (1 - across**4)
        return np.stack((across * math.sqrt(_EDGE**2 - y * y), y + wave), axis=1)

    for low, high, tone in (
        (-0.72, -0.55, 0.6),
        (-0.1, 0.14, 1),
        (0.3, 0.4, -0.6),
        (0.56, 0.72, 1),
    ):
        yield Marking(parallel(low), tone, parallel(high))
    for size, tone in ((0.16, 1.0), (0.09, -0.6)):
        yield Marking(mesh.circle(24) * (1.5 * size, size) + (0.28, -0.32), tone)


def _swirl(dice: Dice) -> Iterator[Marking]:
    radii = np.linspace(0, _EDGE, 22)
    for arm, tone in enumerate((1.0, 0.55, 0.55)):
        angles = radii * 3.2 + arm * math.tau / 3
        yield Marking(_polar(radii, angles), tone, _polar(radii, angles + 0.95))


def _geode(dice: Dice) -> Iterator[Marking]:
    for size, tone in ((0.62, 0.55), (0.45, -0.4), (0.3, 1.0), (0.13, 1.6)):
        yield Marking(_blob(dice, 1.0, 0.3 - size * 0.35, size, lumpiness=0.05), tone)


def _segments(dice: Dice) -> Iterator[Marking]:
    """Like a slice of fruit."""
    turns = np.linspace(0, math.tau, 24, endpoint=False)
    along, across = 0.44 + 0.33 * np.cos(turns), np.sin(turns) * (0.14 + 0.075 * np.cos(turns))
    for index in range(8):
        petal = _polar(np.hypot(along, across), np.arctan2(across, along) + index * math.tau / 8)
        yield Marking(petal, 1.0 if index % 3 else 0.5)


def _facets(dice: Dice) -> Iterator[Marking]:
    for low, high, tone in ((-0.5, -0.42, 0.7), (0.05, 0.36, 1.0), (0.45, 0.53, 1.0)):
        chord = np.array([(-1, 0), (1, 0)])
        first, second = (chord * math.sqrt(_EDGE**2 - y * y) + (0, y) for y in (low, high))
        yield Marking(first @ _SLANT, tone, second @ _SLANT)


def _furnace(dice: Dice) -> Iterator[Marking]:
    for size, tone in ((0.76, 0.35), (0.55, 0.7), (0.32, 1.0)):
        yield Marking(_blob(dice, 0, 0, size, lumpiness=0.025), tone)


_ON_SHAPES: dict[Callable[[Dice], Iterator[Marking]], Markings] = {
    _continents: "patches",
    _bands: "stripes",
    _craters: "spots",
    _swirl: "stripes",
    _geode: "rings",
    _segments: "spots",
}


def _look(codes: str, pattern: Callable[[Dice], Iterator[Marking]], plants: str = "") -> PlanetLook:
    crust, flesh, mark = map(rgb, codes.split())
    return PlanetLook(crust, flesh, mark, pattern, tuple(plants.split()))


_ROCKS = (
    _look("7fdc6b 2b7f9c 4fb583", _continents, "tuft tuft sprout oak"),
    _look("ffb36b c9603f e8914f", _bands, "sprout tuft"),
    _look("c4c8f5 7478c4 9296dc", _craters, "crystal"),
    _look("6fe8d0 238a96 3fb5ad", _swirl, "sprout lollipop"),
    _look("8fb8ff 3a55b8 5f8ae8", _geode, "crystal crystal sprout"),
    _look("c9e86b 4f8f52 86bd5a", _segments, "tuft sprout"),
)
_ICE = _look("f0faff 8fc4ee c4e4fa", _facets)
_SUN = _look("ff7a3d ffa63d fff0a8", _furnace)
_RESIZABLE = _look("ffd23f 7a45bd a06be0", _segments)
_SEA_BED = _look("f5d49c b8645a d4876b", _continents, "antler sea_fan")


def looks_of(level: Level) -> list[PlanetLook]:
    """One for each of its planets. Gold always means resizable, and white always slick."""
    rocks = itertools.cycle(Dice("kinds", level.name).shuffled(_ROCKS))
    looks = []
    for planet in level.all(Planet):
        if planet.surface != "rock":
            looks.append(_SUN if planet.surface == "sun" else _ICE)
        elif planet.smallest < planet.largest:
            looks.append(_RESIZABLE)
        else:
            looks.append(_SEA_BED if planet.ocean else next(rocks))
    return looks


def looks_of_shapes(level: Level, palette: Palette) -> list[PlanetLook]:
    """For shapes with a field, which begin with those that its round planets come to last.

    Where there is a down they are of its earth, since a blue one would be taken for a pond.
    """
    looks = Dice("kinds", level.name).shuffled(_ROCKS)[::-1]
    if not level.has_down:
        return looks
    crust, flesh = mix(palette.lip, palette.lip_light, 0.5), palette.ground
    mark, plants = mix(flesh, palette.sand, 0.3), ("tuft", "tuft", "sprout")
    return [replace(look, crust=crust, flesh=flesh, mark=mark, plants=plants) for look in looks]
