"""Joining and leaving."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.level.things import Kin
from game.replay.trace import trace_line
from game.sim.build import build_world
from game.sim.command import AWAY, IDLE, Command, seats_in
from game.sim.rules.dying import harm
from game.sim.run import Run
from game.sim.step import step
from tests.roaming import troubles
from tests.scenes import JUMP, RIGHT, level_from
from tests.sim.party.sofa import FLOOR, RETRY, heard, together

SPLIT, LEAVE_ONE = Command(split=True), Command(y=-1, split=True)


def test_four_start_in_a_line_behind_the_first():
    world = build_world(level_from(FLOOR), players=4)
    assert heard(world, 30, *[IDLE] * 4) == []
    assert [round(each.centre.x) for each in world.leaders] == [10, 8, 6, 4]
    assert all(each.support for each in world.leaders)


def test_with_no_room_at_the_start_the_rest_wait_in_bubbles():
    world = build_world(level_from("#####\n#...#\n#.S.#\n#####"), players=3)
    heard(world, 30, *[IDLE] * 3)
    assert [each.is_floating for each in world.leaders] == [False, True, True]


@pytest.mark.parametrize("row", [(RIGHT, JUMP, IDLE), (AWAY, RIGHT, AWAY, JUMP)])
def test_seating_in_the_first_tick_is_the_same_as_starting_so(row):
    runs = Run(level_from(FLOOR, size=3)), Run(level_from(FLOOR, size=3), players=seats_in(row))
    late, early = ([trace_line(run, run.step(*row)) for _ in range(30)][1:] for run in runs)
    assert late == early


@pytest.mark.parametrize("picture", [FLOOR, "#####\n#...#\n#.S.#\n#####"])
def test_with_seat_1_empty_the_first_who_is_there_has_its_start_and_its_kin(picture):
    usual, other = (build_world(level_from(picture, size=3), players=[n]) for n in (1, 3))
    assert (other.seats, other.progress.deaths) == ([3], 0)
    assert other.leader.members == usual.leader.members
    assert other.leader.centre == usual.leader.centre


def test_a_newcomer_floats_in_and_pops_out():
    world = build_world(level_from(FLOOR))
    heard(world, 30, RIGHT)
    assert heard(world, 120, IDLE, AWAY, IDLE) == [("join", 3), ("float", 3), ("pop", 3)]
    assert (world.seats, world.progress.most_players) == ([1, 3], 2)


def test_a_leavers_kin_go_to_a_friend_and_come_back_from_a_retry():
    world, _, heir = together((20, 1.9), (30, 1.9), size=4)
    heard(world, 3, SPLIT, IDLE)
    heard(world, 10, IDLE, IDLE)
    assert heard(world, 150, AWAY, IDLE)[0] == ("leave", 1)
    assert (world.leader, heir.size) == (heir, 4)
    heard(world, 40, AWAY, RETRY)
    assert (heir.size, world.progress.most_players) == (4, 2)


def test_one_left_sitting_before_its_heir_joined_does_not_take_the_lead():
    world, _ = together((20, 1.9), size=2)
    for ticks, *row in (3, LEAVE_ONE), (2, IDLE), (40, RIGHT), (90, IDLE, IDLE), (2, AWAY, IDLE):
        heard(world, ticks, *row)
    assert [piece.members for piece in world.pieces_of(world.players[0])] == [(0,), (1,)]
    assert world.leader.members == (0,)


def test_the_flag_still_gives_back_one_that_a_leaver_had_there_and_has_since_lost():
    world, leaver, heir = together((50, 1.9), (30, 1.9), size=2)
    harm(world, leaver)
    heard(world, 5, AWAY, IDLE)
    assert (len(world.lost_kin), heir.members) == (1, (0,))
    heard(world, 40, AWAY, RETRY)
    assert (len(world.lost_kin), heir.members) == (0, (0, 1))


def test_kin_that_no_friend_has_room_for_are_lost_again():
    world, *_ = together((20, 1.9), (50, 1.9), size=8, things=(Kin(53, 2),))
    heard(world, 40, IDLE, RIGHT)
    assert not world.lost_kin
    heard(world, 120, IDLE)
    assert [round(kin.centre.x) for kin in world.lost_kin] == [53]


def test_when_the_only_one_in_play_leaves_the_rest_return_to_the_flag():
    world, *_ = together((50, 1.9), (40, 1.9))
    heard(world, 5, IDLE, RETRY)
    assert heard(world, 40, AWAY, IDLE) == [("leave", 1), ("respawn", 2)]


def test_the_last_player_cannot_leave():
    world, jelly = together((50, 1.9))
    assert heard(world, 5, AWAY) == []
    assert world.leaders == [jelly]


_COMMANDS = st.sampled_from([AWAY, AWAY, IDLE, RIGHT, JUMP, RETRY, SPLIT, LEAVE_ONE])
_HOLDS = st.tuples(st.lists(_COMMANDS, min_size=1, max_size=4), st.sampled_from([1, 3, 28]))


@settings(max_examples=12)
@example([([RETRY], 3), ([IDLE, IDLE], 3), ([AWAY, IDLE], 28)])
@given(st.lists(_HOLDS, min_size=3, max_size=8))
def test_whatever_the_comings_and_goings_nobody_is_lost_and_play_goes_on(holds):
    world = build_world(level_from(FLOOR, size=3))
    for row, ticks in holds:
        for _ in range(ticks):
            step(world, *row)
            assert not {name for name, _ in troubles(world)} & {"miscount", "all in bubbles"}
        assert world.seats == (seats_in(row) or world.seats)
    heard(world, 31, *[IDLE if seat in world.seats else AWAY for seat in (1, 2, 3, 4)])
    assert world.front.alive
