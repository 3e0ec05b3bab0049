import math

import pymunk
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pymunk import Vec2d

from game.level.grid import Grid
from game.level.outline import strips
from game.level.seeds import Dice
from game.sim.command import Command
from game.sim.physics.engine import BatchedPhysicsEngine
from game.sim.physics.strips import sides, solids
from tests.scenes import hold, level_from, throw, watch, world_from

SIZE = 40
# Each face: its map, a point on it, the way along it, and its normal.
FACES = {
    "floor": ("\n".join(["S", "#" * SIZE]), (3, 1), (1, 0), (0, 1)),
    "ceiling": ("\n".join(["#" * SIZE, "", "", "S"]), (3, 3), (1, 0), (0, -1)),
    "wall": ("S\n" + ".....###\n" * SIZE, (5, 3), (0, 1), (-1, 0)),
    "ramp": (
        "S\n" + "\n".join("." * (SIZE - y) + "/" + "#" * y for y in range(SIZE)),
        (4, 3),
        (0.5**0.5, 0.5**0.5),
        (-(0.5**0.5), 0.5**0.5),
    ),
}


def add_terrain(physics, grid):
    physics.add(*solids(physics, grid), *sides(physics, grid))


def add_tiles(physics, grid):
    """The naive way: a collider for every cell."""
    shapes = {"#": [(0, 0), (1, 0), (1, 1), (0, 1)], "/": [(0, 0), (1, 0), (1, 1)]}
    for y, row in enumerate(grid.rows):
        for x, cell in enumerate(row):
            if cell in shapes:
                corners = [(x + dx, y + dy) for dx, dy in shapes[cell]]
                physics.space.add(pymunk.Poly(physics.space.static_body, corners))


def box_snags(face, build, seed):
    picture, *vectors = FACES[face]
    start, along, normal = (Vec2d(*vector) for vector in vectors)
    dice, physics = Dice("box", seed), BatchedPhysicsEngine()
    build(physics, level_from(picture).grid)
    if seed % 2:
        start, along = start + along * 33, -along
    box = pymunk.Body(1, math.inf)
    box.position = start + normal * dice.between(0.5, 0.6) + along * dice.between(0, 1)
    box.angle, speed = along.angle, dice.between(4, 14)
    box.velocity = along * speed
    physics.add(box, pymunk.Poly.create_box(box, (1, 1)))
    for _ in range(240):
        physics.substep_acceleration[physics.row(box), :2] = -normal * 46
        physics.substep()
    return box.velocity.dot(along) < speed * 0.999


@pytest.mark.parametrize("face", FACES)
def test_a_box_snags_on_tiles_and_never_on_our_colliders(face):
    assert sum(box_snags(face, add_tiles, seed) for seed in range(30)) > 5
    assert sum(box_snags(face, add_terrain, seed) for seed in range(30)) == 0


@pytest.mark.parametrize("face", FACES)
def test_the_jelly_keeps_its_speed_along_a_face(face):
    picture, start, along, normal = FACES[face]
    world = world_from(picture, settle=0)
    throw(world, Vec2d(*start) + Vec2d(*normal) * 0.9)
    command = Command(*(float(part > 0) for part in along), stick=face in ("wall", "ceiling"))
    hold(world, command, 40)
    speeds = watch(world, command, 140, lambda w: w.leader.velocity.dot(along))
    assert min(speeds) > 0.99 * max(speeds) > 6


def test_each_run_of_ground_is_one_strip():
    grid = level_from("S./##\\..##\n##########").grid
    assert [(s.row, s.left, s.right) for s in strips(grid)] == [(0, 0, 10), (1, 2, 6), (1, 8, 10)]
    physics = BatchedPhysicsEngine()
    add_terrain(physics, grid)
    assert len(physics.space.shapes) == 3 + 1 + 2  # the strips, the tall right face, the sides


@given(st.lists(st.text("..###/\\", min_size=6, max_size=6), min_size=2, max_size=6))
def test_colliders_cover_the_ground_and_nothing_else(rows):
    grid, physics = Grid(tuple(rows)), BatchedPhysicsEngine()
    add_terrain(physics, grid)
    for y in range(grid.height):
        for x in range(grid.width):
            for dx, dy in ((0.5, 0.12), (0.5, 0.88), (0.12, 0.5), (0.88, 0.5)):
                hit = physics.space.point_query_nearest((x + dx, y + dy), 0, pymunk.ShapeFilter())
                assert bool(hit) == grid.is_inside_ground(x + dx, y + dy)


def test_a_centre_exactly_on_a_surface_gives_no_nan():
    world = world_from("..S\n" + "#" * 12 + "\n" + "#" * 12)
    throw(world, (6.0, 2.0))
    hold(world, Command(), 60)
    assert math.isfinite(world.leader.centre.length)
