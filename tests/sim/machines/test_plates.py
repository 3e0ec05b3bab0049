import math

import pytest

from game.level.ground.shapes import Shape
from game.level.machines import Gate, Plate, Timer
from game.level.softs.soft import Soft
from game.level.things import Crate, Kin, Planet, Rock
from game.sim.command import IDLE, Command
from tests.scenes import JUMP, LEFT, MELT, RIGHT, cosmos, hold, pond, throw, watch, world_from, x_of
from tests.sim.machines.bench import floor, go_to, leave_one, move, switches, toy_of

JELLY_MASS = 1.25


def load_of(world):
    plate = toy_of(world, Plate)
    return plate.load * plate.spec.weight


@pytest.mark.parametrize("size", [1, 3, 8])
def test_a_size_presses_its_own_weight_and_no_more_whatever_it_does(size):
    plates = Plate(10.5, 1, "own", 6, size), Plate(10.5, 1, "more", 6, size + 1)
    world = floor(*plates, size=size, settle=0)
    assert world.signals.on == {"own"}
    fidgets = [(IDLE, 20), (MELT, 30), (IDLE, 20), *[(RIGHT, 7), (LEFT, 7)] * 4]
    assert not [kind for held in fidgets for kind in switches(world, *held)]
    throw(world, (10.5, 4), (0, 35))
    hold(world, IDLE, 20)
    assert switches(world, IDLE, 120) == ["switch_on"]
    assert world.signals.on == {"own"}


def test_pieces_add_up():
    world = floor(Plate(10.5, 1, "a", 16, 4), size=4)
    hold(world, Command(split=True), 3)
    hold(world, IDLE, 70)
    assert len(world.jellies) == 4
    assert world.signals.on == {"a"}


@pytest.mark.parametrize(("size", "command"), [(1, RIGHT), (8, Command(x=1, melt=True))])
def test_the_narrowest_is_pressed_in_passing_and_slows_nothing(size, command):
    wired, bare = floor(Plate(20, 1, "a", 1), size=size), floor(size=size)
    for world in (wired, bare):
        hold(world, RIGHT, 30)
    assert switches(wired, command, 90) == ["switch_on", "switch_off"]
    hold(bare, command, 90)
    assert x_of(wired) == x_of(bare)


def test_flying_past_presses_nothing():
    world = floor(Plate(20, 1, "a"))
    throw(world, (17, 2.1), (25, 5))
    assert not switches(world, RIGHT, 40)


def test_a_latch_keeps_it_down():
    world = floor(Plate(10.5, 1, "held", latch=True), Plate(10.5, 1, "free"))
    hold(world, JUMP, 25)
    assert world.signals.on == {"held"}


def test_a_pile_weighs_what_its_parts_do():
    crates = Crate(20, 2, density=0.5), Crate(20, 4.05, density=0.5)
    world = floor(Plate(20, 1, "a"), *crates, size=2)
    assert load_of(world) == pytest.approx(4 / JELLY_MASS)
    throw(world, (20, 6.5))
    hold(world, IDLE, 60)
    assert load_of(world) == pytest.approx(4 / JELLY_MASS + 2)


@pytest.mark.parametrize("size", [1, 8])
def test_what_only_leans_on_its_load_does_not_count(size):
    world = floor(Plate(20, 1, "a", 2), Crate(20, 2.5, 3, density=20), size=size)
    hold(world, RIGHT, 60)
    assert max(watch(world, RIGHT, 60, load_of)) == pytest.approx(180 / JELLY_MASS)


def test_a_plain_crate_presses_a_plain_plate_from_the_start():
    world = floor(Plate(20, 1, "a"), Crate(20, 2.2), settle=0)
    assert world.signals.on == {"a"}
    assert not switches(world, IDLE, 60)


def test_a_soft_body_counts_asleep_too():
    points = ((19, 1.2), (21, 1.2), (21, 3.2), (19, 3.2))
    world = floor(Plate(20, 1, "a"), softs=(Soft(points, density=1.0),), settle=300)
    assert not world.softs.awake
    assert load_of(world) == pytest.approx(4 / JELLY_MASS, rel=0.1)


def test_under_water_a_jelly_must_melt():
    world = pond(depth=4, things=(Plate(12, 1, "a"),))
    throw(world, (12, 1.9))
    assert not switches(world, Command(stick=True), 40)
    assert world.leader.stuck
    assert switches(world, MELT, 60) == ["switch_on"]
    assert switches(world, IDLE, 40) == ["switch_off"]


def test_under_water_a_rock_is_lighter():
    world = pond(things=(Plate(12, 1, "a"), Rock(12, 2, 1, density=2)))
    assert load_of(world) == pytest.approx(math.pi / JELLY_MASS)


def test_it_follows_a_curve():
    hill = Shape(((14, 0), (17, 2), (22, 4), (27, 2), (30, 0)), smooth=True)
    world = floor(Plate(19, 3.1, "a", 4), shapes=(hill,))
    assert switches(world, RIGHT, 130) == ["switch_on", "switch_off"]


@pytest.mark.parametrize("motion", [{}, {"spin": 25}, {"period": 30, "orbit_x": 20}])
def test_it_rides_on_a_planet(motion):
    world = cosmos(Planet(0, 0, 6, **motion), Plate(-6, 0, "a"), angle=180, settle=0)
    assert not switches(world, IDLE, 150)
    assert world.signals.on == {"a"}
    assert switches(world, RIGHT, 50) == ["switch_off"]


def test_a_tower_of_lost_ones_counts_in_full_and_keeps_still():
    well = "\n".join(["S.#..#", *["..#..#"] * 6, "######"])
    kin = Kin(4, 2), Kin(4.1, 4), Kin(3.9, 6)
    world = world_from(well, things=(Plate(4, 1, "a", 2, 3), *kin), settle=120)
    assert set(watch(world, IDLE, 200, load_of)) == {3}


def test_far_off_it_stays_down_under_what_is_paused():
    plates = Plate(20, 1, "crate"), Plate(30, 1, "lost")
    world = floor(*plates, Crate(20, 2), Kin(30, 2), length=300)
    throw(world, (250, 2))
    assert not switches(world, IDLE, 80)
    assert world.paused_kin
    assert not toy_of(world, Crate).awake
    for x in (92, 80, 60):  # the plate wakes before the kin does
        throw(world, (x, 2))
        assert not switches(world, IDLE, 45)
    assert world.signals.on == {"crate", "lost"}
    move(world, toy_of(world, Crate), (40, 2))
    assert switches(world, IDLE, 40) == ["switch_off"]


def test_one_that_is_left_behind_holds_it_down_until_it_is_called():
    world = floor(Plate(13, 1, "a", 4), size=2, length=200)
    go_to(world, 16)
    leave_one(world)
    throw(world, (180, 2))
    hold(world, IDLE, 60)
    assert world.signals.on == {"a"}
    hold(world, Command(split=True), 100)
    assert not world.signals.on


@pytest.mark.parametrize(("size", "aside"), [(1, 0.5), (4, 0.9), (8, 1.2)])
def test_a_jelly_beside_it_does_not_count_until_it_melts_onto_it(size, aside):
    world = floor(Plate(12 + aside, 1, "beside"), Plate(9, 1, "under"), size=size)
    assert world.signals.on == {"under"}
    hold(world, MELT, 40)
    assert world.signals.on == {"under", "beside"}


@pytest.mark.parametrize("x", [25, 250])
def test_a_soft_body_drops_from_a_trapdoor_onto_it_however_far_off(x):
    ball = Soft(((x - 1, 7.6), (x + 1, 7.6), (x + 1, 9.6), (x - 1, 9.6)))
    trap = Timer(5, 5, "drop", seconds=50, delay=2), Gate(x, 7, 8, 1, ("drop",))
    shelf = Gate(x, 3, 8, 1), Plate(x, 3.5, "landed")
    world = floor(*trap, *shelf, softs=(ball,), length=300, settle=100)
    assert not world.signals.on
    hold(world, IDLE, 140)
    assert world.signals.on == {"drop", "landed"}


@pytest.mark.parametrize("size", [2, 8])
@pytest.mark.parametrize("width", [1, 3, 9])
def test_one_that_is_left_while_standing_on_a_plate_holds_it_down(size, width):
    world = floor(Plate(10.5, 1, "a", width), size=size)
    leave_one(world)
    assert "switch_off" not in switches(world, RIGHT, 90)
    assert (world.signals.on, world.leader.size) == ({"a"}, size - 1)


def test_so_it_does_on_a_plate_against_a_wall():
    world = world_from(
        "............#\n" * 6 + "..........S.#\n" + "#" * 13, things=(Plate(10.5, 1, "a"),), size=2
    )
    leave_one(world)
    hold(world, LEFT, 60)
    assert (world.signals.on, world.leader.size) == ({"a"}, 1)


def test_one_that_is_left_is_not_drawn_back_to_a_plate_that_latched_long_ago():
    world = floor(Plate(10.5, 1, "a", latch=True), size=2)
    hold(world, RIGHT, 45)
    hold(world, IDLE, 20)
    before = world.leader.centre.x
    leave_one(world)
    assert world.signals.on == {"a"}
    assert abs(world.leader.centre.x - before) < 1
