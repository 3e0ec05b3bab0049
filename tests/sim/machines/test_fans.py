"""A wind lifts things by their width against their weight, as far as it gets."""

import pytest

from game.level.machines import Fan, Gate, Timer
from game.level.things import Crate, Ledge, Planet, Rock, Vine
from game.sim.command import IDLE, Command
from tests.scenes import (
    JUMP,
    MELT,
    RIGHT,
    cosmos,
    height_of,
    hold,
    pond,
    throw,
    watch,
    x_of,
    y_of,
)
from tests.sim.machines.bench import floor, retry, switches, toy_of
from tests.sim.softs import ball

UNDERFOOT = Fan(10.5, 1)


def blown(*things, size=1, ticks=0, **fields):
    world = floor(*things, size=size, settle=0, **fields)
    throw(world, (10.5, 1 + 0.7 * size**0.5))
    hold(world, IDLE, ticks)
    return world


def test_a_jelly_hovers_softly_near_the_top_and_can_steer_off():
    world = blown(UNDERFOOT)
    heights = watch(world, IDLE, 240, y_of)
    assert max(heights) < 11.5
    assert 10 < min(heights[-60:]) < max(heights[-60:]) < 10.6
    hold(world, RIGHT, 90)
    assert world.leader.support
    assert x_of(world) > 20


def test_the_bigger_it_is_the_lower_it_hovers():
    heights = [y_of(blown(UNDERFOOT, size=size, ticks=150)) for size in (2, 4, 8)]
    assert heights == pytest.approx([9.3, 7.8, 5.6], abs=0.5)


@pytest.mark.parametrize(("size", "is_lifted"), [(2, True), (3, False)])
def test_its_strength_is_the_size_that_it_fails_to_lift(size, is_lifted):
    world = blown(Fan(10.5, 1, strength=3), size=size, ticks=100)
    assert (world.leader.support is None) == is_lifted


@pytest.mark.parametrize("command", [MELT, Command(stick=True)])
def test_a_melted_jelly_sinks_through_it_and_a_stuck_one_stays(command):
    world = blown(UNDERFOOT, ticks=90 * command.melt)
    hold(world, command, 60)
    assert y_of(world) < 2
    assert world.leader.support


def test_letting_go_of_jump_does_not_stop_its_rise():
    world = blown(UNDERFOOT)
    hold(world, JUMP, 15)
    assert min(watch(world, IDLE, 10, lambda world: world.leader.velocity.y)) > 5


@pytest.mark.parametrize(
    ("size", "melts", "gets_there"), [(1, False, False), (4, False, True), (1, True, True)]
)
def test_only_the_heavy_and_the_melted_get_up_a_headwind(size, melts, gets_there):
    world = floor(Fan(24, 2.5, reach=12, angle=90), size=size)
    assert (max(watch(world, Command(x=1, melt=melts), 220, x_of)) > 22) == gets_there


def test_a_side_wind_slides_a_standing_jelly_to_its_end():
    assert x_of(blown(Fan(8, 2.5, angle=-90), ticks=150)) == pytest.approx(18.5, abs=0.7)


def test_ground_shelters_what_is_behind_it_and_a_ledge_does_not():
    world = floor(Fan(20, 1), Crate(20, 5), roof=3, settle=60)
    assert toy_of(world, Crate).body.position.y < 5.1
    assert y_of(blown(UNDERFOOT, Ledge(10.5, 5), ticks=90)) > 9


def test_a_gate_stops_it_until_that_opens():
    gate, timer = Gate(20, 3.5, 5, 1, when=("open",)), Timer(0, 9, "open", delay=1)
    world = floor(Fan(20, 1), Crate(20, 5), gate, timer, settle=55)
    assert toy_of(world, Crate).body.position.y < 5.1
    hold(world, IDLE, 90)
    assert toy_of(world, Crate).body.position.y > 8


def test_it_lifts_what_is_light_and_leaves_what_is_heavy():
    fans = Fan(16, 1), Fan(22, 1), Fan(28, 1)
    fruit = ball(28, 2.3, 1.2, look="fruit")
    world = floor(*fans, Crate(16, 2), Rock(22, 2.5, 1.5), softs=(fruit,), settle=150)
    assert toy_of(world, Crate).body.position.y > 9
    assert world.softs.all[0].centre.y > 8
    assert toy_of(world, Rock).body.position.y < 2.6


def test_it_blows_balloons_and_vines_aside():
    balloon = ball(18, 5, 1, look="balloon")
    world = floor(Fan(16, 7, angle=-90), Vine(20, 12), softs=(balloon,), settle=90)
    assert world.softs.all[0].centre.x > 23
    assert world.vines.all[0].tip.x > 22


def test_what_it_held_up_falls_when_it_stops_and_retry_starts_it_again():
    things = Fan(16, 1, when=("on",)), Timer(0, 9, "on", seconds=5)
    world = floor(*things, softs=(ball(16, 2.3, 1.2, look="fruit"),), settle=290)
    fruit, toy = world.softs.all[0], toy_of(world, Fan)
    assert fruit.centre.y > 8
    assert toy.effort == 1
    assert "stop" in switches(world, IDLE, 35)
    assert 0.2 < toy.effort < 0.8
    hold(world, IDLE, 80)
    assert fruit.centre.y < 4
    retry(world)
    assert toy.wind.power == 1


@pytest.mark.parametrize("planet", [Planet(0, 0, 3), Planet(0, 0, 6, spin=15)])
def test_a_jelly_hovers_over_a_planet_and_is_never_taken_for_lost(planet):
    world = cosmos(planet, Fan(0, -planet.radius, reach=7), angle=-90, settle=360)
    assert height_of(world) == pytest.approx(6.8, abs=0.4)
    assert not world.progress.deaths


def test_under_water_it_is_a_current_that_ends_at_the_surface():
    world = pond(depth=8, things=(Fan(12, 1, reach=16), Fan(20, 8, angle=180)), settle=1)
    throw(world, (12, 13))
    assert max(watch(world, IDLE, 40, y_of)) < 13.1
    throw(world, (20, 7))
    hold(world, IDLE, 120)
    assert y_of(world) < 3


def test_it_blows_along_a_pond_but_not_into_it():
    world = pond(depth=8, things=(Fan(12, 12, angle=180),), settle=10)
    assert toy_of(world, Fan).wind.lanes == pytest.approx([3.2] * 3, abs=0.3)
    world = pond(depth=8, things=(Fan(7, 10.5, angle=-90), Crate(9, 9.7)), settle=120)
    assert toy_of(world, Crate).body.position.x > 15
