"""What a level's shapes come to, when each has covered or carved those before it."""

from collections.abc import Sequence
from typing import NamedTuple

import shapely

from game.level.ground.regions import NOWHERE, Region, offset, pieces
from game.level.ground.shapes import Shape

_LINING = 0.9  # tiles; how deep a cut's surface and its field go into the walls that it leaves


class Overlay(NamedTuple):
    """Of one quality of a place, such as being solid. Outside `decided`, the cells have the say."""

    marked: Region
    decided: Region

    def over(self, under: Region) -> Region:
        return under.difference(self.decided).union(self.marked)


class Pull(NamedTuple):
    """Ground that pulls toward its own surface. Shapes that touch make one."""

    ground: Region
    field: float


def solid_overlay(shapes: Sequence[Shape]) -> Overlay:
    return _stacked([(shape.polygon, not shape.cut) for shape in shapes])


def slick_overlay(shapes: Sequence[Shape]) -> Overlay:
    """A cut that is not slick leaves its walls as they were."""
    coats = (shape for shape in shapes if shape.surface == "slick" or not shape.cut)
    return _stacked([(reach_of(shape), shape.surface == "slick") for shape in coats])


def flesh_of(shapes: Sequence[Shape]) -> Region:
    """Where the shapes make any ground flesh. A cut of another surface only carves or coats it."""
    coats = (shape for shape in shapes if shape.surface == "flesh" or not shape.cut)
    layers = [(reach_of(shape), shape.surface == "flesh") for shape in coats]
    return _stacked(layers).marked if any(is_flesh for _, is_flesh in layers) else NOWHERE


def pulling_areas(shapes: Sequence[Shape]) -> list[Pull]:
    """Where ground would pull, if there is any. Each has the longest field of its shapes."""
    pulling = [shape for shape in shapes if shape.field]
    areas = [reach_of(shape) for shape in pulling]
    index = shapely.STRtree(areas)
    return [
        Pull(area, max(pulling[n].field for n in index.query(area, "intersects").tolist()))
        for area in sorted(pieces(shapely.union_all(areas)), key=lambda area: area.bounds)
    ]


def reach_of(shape: Shape) -> Region:
    return offset(shape.polygon, _LINING) if shape.cut else shape.polygon


def _stacked(layers: list[tuple[Region, bool]]) -> Overlay:
    """By halves, so that a thousand small shapes do not each pay for one large one."""
    regions, marks = [region for region, _ in layers], {is_marked for _, is_marked in layers}
    if len(marks) < 2:
        whole = shapely.union_all(regions) if regions else NOWHERE
        return Overlay(whole if True in marks else NOWHERE, whole)
    lower, upper = _stacked(layers[: len(layers) // 2]), _stacked(layers[len(layers) // 2 :])
    return Overlay(upper.over(lower.marked), lower.decided.union(upper.decided))
