"""What the toad, the puffer and the giant have in common."""

from dataclasses import replace

import pytest

from game.level.creatures import Giant, Puffer, Toad
from game.sim.command import IDLE, Command
from tests.scenes import RIGHT, hold, level_from
from tests.sim.habitats import until
from tests.sim.menagerie import FIELD, PLACES, faults_of, meet, pester, survives


@pytest.mark.parametrize(
    ("place", "size", "is_crowd"),
    [
        ("toad in a corner", 1, False),
        ("toad on hills", 3, True),
        ("toad on a brick", 8, False),
        ("puffer on land", 1, False),
        ("puffer in an ocean", 3, True),
        ("puffer under a roof", 8, False),
        ("giant on a planet that grows", 1, False),
        ("giant under a roof", 3, True),
        ("giant on hills", 8, False),
    ],
)
def test_random_input_makes_no_trouble(place, size, is_crowd):
    faults, met = pester(place, size, 0, 200, is_crowd)
    assert (faults, met["die"], met["rescue"]) == ([], 0, 0)
    assert met["touching"]


def test_two_that_are_put_in_one_place_begin_one_on_the_other():
    world, toy = meet(level_from(FIELD, things=(Toad(20, 1), Toad(21, 1, phase=0.3))))
    survives(world, toy, IDLE, 160)


@pytest.mark.parametrize("place", PLACES)
def test_a_level_s_count_of_beads_covers_its_body(place):
    _, toy = meet(PLACES[place])
    assert len(toy.puppet.soft.ring) <= toy.spec.beads


@pytest.mark.parametrize("kind", [Toad, Puffer, Giant])
def test_it_sleeps_while_far_and_is_in_its_place_when_met(kind):
    world, toy = meet(level_from("...S\n" + "#" * 90, things=(kind(70, 1),)))
    hold(world, IDLE, 60)
    assert not world.softs.awake
    until(world, RIGHT, lambda: world.leader.centre.x > 42)
    assert toy.puppet.soft.is_awake
    assert toy.puppet.lag.length < 0.6


@pytest.mark.parametrize("creature", [Toad(7.5, 1), Puffer(3.5, 1), Giant(10, 1)], ids=repr)
def test_a_jelly_never_forms_inside_one(creature):
    world, toy = meet(level_from(FIELD, things=(creature,)), 3)
    for _ in range(2):
        assert not list(faults_of(world, toy))
        hold(world, Command(retry=True), 1)
        hold(world, IDLE, 30)


def test_a_run_with_all_three_is_repeatable():
    def ending():
        things = Toad(9, 1, 3), Puffer(16, 1), Giant(27, 1, 12)
        world, _ = meet(level_from(FIELD, things=things), 3)
        hold(world, replace(RIGHT, stick=True, shield=True), 200)
        return world.physics.state.tobytes()

    assert ending() == ending()
