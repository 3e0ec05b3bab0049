"""What a return to a flag puts back."""

import pytest
from pymunk import Vec2d

from game.level.machines import Gate, Lever, Plate, Timer
from game.level.softs.soft import Soft
from game.level.things import Block, Crate, Kin, Planet, Platform, Rock, Target
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.jelly.state import Role
from game.sim.kin.pieces import set_adrift
from game.sim.step import step
from tests.scenes import MELT, RIGHT, cosmos, hold, members_in, throw, x_of
from tests.sim.machines.bench import RETRY, floor, go_to, leave_one, move, retry, switches, toy_of

SPARE = Lever(2, 1, "spare")  # any machine makes a level one that is kept


def take_flag(world):
    assert any("checkpoint" in hold(world, RIGHT, 1) for _ in range(300))


def test_machines_go_back_to_the_flag_and_go_on_as_they_did():
    world = floor(
        *(Lever(14, 1, "a"), Lever(26, 1, "b", latch=True), Timer(0, 5, "t", seconds=0.7)),
        *(Gate(50, 3, when=("t",)), Gate(54, 3, when=("b",)), Plate(28, 1, "c", latch=True)),
        Platform(40, 9, dx=5, when=("a",)),
        flags=(20,),
    )

    def state():
        gauges = [getattr(toy, name) for toy in world.signals.machines for name in toy.gauges]
        return sorted(world.signals.on), gauges, toy_of(world, Platform).position

    take_flag(world)
    hold(world, IDLE, 1)
    first = [(state(), hold(world, IDLE, 1))[0] for _ in range(90)]
    go_to(world, 32)
    assert {"b", "c"} <= world.signals.on
    retry(world)
    assert [(state(), hold(world, IDLE, 1))[0] for _ in range(90)] == first


def test_with_no_flag_it_is_the_start():
    world = floor(Target(30, 3, sends="hit"), Rock(30, 12), Block(20, 2), settle=90)
    throw(world, (20, 9))
    assert "break" in hold(world, MELT, 40)
    retry(world)
    assert not world.signals.on
    assert toy_of(world, Rock).body.position.y > 11.9
    throw(world, (20, 4))
    hold(world, IDLE, 90)
    assert world.leader.support.body is toy_of(world, Block).body
    assert world.signals.on == {"hit"}


def test_a_crate_goes_back_to_its_plate():
    world = floor(Plate(40, 1, "a"), Crate(50, 2), flags=(20,))
    move(world, crate := toy_of(world, Crate), (40, 2))
    take_flag(world)
    move(world, crate, (30, 2))
    assert switches(world, IDLE, 40) == ["switch_off"]
    retry(world)
    assert not switches(world, IDLE, 60)
    assert world.signals.on == {"a"}


def test_one_that_was_out_of_the_level_goes_home():
    world = floor(SPARE, Crate(50, 2), flags=(20,))
    move(world, crate := toy_of(world, Crate), (50, -9))
    take_flag(world)
    retry(world)
    assert crate.position == pytest.approx((50, 2), abs=0.1)


def test_on_a_turning_planet_a_crate_goes_back_to_the_same_ground():
    world = cosmos(Planet(0, 0, 8, spin=20), Plate(8, 0, "a"), Crate(9, 0))
    retry(world)
    assert not switches(world, IDLE, 60)
    assert world.signals.on == {"a"}


def test_a_soft_body_goes_back_too():
    ball = Soft(((39, 12), (41, 12), (41, 14), (39, 14)), density=1.0)
    world = floor(Plate(40, 1, "a"), softs=(ball,), flags=(20,), settle=150)
    take_flag(world)
    retry(world)
    assert not switches(world, IDLE, 40)
    assert world.signals.on == {"a"}


def test_passing_a_flag_again_keeps_nothing_that_was_spoiled_since():
    world = floor(Lever(36, 1, "spoiled", latch=True), flags=(20, 28))
    go_to(world, 40)
    go_to(world, 17)
    assert world.progress.checkpoint == (20, 1)
    retry(world)
    assert not world.signals.on


def test_one_that_was_left_on_a_plate_is_there_again():
    world = floor(Plate(13, 1, "a", 4), size=3, flags=(25,))
    go_to(world, 16)
    leave_one(world)
    take_flag(world)
    hold(world, Command(split=True), 200)
    assert world.leader.size == 3
    assert not world.signals.on
    for _ in range(2):
        retry(world)
        assert not switches(world, IDLE, 60)
        assert world.signals.on == {"a"}
        assert [(j.size, j.role) for j in world.jellies] == [(2, Role.LEADING), (1, Role.SITTING)]


def test_one_that_was_left_anywhere_else_comes_back_with_its_leader():
    world = floor(SPARE, size=3, flags=(25,))
    leave_one(world)
    take_flag(world)
    retry(world)
    assert world.leader.size == 3


@pytest.mark.parametrize("passes_again", [False, True])
def test_a_lost_one_that_held_a_plate_down_does_so_again(passes_again):
    world = floor(Plate(30, 1, "a"), Kin(30, 2), flags=(20,))
    go_to(world, 35)
    go_to(world, 17 if passes_again else 38)
    assert world.leader.size == 2
    assert not world.signals.on
    retry(world)
    assert not switches(world, IDLE, 90)
    assert world.signals.on == {"a"}
    assert members_in(world) == [0, 1]
    assert world.leader.size == 1


def test_a_lost_one_is_put_back_on_its_trapdoor():
    world = floor(Lever(15, 1, "a"), Gate(40, 8, 6, 1, ("a",)), Kin(40, 9.4))
    go_to(world, 20)
    hold(world, IDLE, 60)
    assert world.lost_kin[0].centre.y < 2
    retry(world)
    hold(world, IDLE, 30)
    assert world.lost_kin[0].centre.y > 9


@pytest.mark.parametrize("size", [1, 8])
def test_a_jelly_forms_on_the_near_side_of_a_gate_that_is_shut_again(size):
    world = floor(Lever(5, 1, "a", on=True), Gate(11.3, 6, 0.5, 10, ("!a",)), size=size)
    go_to(world, 3)
    throw(world, (30, 4))
    retry(world)
    hold(world, IDLE, 60)
    assert world.leader.body.ring[:, 0].max() < 11.3
    assert world.progress.deaths == 1


@pytest.mark.parametrize("size", [1, 4])
def test_a_flag_under_a_gate_that_keeps_closing_is_no_trap(size):
    things = Timer(0, 5, "t", seconds=1.6), Gate(20.5, 5, 4, 8, ("t",))
    world = floor(*things, flags=(20,), size=size, roof=9, settle=20)
    take_flag(world)
    retry(world)
    hold(world, IDLE, 400)
    assert world.progress.deaths == 1
    assert abs(x_of(world) - 20.5) > 2


def test_nothing_is_put_back_while_another_plays_on():
    world = build_world(floor(Lever(15, 1, "a"), settle=0).level, players=2)
    for _ in range(60):
        step(world, RIGHT, IDLE)
    for tick in range(40):
        step(world, IDLE, IDLE if tick else RETRY)
    assert world.signals.on == {"a"}


def test_a_lost_one_that_is_floating_home_is_put_back_at_once():
    world = floor(Kin(50, 1.7), SPARE)
    (kin,) = world.lost_kin
    kin.home = Vec2d(900, 1.7)
    set_adrift(world, kin)
    hold(world, IDLE, 30)
    retry(world)
    assert world.lost_kin[0].alive
    assert world.lost_kin[0].centre.x == pytest.approx(50, abs=1)
