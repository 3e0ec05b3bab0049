"""What is buried in the ground, strewn over slick patches, or set in the walls of caves."""

import itertools
from collections.abc import Iterable, Iterator

import numpy as np

from game.render.colours import mix
from game.render.gfx.stamps import Stamp
from game.render.world.land.dressing.hoards import HOARDS, hoard
from game.render.world.land.dressing.scatter import scattered
from game.render.world.land.earth import Earth, colours_of
from game.render.world.land.hollows import cave_colour
from game.render.world.land.luck import between, picked
from game.render.world.land.masks import Mask, shrunk
from game.render.world.land.plot import PER_TILE, Plot
from game.render.world.land.surveying.soils import TONES

_FINDS = {"meadow": "bone ammonite", "lagoon": "starfish ammonite fishbone"}


def in_ground(plot: Plot, earth: Earth) -> Iterable[Stamp]:
    if names := HOARDS.get(plot.survey.level.world):
        return hoard(plot, names)
    return itertools.chain(_buried(plot, earth), _flecks(plot))


def _buried(plot: Plot, earth: Earth) -> Iterator[Stamp]:
    survey, cells, window = plot.survey, plot.cells, plot.window
    ours, colours = cells.window.place_of(window), colours_of(plot)
    deep = shrunk(cells.solid & ~plot.slick_cells & (plot.soil_cells == 0))
    finds = _FINDS.get(survey.level.world, "ammonite").split()
    for x, y, luck in scattered(plot, window, deep[ours] & earth.whole_tiles, "buried", 3, 0.6):
        label = earth.labels[(y - window.bottom) * PER_TILE, (x - window.left) * PER_TILE] - 1
        if label < TONES:
            is_find = luck[0] < 0.13
            name = picked(finds if is_find else ("pebble", "gravel"), luck[1])
            height = 0.85 if is_find else between(0.4, 0.8, luck[2])
            paleness = 0.42 if is_find else between(0.14, 0.26, luck[3])
            yield Stamp(
                name,
                x + between(0.3, 0.7, luck[4]),
                y + between(0.3, 0.7, luck[5]),
                height * (0.55 if name == "bone" else 1),
                mix(colours[label], survey.soils[0].lit, paleness),
                angle=between(-0.5, 0.5, luck[6]),
            )
    if survey.level.world != "lagoon":
        is_open = np.roll(~cells.solid & ~cells.pooled & ~cells.caves, -2, axis=0)
        is_rooted = is_open & deep & np.roll(deep, 1, axis=0)
        tint = mix(survey.palette.ground, survey.palette.sand, 0.35)
        for x, y, luck in scattered(plot, window, is_rooted[ours], "roots", 1, 0.14):
            size, side = between(1.3, 2.1, luck[0]), picked((-1, 1), luck[1])
            yield Stamp("root", x + 0.5, y + 1.4, size, tint, 0, side, 1.0)


def _flecks(plot: Plot) -> Iterator[Stamp]:
    """Near the corners of tiles, where a pillar two tiles wide has its middle."""
    glaze, cells, window = plot.survey.glaze, plot.cells, plot.window
    tint, is_slick = mix(glaze.coat, glaze.shine, 0.45), plot.slick_cells & cells.solid
    is_slick &= np.roll(is_slick, 1, axis=0)
    is_slick &= np.roll(is_slick, 1, axis=1)
    is_deep, ours = shrunk(is_slick), cells.window.place_of(plot.window)
    for mask, spacing, chance, play in (is_slick & ~is_deep, 1, 0.25, 0.12), (is_deep, 3, 0.8, 0.5):
        for x, y, luck in scattered(plot, window, mask[ours], "flecks", spacing, chance):
            side, size = picked((-1, 1), luck[0]), between(0.45, 0.7, luck[1])
            dx, dy = (between(-play, play, number) for number in luck[2:4])
            yield Stamp(glaze.fleck, x + dx, y + dy, size, tint, 0, side)


def in_cave_walls(plot: Plot, dark: Mask) -> Iterator[Stamp]:
    palette, cells, window = plot.survey.palette, plot.cells, plot.window
    ours = (shrunk(dark) & ~cells.pooled)[cells.window.place_of(plot.window)]
    for x, y, luck in scattered(plot, window, ours, "cave", 4, 0.6):
        tint = mix(cave_colour(palette), palette.near, between(0.15, 0.22, luck[0]))
        name, angle = picked(("pebble", "gravel"), luck[1]), between(-0.3, 0.3, luck[2])
        yield Stamp(name, x + 0.5, y + 0.5, between(0.6, 1.0, luck[3]), tint, angle)
