"""What is seen through a pool: banks of reef that darken with depth, fish, and shafts of light.

Heights here are measured from the water's surface.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.level.model import Level
from game.level.seeds import Dice
from game.render.colours import Colour, faded, mix
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import BOXES, StaticMesh
from game.render.gfx.mesh import Floats, Vertices
from game.render.gfx.stamps import Stamp
from game.render.palettes import Palette
from game.render.world.frame import Frame
from game.render.world.scenery import layer
from game.render.world.scenery.layer import SPAN, Layer, spaced

_BANKS = (5.0, 8.5, 12.5, 17.0, 23.0, 30.0, 38.0, 47.0)  # tiles down
_RELIEF = 1.2  # the most that a bank's ridge rises or falls
_TALLEST = 4.5  # of what stands or swims over a bank
_GROWTH = {
    "jungle": ("weed", "weed", "far_frond"),
    "lagoon": ("antler", "sea_fan", "weed"),
    "grotto": ("cluster", "stalagmite", "stalagmite"),
}
_ABYSS = 20_000.0
OPEN_WATER = {0.0: 0.0, 1.0: 1.0, _BANKS[0] + _RELIEF: 3.5}  # depths, and those that they seem
SHAFT_STOPS = 1.0, 1.9  # the depths at which a shaft of light begins, and is brightest
SHAFT_LIGHT, SHAFT_PARALLAX, SHAFT_WIND = 0.15, 0.6, 0.2
SHAFT_SLANT, SHAFT_SPREAD = 0.3, 0.04  # for each tile down: tiles aside, and share of its width


def water_colour(palette: Palette, depth: float) -> Colour:
    return mix(palette.water, palette.deep_water, min(1.0, 1.2 * depth / (depth + 9)))


def seeming_depth(depth: float) -> float:
    """The depth whose colour a reef shows here: open water darkens slowly, down to the banks."""
    return float(np.interp(depth, (0, 1, _BANKS[0], _BANKS[1], _ABYSS), (0, 1, 3, 7, _ABYSS)))


class Bank(NamedTuple):
    depth: float
    under: float  # the depth of the next
    line: Floats  # its ridge, over `SPAN`
    colour: Colour
    parallax: float
    life: list[Stamp]


class ReefPlan:
    """Where everything is. A still pool draws it whole, and running water a slice at a time."""

    def __init__(self, level: Level, palette: Palette, deepest: float = _ABYSS) -> None:
        dice = Dice("reef", level.name)
        growth = _GROWTH.get(level.world, ("weed",))
        crystal = mix(palette.water, palette.sun, 0.5)
        self.banks: list[Bank] = []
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
                    tint = mix(glow, crystal, 0.7) if name == "cluster" else glow
                    life.append(Stamp(name, x, y, size, tint, pivot=0, sway=sway, phase=x))
                parallax = min(0.8, 0.4 + 0.1 * index)
                self.banks.append(Bank(depth, under, line, colour, parallax, life))
        dice = Dice("shafts", level.name)
        # The place, width and length of each.
        self.shafts, self.rich_shafts = _shafts(dice, 11, 8.0), _shafts(dice, 17, 15.0)

    def banks_down_to(self, depth: float) -> list[Bank]:
        """Those of which anything may show."""
        return [bank for bank in self.banks if bank.depth - _TALLEST < depth]


class Reef:
    def __init__(self, canvas: Canvas, level: Level, palette: Palette, deepest: float) -> None:
        plan = ReefPlan(level, palette, deepest)
        stops = {-at: water_colour(palette, OPEN_WATER[at]) for at in (_BANKS[0] + _RELIEF, 1.0)}
        open_water = StaticMesh(canvas.ctx, mesh.upright(SPAN[0], SPAN[-1], stops), BOXES)
        self._open = Layer([open_water], 0.0)
        self._banks = []
        for depth, under, line, colour, parallax, life in plan.banks:
            bank = layer.hill(canvas, line, colour, -under - _RELIEF)
            meshes = [layer.repeated(canvas, life).as_detail(), *bank]
            self._banks.append((Layer(meshes, parallax), depth, under))
        few, more = (
            layer.repeated_shapes(canvas, (_shaft(palette, *shaft) for shaft in shafts.tolist()))
            for shafts in (plan.shafts, plan.rich_shafts)
        )
        self._shafts = Layer([few.as_garnish()], SHAFT_PARALLAX, SHAFT_WIND, rich_extra=more)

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


def _shafts(dice: Dice, count: int, longest: float) -> Floats:
    places = spaced(dice, count)
    return np.array([(x, dice.between(0.35, 1.2), longest * dice.between(0.7, 1)) for x in places])


def _shaft(palette: Palette, x: float, width: float, length: float) -> Vertices:
    rails = []
    for depth, alpha in zip((*SHAFT_STOPS, length), (0.0, SHAFT_LIGHT, 0.0), strict=True):
        half = width * (0.5 + depth * SHAFT_SPREAD)
        ends = [(x - depth * SHAFT_SLANT + side * half, -depth) for side in (-1, 1)]
        rails.append(mesh.rail(ends, faded(palette.sun, alpha)))
    return mesh.between(*rails)
