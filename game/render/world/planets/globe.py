"""The meshes of one kind and size of planet, built at radius 1 and drawn at any."""

import cmath
import itertools
import math
from collections.abc import Iterator

import numpy as np

from game.level.seeds import Dice
from game.render.colours import INK, WHITE, Colour, faded, mix, rgb
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import RIBBON, StaticMesh
from game.render.gfx.mesh import Vertices
from game.render.gfx.ribbon import PERIOD, Ribbon
from game.render.gfx.stamps import Stamp, stamped
from game.render.world.planets.looks import PlanetLook
from game.render.world.planets.patterns import Marking

_PLANT_HEIGHTS = {"tuft": 0.6, "sprout": 0.9, "crystal": 0.9, "antler": 1.1, "sea_fan": 1.0}
_TREE_HEIGHT = 1.7
_FIXTURE_HEIGHT, _FIXTURE_GAP = 2.6, 9.0  # tiles
_FOOTING = 0.13  # share of a fixture that is in the ground, which curves away under its corners
_DISTANT = rgb("e6e0f7")  # dims a fixture, so that it is not taken for something in the way


class Globe:
    def __init__(
        self, canvas: Canvas, look: PlanetLook, radius: float, surface: str, bare: bool
    ) -> None:
        """`radius` sets the size of its details, which are a tile or so on any planet."""
        ctx, tile = canvas.ctx, 1 / max(2.0, radius)
        circle = mesh.circle(round(24 * math.sqrt(radius)) + 8)
        coarse = mesh.circle(math.ceil(7 / math.sqrt(tile)))  # the crust hides its corners
        flesh = mesh.fan(mesh.rail(coarse * (1 - 0.1 * tile), look.flesh))
        markings = (_painted(*marking) for marking in look.markings)
        self.body = StaticMesh(ctx, mesh.join((flesh, *markings)), margin=math.inf)
        self.shadow = StaticMesh(ctx, mesh.NO_VERTICES if surface == "sun" else _crescent())

        is_soft, loop = surface != "slick", np.concatenate((circle, circle[:1]))
        laps = max(1, round(math.tau / tile / PERIOD))
        crust = Ribbon(
            outer=mix(look.crust, WHITE, 0.45),
            inner=look.crust,
            stripe=0.14,
            depth=0.34,
            scallop=0.2 * is_soft,
            shadow=0.12 * (surface == "rock"),
        ).laid(loop / tile, np.linspace(0, laps * PERIOD, len(loop)), -loop)
        crust[:, :2] *= tile
        self.crust = StaticMesh(ctx, crust, RIBBON)
        growth = [] if bare else [*_fixtures(look, tile), *_plants(look, tile)]
        self.growth = stamped(canvas, _flames(tile) if surface == "sun" else growth)
        self.growth.is_garnish = surface != "sun"


def _painted(marking: Marking, colour: Colour) -> Vertices:
    if marking.other_edge is None:
        return mesh.polygon(marking.edge, colour)
    first, second = mesh.rail(marking.edge, colour), mesh.rail(marking.other_edge, colour)
    outward = mesh.normals(marking.edge), -mesh.normals(marking.other_edge)
    fringes = mesh.feather(first, outward[0]), mesh.feather(second, outward[1])
    return mesh.between(fringes[0], first, second, fringes[1])


def _crescent() -> Vertices:
    """The side that faces away from the light, which is at the upper left."""
    turns = np.linspace(-math.pi / 2, math.pi / 2, 33)
    tilt = np.array(((0.6, -0.8), (0.8, 0.6))) * 0.98
    outer = np.stack((np.cos(turns), np.sin(turns)), 1) @ tilt
    inner = np.stack((np.cos(turns) * 0.58, np.sin(turns)), 1) @ tilt
    edge = mesh.rail(inner, faded(INK, 0.24))
    fringe = mesh.feather(edge, -mesh.normals(inner))
    return mesh.between(mesh.rail(outer, faded(INK, 0.24)), edge, fringe)


def _standing(
    name: str,
    angle: float,
    height: float,
    tint: Colour = WHITE,
    sway: float = 0,
    sunk: float = 0.06,
) -> Stamp:
    x, y = (1 - height * sunk) * math.cos(angle), (1 - height * sunk) * math.sin(angle)
    return Stamp(name, x, y, height, tint, angle - math.pi / 2, pivot=0, sway=sway, phase=angle * 9)


def _fixtures(look: PlanetLook, tile: float) -> Iterator[Stamp]:
    dice, count = Dice("fixtures", *look.fixtures), round(math.tau / tile / _FIXTURE_GAP)
    for index, name in zip(range(count), itertools.cycle(look.fixtures)):
        angle = math.tau * (index + dice.between(0, 0.5)) / count
        height = min(0.7, _FIXTURE_HEIGHT * dice.between(0.9, 1.1) * tile)
        fixture = _standing(name, angle, height, _DISTANT, sunk=_FOOTING)
        yield fixture
        if name == "mill_tower":
            hub = cmath.rect(1 + height * (0.75 - _FOOTING), angle)
            yield Stamp("mill_sails", hub.real, hub.imag, height * 0.9, _DISTANT, spin=0.7)


def _plants(look: PlanetLook, tile: float) -> Iterator[Stamp]:
    dice, count = Dice("growth", *look.plants), round(2.2 / tile) * bool(look.plants)
    for index in range(count):
        name = dice.pick(look.plants)
        height = _PLANT_HEIGHTS.get(name, _TREE_HEIGHT) * dice.between(0.7, 1.1) * tile
        angle = math.tau * (index + dice.between(0, 0.8)) / count
        tint = mix(look.crust, look.flesh, 0.3)
        yield _standing(name, angle, height, tint, sway=0.7 * (name != "crystal"))


def _flames(tile: float) -> Iterator[Stamp]:
    count = round(5 / tile)
    for index in range(count):
        height = (1.3 - 0.35 * (index % 2)) * tile
        yield _standing("flame", math.tau * index / count, height, sway=1.6)
