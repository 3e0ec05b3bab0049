"""The puffer lifts what is on its back, pricks what is beside it, and gives way under a roof."""

import numpy as np
import pytest

from game.level.creatures import Puffer
from game.level.things import Crate
from game.sim.command import IDLE, Command
from game.sim.creatures.creature import Mood
from game.sim.creatures.puffer import gulp
from game.sim.step import step
from tests.scenes import MELT, hold, level_from, throw
from tests.sim.habitats import until
from tests.sim.menagerie import PLACES, POND, flooded, meet, room, survives

STICK = Command(stick=True)


def in_pond(size=1, *others):
    return meet(level_from(POND, things=(Puffer(20, 4, 0, stay=1), *others)), size)


def width_of(toy):
    return np.ptp(toy.puppet.soft.skin[:, 0])


@pytest.mark.parametrize("size", [1, 3, 8])
def test_it_warns_swells_lifts_a_diver_out_of_the_water_and_sinks(size):
    world, toy = in_pond(size)
    throw(world, (20.5, 10.5))
    small = width_of(toy)
    until(world, MELT, lambda: toy.mood is Mood.WARNING)
    assert "act" not in hold(world, STICK, 40)
    until(world, STICK, lambda: toy.is_up)
    assert 2.4 < width_of(toy) / small < 3
    assert world.leader.support.soft is toy.puppet.soft
    assert (world.leader.size, world.leader.wet, world.progress.deaths) == (size, 0, 0)
    assert world.leader.support.point.y > 12.3
    until(world, IDLE, lambda: toy.mood is Mood.IDLE)
    assert width_of(toy) == pytest.approx(small, abs=0.15)
    assert toy.puppet.soft.centre.y == pytest.approx(4, abs=0.2)


def test_it_takes_no_notice_of_a_swimmer_far_above():
    world, _ = in_pond()
    throw(world, (20, 10.5))
    assert "warn" not in hold(world, IDLE, 120)


def test_it_lifts_a_crate():
    world, toy = in_pond(1, Crate(20, 10.7))
    gulp(world, toy, toy.stance)
    until(world, IDLE, lambda: toy.ticks_up > 40)
    assert world.toys[0].body.position.y > 13.5


@pytest.mark.parametrize(("size", "fate"), [(1, "die"), (3, "hurt"), (8, "hurt")])
def test_its_sides_prick_only_while_it_is_swollen(size, fate):
    world, toy = meet(level_from(POND, things=(Puffer(20, 5.5, 0),)), size)
    throw(world, (19 - 0.9 * size**0.5, 5.3))
    assert fate not in hold(world, STICK, 48)
    assert toy.puppet.contacts(world, 0.2)
    assert fate in hold(world, STICK, 40)


@pytest.mark.parametrize("size", [1, 8])
def test_it_stops_short_of_squashing_its_rider_on_a_roof(size):
    world, toy = meet(level_from(flooded(room(9)), things=(Puffer(20, 3, 0, stay=1),)), size)
    throw(world, (20, 4 + 0.9 * size**0.5))
    assert "rest" in survives(world, toy, STICK, 300)


def test_in_an_ocean_it_surfaces_on_its_planet_as_that_travels():
    world, toy = meet(PLACES["puffer in an ocean"])
    gulp(world, toy, toy.stance)
    until(world, Command(shield=True), lambda: toy.is_up)
    assert world.sky.planets[0].height_of(toy.puppet.soft.centre) == pytest.approx(7.8, abs=0.5)


def test_it_is_small_and_at_home_after_a_return():
    world, toy = in_pond()
    gulp(world, toy, toy.stance)
    hold(world, IDLE, 120)
    step(world, Command(retry=True))
    hold(world, IDLE, 40)
    assert (toy.mood, width_of(toy) < 2.4) == (Mood.IDLE, True)
    assert toy.puppet.soft.centre.y == pytest.approx(4, abs=0.2)


@pytest.mark.parametrize("size", [1, 2, 8])
@pytest.mark.parametrize("aside", [-1.4, 0.6])
def test_a_diver_who_only_holds_melt_stays_on_its_back_and_is_lifted(size, aside):
    world, toy = in_pond(size)
    throw(world, (20 + aside, 10.5))
    until(world, MELT, lambda: toy.ticks_up > 40)
    assert world.leader.support.soft is toy.puppet.soft
    assert (world.leader.size, world.leader.centre.y > 12.3) == (size, True)


def test_it_pricks_a_jelly_that_is_caught_against_a_wall_only_once():
    world, toy = meet(level_from(POND, things=(Puffer(25, 7, 0, stay=6),)), 4)
    throw(world, (30, 9.5))
    gulp(world, toy, toy.stance)
    until(world, IDLE, lambda: toy.is_up)
    assert hold(world, Command(x=-0.3), 280).count("hurt") == 1
    assert toy.is_prickly
    assert toy.puppet.contacts(world, 0.3)
