"""Turns tile layers into cells, and into the things that some tiles stand for."""

from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.level.grid import Cell
from game.level.limits import MAX_OBJECTS
from game.level.text_file import quoted
from game.level.things import Crate, Ledge, Mushroom, Platform, Star, Thing
from game.level.tiled.document import Layer
from game.level.tiled.draft import Draft
from game.level.tiled.meanings import CELLS, ENEMY, LADDER, MOVER, SCENERY, meaning_of

_MOST_DIFFERENT_TILES = 20_000  # in one layer
_RUNG_SPACING = 3  # tiles; within a jump
_DOOR = 3  # tiles; a goal drawn no bigger than this is one goal


def paint_tiles(draft: Draft, layer: Layer, role: str | None) -> None:
    columns, rows, gids = _tiles_of(layer)
    different, which = np.unique(gids, return_inverse=True)
    if len(different) > _MOST_DIFFERENT_TILES:
        layer.node.fail(f"it uses more than {_MOST_DIFFERENT_TILES:,} different tiles")
    groups = defaultdict(list)
    for index, gid in enumerate(different.tolist()):
        tile = draft.document.tilesets.tile(gid, layer.node)
        groups[meaning_of(tile, gid, role), tile.is_own].append(index)
    for (meaning, is_own), indices in groups.items():
        chosen = np.isin(which, indices)
        _place(draft, layer, meaning, is_own, columns[chosen], rows[chosen])


def _tiles_of(layer: Layer) -> list[NDArray[Any]]:
    parts = []
    for chunk in layer.chunks:
        rows, columns = np.nonzero(chunk.gids)
        parts.append((columns + chunk.x, rows + chunk.y, chunk.gids[rows, columns]))
    return [np.concatenate(each) for each in zip(*parts, strict=True)]


def _place(
    draft: Draft,
    layer: Layer,
    meaning: str | None,
    is_own: bool,
    columns: NDArray[Any],
    rows: NDArray[Any],
) -> None:
    label = layer.node.label
    if meaning == "overhang":
        draft.notice(f"{label}: upside-down ramps are plain ground")
        meaning = "ground"
    if meaning == ENEMY:
        draft.notice(f"{label}: enemies painted as tiles are spikes")
        meaning = "spikes"
    if meaning in ("start", "goal") and not is_own and max(np.ptp(columns), np.ptp(rows)) < _DOOR:
        columns, rows = columns[[rows.argmax()]], rows[[rows.argmax()]]
    if meaning in CELLS:
        draft.paint(columns, rows, Cell(CELLS[meaning]), layer.node)
    elif meaning in ("star", "mushroom", "crate", LADDER, MOVER):
        if len(draft.things) + len(rows) > MAX_OBJECTS:
            layer.node.fail(f"it makes more objects than the limit of {MAX_OBJECTS:,}")
        feet = (
            draft.to_level((x + 0.5, y + 1)) for x, y in np.column_stack((columns, rows)).tolist()
        )
        draft.things += _things(meaning, set(feet))
        if meaning == LADDER:
            draft.notice(f"{label}: ladders are ledges to jump up through")
    elif is_own:
        layer.node.fail(f"tile {columns[0]}, {rows[0]}: unknown tile {quoted(meaning or '')}")
    elif meaning == SCENERY:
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
        elif meaning == MOVER:
            things.append(Platform(x, y + 0.5, width=1.0, height=1.0))
        elif depth % _RUNG_SPACING == 0:
            things.append(Ledge(x, y + 1, width=1.5))
    return things
