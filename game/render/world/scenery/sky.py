"""The sky over land: its glow, the sun or the moon and stars, and what drifts across it."""

from collections.abc import Iterator

from game.level.seeds import Dice
from game.render.colours import faded, mix
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import BOXES, StaticMesh
from game.render.gfx.stamps import Stamp, stamped
from game.render.palettes import Palette
from game.render.world.scenery.layer import DEPTHS, Layer, repeated, spaced

# The sun's height and radius.
_SUNS = {"day": (5.4, 1.3), "dawn": (3.0, 1.6), "sunset": (2.1, 2.3), "night": (5.2, 1.5)}
_CLOUD_DECKS = 6  # enough to keep passing in the longest climb


def heavens(canvas: Canvas, dice: Dice, palette: Palette, light: str) -> list[Layer]:
    """The glow, which covers the whole screen, and then what shines in it."""
    low, middle, top = palette.sky_low, palette.sky_middle, palette.sky_top
    high = mix(middle, top, 0.72)  # eases the glow into the plain colour above it
    stops = {DEPTHS: low, 0.0: low, 2.8: middle, 5.4: high, 7.8: top, -DEPTHS: top}
    glow = mesh.upright(-20, 20, stops)
    x, (y, radius) = dice.pick((-1, 1)) * dice.between(4, 10), _SUNS[light]
    circle = mesh.circle(48) * radius
    inner = mesh.rail(circle + (x, y), faded(palette.sun, 0.35))
    halo = mesh.between(inner, mesh.rail(circle * 1.7 + (x, y), faded(palette.sun, 0)), closed=True)
    meshes = [StaticMesh(canvas.ctx, halo).as_garnish()]
    if light == "night":
        moon = Stamp("far_moon", x, y, 2.1 * radius, palette.sun)
        meshes += [stamped(canvas, _stars(dice, palette)), stamped(canvas, [moon])]
    else:
        meshes.append(StaticMesh(canvas.ctx, mesh.polygon(circle + (x, y), palette.sun)))
    rays = mesh.sunburst((x, y), 17.0, 0.2, faded(palette.sun, 0.1 if light == "night" else 0.3))
    gradient = Layer([StaticMesh(canvas.ctx, glow, BOXES)], 0.0)
    return [gradient, Layer(meshes, 0.0, rich_extra=StaticMesh(canvas.ctx, rays))]


def clouds(canvas: Canvas, dice: Dice, palette: Palette, light: str) -> Layer:
    stamps = []
    for deck in range(_CLOUD_DECKS):
        places = dice.shuffled(list(spaced(dice, 9 if deck == 0 else 7)))
        for x in places[2:]:
            y, nearness = 4.2 + deck * 5.5 + dice.between(0, 3), dice.between(0, 1)
            tint = mix(palette.sky_middle, palette.cloud, 0.55 + 0.45 * nearness)
            name, side = dice.pick(("cloud", "cloudlet")), dice.pick((-1, 1))
            stamps.append(Stamp(name, x, y, 1.0 + nearness, tint, stretch=side * 1.1))
        if light != "night":
            stamps += _flyers(dice, palette, places[0], places[1], 4 + deck * 5.5)
    return Layer([repeated(canvas, stamps)], 0.11, wind=0.22)


def _flyers(dice: Dice, palette: Palette, x: float, other: float, height: float) -> Iterator[Stamp]:
    y = height + dice.between(0, 2)
    yield Stamp("balloon", x, y, 1.7, mix(palette.flora, palette.sky_middle, 0.2), sway=0.5)
    for dx, dy in ((0, 0), (0.8, 0.4), (1.2, -0.25)):
        tint = mix(palette.near, palette.sky_top, 0.4)
        yield Stamp("bird", other + dx, y + dy, 0.22, tint, sway=2.5, phase=dx * 3)


def _stars(dice: Dice, palette: Palette) -> Iterator[Stamp]:
    for _ in range(130):
        x, y, size = dice.between(-17, 17), dice.between(1.5, 16), dice.between(0, 1) ** 3
        tint = faded(palette.sun, min(1.0, y / 7))
        yield Stamp("sparkle", x, y, 0.16 + 0.3 * size, tint, twinkle=0.6, phase=x)
