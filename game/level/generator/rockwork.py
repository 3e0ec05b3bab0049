"""Turns a sketch into a map, adding the rock that depends on what lies to either side."""

import itertools

from game.level.generator.sketch import DEEPEST_DROP, Barrier, Sketch, ridge
from game.level.grid import Cell, Grid

_SKY = 6  # rows over the highest ground
_CAVERN_HEADROOM = 7  # clears a full jump, and is still on the screen
_SHORTEST_CAVERN = 18
_LONGEST_FALL = 28  # any deeper, and a bottomless gorge keeps the player waiting


def carve(sketch: Sketch, caverns: list[range], bottomless: bool) -> Grid:
    ceilings: dict[int, int] = {}
    for cavern in caverns:
        if len(cavern) >= _SHORTEST_CAVERN:
            ceilings.update(zip(cavern, _roof(sketch, cavern), strict=True))
    for barrier in sketch.barriers:
        _hang(sketch, barrier, ceilings)
    for is_gorge, run in itertools.groupby(range(sketch.x), key=lambda x: not sketch.heights[x]):
        if is_gorge:
            columns = list(run)
            _weather(sketch, columns[0], columns[-1], bottomless)
    return _to_grid(sketch)


def _roof(sketch: Sketch, cavern: range) -> list[int]:
    """Raise a hill over these columns. Returns the height of its ceiling in each."""
    dice, width = sketch.dice, len(cavern)
    floors = _no_steeper([max(sketch.levels[max(0, x - 4) : x + 5]) for x in cavern])
    ceiling: list[int] = []
    while len(ceiling) < width:  # in uneven blocks, since nothing slopes overhead
        block = floors[len(ceiling) : len(ceiling) + dice.roll(2, 5)]
        ceiling += [max(block) + _CAVERN_HEADROOM + dice.pick((0, 0, 1, 1, 2))] * len(block)
    hill = ridge(dice, width, dice.roll(5, 11))
    least = [
        max(ceiling[max(0, edge - 3) : edge + 3]) + 2 + min(3, edge, width - edge)
        for edge in range(width + 1)
    ]
    base = min(least)
    tops = [max(low, base + rise) for low, rise in zip(least, hill, strict=True)]
    sketch.rock(cavern.start, ceiling, _no_steeper(tops))
    return ceiling


def _no_steeper(heights: list[int]) -> list[int]:
    """Raised until no height is more than 1 under its neighbour."""
    for _ in range(2):
        heights = list(itertools.accumulate(heights, lambda last, own: max(own, last - 1)))[::-1]
    return heights


def _hang(sketch: Sketch, barrier: Barrier, ceilings: dict[int, int]) -> None:
    """From the roof of a cavern, or else as a crag that can be climbed over."""
    dice, columns, bulge = sketch.dice, barrier.columns, barrier.bulge
    head = range(columns.start - bulge, columns.stop + bulge)
    outside = (max(columns.start - x, x + 1 - columns.stop) for x in head)
    bottoms = [barrier.path + 2 + 2 * out if out > 0 else barrier.bottom for out in outside]
    if columns.start in ceilings:
        for x, bottom in zip(head, bottoms, strict=True):
            sketch.paint(x, bottom, Cell.GROUND, 1, ceilings.get(x, bottom) - bottom)
        return
    shoulder = barrier.path + dice.roll(7, 8)
    edges = [shoulder + rise for rise in ridge(dice, len(head), dice.roll(1, len(head) // 4 + 1))]
    sketch.rock(head.start, bottoms, edges)
    sketch.crown(head.start, edges)


def _weather(sketch: Sketch, first: int, last: int, bottomless: bool) -> None:
    """Undercut the walls of a gorge, and give it a bed of thorns unless it is bottomless."""
    rim = min(sketch.heights[first - 1], sketch.heights[last + 1])
    bed = 0 if bottomless and rim < _LONGEST_FALL else rim - DEEPEST_DROP
    floor = list(range(first, last + 1))
    for wall, inward in ((first - 1, -1), (last + 1, 1)):
        lip = rim
        for x in (wall, wall + inward):
            lip -= sketch.dice.roll(2, 3)
            behind = (x + inward * step for step in range(4))
            if lip < bed + 3 or any(sketch.heights[column] < rim - 1 for column in behind):
                break
            sketch.paint(x, bed, Cell.AIR, 1, lip - bed)
            floor.append(x)
    for x in floor if bed else ():
        sketch.paint(x, 0, Cell.GROUND, 1, bed)
        sketch.paint(x, bed, Cell.SPIKES)


def _to_grid(sketch: Sketch) -> Grid:
    top = max(*sketch.heights, *(y for _, y in (*sketch.painted, *sketch.gem_spots))) + _SKY
    columns = []
    for x, height in enumerate(sketch.heights):
        depth = sketch.surfaces.get(x, height) - height
        columns.append(list((Cell.GROUND * height + Cell.WATER * depth).ljust(top, Cell.AIR)))
    for (x, y), cell in sketch.painted.items():
        columns[x][y] = cell
    for x, y in sketch.gem_spots:
        if columns[x][y] in (Cell.AIR, Cell.WATER):
            columns[x][y] = Cell.GEM
    return Grid(tuple("".join(row) for row in zip(*columns, strict=True)))
