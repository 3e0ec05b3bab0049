"""Finding a start and a goal for a map that has none."""

import dataclasses
import math
import re
from collections import Counter
from collections.abc import Sequence

from game.level.formats.checks import size_fault
from game.level.formats.tiled.converting.draft import Draft
from game.level.grid import BLOCKS, SOLID, Cell, Grid, Point, Spot
from game.level.model import Level
from game.level.things import Planet

_ENDS = {"start": Cell.START, "goal": Cell.GOAL}
_FARTHEST = 1_000_000  # that a level file can give
_STANDING = 0.9  # tiles from the ground to the middle of the jelly
_HEADROOM = 3  # rows of air over the top of a map, for one whose only floor is its roof
_OPEN = re.compile(f"[^{re.escape(SOLID)}]+")
_FLOOR = re.compile(f"[{BLOCKS}]+")


def with_start_and_goal(draft: Draft, level: Level) -> Level:
    known = {key: draft.ends.get(key) or next(level.grid.find(c), None) for key, c in _ENDS.items()}
    missing = [key for key, place in known.items() if place is None]
    if not missing:
        return level
    other = known["start"] or known["goal"]
    grid, spots = _on_the_ground(level.grid, other)
    places: Sequence[Point] = spots or _on_planets(level)
    if len(places) < 2 or (places[0] == places[1] and not other):
        draft.complain("", f"the map has no {missing[0]}, and too little ground to put one on")
    # With one end given, the other goes as far from it as it can.
    sides = [abs(places[1][0] - other[0]) >= abs(places[0][0] - other[0])] if other else [0, 1]
    notices: dict[str, None] = {}
    for key, side in zip(missing, sides, strict=True):
        notices[f"no {key}: placed at the {('left', 'right')[side]} end"] = None
        if spots:
            x, y = spots[side]
            row = grid.rows[y][:x] + _ENDS[key] + grid.rows[y][x + 1 :]
            grid = Grid((*grid.rows[:y], row, *grid.rows[y + 1 :]))
        else:
            draft.ends[key] = places[side]
    draft.notices = notices | draft.notices  # these matter most
    start, goal = map(draft.ends.get, _ENDS)
    return dataclasses.replace(level, grid=grid, start=start, goal=goal)


def _on_planets(level: Level) -> Sequence[Point]:
    """On top of the leftmost and the rightmost that can be stood on."""
    safe = [planet for planet in level.all(Planet) if planet.surface != "sun"]
    tops = sorted((p.x, round(p.y + p.radius + p.ocean + _STANDING, 4)) for p in safe)
    return [top for top in tops[:1] + tops[-1:] if abs(top[1]) <= _FARTHEST]


def _on_the_ground(grid: Grid, other: Point | None) -> tuple[Grid, tuple[Spot, Spot] | None]:
    near = (math.floor(other[0]), math.floor(other[1])) if other else None
    spots = _far_ends(grid, near)
    if spots or not grid.rows or size_fault(grid.width, grid.height + _HEADROOM):
        return grid, spots
    taller = Grid(grid.rows + (Cell.AIR * grid.width,) * _HEADROOM)
    spots = _far_ends(taller, near)
    return taller if spots else grid, spots


def _far_ends(grid: Grid, near: Spot | None) -> tuple[Spot, Spot] | None:
    """The leftmost and rightmost places to stand, in one open space: that of `near` if it has
    any, or else the one with the most floor. Roomy places are preferred to ledges and cracks."""
    spaces = _Spaces(grid)
    for room in (2, 1):
        places = _places(grid, room)
        counts = Counter(map(spaces.at, places))
        if counts and (room == 1 or max(counts.values()) > 3):
            wanted = spaces.at(near) if near else None
            best = wanted if wanted in counts else counts.most_common(1)[0][0]
            places = [place for place in places if spaces.at(place) == best]
            return _inward(places, 1), _inward(places, -1)
    return None


def _inward(places: list[Spot], side: int) -> Spot:
    """The lowest place at one end; or the next one in, to be clear of a wall or a drop."""
    x, y = min(places, key=lambda place: (side * place[0], place[1]))
    return (x + side, y) if len(places) > 5 and (x + side, y) in places else (x, y)


def _places(grid: Grid, room: int) -> list[Spot]:
    """Empty cells on a floor, with `room` cells of space along it and over it."""

    def is_clear(x: int, y: int) -> bool:
        return grid.at(x, y - 1) in BLOCKS and not any(grid.is_solid(x, y + i) for i in range(room))

    return [
        (x, y)
        for y in range(1, grid.height)
        for floor in _FLOOR.finditer(grid.rows[y - 1])
        for x in range(*floor.span())
        if grid.rows[y][x] == Cell.AIR
        and Cell.SPIKES not in (grid.at(x - 1, y), grid.at(x + 1, y))
        and (room == 1 or (is_clear(x, y) and (is_clear(x - 1, y) or is_clear(x + 1, y))))
    ]


class _Spaces:
    """Numbers each connected open space, by joining the open runs of each row to those below."""

    def __init__(self, grid: Grid) -> None:
        self._parent: list[int] = []
        self._rows: list[list[int]] = []  # the run that each cell is in, or -1
        below = [-1] * grid.width
        for row in (*grid.rows, Cell.AIR * grid.width):  # the top of a map is open
            runs = [-1] * grid.width
            for found in _OPEN.finditer(row):
                run, (start, end) = len(self._parent), found.span()
                self._parent.append(run)
                runs[start:end] = [run] * (end - start)
                for other in set(below[start:end]) - {-1}:
                    self._parent[self._root(other)] = run
            self._rows.append(below := runs)

    def at(self, spot: Spot) -> int | None:
        x, y = spot
        is_inside = 0 <= y < len(self._rows) and 0 <= x < len(self._rows[y])
        return self._root(self._rows[y][x]) if is_inside and self._rows[y][x] >= 0 else None

    def _root(self, run: int) -> int:
        while self._parent[run] != run:
            self._parent[run] = self._parent[self._parent[run]]
            run = self._parent[run]
        return run
