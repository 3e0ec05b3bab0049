"""Makes a level of a Tiled map, whether it was drawn for this game or for another."""

import dataclasses
from pathlib import Path

from game.level.basins import LeakError, basins
from game.level.formats.checks import check_places, check_things
from game.level.formats.fields import read_value
from game.level.formats.header import HEADER, read_header
from game.level.formats.tiled.converting import object_layers
from game.level.formats.tiled.converting.draft import Draft, without_place
from game.level.formats.tiled.converting.painted_cells import PaintedCells
from game.level.formats.tiled.converting.start_and_goal import with_start_and_goal
from game.level.formats.tiled.converting.tile_layers import paint_tiles
from game.level.formats.tiled.exact_values import corrected
from game.level.formats.tiled.meanings import CELLS, SCENERY, meaning_of, role_of, words_of
from game.level.formats.tiled.parsing.node import as_number
from game.level.formats.tiled.parsing.tiled_map import MapLayer, TiledMap
from game.level.formats.versions import read_version, upgraded
from game.level.grid import SOLID, Cell, Grid
from game.level.model import Level
from game.level.things import Coordinate
from game.text_file import quoted, suggest

PROPERTIES = {"format": Coordinate, **HEADER, "left": Coordinate, "bottom": Coordinate}
_MOST_NOTICES = 12


def load_tiled(path: Path) -> Level:
    tiled_map = TiledMap(path)
    is_export = "format" in tiled_map.properties
    is_own = is_export or any(tileset.is_own for tileset in tiled_map.tilesets.all)
    painted = PaintedCells(tiled_map, is_export or not tiled_map.is_infinite)
    draft = Draft(tiled_map, painted, is_own)
    table = _properties(draft)
    roles = _roles(draft)
    meanings = [
        (layer, shape, object_layers.meaning_of_object(shape, role, is_own))
        for layer, role in roles
        for shape in layer.objects
    ]
    placer = object_layers.ObjectPlacer(draft, meanings)
    for layer, role in roles:
        if layer.gids:
            paint_tiles(draft, layer, role)
    placer.paint_shapes()
    is_blank = draft.painted.is_blank() and not draft.things
    if is_blank and any(meaning == "planet" for _, _, meaning in meanings):
        table.setdefault("world", "orbit")
    level = read_header(table, path.stem, draft.complain)
    has_grid = level.has_down or not is_blank or (is_export and "left" not in table)
    if not has_grid:
        corner = ((key, table.get(key, 0)) for key in ("left", "bottom"))
        left, bottom = (read_value(*side, Coordinate, draft.complain) for side in corner)
        draft.origin = left, bottom
    placer.place_things()
    return _finish(draft, level, has_grid)


def _properties(draft: Draft) -> dict[str, object]:
    tiled_map = draft.tiled_map
    table = corrected(object_layers.typed(tiled_map.properties, PROPERTIES), tiled_map.root)
    draft.version = read_version(as_number(table.get("format", 1)), draft.complain)
    table = upgraded("level", table, draft.version)
    for key in [key for key in table if key not in PROPERTIES]:
        cause = f"unknown map property {quoted(key)}; {suggest(key, PROPERTIES)}"
        draft.not_understood(tiled_map.root, cause, f"left out the map's property {quoted(key)}")
    for notice in tiled_map.notices:
        draft.notice(notice)
    for tileset in tiled_map.tilesets.all:
        if tileset.is_missing and not tileset.is_own:
            draft.notice(f"tileset {quoted(tileset.name)} is missing: going by layer names alone")
    return table


def _roles(draft: Draft) -> list[tuple[MapLayer, str | None]]:
    """What each layer's name makes it. If nothing is ground, the layers of unknown use are."""
    roles = []
    for layer in draft.tiled_map.layers:
        if layer.node.text("type") == "imagelayer":
            draft.notice(f"{layer.node.label}: pictures are left out")
        elif layer.objects or layer.gids:
            kind = layer.names[0].strip().lower().removesuffix("s")  # as in Planets, or Route
            is_kind = draft.is_own and kind in object_layers.CLASSES and layer.objects
            roles.append((layer, kind if is_kind else role_of(*layer.names)))
    if draft.is_own or any(_has_footing(draft, layer, role) for layer, role in roles):
        return roles
    unknown = [layer for layer, role in roles if role is None]
    fronts = [layer for layer, _ in roles if "foreground" in words_of(layer.names[0])]
    tiled = [layer for layer in unknown if layer.gids]
    chosen = {id(layer): layer for layer in tiled or fronts or unknown}
    for layer in chosen.values():
        draft.notice(f"no layer is named like Ground or Platforms: {layer.node.label} is solid")
    return [(layer, "ground" if id(layer) in chosen else role) for layer, role in roles]


def _has_footing(draft: Draft, layer: MapLayer, role: str | None) -> bool:
    if role == SCENERY:
        return False
    if role in ("ground", "slick"):
        return True
    tiles = ((draft.tiled_map.tilesets.tile(gid, layer.node), gid) for gid in layer.gids)
    # A picture's name is too weak a sign: one tile of grass would leave all the others out.
    meanings = {meaning_of(tile, gid, role) for tile, gid in tiles if tile.kind}
    meanings |= {object_layers.meaning_of_object(shape, role, False) for shape in layer.objects}
    return any(m == "planet" or (m in CELLS and CELLS[m] in SOLID) for m in meanings if m)


def _finish(draft: Draft, level: Level, has_grid: bool) -> Level:
    level = dataclasses.replace(
        level,
        grid=draft.painted.grid() if has_grid else Grid(()),
        things=tuple(draft.things),
        route=tuple(hint for _, hint in sorted(draft.route, key=lambda step: step[0])),
        start=draft.ends.get("start"),
        goal=draft.ends.get("goal"),
    )
    check_things(level, draft.complain)
    for thing in level.things:  # those made from tiles and from other games' objects
        for key in "xy":
            read_value(key, getattr(thing, key), Coordinate, draft.complain)
    if not draft.is_own:
        level = _drained(draft, level)
    level = with_start_and_goal(draft, level)
    check_places(level, draft.complain, draft.complain_about)
    notices = list(draft.notices)
    if len(notices) > _MOST_NOTICES:
        notices[_MOST_NOTICES - 1 :] = [f"and {len(notices) - _MOST_NOTICES + 1:,} more notices"]
    return dataclasses.replace(level, notices=tuple(notices))


def _drained(draft: Draft, level: Level) -> Level:
    """Another game's water may be only a picture, standing free."""
    try:
        basins(level.grid)
    except LeakError as leak:
        column, row = draft.painted.to_tiled(*leak.spot)
        draft.notice(f"left out the water; at {column}, {row}: {without_place(str(leak))}")
        rows = tuple(row.replace(Cell.WATER, Cell.AIR) for row in level.grid.rows)
        return dataclasses.replace(level, grid=Grid(rows))
    return level
