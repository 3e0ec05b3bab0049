"""Ground that is full of things: a few large ones wherever it is thick, and small ones between."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.render.colours import WHITE, faded, mix
from game.render.gfx.stamps import Stamp
from game.render.world.land.earth import Earth
from game.render.world.land.luck import between, picked
from game.render.world.land.masks import Mask, grown, shrunk
from game.render.world.land.plot import Plot
from game.render.world.land.scatter import scattered


class Hoard(NamedTuple):
    large: str
    small: str
    in_glaze: str


HOARDS = {
    "jungle": Hoard(
        "burrow tangle mask tangle urn",
        "bulb bulb seeds seeds pebble gravel rootlet rootlet rootlet grub",
        "mayfly sprig",
    ),
    "grotto": Hoard(
        "geode vein old_fish vein ammonite",
        "chips chips pebble gravel gravel layers layers layers trilobite ammonite",
        "rosette",
    ),
}
# These take the colour of the earth, and the rest have their own.
_PALE = "pebble", "gravel", "ammonite", "rootlet", "layers", "trilobite", "old_fish"
_SPACING = 5  # tiles, of large ones
_OPACITY = 0.62  # so that nothing buried looks as if it could be taken


def hoard(plot: Plot, earth: Earth) -> Iterator[Stamp]:
    survey, cells, window = plot.survey, plot.cells, plot.window
    if not (names := HOARDS.get(survey.level.world)):
        return
    own, pale = faded(survey.palette.flora, _OPACITY), faded(survey.soils[0].lit, 0.3)

    def placed(options: str, x: int, y: int, size: float, luck: list[float]) -> Stamp:
        name, (dx, dy) = (
            picked(options.split(), luck[0]),
            (between(0.25, 0.75, n) for n in luck[1:3]),
        )
        height, side = size * between(0.75, 1.1, luck[3]), picked((-1, 1), luck[4])
        tint, angle = pale if name in _PALE else own, between(-0.5, 0.5, luck[5])
        return Stamp(name, x + dx, y + dy, height, tint, angle, side)

    def within(mask: Mask) -> Mask:
        return mask[cells.window.place_of(window)] & earth.whole_tiles

    ground = cells.solid & (plot.soil_cells == 0)
    deep, near = shrunk(ground & ~plot.slick_cells), window.widened(2)
    is_taken = np.zeros_like(deep)
    roomy = shrunk(deep)[cells.window.place_of(near)]
    for x, y, luck in scattered(plot, near, roomy, "large", _SPACING, 0.7, gap=3):
        is_taken[y - cells.window.bottom, x - cells.window.left] = True
        if window.holds(np.array((x, y))):
            options = names.large.split()  # in turn, so that neighbours differ
            yield placed(
                options[(x // _SPACING + y // _SPACING * 2) % len(options)], x, y, 2.2, luck
            )
    is_free = deep & ~grown(grown(is_taken), diagonally=False)
    for x, y, luck in scattered(plot, window, within(is_free), "small", 2, 0.55):
        yield placed(names.small, x, y, 0.85, luck)
    glassy, tint = shrunk(ground & plot.slick_cells), mix(survey.glaze.coat, WHITE, 0.1)
    for x, y, luck in scattered(plot, window, within(shrunk(glassy, False)), "glaze", 4, 0.7):
        yield placed(names.in_glaze, x, y, 1.5, luck)._replace(tint=faded(tint, 0.5))
