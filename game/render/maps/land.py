"""The water and the land of a map."""

import itertools
from collections.abc import Iterator

import numpy as np
import shapely

from game.level.grid import BLOCKS, Cell, Point, Spot
from game.level.ground.curves import Floats
from game.level.ground.terrain import Terrain
from game.level.model import Level
from game.level.seeds import Dice
from game.level.waterways.layout import waterways_of
from game.render.colours import WHITE, mix
from game.render.maps.cells import cells_in
from game.render.maps.patch import Bytes, Mask, Patch, edges_of, patches_of
from game.render.maps.sheet import Sheet
from game.render.maps.stream import stream_depths
from game.render.palettes import Palette, glaze_of
from game.render.world.land.dressing.hoards import HOARDS
from game.render.world.land.surveying.soils import soils_of
from game.render.world.scenery.reef import water_colour

_FINE_SCALE = 8  # pixels to a tile; at fewer, a stone would not show
_TURF, _FOAM = (0.28, 0.37), 0.16  # tiles deep; the turf has a lighter layer on top
_ABOVE = [(0, 1)]
_ALL_ROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
_OCTAGON = 0.414  # shaved by this much from all eight ways, any side loses about 1
_DEEPEST = 45  # tiles; water is no darker below this
_STONE_ROOM = 1.9, 1.1  # tiles of plain earth beside a stone's middle, and above and below it
_CORNERS = list(itertools.product((-1, 1), repeat=2))


def _parts_of_a_cell() -> Bytes:
    """A bit for each part that a cell may lack: all of it, what is over a ramp, or a corner."""
    y, x = np.mgrid[-0.5:0.5:64j, -0.5:0.5:64j]
    corners = [(x * dx > 0) & (y * dy > 0) & (np.hypot(x, y) > 0.505) for dx, dy in _CORNERS]
    parts: Bytes = np.packbits([np.ones_like(x, bool), y > x, y > -x, *corners], 0, "little")[0]
    return parts


_PARTS = _parts_of_a_cell()
_ALL, _OVER_UP, _OVER_DOWN, _FIRST_CORNER = 1, 2, 4, 8


def draw_land(sheet: Sheet, level: Level, palette: Palette) -> None:
    if not level.terrain.bounds:
        return
    codes, origin = cells_in(sheet.area, level.terrain)
    earth, *planets = soils_of(level, palette)
    ground = _Ground(level.terrain, codes, origin, len(planets))
    water, glaze, dice = _Water(level, codes, origin), glaze_of(level), Dice("stones")
    # Three for each soil, from its surface inward; then foam, and water by its depth.
    inks = [ink for soil in (earth, *planets) for ink in (soil.turf_top, soil.turf, soil.strata[0])]
    inks += glaze.shine, glaze.coat, glaze.body
    land_inks = np.uint8(len(inks))
    inks += [mix(palette.water, WHITE, 0.85)]
    inks += [water_colour(palette, depth + 0.5) for depth in range(_DEEPEST)]
    for patch in patches_of(sheet):
        square, solid = ground.solid(patch)
        soils, is_planet = ground.soils(patch)
        numbers = (3 * soils + 1) * solid.view(np.uint8)
        for layer in _under_turf(patch, solid, is_planet):
            numbers += layer.view(np.uint8)
        if (depths := water.layers(patch, square)) is not None:
            numbers += (depths + land_inks) * ((depths > 0) & ~solid).view(np.uint8)
        sheet.paint(numbers[patch.inner], inks, patch.corner)
        if sheet.scale >= _FINE_SCALE:
            hoard = HOARDS[level.world]
            for x, y in _stones(patch, solid & (soils == 0), dice):
                name = dice.pick(f"{hoard.large} {hoard.small}".split())
                sheet.sprite(name, x, y, 1.3, tint=mix(palette.ground, earth.lit, 0.2))


class _Ground:
    def __init__(self, terrain: Terrain, codes: Bytes, origin: Spot, kinds: int) -> None:
        """Its planets take turns at being of so many kinds, but for the last, which is flesh."""
        self._origin, self._is_slick = origin, (codes == ord(Cell.SLICK)).view(np.uint8)
        solid, slick = terrain.overlays
        self._solid, self._slick = ([edges_of([part]) for part in it] for it in (solid, slick))
        grounds = [pull.ground for pull in terrain.pulls]
        self._planets = [edges_of(grounds[kind :: kinds - 1]) for kind in range(kinds - 1)]
        self._planets.append(edges_of([terrain.flesh]))
        lacks = np.full(128, _ALL, np.uint8)
        lacks[list(f"{BLOCKS}{Cell.RAMP_UP}{Cell.RAMP_DOWN}".encode())] = 0, 0, _OVER_UP, _OVER_DOWN
        self._lacks = lacks[codes]
        is_air, is_block = self._lacks == _ALL, self._lacks == 0
        for number, (dx, dy) in enumerate(_CORNERS):
            ys, xs = np.nonzero(is_block & np.roll(is_air, -dx, 1) & np.roll(is_air, -dy, 0))
            tips = xs + origin[0] + (dx > 0), ys + origin[1] + (dy > 0)
            is_bare = ~shapely.dwithin(solid.decided, shapely.points(*tips), 0.5)
            self._lacks[ys[is_bare], xs[is_bare]] |= _FIRST_CORNER << number

    def solid(self, patch: Patch) -> tuple[Mask, Mask]:
        """As it is, and with the bare corners of its cells rounded."""
        lacks = patch.of_cells(self._lacks, self._origin) & patch.tiled_with(_PARTS)
        square = _overlaid(patch, lacks & (_FIRST_CORNER - 1) == 0, *self._solid)
        return square, square & (lacks < _FIRST_CORNER)

    def soils(self, patch: Patch) -> tuple[Bytes, Mask]:
        """0 for earth, then each kind of planet, and last for slick; and where the planets are."""
        soils = np.zeros((len(patch.ys), len(patch.xs)), np.uint8)
        for number, edges in enumerate(self._planets, 1):
            if edges.size:
                soils[patch.inside(edges)] = number
        is_planet, cells = soils > 0, patch.of_cells(self._is_slick, self._origin).view(bool)
        soils[_overlaid(patch, cells, *self._slick)] = len(self._planets) + 1
        return soils, is_planet


class _Water:
    def __init__(self, level: Level, codes: Bytes, origin: Spot) -> None:
        pools, (left, bottom), (height, width) = level.still_pools, origin, codes.shape
        cells = [
            (x - left, y - bottom, pool.level - y, pool.water is None)
            for pool in pools
            for x, y in pool.cells
            if 0 < x - left < width - 1 and 0 < y - bottom < height - 1
        ]
        xs, ys, depths, is_full = np.array(cells, np.intp).reshape(-1, 4).T
        self._origin = origin
        self._depths, self._is_full = np.zeros((2, height, width), np.uint8)
        self._depths[ys, xs], self._is_full[ys, xs] = depths.clip(1, _DEEPEST), is_full
        if waterways := waterways_of(level):
            depths = stream_depths(level.terrain, waterways, origin, (height, width))
            self._depths[:], self._is_full[:] = depths.clip(0, _DEEPEST), depths > 0
        self._shores = edges_of(pool.water for pool in pools if pool.water)

    def layers(self, patch: Patch, square: Mask) -> Bytes | None:
        """For each pixel: 0 where it is dry, 1 for foam, and then one more for each tile down."""
        depths = patch.of_cells(self._depths, self._origin)
        if not depths.any():
            return None
        wet = patch.of_cells(self._is_full, self._origin).view(bool)
        if self._shores.size:
            wet |= patch.inside(self._shores)
        depths *= wet.view(np.uint8)
        step = patch.pixels(0.5)  # it shows behind a rounded corner
        beside = np.maximum(np.roll(depths, step), np.roll(depths, -step))
        depths = np.maximum(depths, beside * square.view(np.uint8))
        is_under_foam = patch.shaved(wet | square, _FOAM, _ABOVE)
        layers: Bytes = depths * is_under_foam.view(np.uint8) + (depths > 0).view(np.uint8)
        return layers


def _under_turf(patch: Patch, solid: Mask, is_planet: Mask) -> Iterator[Mask]:
    """Under each layer of it. It grows on top of the land, and all round a planet."""
    land = cores = solid
    for depth in _TURF:
        land = patch.shaved(land, depth, _ABOVE)
        if is_planet.any():
            cores = patch.shaved(cores, depth * _OCTAGON, _ALL_ROUND)
            yield land & ~is_planet | cores & is_planet
        else:
            yield land


def _overlaid(patch: Patch, cells: Mask, marked: Floats, decided: Floats) -> Mask:
    return cells & ~patch.inside(decided) | patch.inside(marked) if decided.size else cells


def _stones(patch: Patch, earth: Mask, dice: Dice) -> Iterator[Point]:
    wide, tall = map(patch.pixels, _STONE_ROOM)
    rows = range(tall, len(patch.ys) - tall, patch.pixels(2))
    for number, row in enumerate(rows):
        is_plain = np.logical_and.reduce(earth[row - tall : row + tall])
        first = wide + patch.pixels(2 * number % 5)
        for place in range(first, len(patch.xs) - 2 * wide, patch.pixels(5)):
            column = place + patch.pixels(dice.between(0, 1))
            if dice.chance(0.7) and is_plain[column - wide : column + wide].all():
                yield patch.xs[column], patch.ys[row]
