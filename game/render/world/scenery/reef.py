"""What is seen through a pool: banks of reef that darken with depth, fish, and shafts of light.

Heights here are measured from the water's surface.
"""

from collections.abc import Iterator

import numpy as np

from game.level.model import Level
from game.level.seeds import Dice
from game.render.colours import Colour, faded, mix
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import BOXES, StaticMesh
from game.render.gfx.mesh import Vertices
from game.render.gfx.stamps import Stamp
from game.render.palettes import Palette
from game.render.world.frame import Frame
from game.render.world.scenery import layer
from game.render.world.scenery.layer import SPAN, Layer, spaced

_BANKS = (5.0, 8.5, 12.5, 17.0, 23.0, 30.0, 38.0, 47.0)  # tiles down
_RELIEF = 1.2  # the most that a bank's ridge rises or falls
_TALLEST = 4.5  # of what stands or swims over a bank
_ABYSS = 20_000.0


def water_colour(palette: Palette, depth: float) -> Colour:
    return mix(palette.water, palette.deep_water, min(1.0, 1.2 * depth / (depth + 9)))


def seeming_depth(depth: float) -> float:
    """The depth whose colour a reef shows here: open water darkens slowly, down to the banks."""
    return float(np.interp(depth, (0, 1, _BANKS[0], _BANKS[1], _ABYSS), (0, 1, 3, 7, _ABYSS)))


class Reef:
    def __init__(self, canvas: Canvas, level: Level, palette: Palette, deepest: float) -> None:
        dice = Dice("reef", level.name)
        growth = ("antler", "sea_fan", "weed") if level.world == "lagoon" else ("weed",)
        floor = _BANKS[0] + _RELIEF
        stops = {-floor: water_colour(palette, 3.5), -1.0: water_colour(palette, 1)}
        open_water = StaticMesh(canvas.ctx, mesh.upright(SPAN[0], SPAN[-1], stops), BOXES)
        self._open = Layer([open_water], 0.0)
        self._banks = []
        for index, (depth, under) in enumerate(zip(_BANKS, (*_BANKS[1:], _ABYSS), strict=True)):
            if depth - _TALLEST < deepest:
                colour = water_colour(palette, depth + 0.5)
                colour = mix(colour, palette.water, 0.1 * (index > 3) * (index % 2))
                glow = mix(colour, palette.water, min(0.3, depth / 90))  # livelier in the dark
                line = layer.ridge(dice, -depth, (5, 0.55), (12, 0.45), (20, 0.2))
                life = list(_fish(dice, -depth, mix(colour, palette.sun, 0.38)))
                for x in spaced(dice, 17):
                    name, size = dice.pick(growth), dice.between(1.2, 2.3)
                    sway, y = 0.9 * (name == "weed"), layer.height_at(line, x) - 0.2
                    life.append(Stamp(name, x, y, size, glow, pivot=0, sway=sway, phase=x))
                bank = layer.hill(canvas, line, colour, -under - _RELIEF)
                meshes = [layer.repeated(canvas, life).as_garnish(), *bank]
                self._banks.append((Layer(meshes, min(0.8, 0.4 + 0.1 * index)), depth, under))
        few = layer.repeated_shapes(canvas, _shafts(dice, palette, count=11, longest=8.0))
        more = layer.repeated_shapes(canvas, _shafts(dice, palette, count=17, longest=15.0))
        self._shafts = Layer([few.as_garnish()], 0.6, wind=0.2, rich_extra=more)

    def draw(self, frame: Frame, surface: float, bottom: float, top: float) -> None:
        """Fill the screen between two heights of the world, given the height of the surface."""
        y, height = frame.view.y - surface, frame.view.height
        self._open.draw(frame, y, height)
        for bank, depth, under in self._banks:
            if surface - depth + _TALLEST > bottom and surface - under - _RELIEF < top:
                bank.draw(frame, y, height)
        self._shafts.draw(frame, y, height)


def _fish(dice: Dice, bank: float, colour: Colour) -> Iterator[Stamp]:
    for x in spaced(dice, 6):
        y, phase, size = bank + dice.between(1.4, 2.4), dice.between(0, 7), dice.between(0.24, 0.4)
        for index, (dx, dy) in enumerate(((0, 0), (0.8, 0.4), (1.0, -0.3), (1.8, 0.1))):
            if dice.chance(0.8):
                yield Stamp("fish", x + dx, y + dy, size, colour, roam=2.5, phase=phase + index / 9)


def _shafts(dice: Dice, palette: Palette, count: int, longest: float) -> Iterator[Vertices]:
    for x in spaced(dice, count):
        width, length = dice.between(0.35, 1.2), longest * dice.between(0.7, 1)
        rails = []
        for depth, alpha in ((1.0, 0.0), (1.9, 0.15), (length, 0.0)):
            xs = (x - depth * 0.3 + side * width * (0.5 + depth / 25) for side in (-1, 1))
            rails.append(mesh.rail([(at, -depth) for at in xs], faded(palette.sun, alpha)))
        yield mesh.between(*rails)
