"""What is buried in the ground, strewn over slick patches, or set in the walls of caves."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.render.colours import faded, mix
from game.render.gfx.stamps import Stamp
from game.render.world.land.dressing.scatter import scattered
from game.render.world.land.hollows import cave_colour
from game.render.world.land.luck import between, picked
from game.render.world.land.masks import Mask, grown, shrunk
from game.render.world.land.plot import Plot


class Hoard(NamedTuple):
    large: str
    small: str
    in_glaze: tuple[str, str] | None = None  # large and small; or else the glaze's own flecks
    opacity: float = 0.62  # of what has its own colours, so that none looks as if it could be taken
    has_roots: bool = False


HOARDS = {
    "meadow": Hoard(
        "tangle ammonite bone old_fish urn",
        "pebble pebble gravel gravel gravel rootlet rootlet layers bulb bone",
        opacity=0.36,
        has_roots=True,
    ),
    "jungle": Hoard(
        "burrow tangle mask tangle urn",
        "bulb bulb seeds seeds pebble gravel rootlet rootlet rootlet grub",
        ("mayfly sprig far_monstera", "pearl pearl pearl mayfly sprig"),
    ),
    "lagoon": Hoard(
        "old_fish ammonite urn ammonite starfish",
        "pebble pebble gravel gravel gravel layers layers starfish fishbone trilobite",
        opacity=0.36,
    ),
    "grotto": Hoard(
        "geode vein old_fish vein ammonite",
        "chips chips pebble gravel gravel layers layers layers trilobite ammonite",
        ("rosette trilobite rosette", "facet facet rosette"),
    ),
    "orbit": Hoard("ammonite layers", "pebble pebble gravel gravel layers", has_roots=True),
}
# These take the colour of the earth, and the rest have their own.
_PALE = (
    *("pebble", "gravel", "layers", "rootlet"),
    *("ammonite", "trilobite", "old_fish", "bone", "fishbone", "starfish"),
)
_SLIGHT = {"bone": 0.55}  # shares of the usual height, for those that are long
_SPACING = 5  # tiles, of large ones


def in_ground(plot: Plot) -> Iterator[Stamp]:
    survey, names = plot.survey, HOARDS[plot.survey.level.world]
    ground, glaze = plot.cells.solid & (plot.soil_cells == 0), survey.glaze
    own, pale = faded(survey.palette.flora, names.opacity), faded(survey.soils[0].lit, 0.3)
    for stamp in _strewn(plot, ground & ~plot.slick_cells, names.large, names.small, 1.0):
        yield stamp._replace(tint=pale if stamp.name in _PALE else own)
    if names.has_roots:
        yield from _roots(plot, ground & ~plot.slick_cells)
    if names.in_glaze:
        for stamp in _strewn(plot, ground & plot.slick_cells, *names.in_glaze, 0.85):
            yield stamp._replace(tint=faded(glaze.coat, 0.6))
    else:
        yield from _flecks(plot)


def _strewn(plot: Plot, ground: Mask, large: str, small: str, size: float) -> Iterator[Stamp]:
    """A few large ones where it is thick, in turn so that neighbours differ, and small between."""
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
    size *= _SLIGHT.get(name, 1.0)
    height, side = size * between(0.75, 1.1, luck[3]), picked((-1, 1), luck[4])
    return Stamp(name, x + dx, y + dy, height, angle=between(-0.5, 0.5, luck[5]), stretch=side)


def _roots(plot: Plot, ground: Mask) -> Iterator[Stamp]:
    """They hang from turf that is under the open sky."""
    palette, cells, window, deep = plot.survey.palette, plot.cells, plot.window, shrunk(ground)
    ours = cells.window.place_of(window)
    is_open = np.roll(~cells.solid & ~cells.pooled & ~cells.caves, -2, axis=0)
    is_rooted = is_open & deep & np.roll(deep, 1, axis=0)
    tint = mix(palette.ground, palette.sand, 0.35)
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
