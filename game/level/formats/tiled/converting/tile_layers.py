"""Turns tile layers into cells, and into the things that some tiles stand for."""

from collections import defaultdict

import numpy as np

from game.level.formats.tiled.converting.draft import Draft
from game.level.formats.tiled.converting.layer_uses import LayerUse
from game.level.formats.tiled.meanings import CELLS
from game.level.grid import Point
from game.level.limits import MAX_OBJECTS
from game.level.things import Ledge, Mushroom, Star
from game.text_file import quoted

_DOOR = 3  # tiles; a goal drawn no bigger than this is one goal
_RUNGS = 3  # tiles between the ledges that stand for a ladder; within a jump


def paint_tiles(draft: Draft, use: LayerUse) -> None:
    node, (columns, rows, gids) = use.layer.node, use.layer.cells()
    groups = defaultdict(list)
    for gid, tile in use.layer.tiles.items():
        groups[use.of_tile(tile), tile.is_own].append(gid)
    for (meaning, is_own), alike in groups.items():
        chosen = np.isin(gids, alike)
        xs, ys = columns[chosen], rows[chosen]
        if meaning in ("start", "goal") and not is_own and max(np.ptp(xs), np.ptp(ys)) < _DOOR:
            xs, ys = xs[[ys.argmax()]], ys[[ys.argmax()]]
        if meaning in CELLS:
            draft.paint(xs, ys, CELLS[meaning], node)
        elif meaning in ("star", "mushroom", "ledge"):
            with draft.notices.excusing("left out, past a limit", node.label):
                if len(draft.things) + len(ys) > MAX_OBJECTS:
                    node.fail(f"it makes more objects than the limit of {MAX_OBJECTS:,}")
                feet = zip(xs + 0.5, ys + 1, strict=True)
                _add_things(draft, meaning, set(map(draft.painted.to_level, feet)))
        elif meaning is not None:
            node.fail(f"tile {xs[0]}, {ys[0]}: unknown tile {quoted(meaning)}")


def _add_things(draft: Draft, meaning: str, feet: set[Point]) -> None:
    depths: dict[Point, int] = {}  # how far each cell is below the top of its stack
    for x, y in sorted(feet, key=lambda foot: (foot[0], -foot[1])):
        depths[x, y] = depths.get((x, y + 1), -1) + 1
        if meaning != "ledge":
            draft.things.append(Star(x, y + 0.5) if meaning == "star" else Mushroom(x, y))
        elif depths[x, y] % _RUNGS == 0 and (x, y - 1) in feet:  # a ladder's foot needs none
            draft.things.append(Ledge(x, y + 1, width=1.5))
