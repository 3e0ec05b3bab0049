"""Finding a start and a goal for a map that has none, or whose own cannot be used."""

import dataclasses
import functools
import math
from typing import Any

import shapely

from game.level.formats.checks import obstacle, size_fault
from game.level.formats.tiled.converting.draft import Draft
from game.level.formats.tiled.converting.floors import RADIUS, Floors
from game.level.grid import Cell, Grid, Point
from game.level.ground.regions import Region
from game.level.ground.seats import foot_of
from game.level.ground.terrain import terrain_of
from game.level.model import MAX_PLANETS, Level
from game.level.things import Planet

_ENDS = {"start": Cell.START, "goal": Cell.GOAL}
_APART = 2.5  # tiles; any nearer, and the jelly might win without moving
_FAR = 1e5  # tiles
_HEADROOM, _LEAST_FLOOR = 3, 8  # rows over a roof or an added floor; columns of that floor


def with_start_and_goal(draft: Draft, level: Level) -> Level:
    cells = {key: [(x + 0.5, y + 0.5) for x, y in level.grid.find(_ENDS[key])] for key in _ENDS}
    starts, goals = (draft.ends[key] + cells[key] for key in _ENDS)
    if draft.is_own and starts and goals:
        return level
    floors, places = None, [] if level.has_down else _planet_tops(level)
    if not places:
        level, floors = _with_floors(draft, level, "goal" if starts else "start")
        places = floors.places

    def end_far_from(others: list[Point], key: str) -> Point:
        near = floors.around(others[:1]) if floors else places
        is_right = bool(others) and others[0][0] <= (min(near)[0] + max(near)[0]) / 2
        draft.notices.add(f"no {key}", f"placed at the {('left', 'right')[is_right]} end")
        return _outermost(near, -1 if is_right else 1)

    def checked(point: Point, key: str, is_usable: bool) -> Point:
        if is_usable or draft.is_own:
            return point
        draft.notices.add("moved to safe ground", f"the {key}")
        return min(places, key=functools.partial(math.dist, point))

    start = starts[0] if starts else end_far_from(goals, "start")
    landing = floors and floors.landing_from(start)
    is_pulled = any(math.dist(start, (p.x, p.y)) < 2 * p.radius for p in level.all(Planet))
    is_safe = bool(landing) if floors else is_pulled and not obstacle(level, start, is_goal=False)
    start = checked(start, "start", is_safe)
    draft.fall = start[0], landing or start[1], start[1]
    from_start = functools.partial(math.dist, start)
    goal = max(goals, key=from_start) if goals else end_far_from([start], "goal")
    goal = checked(goal, "goal", not obstacle(level, goal, is_goal=True))
    if from_start(goal) < _APART and not (draft.is_own and goals):
        goal = max(places, key=from_start)
        draft.notices.add("moved away from the start", "the goal")
    for key, marks, point in (("start", starts, start), ("goal", goals, goal)):
        if len(marks) > 1:
            draft.notices.add("only one is used", f"of {len(marks):,} {key}s")
        is_marked = draft.ends[key] or any(level.grid.find(_ENDS[key]))  # a new floor may cover it
        if not is_marked or (marks != [point] and not draft.is_own):
            level = _with_end(level, key, point, as_cell=bool(floors) and point in places)
    return level


def _planet_tops(level: Level) -> list[Point]:
    """Of each that can be stood on. The only one gives its underside too."""
    safe = [p for p in level.all(Planet)[:MAX_PLANETS] if p.surface != "sun" and not p.spikes]
    shaped = [pull.ground for pull in level.pulls[:MAX_PLANETS]]
    sides = (1,) if len(safe) + len(shaped) > 1 else (1, -1)
    tops = {(p.x, round(p.y + s * (p.radius + p.ocean + RADIUS), 4)) for p in safe for s in sides}
    tops |= {_beyond(ground, side) for ground in shaped for side in sides}
    free = [top for top in tops if abs(top[1]) <= 1e6 and not obstacle(level, top, is_goal=False)]
    return sorted(free) if len(free) > 1 else []


def _beyond(ground: Region, side: int) -> Point:
    """Over its highest point or, for a side of -1, under its lowest."""
    far = shapely.Point(ground.centroid.x, ground.centroid.y + side * _FAR)
    x, y = shapely.shortest_line(ground, far).coords[0]
    return round(x, 4), round(y + side * RADIUS, 4)


def _with_floors(draft: Draft, level: Level, missing: str) -> tuple[Level, Floors]:
    """Tries the map as it is, then its roof, and for another game's map a floor of its own."""
    rows, air = level.grid.rows, Cell.AIR * level.grid.width
    dry = (row.replace(Cell.WATER, Cell.AIR) for row in rows[_HEADROOM + 1 :])
    floored = (Cell.GROUND * max(_LEAST_FLOOR, len(air)), *[air] * _HEADROOM, *dry)
    floored = tuple(row.ljust(_LEAST_FLOOR, Cell.AIR) for row in floored)
    for tried in (rows, rows + (air,) * _HEADROOM, *[floored] * (not draft.is_own)):
        floors = Floors(terrain_of(grid := Grid(tried), level.shapes), level.softs)
        places = floors.places
        is_roomy = places and math.dist(min(places), max(places)) > _APART
        if is_roomy and not size_fault(grid.width, grid.height):
            if tried is floored:
                draft.notices.add("too little ground", "a floor replaces the bottom rows")
            down = level.down or not (level.has_down or draft.is_own)
            return dataclasses.replace(level, grid=grid, down=down), floors
    return draft.complain("", f"the map has no {missing}, and too little ground to put one on")


def _outermost(places: list[Point], inward: int) -> Point:
    """The lowest place at one end; or the next one in, to be clear of a wall or a drop."""
    x, y = min(places, key=lambda place: (inward * place[0], place[1]))
    return (x + inward, y) if len(places) > 5 and (x + inward, y) in places else (x, y)


def _with_end(level: Level, key: str, point: Point, as_cell: bool) -> Level:
    rows = [row.replace(_ENDS[key], Cell.AIR) for row in level.grid.rows]
    x, y = map(math.floor, point)
    if as_cell and level.grid.is_solid(x, y):  # in a cut, whose wall a mark would dig into
        x_foot, y_foot = foot_of(level.terrain, (x, y))
        point, as_cell = (x_foot, round(y_foot + RADIUS, 4)), False
    if as_cell:
        rows[y] = rows[y][:x] + _ENDS[key] + rows[y][x + 1 :]
    end: dict[str, Any] = {key: None if as_cell else point}
    return dataclasses.replace(level, grid=Grid(tuple(rows)), **end)
