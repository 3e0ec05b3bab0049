"""Sticking to friends: rides, chains and swings, and the weight that they add."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.machines import Plate
from game.level.things import Seesaw, Vine
from game.sim.command import AWAY, IDLE, Command
from game.sim.kin.sizes import resize
from game.sim.rules.dying import kill
from tests.scenes import JUMP, MELT, RIGHT
from tests.sim.friends.party import ROOF, STICK, chain, highest, party, play, pumping
from tests.sim.softs import ball

TILTS = st.sampled_from((-1.0, 0.0, 1.0))
CLINGING = st.builds(Command, x=TILTS, y=TILTS, jump=st.booleans(), stick=st.just(True))


def test_a_rider_crawls_onto_a_friend_and_is_carried_through_a_full_run_and_jump():
    world, friend, rider = party((20, 1.8), (18.3, 1.8))
    play(world, 15, IDLE, STICK)
    play(world, 30, IDLE, replace(STICK, x=1))
    assert rider.centre.y > friend.centre.y + 1
    play(world, 30, RIGHT, STICK)
    assert friend.velocity.x == pytest.approx(10, abs=0.5)
    assert highest(world, friend, 30, JUMP, STICK) > 5
    play(world, 30, IDLE, STICK)
    assert rider.bond.friend is friend


def test_one_who_crawls_along_a_ceiling_passes_round_a_friend_and_leaves_them_there():
    world, friend, crawler = party((30, 12.2), (26, 12.2), picture=ROOF)
    play(world, 130, STICK, replace(STICK, x=1))
    assert crawler.centre.x > 33
    assert (crawler.stuck, crawler.bearer, friend.stuck, friend.bearer) == (True, None) * 2
    assert friend.centre.x == pytest.approx(30, abs=0.5)


def test_the_last_of_a_chain_climbs_it_with_up():
    world, _, _, climber = chain(3)
    play(world, 100, STICK, STICK, replace(STICK, y=1))
    assert climber.stuck
    assert climber.centre.y > 11.5


@pytest.mark.parametrize(("count", "speed"), [(2, 15), pytest.param(4, 24, marks=pytest.mark.long)])
def test_a_chain_is_pumped_into_a_swing_and_a_jump_leaves_with_its_speed(count, speed):
    world, *links, last = chain(count)
    holding = [STICK] * len(links)
    while world.tick < 200 or last.velocity.x < 5 or last.centre.x < 30.8:
        play(world, 1, *holding, pumping(last))
        assert world.tick < 400
    assert [link.bearer for link in (*links, last)] == [None, *links]
    assert links[0].centre.get_distance((30, 12.2)) < 0.5
    play(world, 12, *holding, Command(x=1, jump=True))
    assert last.velocity.x > speed


def test_a_vine_bears_a_chain():
    places = ((30, 9 - 1.7 * n) for n in range(4))
    world, *links = party(*places, picture=ROOF, things=(Vine(30, 12.9, 3.3),))
    play(world, 60, *[STICK] * 4)
    assert links[0].grip
    assert links[-1].base is links[0]
    assert links[0].burden.y == pytest.approx(-3 * 46 * links[0].body.mass, rel=0.05)


def test_one_who_reaches_up_to_a_friend_on_a_vine_takes_the_friend():
    world, top, last = party((30, 7), (30, 5.3), picture=ROOF, things=(Vine(30, 12.9, 7),))
    play(world, 30, STICK, STICK)
    assert (last.bearer, last.grip) == (top, None)


def test_one_who_pumps_a_chain_on_a_vine_is_not_caught_by_its_loose_end():
    world, top, last = party((30, 7), (30, 5.3), picture=ROOF, things=(Vine(30, 12.9, 5.8),))
    play(world, 30, STICK, STICK)
    play(world, 16, replace(STICK, y=1), STICK)
    for _ in range(90):
        play(world, 1, STICK, pumping(last))
        assert last.bearer is top


@settings(max_examples=5, derandomize=True, deadline=None)
@given(st.lists(st.tuples(CLINGING, CLINGING), min_size=6, max_size=6), st.integers(1, 4))
def test_two_who_are_stuck_together_in_the_air_fall_as_a_stone_does(rows, size):
    world, a, b = party((20, 35), (20.8 + 0.85 * size**0.5, 35), sizes=(1, size))
    for row in rows:
        play(world, 5, *row)
    assert a.bond or b.bond
    assert (a.velocity.y + b.velocity.y * size) / (1 + size) == pytest.approx(-46 / 2, abs=0.3)


def test_a_rider_who_hangs_off_the_edge_of_a_plate_adds_their_weight():
    plate = Plate(20, 1, "both", width=2, weight=2)
    world, _, _ = party((20.3, 1.8), (22, 1.8), things=(plate,))
    play(world, 20)
    assert not world.signals.allow(("both",))
    play(world, 20, IDLE, STICK)
    assert world.signals.allow(("both",))


@pytest.mark.parametrize(("command", "tips"), [(STICK, True), (IDLE, False)])
def test_a_rider_who_hangs_off_the_end_of_a_seesaw_tips_it(command, tips):
    places = (19.8, 6.9), (18.1, 6.9), (26.8, 6.9)
    world, *_ = party(*places, things=(Seesaw(23, 6, 8),))
    play(world, 45, IDLE, command)
    assert (world.toys[0].body.angle > 0.05) == tips


@pytest.mark.long
@pytest.mark.parametrize(("count", "rises"), [(1, True), (3, False)])
def test_a_chain_weighs_a_balloon_down(count, rises):
    balloon = ball(12, 15, 2.2, look="balloon", waits=True)
    world, first, *_ = party(*((12, 12 - 1.7 * n) for n in range(count)), softs=(balloon,))
    play(world, 60, *[STICK] * count)
    assert first.is_on_balloon
    assert (first.centre.y > 12) == rises


@pytest.mark.parametrize("command", [MELT, AWAY, Command(retry=True), None])
def test_a_rider_is_let_go_when_its_friend_melts_leaves_bubbles_or_dies(command):
    world, _, middle, last = chain(3)
    if command is None:
        kill(world, middle)
    play(world, 15, STICK, command or STICK, STICK)
    assert (last.bond, last.stuck) == (None, False)
    assert last.velocity.y < -5


def test_a_rider_stays_on_a_friend_who_grows():
    world, friend, rider = party((20, 1.8), (20, 3.5))
    play(world, 20, IDLE, STICK)
    resize(world, friend, (0, 1, 2, 3))
    play(world, 60, IDLE, STICK)
    assert rider.bond.friend is friend
    assert rider.centre.y > 4
