"""Ground that is full of things: a few large ones wherever it is thick, and small ones between."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.render.colours import faded
from game.render.gfx.stamps import Stamp
from game.render.world.land.dressing.scatter import scattered
from game.render.world.land.luck import between, picked
from game.render.world.land.masks import Mask, grown, shrunk
from game.render.world.land.plot import Plot


class Hoard(NamedTuple):
    large: str
    small: str
    large_in_glaze: str
    small_in_glaze: str


HOARDS = {
    "jungle": Hoard(
        "burrow tangle mask tangle urn",
        "bulb bulb seeds seeds pebble gravel rootlet rootlet rootlet grub",
        "mayfly sprig far_monstera",
        "pearl pearl pearl mayfly sprig",
    ),
    "grotto": Hoard(
        "geode vein old_fish vein ammonite",
        "chips chips pebble gravel gravel layers layers layers trilobite ammonite",
        "rosette trilobite rosette",
        "facet facet rosette",
    ),
}
# These take the colour of the earth, and the rest have their own.
_PALE = "pebble", "gravel", "ammonite", "rootlet", "layers", "trilobite", "old_fish"
_SPACING = 5  # tiles, of large ones
_OPACITY = 0.62  # so that nothing buried looks as if it could be taken


def hoard(plot: Plot, names: Hoard) -> Iterator[Stamp]:
    survey = plot.survey
    ground, glaze = plot.cells.solid & (plot.soil_cells == 0), survey.glaze
    own, pale = faded(survey.palette.flora, _OPACITY), faded(survey.soils[0].lit, 0.3)
    for stamp in _strewn(plot, ground & ~plot.slick_cells, names.large, names.small, 1.0):
        yield stamp._replace(tint=pale if stamp.name in _PALE else own)
    for stamp in _strewn(
        plot, ground & plot.slick_cells, names.large_in_glaze, names.small_in_glaze, 0.85
    ):
        yield stamp._replace(tint=faded(glaze.coat, 0.6))


def _strewn(plot: Plot, ground: Mask, large: str, small: str, size: float) -> Iterator[Stamp]:
    """Large ones take turns, so that neighbours differ."""
    wide, window, near = plot.cells.window, plot.window, plot.window.widened(2)
    deep, is_taken, names = shrunk(ground), np.zeros_like(ground), large.split()
    roomy = shrunk(deep)[wide.place_of(near)]
    for x, y, luck in scattered(plot, near, roomy, "large", _SPACING, 0.7, gap=3):
        is_taken[y - wide.bottom, x - wide.left] = True
        if window.holds(np.array((x, y))):
            name = names[(x // _SPACING + y // _SPACING * 2) % len(names)]
            yield _placed(name, x, y, 2.2 * size, luck)
    is_free = (deep & ~grown(grown(is_taken), diagonally=False))[wide.place_of(window)]
    for x, y, luck in scattered(plot, window, is_free, "small", 2, 0.6):
        yield _placed(picked(small.split(), luck[0]), x, y, 0.85 * size, luck)


def _placed(name: str, x: int, y: int, size: float, luck: list[float]) -> Stamp:
    dx, dy = (between(0.25, 0.75, number) for number in luck[1:3])
    height, side = size * between(0.75, 1.1, luck[3]), picked((-1, 1), luck[4])
    return Stamp(name, x + dx, y + dy, height, angle=between(-0.5, 0.5, luck[5]), stretch=side)
