"""The autopilot on shaped ground, with no route to follow."""

import dataclasses

import pytest

from game.level.generator.hills import rolling_hills
from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import Level
from game.level.seeds import Dice
from game.level.things import Planet
from game.pilot.solve import solve, verdict
from tests.sim.curves import blob, box, disc

FLOOR = box(0, 0, 70, 12)


def course(*shapes, marks=(), start=(3, 13), goal=(66, 12.6), size=1):
    rows = [["."] * 70 for _ in range(30)]
    for x, y, cell in marks:
        rows[y][x] = cell
    grid = Grid(tuple(map("".join, rows)))
    return Level("Course", "meadow", grid, start=start, goal=goal, shapes=shapes, size=size)


def hills(seed):
    dice = Dice("hills", seed)
    return rolling_hills([12, 12, *(dice.between(6, 20) for _ in range(7)), 12, 12], 7)


COURSES = {
    "half-pipe": course(FLOOR, disc(30, 12, 8, cut=True)),
    "slick half-pipe": course(FLOOR, disc(30, 12, 8, cut=True, surface="slick")),
    "boulder": course(FLOOR, disc(30, 16, 5)),
    "step": course(FLOOR, box(30, 0, 40, 14.3, surface="slick")),
    "low roof": course(FLOOR, Shape(((28, 29), (30, 13), (36, 13), (38, 29)), surface="slick")),
    "pit": course(FLOOR, Shape(((28, 13), (30, -1), (31, -1), (33, 13)), cut=True)),
    "spikes": course(FLOOR, disc(30, 2, 12), marks=[(x, 13, "^") for x in (34, 35)]),
    "pond": course(FLOOR, disc(30, 18, 12, cut=True), marks=[(30, 10, "~")]),
    "deep pond": course(FLOOR, disc(30, 10, 7, cut=True), marks=[(30, 7, "~")]),
    "sump": course(
        FLOOR,
        disc(30, 16, 12, cut=True),
        box(28, 8, 31, 60, surface="slick"),
        marks=[(24, 10, "~")],
    ),
}


@pytest.mark.parametrize("name", COURSES)
def test_it_gets_past(name):
    run = solve(COURSES[name])
    assert run.won, verdict(run)


@pytest.mark.parametrize("seed", range(4))
def test_it_crosses_steep_random_hills_at_any_size(seed):
    run = solve(course(*hills(seed), size=1 + 2 * seed))
    assert run.won, verdict(run)


def odd_planets(seed):
    dice = Dice("planets", seed)
    shapes, right = [box(-4, -4, 4, 4, field=7)], 4
    for _ in range(3):
        lump = blob(dice, 0, 0, 7, field=7)
        shift = right + 3 - lump.polygon.bounds[0]
        while True:
            moved = dataclasses.replace(lump, points=tuple((x + shift, y) for x, y in lump.points))
            if moved.polygon.distance(shapes[-1].polygon) < 6:
                break
            shift -= 0.5
        shapes.append(moved)
        right = moved.polygon.bounds[2] + 2
    x, y = max(shapes[-1].polygon.exterior.coords)
    things = (Planet(x + 9, y, 3.5, field=9),)
    return Level(
        "Odd", "orbit", Grid(()), things, start=(0, 5), goal=(x + 13, y), shapes=tuple(shapes)
    )


@pytest.mark.parametrize("seed", range(4))
def test_it_hops_along_a_chain_of_random_planets(seed):
    run = solve(odd_planets(seed))
    assert run.won, verdict(run)
