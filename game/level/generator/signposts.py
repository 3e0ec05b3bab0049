"""Finds each sign a place where it hides nothing."""

import math
from collections.abc import Iterable

from game.level.generator.sketch import Box, Sketch
from game.level.grid import Cell, Grid
from game.level.things import Planet, Sign

HALF_HEIGHT = 0.7
SPACE_ZOOM = 1.6  # a sign keeps its size on the screen, and the view among planets is wider


def half_width(text: str) -> float:
    return 0.16 * len(text) + 0.6


def signs_on_land(sketch: Sketch, grid: Grid) -> list[Sign]:
    """Each hangs over the approach to its set piece, above the jelly's head."""
    signs: list[Sign] = []
    taken = list(sketch.airspace)
    offsets = [(dx, dy + 0.5) for dx in range(-16, 5) for dy in range(2, 10)]
    offsets.sort(key=lambda offset: abs(offset[0] + 3) + 2 * abs(offset[1] - 5))
    for lesson in sketch.lessons.values():
        half = half_width(lesson.text) + 0.3
        for dx, dy in offsets:
            x, y = lesson.x + dx, lesson.y + dy
            box = x - half, y - HALF_HEIGHT, x + half, y + HALF_HEIGHT
            if _is_open_air(grid, box) and not any(_overlap(box, other) for other in taken):
                signs.append(Sign(x, y, lesson.text))
                taken.append(box)
                break
    return signs


def sign_in_space(text: str, home: Planet, planets: Iterable[Planet]) -> Sign:
    """As near to its planet as it can be, and otherwise where it has the most room."""
    half, reach = half_width(text) * SPACE_ZOOM, home.largest + 2.6
    near = [planet for planet in planets if abs(planet.x - home.x) < 60]
    offsets = [(share * half, side * reach) for share in (0, -0.7, 0.7) for side in (-1, 1)]
    offsets += [(side * (reach + half - 1), 0) for side in (-1, 1)]

    def room(sign: Sign) -> float:
        gaps = (
            math.hypot(max(0, abs(p.x - sign.x) - half), p.y - sign.y) - p.largest - p.ocean
            for p in near
        )
        return round(min(2.4, *gaps), 1)

    signs = (Sign(round(home.x + dx, 2), round(home.y + dy, 2), text) for dx, dy in offsets)
    return max(signs, key=room)


def _is_open_air(grid: Grid, box: Box) -> bool:
    left, bottom, right, top = (math.floor(side) for side in box)
    rows = (grid.rows[y][left : right + 1] for y in range(bottom, min(grid.height, top + 1)))
    # A flag stands taller than its cell.
    under = "".join(row[left : right + 1] for row in grid.rows[bottom - 2 : bottom])
    is_inside = left >= 0 and right < grid.width
    return is_inside and not "".join(rows).strip(Cell.AIR) and Cell.CHECKPOINT not in under


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
