import pytest

from game.level.grid import Grid
from game.level.model import Level
from game.level.things import Hint, Planet, Vine
from game.pilot.solve import solve, verdict
from tests.vines import hall


def gorge(size):
    """A row of three over a pit, and then one up a slick cliff."""
    row = [Vine(x, 21, 10) for x in (19, 29, 39)]
    route = [Hint(13, 11), Hint(19, 12, "grab"), Hint(29, 12, "leap"), Hint(39, 12, "leap")]
    route += [Hint(51, 11, "leap"), Hint(55, 11), Hint(62, 23, "shin")]
    boxes = [(48, 0, 70, 10), (60, 10, 70, 22, "="), (10, 21, 45, 23)]
    places = {"floor": (0, 0, 14, 10), "start": (8, 12), "goal": (67, 23)}
    return hall(*row, Vine(60, 22, 10), boxes=boxes, route=tuple(route), size=size, **places)


def chasm(size):
    """One that must be pumped from a standstill, and a slung one."""
    route = Hint(14, 13, "grab"), Hint(14, 12, "shin"), Hint(31, 12, "leap")
    route += (Hint(38, 15, "grab"), Hint(56, 17, "shin"))
    vines = Vine(14, 24, 13), Vine(36, 16, 2, dx=18)
    boxes = [(29, 0, 39, 11), (54, 0, 70, 16, "=")]
    places = {"floor": (0, 0, 13, 8), "start": (9, 10), "goal": (62, 17)}
    return hall(*vines, boxes=boxes, route=route, size=size, **places)


def moons(size):
    """Up from one planet, and round to the goal by a leap."""
    route = Hint(0, 10, "grab"), Hint(0, 12, "shin"), Hint(7, 4, "leap")
    things = Planet(0, 0, 7), Vine(0, 18, 9)
    return Level("Test", "orbit", Grid(()), things, route, start=(-4, 8), goal=(8, 0), size=size)


@pytest.mark.parametrize("late", [None, 1, 2])
@pytest.mark.parametrize("size", [1, 4])
@pytest.mark.parametrize("level", [gorge, chasm, moons])
def test_the_autopilot_gets_across(level, size, late):
    run = solve(level(size), late=late)
    assert run.won, verdict(run)
    assert run.world.leader.last_grip


@pytest.mark.parametrize("size", [1, 4])
def test_with_no_route_a_vine_down_a_wall_is_no_trap(size):
    level = hall(Vine(12, 12, 10), boxes=[(12, 2, 70, 12)], goal=(20, 13), size=size)
    assert solve(level).won
