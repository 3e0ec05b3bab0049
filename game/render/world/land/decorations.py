"""Where plants grow and stones lie. None of it is solid, and all of it follows from the map."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.level.grid import Cell
from game.level.model import Level
from game.level.seeds import Dice
from game.render.colours import CREAM, WHITE, Colour, mix, multiplied, rgb
from game.render.gfx.stamps import Stamp
from game.render.palettes import Palette
from game.render.world.land.cells import Cells, Mask, shrunk
from game.render.world.land.earth import earth_colours
from game.render.world.land.hollows import cave_colour

# Each plant's height, and how readily it bends.
_PLANTS = {
    "tuft": (0.6, 1.0),
    "daisy": (1.0, 1.0),
    "bluebell": (0.95, 1.0),
    "tulip": (1.0, 1.0),
    "fern": (1.25, 0.6),
    "bush": (1.0, 0.0),
    "stone": (0.45, 0.0),
    "glowcap": (0.8, 0.3),
    "reed": (1.2, 0.8),
    "shell": (0.5, 0.0),
    "palm": (4.2, 0.15),
    "kelp": (2.2, 1.1),
    "coral": (1.15, 0.0),
    "sponge": (1.0, 0.0),
    "crystal": (0.8, 0.0),
    "vine": (1.9, 0.8),
    "lantern": (1.3, 0.8),
}
_MEADOW = "tuft tuft tuft tuft daisy bluebell tulip fern bush stone"
_OPEN_AIR = {"meadow": _MEADOW, "orbit": _MEADOW, "lagoon": "reed reed shell stone shell palm"}
_CAVE_FLOOR, _SEA_BED = "glowcap glowcap stone crystal tuft", "kelp kelp coral sponge shell"
_FINDS = {"meadow": "bone ammonite", "lagoon": "starfish ammonite fishbone", "orbit": "ammonite"}
_FIREFLY = rgb("eaff8a")


@dataclass(frozen=True)
class Decorations:
    level: Level
    cells: Cells
    palette: Palette
    caves: Mask

    def plants(self) -> Iterator[Stamp]:
        cells, dice = self.cells, Dice("plants", self.level.name)
        free, earth = cells.of(Cell.AIR + Cell.WATER), cells.of(Cell.GROUND)
        level_ground = earth & np.roll(cells.solid, 1, axis=1) & np.roll(cells.solid, -1, axis=1)
        for x, y in _spots(free & _raised(level_ground, 1)):
            if dice.chance(0.5):
                dry = _CAVE_FLOOR if self.caves[y, x] else _OPEN_AIR[self.level.world]
                name = dice.pick((_SEA_BED if cells.wet[y, x] else dry).split())
                yield from self._plant(dice, name, x, y, 1)
            if not cells.wet[y, x]:
                yield from self._insect(dice, x, y)
        for x, y in _spots(free & _raised(level_ground, -1)):
            if dice.chance(0.34):
                names = "kelp" if cells.wet[y, x] else "vine vine lantern"
                yield from self._plant(dice, dice.pick(names.split()), x, y, -1)

    def buried(self, strata: list[Mask]) -> Iterator[Stamp]:
        cells, dice, palette = self.cells, Dice("buried", self.level.name), self.palette
        earth = cells.of(Cell.GROUND)
        depths, colours = np.sum(strata[1:], axis=0), earth_colours(palette)
        for x, y in _scattered(shrunk(earth), dice, 3):
            soil, is_find = colours[depths[y, x]], dice.chance(0.13)
            name = dice.pick((_FINDS[self.level.world] if is_find else "pebble gravel").split())
            height = 0.85 if is_find else dice.between(0.4, 0.8)
            yield Stamp(
                name,
                *self._place(x + dice.between(0.2, 0.8), y + dice.between(0.2, 0.7)),
                height * (0.55 if name == "bone" else 1),
                mix(soil, palette.sand, 0.42 if is_find else dice.between(0.14, 0.26)),
                angle=dice.between(-0.5, 0.5),
            )
        if self.level.world != "lagoon":
            open_air = _raised(~cells.solid & ~cells.wet & ~self.caves, -2)
            for x, y in _spots(open_air & shrunk(earth) & _raised(earth, 2)):
                if dice.chance(0.14):
                    tint, size = mix(palette.ground, palette.sand, 0.35), dice.between(1.3, 2.1)
                    side = dice.pick((-1, 1))
                    yield Stamp("root", *self._place(x + 0.5, y + 1.7), size, tint, 0, side, 1.0)

    def cave_walls(self, dark: Mask) -> Iterator[Stamp]:
        dice, back = Dice("cave", self.level.name), cave_colour(self.palette)
        for x, y in _scattered(shrunk(dark) & ~self.cells.wet, dice, 4):
            tint = mix(back, self.palette.near, dice.between(0.15, 0.22))
            name, angle = dice.pick(("pebble", "gravel")), dice.between(-0.3, 0.3)
            yield Stamp(name, *self._place(x + 0.5, y + 0.5), dice.between(0.6, 1.0), tint, angle)

    def _plant(self, dice: Dice, name: str, x: int, y: int, way: int) -> Iterator[Stamp]:
        """It stands on the cell's floor, or hangs from its roof, if there is room."""
        cells, (height, sway) = self.cells, _PLANTS[name]
        height *= dice.between(0.7, 1.1)
        room = range(y, y + way * (int(height) + 2), way)
        if all(cells.grid.at(x, row) == cells.grid.at(x, y) for row in room):
            root = self._place(x + dice.between(0.2, 0.8), y + (way < 0))
            tint, angle = self._tint(name, bool(cells.wet[y, x])), math.pi * (way < 0)
            yield Stamp(name, *root, height, tint, angle, dice.pick((-1, 1)), 0, sway, phase=x)

    def _tint(self, name: str, is_wet: bool) -> Colour:
        palette = self.palette
        if name in ("glowcap", "lantern"):
            return WHITE
        if name == "tuft":
            return mix(palette.lip, palette.lip_light, 0.55)
        return multiplied(palette.flora, mix(WHITE, palette.water, 0.25 * is_wet))

    def _insect(self, dice: Dice, x: int, y: int) -> Iterator[Stamp]:
        is_dark = self.level.light == "night" or self.caves[y, x]
        if dice.chance(0.22 if is_dark else 0.035 * (self.level.world == "meadow")):
            place, phase = self._place(x, y + dice.between(1, 4)), dice.between(0, 7)
            if is_dark:
                yield Stamp("firefly", *place, 0.5, _FIREFLY, roam=1.3, twinkle=0.8, phase=phase)
            else:
                yield Stamp("butterfly", *place, 0.34, CREAM, sway=4, roam=2, phase=phase)

    def _place(self, x: float, y: float) -> tuple[float, float]:
        return x - self.cells.origin[0], y - self.cells.origin[1]


def _spots(mask: Mask) -> list[list[int]]:
    spots: list[list[int]] = np.argwhere(mask)[:, ::-1].tolist()
    return spots


def _raised(mask: Mask, rows: int) -> Mask:
    padded = np.pad(mask, ((abs(rows), abs(rows)), (0, 0)))
    return padded[abs(rows) - rows :][: len(mask)]


def _scattered(mask: Mask, dice: Dice, spacing: int) -> Iterator[tuple[int, int]]:
    """Some of the cells, at most one in each square of this size, and no two of them touching."""
    for column, row in _spots(mask[::spacing, ::spacing]):
        if dice.chance(0.6):
            x, y = (spacing * at + dice.roll(0, spacing - 2) for at in (column, row))
            if y < len(mask) and x < mask.shape[1] and mask[y, x]:
                yield x, y
