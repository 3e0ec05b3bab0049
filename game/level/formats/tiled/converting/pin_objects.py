"""A soft body's pins are objects of their own, so that they can be placed by eye."""

from collections import defaultdict
from dataclasses import replace

import shapely

from game.level.formats.fields import read_value
from game.level.formats.tiled.converting.draft import Draft
from game.level.formats.tiled.exact_values import EXACT, corrected
from game.level.formats.tiled.meanings import PIN
from game.level.formats.tiled.object_shapes import POINT
from game.level.formats.tiled.parsing.map_objects import MapObject
from game.level.formats.tiled.parsing.node import as_number
from game.level.grid import Point
from game.level.limits import MAX_SOFT_BEADS
from game.level.softs.soft import FARTHEST_PIN, Soft
from game.level.things import Coordinate
from game.text_file import quoted

HOLDS = "holds"  # the property of a pin that names its soft body, where two are near


def pinned(draft: Draft, softs: tuple[Soft, ...], objects: list[MapObject]) -> tuple[Soft, ...]:
    """Each takes the pins that name it or are nearest to its skin, in the map's order."""
    skins = shapely.STRtree([soft.polygon.exterior for soft in softs])
    index_of = {node.whole("id", 0): index for index, node in enumerate(draft.soft_nodes)}
    given = defaultdict[int, list[Point]](list)
    for pin in (each.labelled(PIN) for each in objects):
        if not softs:
            pin.node.fail("the map has no soft for it to hold; draw one, or delete the pin")
        point = shapely.Point(place := _place_of(draft, pin))
        owner = _named_by(pin, index_of)
        owner = int(skins.query_nearest(point).min()) if owner is None else owner
        if (gap := skins.geometries[owner].distance(point)) > FARTHEST_PIN:
            skin, advice = draft.soft_nodes[owner].label, f"put it within {FARTHEST_PIN:g} tile"
            pin.node.fail(f"it is {gap:,.1f} tiles from the skin of {skin}; {advice}")
        if len(given[owner]) == MAX_SOFT_BEADS:
            pin.node.fail(f"its soft has more pins than the limit of {MAX_SOFT_BEADS}")
        given[owner].append(place)
    return tuple(replace(s, pins=tuple(given[n])) if given[n] else s for n, s in enumerate(softs))


def _place_of(draft: Draft, pin: MapObject) -> Point:
    node = pin.node
    given = draft.known(node, pin.properties, {HOLDS: int, EXACT: str}, "property")
    values = corrected(POINT.measure(draft.painted.to_level(pin.centre), (0, 0)) | given, node)
    x, y = (read_value(key, values[key], Coordinate, node.complain) for key in "xy")
    return x, y


def _named_by(pin: MapObject, index_of: dict[int, int]) -> int | None:
    if not (number := as_number(pin.properties.get(HOLDS))):
        return None
    if not isinstance(number, int) or number not in index_of:
        pin.node.fail(f"{HOLDS} must be an object of the type soft, not {quoted(number)}")
    return index_of[number]
