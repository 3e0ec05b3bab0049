import pytest

from game.level.things import Block
from game.sim.command import IDLE, Command
from game.sim.tuning import GOO
from tests.scenes import RIGHT, firm_with, hold, throw, watch, world_from, x_of, y_of

STICK, CRAWL = Command(stick=True), Command(x=1, stick=True)
OVERHANG = """
    ....##########..........
    ....##########..........
    ...........###..........
    ...........###..........
    ...........###..........
    ..S........###..........
    ########################
"""
WALL = "..........##\n" * 12 + "..S.......##\n############"


@pytest.mark.parametrize("tuning", [GOO, *map(firm_with, (8, 22, 32))])
def test_one_held_direction_goes_round_every_corner(tuning):
    world = world_from(OVERHANG, tuning)
    path = watch(world, CRAWL, 420, lambda w: (*w.leader.centre, w.leader.stuck))
    assert all(stuck for _, _, stuck in path)
    assert max(y for _, y, _ in path) > 7.5
    assert x_of(world) > 17


@pytest.mark.parametrize("place", [(10.1, 3.5), (7, 4.1)], ids=["wall", "ceiling"])
def test_it_hangs_still_until_let_go(place):
    world = world_from(OVERHANG)
    throw(world, place)
    hold(world, STICK, 120)
    start = world.leader.centre
    hold(world, STICK, 600)
    assert abs((world.leader.centre - start).dot(world.leader.support.forward)) < 0.005
    assert start.y > 3
    hold(world, IDLE, 60)
    assert y_of(world) < 2


@pytest.mark.parametrize("way", [1, -1])
def test_up_and_down_work_on_a_wall(way):
    world = world_from(WALL)
    throw(world, (9.1, 7))
    hold(world, Command(y=way, stick=True), 30)
    assert (y_of(world) - 7) * way > 2


def test_up_leaves_the_floor_at_the_foot_of_a_wall():
    world = world_from(WALL)
    hold(world, RIGHT, 90)
    hold(world, Command(y=1, stick=True), 60)
    assert y_of(world) > 6


def test_a_wall_jump_goes_up_and_away():
    world = world_from(WALL)
    throw(world, (9.1, 5))
    hold(world, STICK, 30)
    assert "jump" in hold(world, Command(x=-1, jump=True, stick=True), 22)
    assert x_of(world) < 6.5
    assert y_of(world) > 7.5


def test_reaching_for_a_ceiling_does_not_grab_the_floor():
    world = world_from(OVERHANG)
    throw(world, (7, 1.75))
    hold(world, IDLE, 20)
    hold(world, Command(jump=True), 1)
    hold(world, Command(jump=True, stick=True), 60)
    assert y_of(world) > 4


def test_the_sides_of_the_map_cannot_be_climbed():
    world = world_from(WALL)
    assert max(watch(world, Command(x=-1, stick=True), 120, y_of)) < 2.5


@pytest.mark.parametrize("size", [1, 2, 4, 8])
@pytest.mark.parametrize("slab", [None, Block(12, 9, 8, 0.5)], ids=["ground", "toy"])
def test_it_crawls_round_the_end_of_a_thin_slab(size, slab):
    rows = ["." * 8 + ("." if slab else "#") * 8, *["."] * 7, "..S", "#" * 24]
    world = world_from("\n".join(rows), things=(slab,) if slab else (), size=size)
    throw(world, (13, 10.3 + size**0.5 / 2))
    hold(world, IDLE, 40)
    path = watch(world, CRAWL, 170, lambda w: (*w.leader.centre, w.leader.stuck))
    assert any(x < 10 and y < 9 and stuck for x, y, stuck in path)
