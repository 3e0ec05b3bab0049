"""Turns tile layers into cells, and into the things that some tiles stand for."""

from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.level.formats.tiled import meanings
from game.level.formats.tiled.converting.draft import Draft
from game.level.formats.tiled.parsing.tiled_map import MapLayer
from game.level.grid import Cell
from game.level.limits import MAX_OBJECTS
from game.level.things import Crate, Ledge, Mushroom, Star, Thing
from game.text_file import quoted

_RUNG_SPACING = 3  # tiles; within a jump
_DOOR = 3  # tiles; a goal drawn no bigger than this is one goal
_STAND_INS = {
    meanings.OVERHANG: ("ground", "upside-down ramps are plain ground"),
    meanings.MOVER: ("ground", "platforms painted as tiles stand still"),
    meanings.ENEMY: ("spikes", "enemies painted as tiles are spikes"),
}


def paint_tiles(draft: Draft, layer: MapLayer, role: str | None) -> None:
    columns, rows, gids = _tiles_of(layer)
    groups = defaultdict(list)
    for gid in layer.gids:
        tile = draft.tiled_map.tilesets.tile(gid, layer.node)
        groups[meanings.meaning_of(tile, gid, role), tile.is_own].append(gid)
    for (meaning, is_own), alike in groups.items():
        chosen = np.isin(gids, alike)
        _place(draft, layer, meaning, is_own, columns[chosen], rows[chosen])


def _tiles_of(layer: MapLayer) -> list[NDArray[Any]]:
    parts = []
    for chunk in layer.chunks:
        rows, columns = np.nonzero(chunk.gids)
        parts.append((columns + chunk.x, rows + chunk.y, chunk.gids[rows, columns]))
    return [np.concatenate(each) for each in zip(*parts, strict=True)]


def _place(
    draft: Draft,
    layer: MapLayer,
    meaning: str | None,
    is_own: bool,
    columns: NDArray[Any],
    rows: NDArray[Any],
) -> None:
    label = layer.node.label
    if meaning in _STAND_INS:
        meaning, notice = _STAND_INS[meaning]
        draft.notice(f"{label}: {notice}")
    if meaning in ("start", "goal") and not is_own and max(np.ptp(columns), np.ptp(rows)) < _DOOR:
        columns, rows = columns[[rows.argmax()]], rows[[rows.argmax()]]
    if meaning in meanings.CELLS:
        draft.paint(columns, rows, Cell(meanings.CELLS[meaning]), layer.node)
    elif meaning in ("star", "mushroom", "crate", meanings.LADDER):
        if len(draft.things) + len(rows) > MAX_OBJECTS:
            layer.node.fail(f"it makes more objects than the limit of {MAX_OBJECTS:,}")
        cells = np.column_stack((columns, rows)).tolist()
        feet = (draft.to_level((x + 0.5, y + 1)) for x, y in cells)
        draft.things += _things(meaning, set(feet))
        if meaning == meanings.LADDER:
            draft.notice(f"{label}: ladders are ledges to jump up through")
    elif is_own:
        layer.node.fail(f"tile {columns[0]}, {rows[0]}: unknown tile {quoted(meaning or '')}")
    elif meaning == meanings.SCENERY:
        draft.notice(f"{label}: scenery is left out")
    else:
        draft.notice(f"{label}: left out tiles of unknown use, such as at {columns[0]}, {rows[0]}")


def _things(meaning: str, feet: set[tuple[float, float]]) -> list[Thing]:
    """`feet` holds the middle of each cell's floor."""
    things: list[Thing] = []
    heights: dict[tuple[float, float], int] = {}  # how far each cell is below the top of its stack
    for x, y in sorted(feet, key=lambda foot: (foot[0], -foot[1])):
        depth = heights[x, y] = heights.get((x, y + 1), -1) + 1
        if meaning == "star":
            things.append(Star(x, y + 0.5))
        elif meaning == "mushroom":
            things.append(Mushroom(x, y))
        elif meaning == "crate":
            things.append(Crate(x, y + 0.5, size=1.0))
        elif depth % _RUNG_SPACING == 0 and (x, y - 1) in feet:  # none is needed at the foot
            things.append(Ledge(x, y + 1, width=1.5))
    return things
