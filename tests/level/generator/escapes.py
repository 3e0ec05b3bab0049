"""A cautious model of the jelly on a map, to look for places that it could not leave.

It crawls on what it can stick to, swims, falls straight down and hops two tiles. That is much less
than the real one can do, so the route's own hints, which the autopilot proves, count as safe.
"""

import itertools
from collections import defaultdict

from game.level.basins import wet_cells
from game.level.grid import SOLID, Cell
from game.level.things import Bridge

_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_ROUND = (*_SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1))
_GRIPPY = SOLID.replace(Cell.SLICK, "")


def traps(level):
    """The cells in which it could rest, and from which it could not get back to the route."""
    grid, wet = level.grid, wet_cells(level.terrain)
    cells = {(x, y): cell for y, row in enumerate(grid.rows) for x, cell in enumerate(row)}
    for bridge in level.all(Bridge):
        left = round(bridge.x - bridge.width / 2)
        # Nothing gets through a bridge, so what lies under it is as good as ground.
        under = itertools.product(range(left, left + bridge.bodies), range(int(bridge.y) + 1))
        cells |= dict.fromkeys(under, Cell.GROUND)
    clear = {spot for spot, cell in cells.items() if cell not in SOLID + Cell.SPIKES}
    floors = {(x, y) for x, y in clear if cells.get((x, y - 1), ".") in SOLID} | (wet & clear)
    grippy = (spot for spot, cell in cells.items() if cell in _GRIPPY)
    holds = floors | {(x + dx, y + dy) for x, y in grippy for dx, dy in _ROUND} & clear

    sources = defaultdict(list)
    for x, y in holds:
        reached = {(x, y)}
        for _ in range(3 if (x, y) in floors else 1):
            reached |= {(a + dx, b + dy) for a, b in reached for dx, dy in _SIDES} & clear
        for a, b in reached:
            while (a, b) in clear and (a, b) not in holds:
                b -= 1
            sources[a, b].append((x, y))

    safe = {
        (int(hint.x), int(hint.y - 0.1)) for hint in level.route if hint.only != "stars"
    } & holds
    frontier = list(safe)
    while frontier:
        new = set(sources[frontier.pop()]) - safe
        safe |= new
        frontier += new
    return sorted(floors - safe)
