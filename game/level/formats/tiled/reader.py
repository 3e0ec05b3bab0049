"""Makes a level of a Tiled map, whether it was drawn for this game or for another."""

from collections.abc import Sequence
from dataclasses import replace

from game.level.basins import Leak, WaterLimitError, leak_in, wet_cells
from game.level.formats.checks import check_kin, check_places, check_things
from game.level.formats.doubts import warnings
from game.level.formats.fields import read_value
from game.level.formats.header import HEADER, read_header
from game.level.formats.signal_checks import check_signals
from game.level.formats.soft_checks import check_softs
from game.level.formats.tiled.converting.draft import Draft, typed
from game.level.formats.tiled.converting.foreign_objects import without_trouble
from game.level.formats.tiled.converting.layer_uses import LAYERS, layer_uses
from game.level.formats.tiled.converting.object_layers import ObjectPlacer
from game.level.formats.tiled.converting.painted_cells import PaintedCells
from game.level.formats.tiled.converting.pin_objects import pinned
from game.level.formats.tiled.converting.shape_objects import OutlineReader, is_plain_ground
from game.level.formats.tiled.converting.start_and_goal import with_start_and_goal
from game.level.formats.tiled.converting.tile_layers import paint_tiles
from game.level.formats.tiled.exact_values import corrected
from game.level.formats.tiled.meanings import PIN, SHAPE, SOFT
from game.level.formats.tiled.notices import LATER_FORMAT
from game.level.formats.tiled.parsing.node import Table
from game.level.formats.tiled.parsing.tiled_map import TiledMap
from game.level.formats.versions import RUNNING_WATER, read_version, too_old, upgraded
from game.level.formats.water_rules import check_down, with_water
from game.level.grid import Cell, Grid
from game.level.model import Level
from game.level.things import Coordinate, When

PROPERTIES = {"format": Coordinate, **HEADER, "left": Coordinate, "bottom": Coordinate, LAYERS: str}
_APART = SHAPE, SOFT, PIN  # the types that are not things
_ADVICE = "to say what a layer is", f"--layer NAME=ground, or the map property {LAYERS!r}"


def level_of(tiled_map: TiledMap, layer_flags: Sequence[str]) -> Level:
    uses, is_own = layer_uses(tiled_map, layer_flags), tiled_map.is_own
    meanings = [(shape, use.of_object(shape)) for use in uses for shape in use.layer.objects]
    ground = [shape for shape, meaning in meanings if meaning == "ground" and not is_own]
    shapes, softs, pins = ([it for it, meaning in meanings if meaning == kind] for kind in _APART)
    ground += filter(is_plain_ground, shapes + softs)
    draft = Draft(tiled_map, PaintedCells(tiled_map, ground), tiled_map.notices, is_own)
    table, placer = _properties(draft), ObjectPlacer(draft, meanings)
    for use in uses:
        paint_tiles(draft, use)
    placer.paint_cells()
    grid = draft.painted.grid()
    is_blank = not (draft.things or any(row.strip(Cell.AIR) for row in grid.rows))
    if is_blank and placer.has_planets and not any(map(is_plain_ground, shapes)):
        table.setdefault("world", "orbit")
    level = read_header(table, tiled_map.root.path.stem, draft.complain)
    if level.has_down or not is_blank or ("format" in table and "left" not in table):
        level = replace(level, grid=grid)
    elif is_own:
        corner = ((key, table.get(key, 0)) for key in ("left", "bottom"))
        draft.painted.origin = [read_value(*side, Coordinate, draft.complain) for side in corner]
    outlines = OutlineReader(draft, level.size)
    level = replace(level, shapes=outlines.shapes(shapes))
    level = replace(level, softs=pinned(draft, outlines.softs(softs), pins))
    placer.place_things()
    route = tuple(hint for _, hint in sorted(draft.route, key=lambda step: step[0]))
    start, goal = (next(iter(points), None) for points in draft.ends.values())
    level = replace(level, things=tuple(draft.things), route=route, start=start, goal=goal)
    level = with_start_and_goal(draft, _drained(draft, level))
    if not is_own:
        level = without_trouble(draft, _drained(draft, level))  # a start may have plugged a leak
        draft.notices.add(*_ADVICE)
    check_things(level, draft.complain)
    for thing in level.things:  # those made from tiles and from other games' objects
        read_value("x or y", max(thing.x, thing.y, key=abs), Coordinate, draft.complain)
    check_signals(level, draft.complain, draft.complain_of)
    check_softs(level, draft.complain_of_soft)
    check_places(level, draft.complain, draft.complain_about)
    check_kin(level, draft.complain_of)
    check_down(level, draft.complain_of, draft.complain_about)
    objection = too_old(draft.version, RUNNING_WATER) and f"to let it run, {LATER_FORMAT}"
    level = with_water(level, objection, draft.complain_about)
    return replace(level, notices=(*draft.notices, *warnings(level)))


def _properties(draft: Draft) -> Table:
    root, given = draft.tiled_map.root, draft.tiled_map.properties
    table = {key: typed(value, PROPERTIES.get(key)) for key, value in given.items()}
    if draft.is_own:
        table = corrected(table, root)
        draft.version = read_version(table.get("format", 1), draft.complain)
        draft.states_version = "format" in table
    else:
        for key in "size", "players":  # words too common to be meant for this game
            if table.pop(key, None) is not None:
                draft.notices.add("left out, unless the map has the property format = 2", repr(key))
    types = {key: kind for key, kind in PROPERTIES.items() if draft.is_own or kind != When}
    table = draft.known(root, upgraded("level", table, draft.version), types, "map property")
    kept = {}
    for key, value in table.items():
        with draft.notices.excusing("left out properties that do not fit"):
            draft.check_word(root, key)
            draft.check_word(root, read_header({key: value}, "", draft.complain).world)
            kept[key] = value
    return kept


def _drained(draft: Draft, level: Level) -> Level:
    """Another game's water may be only a picture, standing free."""
    try:
        leak = None if draft.is_own else leak_in(level.terrain)
        if not leak:
            wet_cells(level.terrain)  # a start is placed by these, so they must be within the limit
    except WaterLimitError as excess:
        leak = Leak(excess.spot, str(excess))
    if leak:
        with draft.notices.excusing("left out the water, which would not stay"):
            draft.complain_about(*leak.spot, leak.cause)
        rows = tuple(row.replace(Cell.WATER, Cell.AIR) for row in level.grid.rows)
        return replace(level, grid=Grid(rows))
    return level
