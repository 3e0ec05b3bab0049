"""The toad keeps its timetable, throws what lands on it, and squashes nothing but by a stomp."""

import pytest

from game.level.creatures import Toad
from game.level.things import Crate
from game.sim.command import IDLE, Command
from game.sim.creatures.creature import Mood
from game.sim.step import step
from tests.scenes import JUMP, hold, level_from, throw, watch, y_of
from tests.sim.menagerie import FIELD, PLACES, meet, room, survives

STICK, SHIELD = Command(stick=True), Command(shield=True)


def on_field(size=1, **keys):
    return meet(level_from(FIELD, things=(Toad(20, 1, **keys),)), size)


def test_it_warns_then_hops_by_the_clock_to_the_end_of_its_beat_and_back():
    world, toy = on_field()
    cries, landings = [], []
    for _ in range(600):
        for event in step(world, IDLE):
            if event.creature:
                cries.append((event.kind, world.tick))
                landings += [toy.puppet.soft.centre.x] * (event.kind == "rest")
    assert cries[:4] == [("warn", 56), ("act", 96), ("rest", 150), ("warn", 206)]
    assert landings == pytest.approx([20, 24, 20, 16], abs=0.2)


@pytest.mark.parametrize("size", [1, 3, 8])
def test_a_bounce_off_the_top_of_its_hop_goes_higher_by_the_hop(size):
    def peak(wait, lift):
        world, _ = on_field(size, width=0)
        hold(world, IDLE, wait)
        throw(world, (20, 3.8 + lift + size**0.5), (0, -12))
        assert "bounce" in hold(world, JUMP, 24)
        return max(watch(world, JUMP, 40, y_of))

    assert peak(10, 0) - 0.8 * size**0.5 == pytest.approx(3.3 + 3 + 3.7, abs=0.6)
    assert peak(120, 3.2) - peak(10, 0) == pytest.approx(3.2, abs=0.7)


@pytest.mark.parametrize("size", [1, 8])
def test_a_jelly_that_sticks_rides_it(size):
    world, toy = on_field(size)
    throw(world, (16, 3.5 + size**0.5))
    assert not {"hurt", "die", "bounce"} & set(hold(world, STICK, 330))
    assert world.leader.support.soft is toy.puppet.soft
    assert world.leader.centre.x == pytest.approx(24, abs=1)


@pytest.mark.parametrize(("size", "fate"), [(1, "die"), (3, "hurt")])
def test_it_harms_a_jelly_that_it_lands_on_and_none_that_it_clears(size, fate):
    world, _ = on_field(size)
    throw(world, (20.3, 1 + size**0.5))
    assert fate not in hold(world, IDLE, 120)
    assert fate in hold(world, IDLE, 40)
    world, _ = on_field(size)
    throw(world, (13.4 - size**0.5, 1 + size**0.5))
    assert fate not in hold(world, IDLE, 200)


@pytest.mark.parametrize("size", [1, 8])
def test_it_never_crushes_a_protected_jelly_into_a_corner(size):
    world, toy = meet(level_from(room(9), things=(Toad(28, 1, 5),)), size)
    throw(world, (31 - size**0.5, 1 + size**0.5))
    survives(world, toy, SHIELD, 330)


@pytest.mark.parametrize("size", [1, 8])
def test_it_hops_lower_with_a_rider_under_a_ceiling(size):
    world, toy = meet(level_from(room(7), things=(Toad(20, 1, 0, 6),)), size)
    throw(world, (20, 3.3 + 0.85 * size**0.5))
    assert "rest" in survives(world, toy, STICK, 170)


def test_it_sits_on_a_crate_that_is_in_its_way():
    world, _ = meet(level_from(FIELD, things=(Toad(20, 1, 4), Crate(22, 1.6, 1.2, 5))))
    hold(world, IDLE, 190)
    assert not world.softs.hold(world.toys[0].body.position)
    assert world.toys[0].body.position.y > 1.4


@pytest.mark.parametrize("place", [name for name in PLACES if name.startswith("toad ")])
def test_its_body_keeps_to_its_plan_anywhere(place):
    world, toy = meet(PLACES[place])
    lags = watch(world, SHIELD, 160, lambda _: (toy.puppet.soft.centre - toy.body.position).length)
    assert toy.last_mood is Mood.ACTING
    assert max(lags) < 1


def test_its_timetable_starts_again_on_a_return():
    world, toy = on_field()
    hold(world, IDLE, 200)
    step(world, Command(retry=True))
    assert "respawn" in hold(world, IDLE, 30)
    assert toy.puppet.soft.centre.x == pytest.approx(16, abs=0.1)
    assert "warn" not in hold(world, IDLE, 55)
    assert "warn" in hold(world, IDLE, 1)
