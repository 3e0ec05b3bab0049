"""Bodies that are added and removed in the middle of play."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pymunk import Vec2d

from game.level.grid import Grid
from game.level.model import Level
from game.level.things import (
    Beetle,
    Belt,
    Block,
    Bridge,
    Crate,
    Moon,
    Planet,
    Platform,
    Raft,
    Rock,
    Seesaw,
    Swing,
    Target,
)
from game.render.world.poses import Poses
from game.sim import step
from game.sim.build import build_world
from game.sim.command import IDLE
from game.sim.rules.roster import add_jelly, remove_jelly
from game.sim.rules.spawning import spawn
from game.sim.toys.catalogue import add_toys, remove_toy
from tests.scenes import JUMP, hold, plain, pond, throw, y_of

KINDS = Beetle, Bridge, Crate, Platform, Raft, Rock, Seesaw, Swing


def contents(world):
    space = world.physics.space
    return len(space.bodies), len(space.shapes), len(space.constraints), len(world.physics.sprites)


def test_a_crate_that_appears_is_stood_on_and_drops_the_jelly_when_it_goes():
    world = plain()
    before = contents(world)
    (crate,) = add_toys(world, [Crate(20, 5)])
    hold(world, IDLE, 40)
    throw(world, (20, 4))
    hold(world, IDLE, 40)
    assert world.leader.support.body is crate.body
    remove_toy(world, crate)
    assert "jump" not in hold(world, JUMP, 1)
    hold(world, IDLE, 40)
    assert y_of(world) < 2
    assert contents(world) == before
    with pytest.raises(KeyError):
        world.physics.row(crate.body)


def test_a_rock_in_the_row_of_a_dozing_raft_does_not_inherit_its_lift():
    world = pond(things=(Raft(20, 9.2),), settle=600)
    row = world.toys[0].row
    remove_toy(world, world.toys[0])
    (rock,) = add_toys(world, [Rock(30, 14)])
    assert rock.row == row
    hold(world, IDLE, 60)
    assert rock.center_y == pytest.approx(9.5, abs=0.05)


def test_what_is_added_floats_moves_and_pauses_like_any_other():
    world = pond()
    ball, lift, far = add_toys(
        world, [Rock(15, 11, density=0.5), Platform(9, 14, dy=4), Swing(900, 9)]
    )
    hold(world, IDLE, 180)
    assert ball.center_y == pytest.approx(9, abs=0.2)
    assert lift.center_y == pytest.approx(17)  # four seconds into the level, and on its way down
    assert not far.awake


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, len(KINDS) + 3), st.integers(0, 40)), max_size=14))
def test_rows_stay_with_their_bodies_whatever_comes_and_goes(acts):
    world = plain(420, settle=0)
    before, rows = contents(world), {}
    for act, number in acts:
        x, extra = 20 + 9 * number, world.jellies[1:]
        if act < len(KINDS):
            add_toys(world, [KINDS[act](x, 12)])
        elif act == len(KINDS):
            spawn(world, add_jelly(world, world.players[0]), Vec2d(x, 20))
        elif act == len(KINDS) + 1 and extra:
            remove_jelly(world, extra[number % len(extra)])
        elif world.toys:
            remove_toy(world, world.toys[number % len(world.toys)])
        hold(world, IDLE, 7)
        bodies = [body for toy in world.toys for body in toy.bodies]
        for body in bodies + [part.body for jelly in world.jellies for part in jelly.body.parts]:
            row = rows.setdefault(body, world.physics.row(body))
            assert world.physics.row(body) == row
            assert tuple(world.physics.position[row]) == body.position
    for toy in list(world.toys):
        remove_toy(world, toy)
    for jelly in world.jellies[1:]:
        remove_jelly(world, jelly)
    hold(world, IDLE, 21)
    assert contents(world) == before
    assert world.leader.support


def test_rows_are_used_again_so_that_splitting_for_ever_costs_no_memory():
    world, sizes = plain(), []
    for _ in range(30):
        spawn(world, jelly := add_jelly(world, world.players[0]), Vec2d(30, 3))
        hold(world, IDLE, 1)
        remove_jelly(world, jelly)
        sizes.append(len(world.physics.state))
    assert len(set(sizes)) == 1


def test_the_same_comings_and_goings_give_the_same_world_to_the_bit():
    def play():
        world = plain(things=(Bridge(12, 5), Seesaw(14, 9), Bridge(12, 12)), settle=10)
        remove_toy(world, world.toys[1])
        add_toys(world, [Crate(11 + n, 14 + 3 * n) for n in range(4)])
        hold(world, JUMP, 90)
        return world.physics.state.tobytes()

    assert len({play() for _ in range(4)}) == 1


def test_the_engine_holds_each_rigid_toy_as_a_sprite_and_keeps_it_on_its_body():
    world = plain(things=(Rock(20, 1.5, vx=8), Belt(60, 30, 5, count=9), Seesaw(40, 5)))
    rock, belt, seesaw = world.toys
    assert set(world.physics.sprites) == {rock, seesaw}
    assert world.physics.get_sprite_for_shape(*rock.body.shapes) is rock
    assert rock.center_x > 23
    assert rock.position == rock.body.position
    assert rock.angle == pytest.approx(-np.degrees(rock.body.angle))
    assert belt.position == (60, 30)


def test_a_toy_cannot_be_half_removed_as_a_plain_sprite():
    world = plain(things=(Crate(20, 2),))
    with pytest.raises(TypeError, match="remove_toy"):
        world.toys[0].remove_from_sprite_lists()


def test_a_move_may_remove_a_jelly_without_costing_the_next_its_turn(monkeypatch):
    world = plain()
    first, second, third = world.leader, *(add_jelly(world, world.players[0]) for _ in range(2))
    spawn(world, second, Vec2d(20, 1.9))
    spawn(world, third, Vec2d(30, 1.9))
    hold(world, IDLE, 20)

    def vanish(world, jelly):
        if jelly is second:
            remove_jelly(world, second)

    monkeypatch.setattr(step, "MOVES", (*step.MOVES, vanish))
    hold(world, JUMP, 1)
    assert world.jellies == [first, third]
    assert third.leap


def test_a_jelly_that_is_only_added_forms_at_the_flag():
    world = plain()
    jelly = add_jelly(world, world.players[0])
    remove_jelly(world, world.leader)  # while another plays on, it would come in a bubble
    assert hold(world, IDLE, 1) == ["respawn"]
    assert (jelly.centre - world.progress.start).length < 0.3


def test_the_goal_does_not_wait_for_a_target_that_has_gone():
    world = plain(things=(Target(30, 9),))
    assert world.progress.shut_targets
    remove_toy(world, world.toys[0])
    assert not world.progress.shut_targets


def test_a_crate_that_is_added_far_off_lands_on_the_paused_block_there():
    world = plain(420, things=(Block(300, 6, 4),))
    assert not world.toys[0].awake
    (crate,) = add_toys(world, [Crate(300, 8.2)])
    hold(world, IDLE, 60)
    assert crate.center_y == pytest.approx(8, abs=0.05)


def test_a_moon_that_is_added_far_off_circles_the_paused_planet_there():
    planets = Planet(0, 0, 4, field=12), Planet(300, 0, 4, field=12)
    world = build_world(Level("Far", "orbit", Grid(()), planets, start=(0, 4.9), goal=(999, 0)))
    (moon,) = add_toys(world, [Moon(300, 8)])
    assert moon.body.velocity.length == pytest.approx(8, abs=0.01)


def test_a_toy_that_is_added_between_ticks_is_drawn_where_it_is():
    world = plain(things=(Rock(20, 9),), settle=0)
    poses = Poses(world.physics)
    hold(world, IDLE, 10)
    poses.advance(has_jumped=False)
    rock, *crates = world.toys + add_toys(world, [Crate(30 + 3 * n, 5) for n in range(30)])
    halfway = poses.blended(0.5)
    assert halfway[rock.row, 1] == pytest.approx((9 + rock.center_y) / 2)
    assert [tuple(halfway[crate.row, :2]) for crate in crates] == [c.position for c in crates]
