"""Where a soft body may begin, whichever format it came in."""

import dataclasses
import math
from collections.abc import Iterator

import numpy as np
import shapely

from game.level.formats.outline_limits import ComplainOfNth
from game.level.grid import Cell
from game.level.ground.regions import Region, pieces
from game.level.model import Level
from game.level.softs.mould import ground_near
from game.level.softs.soft import Soft
from game.level.things import Planet

# Shares of its area that may be trimmed away. A root is often drawn well into the ground.
MOST_BURIED, MOST_BURIED_IF_PINNED = 0.15, 0.35
DEEPEST_OVERLAP = 0.25  # tiles; any deeper, and one body's beads could begin behind the other's
_THIN_OVERLAP = 0.2  # and at most this share of its thickness; a thin one's beads lie shallower
_CRUMB = 0.05  # share of its area; a smaller part that the ground cuts off is not missed


def check_softs(level: Level, complain: ComplainOfNth) -> None:
    # Each asks for the planets, which are quicker to find with nothing else about.
    bare = dataclasses.replace(level, things=tuple(level.all(Planet)))
    polygons = shapely.STRtree([soft.polygon for soft in level.softs])
    for index, soft in enumerate(level.softs):
        for faults in (_strays(bare, soft), _overlaps(polygons, index), _covers(bare, soft)):
            for fault in faults:
                complain(index, fault)


def _strays(level: Level, soft: Soft) -> Iterator[str]:
    """Out of the map, or into the ground."""
    body, most = soft.polygon, MOST_BURIED_IF_PINNED if soft.pins else MOST_BURIED
    if level.has_down:
        inside = shapely.box(0, 0, level.grid.width, max(0, body.bounds[3]) + 1)
        if (outside := body.difference(inside)).area > most * body.area:
            yield f"it lies outside the map, {_near(outside)}; move it in, or enlarge the map"
    if not body.intersects(ground := ground_near(level, soft)):
        return
    buried, parts = body.intersection(ground), pieces(body.difference(ground))
    if (share := buried.area / body.area) > most:
        amount = f"{math.ceil(round(100 * share, 6))}% of it starts in {_ground_at(level, buried)}"
        yield f"{amount}, {_near(buried)}; move it out until at most {most:.0%} does"
    elif sum(part.area > _CRUMB * body.area for part in parts) > 1:
        advice = "move it, or draw a soft for each part"
        yield f"{_ground_at(level, buried)} cuts it in two {_near(buried)}; {advice}"
    elif holes := [shapely.Polygon(ring) for part in parts for ring in part.interiors]:
        advice = "move one of them, since a soft can have no core"
        yield f"it closes round {_ground_at(level, holes[0])} {_near(holes[0])}; {advice}"


def _overlaps(polygons: shapely.STRtree, index: int) -> Iterator[str]:
    """With an earlier one. Skins that only press on each other push apart by themselves."""
    body = polygons.geometries[index]
    for other in sorted(n for n in polygons.query(body, "intersects").tolist() if n < index):
        pair = body, polygons.geometries[other]
        shared = shapely.intersection(*pair)
        depth = min(DEEPEST_OVERLAP, *(_THIN_OVERLAP * 2 * it.area / it.length for it in pair))
        if shared.area and (
            shared.area > MOST_BURIED * min(each.area for each in pair)
            or not shared.buffer(-depth / 2).is_empty
            or all(len(pieces(a.difference(b))) > 1 for a, b in (pair, pair[::-1]))  # they cross
        ):
            yield f"it overlaps soft {other + 1} {_near(shared)}; move them apart"


def _covers(level: Level, soft: Soft) -> Iterator[str]:
    """A flag, where the jelly would return to the inside of it."""
    left, bottom, right, top = (max(0, math.floor(side)) for side in soft.polygon.bounds)
    codes = level.terrain.codes[bottom : top + 1, left : right + 1]
    middles = np.argwhere(codes == ord(Cell.CHECKPOINT))[:, ::-1] + (left + 0.5, bottom + 0.5)
    for x, y in middles[shapely.contains_xy(soft.polygon, *middles.T)].tolist():
        yield f"it covers the flag near [{x:.1f}, {y:.1f}]; move one of them"


def _ground_at(level: Level, buried: Region) -> str:
    middle = _middle_of(buried)
    for number, planet in enumerate(level.all(Planet), 1):
        if math.dist(middle, (planet.x, planet.y)) < planet.radius:
            return f"planet {number}"
    return "the ground"


def _near(region: Region) -> str:
    return "near [{:.1f}, {:.1f}]".format(*_middle_of(region))


def _middle_of(region: Region) -> tuple[float, float]:
    """Of its largest part."""
    point = max(pieces(region), key=lambda part: part.area).representative_point()
    return point.x, point.y
