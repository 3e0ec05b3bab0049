"""The lagoon's scenery above the water: open sea, and islands near and far."""

import numpy as np

from game.level.seeds import Dice
from game.render.colours import Colour, faded, mix
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import BOXES, StaticMesh
from game.render.gfx.mesh import Vertices
from game.render.gfx.stamps import Stamp
from game.render.palettes import Palette
from game.render.world.scenery.layer import DEPTHS, SPAN, Layer, repeated, repeated_shapes, spaced
from game.sim.physics.engine import Floats

HORIZON = 0.4
_ACROSS = -np.cos(np.linspace(0, np.pi, 25))


def islands(canvas: Canvas, dice: Dice, palette: Palette) -> list[Layer]:
    """Farthest first. The sea is kept pale, so that it is never taken for water to swim in."""
    shallows = mix(palette.far, palette.sky_middle, 0.55)
    stops = {DEPTHS: palette.middle, -9.0: palette.middle, HORIZON: shallows}
    sea = StaticMesh(canvas.ctx, mesh.upright(SPAN[0], SPAN[-1], stops), BOXES)
    haze = mix(palette.far, palette.near, 0.2)
    distant = [
        _mound(_profile(dice, x, HORIZON, dice.between(3, 6), dice.between(1, 3)), haze)
        for x in spaced(dice, 5)
    ]
    boats = [
        Stamp("sailboat", x, HORIZON - 0.45, 0.9, palette.cloud, pivot=0, sway=0.6, phase=x)
        for x in spaced(dice, 4)
    ]
    meshes = [repeated_shapes(canvas, distant), sea, repeated(canvas, boats)]
    return [
        Layer(meshes, 0.06, hides_below=HORIZON),
        _isles(canvas, dice, palette, mix(palette.middle, palette.near, 0.5), -0.9, 0.1, 0.6),
        _isles(canvas, dice, palette, mix(palette.middle, palette.near, 0.8), -2.4, 0.2, 1.0),
    ]


def _isles(
    canvas: Canvas,
    dice: Dice,
    palette: Palette,
    colour: Colour,
    shore: float,
    parallax: float,
    size: float,
) -> Layer:
    beach = mix(colour, palette.lip, 0.4)
    mounds, beaches, props = [], [], []
    for index, x in enumerate(spaced(dice, 4)):
        half = dice.between(2.6, 4.2) * size
        outline = _profile(dice, x, shore, half, dice.between(1.0, 2.0) * size)
        mounds.append(_mound(outline, colour))
        strand = mesh.circle(28) * (half * 1.22, 0.2 * size) + (x, shore)
        beaches.append(mesh.polygon(strand, beach))
        for place in (9, 13, 16)[: dice.roll(2, 3)]:
            (at, foot), side = outline[place] - (0, 0.1), 1 if place > 11 else -1
            height = dice.between(1.5, 2.3) * size
            if (index, place) == (0, 13) and size < 1:
                pale = mix(colour, palette.cloud, 0.7)
                props.append(Stamp("lighthouse", at, foot, 3 * size, pale, pivot=0))
            else:
                props.append(Stamp("far_palm", at, foot, height, colour, stretch=side, pivot=0))
    for x in spaced(dice, 36):
        y, glint = shore + dice.between(-6 * size, 0.7) * size, faded(palette.sun, 0.5)
        props.append(Stamp("ripple", x, y, 0.17 * size, glint, twinkle=0.9, phase=x))
    meshes = [repeated(canvas, props), *(repeated_shapes(canvas, s) for s in (mounds, beaches))]
    return Layer(meshes, parallax)


def _profile(dice: Dice, x: float, shore: float, half_width: float, height: float) -> Floats:
    lumps = 1 + 0.25 * np.sin(_ACROSS * dice.between(3, 6) + dice.between(0, 7))
    rise = height * lumps * np.maximum(0, 1 - _ACROSS**2) ** 0.8
    return np.stack((x + half_width * _ACROSS, shore + rise), axis=1)


def _mound(outline: Floats, colour: Colour) -> Vertices:
    top, base = mesh.rail(outline, colour), mesh.rail(outline, colour)
    base[:, 1] = outline[0, 1]
    return mesh.between(base, top, mesh.feather(top, -mesh.normals(outline)))
