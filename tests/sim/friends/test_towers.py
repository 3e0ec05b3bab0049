"""Bumping into friends, standing on them and bouncing off them."""

import pytest
from pymunk import Vec2d

from game.level.grid import Grid
from game.level.model import Level
from game.level.things import Planet
from game.sim.command import IDLE, Command
from tests.scenes import JUMP, LEFT, RIGHT, is_inside
from tests.sim.friends.party import highest, party, play

POND = "..S\n" + ("#" * 6 + "~" * 20 + "#\n") * 8 + "#" * 27  # its surface is at y = 9


def test_a_runner_pushes_a_friend_along():
    world, runner, friend = party((20, 1.8), (23, 1.8))
    play(world, 45, RIGHT)
    assert runner.centre.x < friend.centre.x > 25


@pytest.mark.parametrize("sizes", [(1, 1), (1, 8), (5, 3)])
def test_friends_thrown_at_each_other_never_get_inside_or_past(sizes):
    world, left, right = party((20, 9), (29, 9), sizes=sizes)
    left.body.push(Vec2d(40, 0))
    right.body.push(Vec2d(-40, 0))
    for _ in range(20):
        play(world, 1)
        assert left.centre.x < right.centre.x
        assert not is_inside(left, right)
        assert not is_inside(right, left)


def test_a_tower_of_four_settles_and_then_runs_turns_and_jumps_without_toppling():
    world, *tower = party((20, 1.8), (20.3, 3.5), (19.8, 5.2), (20.2, 6.9))
    play(world, 150)
    assert max(jelly.velocity.length for jelly in tower) < 0.5
    play(world, 40, RIGHT)
    assert tower[-1].centre.x > 25
    play(world, 20, LEFT)
    play(world, 25, Command(x=-1, jump=True))
    assert tower[0].centre.y > 4
    play(world, 70)
    assert [jelly.bearer for jelly in tower] == [None, *tower[:-1]]


@pytest.mark.long
def test_a_tower_runs_round_a_planet():
    level = Level("Test", "orbit", Grid(()), (Planet(0, 0, 5),), start=(0, 5.9), goal=(999, 0))
    world, foot, middle, top = party((0, 5.8), (0, 7.5), (0, 9.2), level=level)
    play(world, 20)
    play(world, 105, RIGHT)
    assert top.centre.y < -7
    assert (top.bearer, middle.bearer) == (middle, foot)


@pytest.mark.parametrize("fall", [1, pytest.param(9, marks=pytest.mark.long)])
def test_a_bounce_from_any_fall_goes_two_tiles_higher_than_a_jump_from_a_head(fall):
    world, _, jumper = party((20, 1.8), (20, 3.5 + fall))
    assert "bounce" not in play(world, 110)
    jump = highest(world, jumper, 30, IDLE, JUMP)

    world, friend, bouncer = party((20, 1.8), (20, 3.5 + fall))
    while "bounce" not in play(world, 1, IDLE, JUMP):
        assert world.tick < 60
    assert friend.centre.y < 1.5  # squashed; it stands at 1.7
    assert highest(world, bouncer, 40) == pytest.approx(jump + 2.2, abs=0.3)


def test_a_floating_friend_can_be_bounced_on():
    world, _, bouncer = party((15, 9), (15, 13), picture=POND)
    assert "bounce" in play(world, 35, IDLE, JUMP)
    assert highest(world, bouncer, 35) > 15
