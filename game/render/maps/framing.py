"""Which part of a level a picture shows, and where in it the jelly poses."""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from game.level import things
from game.level.creatures import Creature
from game.level.grid import SOLID, Cell, Point
from game.level.ground.regions import Box, widened
from game.level.ground.terrain import Terrain
from game.level.model import Level
from game.level.softs.soft import Soft
from game.render.maps.cells import spots_in
from game.render.maps.sheet import Area

_GEM_INTEREST, _SOFT_INTEREST, _CREATURE_INTEREST = 0.6, 5.0, 6.0
_LAND_HEIGHT, _CURVES_HEIGHT, _SKY_HEIGHT = 17.0, 20.0, 24.0  # tiles that a thumbnail shows
_TALLEST_VIEW, _ROOM_FOR_LANDMARK = 36.0, 1.25  # tiles, and times its height
_PLANET_MARGIN, _SOFT_MARGIN = 7.0, 1.5  # tiles
_SEATED = 1.1  # tiles from a floor to the middle of the jelly that sits on it
_MOST_SHAPES, _MARKS_ON_A_SHAPE = 30, 24
_NEIGHBOURS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]

Mark = tuple[float, float, float]  # a place, and how much it is worth seeing


def bounds_of(level: Level) -> Area:
    boxes = [box] if (box := level.terrain.bounds) else []
    boxes += [widened(pull.ground.bounds, _PLANET_MARGIN) for pull in level.pulls]
    boxes += [_room_for(level, soft) for soft in level.softs]
    discs = [(p.x, p.y, p.largest + p.ocean + _PLANET_MARGIN) for p in level.all(things.Planet)]
    discs += [(*point, 3.0) for point in (level.start, level.goal) if point]
    boxes += [(x - reach, y - reach, x + reach, y + reach) for x, y, reach in discs]
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Area(min(lefts), min(bottoms), max(rights), max(tops))


def _room_for(level: Level, soft: Soft) -> Box:
    """Where there is a down, only the map's top is open."""
    left, bottom, right, top = widened(soft.polygon.bounds, _SOFT_MARGIN)
    return (0, 0, level.grid.width, top) if level.has_down else (left, bottom, right, top)


def all_of(level: Level, aspect: float) -> Area:
    bounds = bounds_of(level)
    width = max(bounds.width, bounds.height * aspect)
    left, spare = bounds.left + (bounds.width - width) / 2, width / aspect - bounds.height
    bottom = bounds.bottom - (0 if level.has_down else spare / 2)
    return Area(left, bottom, left + width, bottom + width / aspect)


def showpiece(level: Level, aspect: float) -> Area:
    """The view of its first landmark or, if it has none, the liveliest."""
    if not (landmarks := level.all(things.Landmark)):
        return _liveliest(level, aspect)
    landmark, bounds = landmarks[0], bounds_of(level)
    height = max(_CURVES_HEIGHT, min(_TALLEST_VIEW, landmark.height * _ROOM_FOR_LANDMARK))
    return _view_of(landmark.x, landmark.y + landmark.height / 2, height, aspect, bounds)


def _view_of(x: float, y: float, height: float, aspect: float, bounds: Area) -> Area:
    """Centred on a place, as far as the level's sides and bottom allow."""
    left = max(bounds.left, min(bounds.right - height * aspect, x - height * aspect / 2))
    bottom = max(bounds.bottom, y - height / 2)
    return Area(left, bottom, left + height * aspect, bottom + height)


def _liveliest(level: Level, aspect: float) -> Area:
    """The view that has the most creatures, toys, soft bodies, gems and curves near its middle."""
    bounds, grid = bounds_of(level), level.grid
    is_sky = level.all(things.Planet) or level.pulls
    height = _SKY_HEIGHT if is_sky else _CURVES_HEIGHT if level.outlined else _LAND_HEIGHT
    height = min(height, bounds.width / aspect)
    marks = [(thing.x, thing.y + _stature(thing), _interest(thing)) for thing in level.things]
    marks += [(*spot, _GEM_INTEREST) for spot in grid.find(Cell.GEM)]
    marks += [(*spot, 0.4) for spot in grid.find(Cell.SPIKES)]
    marks += _marks_on_shapes(level.terrain, bounds)
    middles = (soft.polygon.centroid for soft in level.softs)
    marks += [(middle.x, middle.y, _SOFT_INTEREST) for middle in middles]
    marks.append((*_start_of(level), 0.1))
    table = np.array(marks[:: 1 + len(marks) // 300])
    offsets = (table[:, None, :2] - table[:, :2]) / (height * aspect * 0.4, height * 0.4)
    nearness = np.maximum(0, 1 - (offsets**2).sum(axis=2)) * table[:, 2]
    best = nearness[nearness.sum(axis=1).argmax()] + 1e-9
    x, y = np.average(table[:, :2], axis=0, weights=best).tolist()
    return _view_of(x, y, height, aspect, bounds)


def _marks_on_shapes(terrain: Terrain, bounds: Area) -> Iterator[Mark]:
    """Along the parts of their outlines that show. A slope counts for more than a floor."""
    for shape in terrain.shapes[:: 1 + len(terrain.shapes) // _MOST_SHAPES]:
        outline = shape.polygon.exterior
        along = np.arange(0.5, outline.length, max(2.0, outline.length / _MARKS_ON_A_SHAPE))
        places, nexts = (
            shapely.get_coordinates(shapely.line_interpolate_point(outline, along + ahead))
            for ahead in (0, 0.1)
        )
        ways = (nexts - places) / 0.1
        aside = ways[:, ::-1] * (0.2, -0.2)
        shows = terrain.are_inside(*(places + aside).T) != terrain.are_inside(*(places - aside).T)
        worth = 2.0 if shape.cut or shape.field or shape.surface == "slick" else 1.0
        for (x, y), (dx, dy) in zip(places[shows].tolist(), ways[shows].tolist(), strict=True):
            if bounds.holds(x, y, margin=-1):
                yield x, y, worth * (0.1 + abs(dx * dy))


def _interest(thing: things.Thing) -> float:
    match thing:
        case things.Sign():
            return 0.0
        case things.Gem() | things.Checkpoint() | things.Ledge():
            return _GEM_INTEREST
        case Creature():  # a big one makes the better picture
            return _CREATURE_INTEREST + thing.traits.size[0]
        case things.Planet():
            is_special = thing.surface != "rock" or thing.ocean or thing.spikes or thing.max_radius
            return 9.0 if is_special else 1.0
    return 4.0


def _stature(thing: things.Thing) -> float:
    """A creature's point is at its feet, and a view that was centred there would be half rock."""
    return thing.traits.size[1] * thing.traits.stands if isinstance(thing, Creature) else 0.0


def _is_on_creature(level: Level, place: Point) -> bool:
    for thing in level.things:
        if isinstance(thing, Creature):
            width, height = thing.traits.size
            across = max(width, getattr(thing, "width", 0.0)) / 2 + _SEATED
            if abs(place[0] - thing.x) < across and abs(place[1] - thing.y) < height:
                return True
    return False


def _start_of(level: Level) -> Point:
    return level.start or next(level.grid.find(Cell.START))


def perch(level: Level, area: Area) -> Point | None:
    """Somewhere for the jelly to sit or swim, left of the middle, unless its start is in view."""
    grid, wanted = level.grid, (area.left + area.width * 0.3, area.bottom + area.height * 0.45)
    if area.holds(*_start_of(level)):
        return None
    safe = (p for p in level.all(things.Planet) if p.surface != "sun" and not p.spikes)
    places = [(planet.x, planet.y + planet.radius + planet.ocean + 1) for planet in safe]
    for y in range(max(1, int(area.bottom)), min(grid.height, int(area.top))):
        for x in range(max(0, int(area.left)), min(grid.width, int(area.right))):
            floor, room = grid.rows[y - 1][x : x + 2], grid.rows[y][x : x + 2]
            if room == ".." and floor in ("##", "~~") and grid.at(x, y + 1) not in SOLID:
                places.append((x + 1, y + (_SEATED if floor == "##" else 0.5)))
    if level.terrain.is_shaped(area):
        places = [
            (x, y) for x, y in places if not level.terrain.is_shaped((x - 1, y - 1, x + 1, y + 1))
        ]
        places += _places_on_shapes(level.terrain, area)
    water = (
        (x, y + 0.5)
        for x, y in spots_in(area, level.terrain, Cell.WATER)
        if grid.at(x, y + 2) == grid.at(x, y - 2) == Cell.WATER
    )
    places = places or [place for place in water if not level.terrain.is_inside(*place)]
    places = _among_softs(level, area, places) if level.softs else places
    seen = (place for place in places if area.holds(*place, margin=-1.5))
    nearest = sorted(seen, key=lambda place: math.dist(place, wanted))
    return next((place for place in nearest if not _is_on_creature(level, place)), None)


def _among_softs(level: Level, area: Area, places: list[Point]) -> list[Point]:
    """Those that are clear of them, and one on top of each that is broad enough."""
    bodies = shapely.STRtree([soft.polygon for soft in level.softs])
    for body in bodies.geometries[bodies.query(shapely.box(*area))]:
        left, bottom, right, top = body.bounds
        middle = body.intersection(shapely.box(x := (left + right) / 2 - 0.5, bottom, x + 1, top))
        place = x + 0.5, middle.bounds[3] + _SEATED
        if right - left > 3 and not level.terrain.nearest_seat(place, _SEATED):
            places = [*places, place]
    return [p for p in places if not len(bodies.query(shapely.Point(p), "dwithin", _SEATED - 0.1))]


def _places_on_shapes(terrain: Terrain, area: Area) -> Iterator[Point]:
    """Over floors that have room and are not too steep."""
    step = 0.25
    xs, ys = np.meshgrid(np.arange(area.left, area.right), np.arange(area.bottom, area.top, step))
    inside = terrain.are_inside(xs, ys)
    for row, column in np.argwhere(inside[:-1] & ~inside[1:]).tolist():
        x, y = xs[row, column], ys[row, column] + step / 2
        is_clear = not inside[row + 2 : row + 10, max(0, column - 1) : column + 2].any()
        near = (terrain.grid.at(int(x) + dx, int(y) + dy) for dx, dy in _NEIGHBOURS)
        if is_clear and Cell.SPIKES not in near:
            yield x, y + _SEATED
