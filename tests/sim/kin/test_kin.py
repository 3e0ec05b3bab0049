"""Merging, harm, flags and the rocket."""

import pytest

from game.level.things import Beetle, Kin, Planet, Platform
from game.sim.command import IDLE, Command
from game.sim.step import step
from tests.roaming import troubles
from tests.scenes import (
    JUMP,
    RIGHT,
    cosmos,
    hold,
    members_in,
    plain,
    pond,
    throw,
    unprotected,
    world_from,
    x_of,
)

OOZE, RETRY = Command(x=1, melt=True), Command(retry=True)


def kin_at(*xs, y=1.9):
    return tuple(Kin(x, y) for x in xs)


def until(world, command, event, most=400):
    for _ in range(most):
        if event in hold(world, command, 1):
            return
    pytest.fail(f"no {event}")


def test_a_touch_merges_up_to_size_8():
    world = plain(things=kin_at(*range(14, 40, 3)))
    assert hold(world, RIGHT, 240).count("merge") == 7
    assert world.leader.members == tuple(range(8))
    assert len(world.lost_kin) == 2


def test_lost_kin_hop_and_call_only_to_a_near_player_and_stay_where_they_are():
    world = plain(things=kin_at(18, 40))
    near, far = world.lost_kin
    events = [(event.kind, event.jelly) for _ in range(300) for event in step(world, IDLE)]
    assert {("chirp", near), ("jump", near)} <= set(events)
    assert far not in [jelly for _, jelly in events]
    assert near.centre.x == pytest.approx(18, abs=0.1)


def test_lost_kin_take_no_prizes_and_raise_no_flags():
    world = world_from("S" + "." * 9 + "*C..G\n" + "#" * 20, things=kin_at(11, 14.5))
    assert not {"gem", "checkpoint", "win"} & set(hold(world, IDLE, 200))


def test_far_kin_are_paused_and_are_there_when_the_player_comes():
    world = plain(300, things=kin_at(200))
    assert len(world.paused_kin) == len(world.jellies) == 1
    assert len(world.physics.live) == len(plain(300).physics.live)
    until(world, RIGHT, "merge", 1200)
    assert x_of(world) == pytest.approx(198, abs=1)


def test_kin_are_found_in_water_and_on_planets():
    until(pond(things=kin_at(20, y=9)), RIGHT, "merge")
    until(cosmos(Planet(0, 0, 5), Kin(0, -5.9)), RIGHT, "merge")


def test_a_far_kin_rides_its_platform():
    world = plain(300, things=(Platform(200, 4, dx=12, period=4), Kin(200, 5.3)), settle=300)
    assert world.lost_kin[0].centre.y > 4.4


def test_growing_in_a_tunnel_squeezes_and_then_waits():
    picture = ("." * 8 + "#" * 16 + "\n") * 6 + "..S\n" + "#" * 50
    world = world_from(picture, things=kin_at(11, 15, 19, y=1.5))
    sizes_inside = set()
    for _ in range(420):
        step(world, OOZE)
        assert not {name for name, _ in troubles(world)} & {"centre buried", "core buried"}
        sizes_inside |= {world.leader.size} if 8 < x_of(world) < 23 else set()
    assert max(sizes_inside) == 3
    assert (world.leader.size, world.progress.deaths) == (4, 0)


def test_in_a_small_room_the_rest_wait_in_bubbles():
    world = world_from("#####\n#...#\n#...#\n#.S.#\n#####", size=8, settle=200)
    assert 1 < world.leader.size < 5
    assert sum(jelly.is_floating for jelly in world.jellies) == 8 - world.leader.size
    assert list(troubles(world)) == []
    throw(world, (2.5, 9))
    hold(world, IDLE, 150)
    assert world.leader.size == 8


@pytest.mark.parametrize("hazard", ["spikes", "beetle"])
def test_harm_knocks_one_off_which_can_be_caught_again(hazard):
    things = (Beetle(20, 1, 1, 0),) if hazard == "beetle" else ()
    floor = "." * 10 + "S" + "." * 9 + "^" * (hazard == "spikes") + "\n" + "#" * 60
    world = world_from(floor, size=3, things=things)
    until(world, RIGHT, "hurt")
    assert (world.leader.size, world.progress.deaths) == (2, 0)
    assert not {"hurt", "merge"} & set(hold(world, IDLE, 30))
    throw(world, world.lost_kin[0].centre + (-3, 1))
    until(world, RIGHT, "merge", 60)
    assert world.leader.size == 3


def test_staying_on_spikes_costs_one_at_a_time_and_then_a_life():
    world = world_from("....S....." + "^" * 14 + "\n" + "#" * 40, size=3)
    throw(unprotected(world), (17, 4))
    harms = []
    while not world.progress.deaths:
        harms += [(kind, world.tick) for kind in hold(world, IDLE, 1) if kind in ("hurt", "die")]
    kinds, ticks = zip(*harms, strict=True)
    assert kinds == ("hurt", "hurt", "die")
    assert ticks[-1] - ticks[0] >= 2 * world.tuning.kin.safe_ticks
    hold(world, IDLE, 40)
    assert (world.leader.size, world.lost_kin) == (3, [])


def test_one_that_is_knocked_into_a_pit_floats_back_to_safe_ground():
    world = world_from("." * 13 + "S..^\n" + "." * 13 + "#" * 20, size=2)
    until(world, RIGHT, "hurt")
    hold(world, RIGHT, 30)
    assert "float" in hold(world, IDLE, 240)
    (kin,) = world.lost_kin
    assert kin.alive
    assert kin.centre.x > 13
    assert "float" not in hold(world, IDLE, 300)


@pytest.mark.parametrize("ending", [RIGHT, RETRY], ids=["pit", "retry"])
def test_a_death_returns_to_the_size_at_the_flag_and_puts_later_kin_back(ending):
    world = world_from("..S" + "." * 12 + "C\n" + "#" * 36 + "." * 20, things=kin_at(8, 22, 27))
    while world.leader.size < 4:
        step(world, RIGHT)
    until(world, ending, "die")
    for _ in range(200):
        step(world, IDLE)
        assert members_in(world) == [0, 1, 2, 3]
    assert (world.leader.members, world.progress.deaths) == ((0, 1), 1)
    assert sorted(jelly.centre.x for jelly in world.lost_kin) == pytest.approx([22, 27], abs=0.2)


@pytest.mark.parametrize("roof", ["#" * 16 + "\n#" + "." * 14 + "#\n", ""], ids=["low", "open"])
def test_a_big_one_that_starts_among_spikes_is_unhurt_and_stays_inside(roof):
    world = world_from(roof + "#....^..S..^...#\n" + "#" * 16, size=8, settle=0)
    assert "hurt" not in hold(world, IDLE, 200)
    assert (world.lost_kin, world.progress.deaths) == ([], 0)
    assert world.leader.centre.y < 3


def test_passing_a_flag_again_forgets_nobody():
    world = world_from("....S.....C.........^\n" + "#" * 40, size=4)
    until(world, RIGHT, "hurt")
    throw(world, (10.5, 3))
    hold(world, IDLE, 20)
    assert world.leader.size == 3
    until(world, RETRY, "respawn", 40)
    assert world.leader.size == 4


def test_crushing_kills_at_any_size():
    world = unprotected(plain(size=5, things=(Platform(10.5, 9, 16, 2, dy=-7, period=4),)))
    until(world, IDLE, "die")
    until(world, IDLE, "respawn")
    assert len(world.members_of(world.players[0])) == 5


def test_the_rocket_counts_all_that_the_player_has_and_no_others():
    world = world_from("." * 20 + "S" + "." * 20 + "G\n" + "#" * 60, size=3, things=kin_at(4, 30))
    hold(world, Command(y=-1, split=True), 3)
    until(world, RIGHT, "win")
    assert world.progress.kin_home == (2, 3, 4)
    hold(world, IDLE, 120)
    assert world.leader.size == 4


def test_a_big_one_does_not_reach_the_rocket_through_a_wall():
    world = world_from(("." * 14 + "=\n") * 12 + ".......S......=G\n" + "#" * 20, size=8)
    assert "win" not in hold(world, RIGHT, 90) + hold(world, OOZE, 60) + hold(world, JUMP, 60)
