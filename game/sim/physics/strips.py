"""Colliders for a map of cells alone, built so that nothing can snag on them.

Each row's run of ground is one strip. Stacked strips would still leave seams up a wall or a ramp,
so each such face gets one facing, and the strips' ends are tucked behind it. Every flat surface
then belongs to a single collider.
"""

import functools
from collections.abc import Iterator

import numpy as np
import pymunk
from pymunk import Vec2d

from game.level.grid import SOLID, Grid, Point, Spot
from game.level.ground.terrain import Terrain, run_ends
from game.level.outline import Strip, loops, strips, turn, with_neighbours
from game.level.seeds import Dice
from game.sim.physics.engine import BatchedPhysicsEngine
from game.sim.physics.materials import Material

TUCK = 0.04  # tiles; well over the depth to which a resting body sinks
_FACING_DEPTH = 0.5  # as deep as a body gets in one substep; deeper would show through thin walls
_SIDE_THICKNESS = 8.0
_SKY = 100_000.0  # the sides go up this far, so nothing is thrown over them

Edge = tuple[Spot, Spot]


def solids(physics: BatchedPhysicsEngine, grid: Grid) -> list[pymunk.Poly]:
    return [_solid(physics, outline) for outline in _outlines(grid)]


def count(terrain: Terrain) -> int:
    """Of the strips that a map would need, without making them."""
    return int(np.count_nonzero(run_ends(terrain.codes, SOLID)[0]))


@functools.lru_cache(maxsize=1)  # for a restart
def _outlines(grid: Grid) -> list[list[Point]]:
    facings = []
    faced: set[Edge] = set()
    for face in _tall_faces(grid):
        facings.append(_facing(*face))
        faced.update(_unit_edges(face[1], face[2]))
    outlines = [_tucked(strip, faced) for strip in strips(grid)] + facings
    # The engine's search tree degenerates into a list if shapes arrive in order.
    return Dice("terrain").shuffled(outlines)


def _tall_faces(grid: Grid) -> Iterator[tuple[Spot, Spot, Spot, Spot]]:
    """Each wall or ramp that spans several rows, with the corners before and after it."""
    for loop in loops(grid):
        for index, (before, start, end) in enumerate(with_neighbours(loop)):
            if abs(end[1] - start[1]) > 1:
                yield before, start, end, loop[(index + 2) % len(loop)]


def _unit_edges(start: Spot, end: Spot) -> Iterator[Edge]:
    rows = abs(end[1] - start[1])
    dx, dy = (end[0] - start[0]) // rows, (end[1] - start[1]) // rows
    for row in range(rows):
        x, y = start[0] + dx * row, start[1] + dy * row
        yield (x, y), (x + dx, y + dy)


def _facing(before: Spot, start: Spot, end: Spot, after: Spot) -> list[Point]:
    """A slab flush with one face. At outer corners it tapers, to stay off the next face."""
    along = (Vec2d(*end) - start).normalized()
    inward = along.perpendicular() * _FACING_DEPTH

    def end_cap(corner: Spot, into_face: Vec2d, is_outer: bool) -> list[Point]:
        if is_outer:
            front = corner + into_face * TUCK
            return [front, front + inward + into_face * _FACING_DEPTH]
        return [Vec2d(*corner), corner + inward + into_face * _FACING_DEPTH]

    return [
        *end_cap(start, along, turn(before, start, end) > 0),
        *end_cap(end, -along, turn(start, end, after) > 0),
    ]


def _tucked(strip: Strip, faced: set[Edge]) -> list[Point]:
    bottom_left, bottom_right, top_right, top_left = strip.corners()
    left = TUCK if (top_left, bottom_left) in faced else 0.0
    right = -TUCK if (bottom_right, top_right) in faced else 0.0
    nudges = (left, right, right, left)
    return [(x + nudge, y) for (x, y), nudge in zip(strip.corners(), nudges, strict=True)]


def sides(physics: BatchedPhysicsEngine, grid: Grid) -> Iterator[pymunk.Poly]:
    """Walls at both ends of the map. They are slick, or they would be a ladder to the sky."""
    for left, right in ((-_SIDE_THICKNESS, 0.0), (grid.width, grid.width + _SIDE_THICKNESS)):
        outline = [(left, -_SKY), (right, -_SKY), (right, _SKY), (left, _SKY)]
        yield _solid(physics, outline, Material.SLICK)


def _solid(
    physics: BatchedPhysicsEngine, outline: list[Point], material: Material = Material.GRIPPY
) -> pymunk.Poly:
    shape = pymunk.Poly(physics.ground, outline)
    shape.friction = 1.0  # the engine multiplies the two frictions, so the moving body's decides
    shape.filter = pymunk.ShapeFilter(categories=material)
    return shape
