"""The meadow's scenery: mountains, then wooded hills."""

from collections.abc import Iterator

import numpy as np

from game.level.seeds import Dice
from game.render.colours import Colour, mix
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.mesh import Vertices
from game.render.gfx.stamps import Stamp
from game.render.palettes import Palette
from game.render.world.scenery.layer import Layer, along, height_at, hill, repeated, ridge, spaced
from game.sim.physics.engine import Floats

_WOODS = (("oak", "poplar"), ("pine", "poplar"), ("lollipop", "oak"), ("oak", "pine"))


def hills(canvas: Canvas, dice: Dice, palette: Palette) -> list[Layer]:
    """Farthest first."""
    wood, haze = dice.pick(_WOODS), mix(palette.far, palette.sky_middle, 0.45)
    peaks = ridge(dice, 0.9, (3, 0.7), (8, 1.5), (16, 0.35))
    snow = _snow(peaks, mix(haze, palette.cloud, 0.7))
    layers = [Layer(hill(canvas, peaks, haze, trim=[snow]), 0.06, hides_below=peaks.min())]
    for colour, height, parallax, size, count in (
        (mix(palette.far, palette.middle, 0.5), -1.0, 0.14, 1.2, 16),
        (mix(palette.middle, palette.near, 0.6), -3.0, 0.27, 2.3, 12),
        (mix(palette.near, palette.lip, 0.2), -7.2, 0.42, 2.9, 7),
    ):
        line = ridge(dice, height, (3, 0.55), (7, 0.6), (13, 0.2))
        trees = list(_trees(dice, line, wood, count, size, colour))
        props, extras = trees[0::3] + trees[1::3], trees[2::3]
        if len(layers) == 1:
            props += _windmills(dice, line, mix(colour, palette.cloud, 0.55))
        woods = repeated(canvas, props)
        meshes = [woods if len(layers) == 1 else woods.as_garnish(), *hill(canvas, line, colour)]
        more = repeated(canvas, extras)
        layers.append(Layer(meshes, parallax, hides_below=line.min(), rich_extra=more))
    return layers


def _snow(peaks: Floats, colour: Colour) -> Vertices:
    snowline = np.minimum(peaks, 1.9 + 0.16 * (-1) ** np.arange(len(peaks)))
    top, hem = along(peaks, colour), along(snowline, colour)
    bands = mesh.between(mesh.feather(top, (0, 1.2)), top, hem, mesh.feather(hem, (0, -1.2)))
    is_high = peaks > snowline
    return bands.reshape(3, -1, 6, 8)[:, is_high[1:] | is_high[:-1]].reshape(-1, 8)


def _trees(
    dice: Dice, line: Floats, wood: tuple[str, ...], count: int, size: float, colour: Colour
) -> Iterator[Stamp]:
    for clump in spaced(dice, count):
        name, side = dice.pick(wood), dice.pick((-1, 1))
        for index in range(dice.roll(1, 2)):
            x = clump + side * index * size * 0.6
            height = size * dice.between(0.9, 1.15) * 0.7**index
            yield Stamp(name, x, height_at(line, x) - 0.1, height, colour, pivot=0)


def _windmills(dice: Dice, line: Floats, colour: Colour) -> Iterator[Stamp]:
    for x in spaced(dice, 2):
        y = height_at(line, x) - 0.2
        yield Stamp("windmill", x, y, 2.0, colour, pivot=0)
        yield Stamp("sails", x, y + 1.65, 2.3, colour, spin=-0.5)
