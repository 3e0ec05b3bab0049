"""A belt carries whatever is on any side of it."""

import pytest

from game.level.machines import Conveyor, Timer
from game.level.things import Crate, Kin, Planet, Rock
from game.sim.command import IDLE, Command
from tests.scenes import JUMP, LEFT, MELT, RIGHT, cosmos, hold, throw, watch, x_of, y_of
from tests.sim.machines.bench import floor, retry, switches, toy_of
from tests.sim.softs import ball

STICK = Command(stick=True)


def pace_of(world):
    return world.leader.velocity.x


def riding(size=1):
    world = floor(Conveyor(30, 5, 40), size=size, settle=0)
    throw(world, (30, 5 + 0.7 * size**0.5))
    return world


@pytest.mark.parametrize("size", [1, 8])
@pytest.mark.parametrize(
    ("command", "pace"), [(IDLE, 5), (MELT, 5), (STICK, 5), (RIGHT, 15), (LEFT, -5)]
)
def test_its_speed_is_added_to_a_jellys_own(size, command, pace):
    world = riding(size)
    assert watch(world, command, 35, pace_of)[-1] == pytest.approx(pace, abs=0.2)


def test_one_laid_in_the_floor_is_felt_as_soon_as_it_is_run_onto():
    world = floor(Conveyor(24, 1, 12, speed=-5))
    while x_of(world) < 20:
        hold(world, RIGHT, 1)
    assert pace_of(world) == pytest.approx(5, abs=0.3)


def test_a_standing_jump_comes_down_on_the_same_part_of_the_belt():
    world = riding()
    hold(world, IDLE, 20)
    start = x_of(world)
    assert max(watch(world, JUMP, 60, y_of)) > 8.5
    assert x_of(world) - start == pytest.approx(5, abs=0.3)


@pytest.mark.parametrize(("size", "speed"), [(1, 15), (3, 5), (8, 5), (8, 15)])
def test_a_stuck_jelly_goes_right_round_it(size, speed):
    world = floor(Conveyor(30, 12, 6, speed), size=size, settle=0)
    throw(world, (30, 12 + 0.6 * size**0.5))
    heights = watch(world, STICK, 1400 // speed, y_of)
    assert 8 < min(heights) < 11
    assert max(heights[heights.index(min(heights)) :]) > 12


def test_it_takes_crates_rocks_fruit_and_kin_uphill():
    things = Conveyor(30, 9, 40, 4, angle=15), Crate(30, 10.2, angle=15), Rock(26, 8.8, 0.7)
    world = floor(*things, Kin(34, 11), softs=(ball(20, 7.7, 1.2, look="fruit"),), settle=40)
    crate, rock = toy_of(world, Crate).body, toy_of(world, Rock).body
    for rider in (crate, rock, world.softs.all[0], world.lost_kin[0]):
        assert rider.velocity.x == pytest.approx(3.7, abs=0.5)


def test_its_underside_takes_a_balloon_the_other_way():
    world = floor(Conveyor(20, 8, 20), softs=(ball(22, 5.8, 1, look="balloon"),), settle=70)
    assert world.softs.all[0].velocity.x < -3


def test_it_eases_on_and_off_and_wakes_what_sleeps_on_it():
    things = Conveyor(22, 3, 20, 3, when=("go",)), Timer(0, 9, "go", seconds=2, delay=3)
    world = floor(*things, softs=(ball(20, 4.3, 1.2, look="fruit"),), settle=175)
    fruit, toy = world.softs.all[0], toy_of(world, Conveyor)
    assert not fruit.is_awake
    assert toy.effort == 0
    assert "start" in switches(world, IDLE, 25)
    assert 0.2 < toy.effort < 0.8
    assert "stop" in switches(world, IDLE, 145)
    assert toy.effort == 0
    assert fruit.centre.x == pytest.approx(26, abs=1)


def test_retry_puts_it_back_as_it_was():
    world = floor(Conveyor(30, 3, when=("go",)), Timer(0, 9, "go", delay=1), settle=120)
    assert toy_of(world, Conveyor).belt.speed == 5
    retry(world)
    assert toy_of(world, Conveyor).belt.speed == 0


def test_it_feeds_a_big_puddle_under_a_low_roof_without_crushing_it():
    world = floor(Conveyor(20, 1, 30), roof=2, size=3, settle=0)
    hold(world, MELT, 150)
    assert x_of(world) > 18
    assert not world.progress.deaths


def test_a_spinning_planet_takes_it_round():
    world = cosmos(Planet(0, 0, 8, spin=20), Conveyor(0, 9, 12, 2), start=(0, 9.8), settle=90)
    toy = toy_of(world, Conveyor)
    across, above = toy.stance.resolve(world.leader.centre - toy.stance.origin)
    assert toy.stance.angle > 0.5
    assert across == pytest.approx(2.8, abs=0.5)
    assert 0.5 < above < 1.5
