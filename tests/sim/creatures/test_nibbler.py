"""The nibbler, in the real physics."""

import pytest
from pymunk import Vec2d

from game.level.creatures import Nibbler
from game.level.softs.soft import Soft
from game.level.things import Planet
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.creatures.creature import Mood
from game.sim.jelly.state import Role
from game.sim.rules.spawning import spawn
from game.sim.step import step
from game.sim.toys.catalogue import remove_toy
from tests.scenes import JUMP, MELT, RIGHT, cosmos, hold, level_from, members_in, throw, watch, y_of
from tests.sim.habitats import FIELD, SIZES, burst, creature, field, until

OVERHEAD = Nibbler(24, 7)


def bitten(size=3, **options):
    world = field(OVERHEAD, size=size, **options)
    until(world, IDLE, lambda: creature(world).held)
    return world, creature(world).held[0]


def test_it_warns_for_three_quarters_of_a_second_and_then_kills_a_lone_jelly():
    world = field(OVERHEAD)
    until(world, IDLE, lambda: creature(world).mood is Mood.WARNING)
    assert until(world, IDLE, lambda: creature(world).mood is Mood.ACTING) == 45
    assert creature(world).body.position.get_distance((24, 7)) < 0.5
    assert "die" in hold(world, IDLE, 40)


@pytest.mark.parametrize("size", [2, 3, 8])
@pytest.mark.parametrize("command", [IDLE, RIGHT], ids=["standing", "running"])
def test_it_bites_one_off_and_carries_it_calling(size, command):
    world = field(Nibbler(24 + 12 * command.x, 7), size=size)
    until(world, command, lambda: creature(world).held)
    (kin,) = creature(world).held
    assert (world.leader.size, kin.role, kin.members) == (size - 1, Role.LOST, (size - 1,))
    assert hold(world, IDLE, 140).count("chirp") >= 2
    assert creature(world).held == [kin]
    assert 1 < (kin.centre - creature(world).body.position).length < 1.6


@pytest.mark.parametrize("size", SIZES)
def test_a_melted_jelly_is_passed_over_without_a_touch(size):
    world, gaps = field(OVERHEAD, size=size), []
    until(world, IDLE, lambda: creature(world).mood is Mood.ACTING)
    for _ in range(60):
        step(world, MELT)
        gaps.append(world.leader.body.gap_to(creature(world).body.position))
    assert (world.leader.size, world.progress.deaths) == (size, 0)
    assert 0.4 < min(gaps) < 1.6


def test_it_takes_one_piece_of_a_crowd():
    world = field(Nibbler(24, 8), size=8)
    burst(world)
    until(world, IDLE, lambda: creature(world).held)
    assert (len(world.pieces_of(world.leader.player)), world.progress.deaths) == (7, 0)
    assert members_in(world) == list(range(8))


@pytest.mark.parametrize("size", [2, 3, 8])
def test_a_jump_frees_the_kin(size):
    world, kin = bitten(size)
    hold(world, IDLE, 60)
    until(world, IDLE, lambda: abs(kin.centre.x - world.leader.centre.x) < 1.5)
    assert "daze" in hold(world, JUMP, 30)
    assert not kin.hold
    hold(world, IDLE, 60)
    assert world.leader.size == size or kin.support


@pytest.mark.parametrize("size", SIZES)
def test_its_back_is_a_springboard(size):
    world = field(Nibbler(40, 9, reach=0, bounce=6), size=size)
    throw(world, (40, 13))
    until(world, IDLE, lambda: creature(world).mood is Mood.DAZED)
    start = y_of(world)
    until(world, IDLE, lambda: y_of(world) > start + 1 and world.leader.velocity.y < 0)
    assert y_of(world) - start == pytest.approx(6, abs=0.5)
    assert creature(world).body.position == (40, 9)


@pytest.mark.parametrize(("wall", "is_seen"), [("#", False), (".", True)])
def test_it_does_not_see_through_a_wall(wall, is_seen):
    picture = f"......{wall}\n" * 9 + f"...S..{wall}\n" + "#" * 20
    world = build_world(level_from(picture, things=(Nibbler(9, 5),)))
    assert ("warn" in hold(world, IDLE, 120)) == is_seen


def test_it_keeps_out_of_the_ground_and_finds_its_way_home_round_a_corner():
    picture = "...........##\n" * 7 + "\n\n............S\n" + "#" * 30
    world = build_world(level_from(picture, things=(Nibbler(19, 6),)))
    toy = creature(world)
    until(world, IDLE, lambda: toy.mood is Mood.ACTING)
    places, marks = zip(
        *watch(world, MELT, 190, lambda _: (toy.body.position, len(toy.trail))), strict=True
    )
    assert max(marks) > 1
    assert min(place.get_distance((19, 6)) for place in places[60:]) < 1e-6
    assert not any(world.level.terrain.is_inside(*place) for place in places)


def test_a_kin_that_is_freed_with_no_room_floats_clear():
    world, kin = bitten()
    hold(world, IDLE, 45)
    assert not creature(world).release(world, kin, Vec2d(20, 0.5), Vec2d(0, 0))
    remove_toy(world, creature(world))
    assert kin.is_floating
    until(world, IDLE, lambda: not kin.is_floating)
    assert not world.level.terrain.is_inside(*kin.centre)


def test_a_retry_gives_the_kin_back_and_it_waits_for_the_player_to_set_off():
    world, _ = bitten()
    hold(world, IDLE, 50)
    events = hold(world, Command(retry=True), 1) + hold(world, IDLE, 300)
    toy = creature(world)
    assert (world.leader.size, toy.held, toy.mood, toy.body.position) == (3, [], "idle", (24, 7))
    assert "warn" not in events
    assert "warn" in hold(world, RIGHT, 2)


def test_a_kin_that_was_bitten_before_the_flag_is_let_go_on_a_return():
    world, kin = bitten()
    world.leader.player.members_at_flag = world.leader.members
    hold(world, Command(retry=True), 1)
    until(world, IDLE, lambda: world.leader.alive and not kin.hold and not kin.is_floating)
    assert members_in(world) == [0, 1, 2]


@pytest.mark.parametrize("ending", ["left behind", "won"])
def test_it_lets_go_and_the_kin_waits_where_it_was_bitten(ending):
    world, kin = bitten()
    spawn(world, world.leader, Vec2d(100 if ending == "left behind" else 40, 2.5))
    if ending == "won":
        world.progress.goal = world.leader.centre
    hold(world, IDLE, 200)
    assert kin.alive
    assert kin.centre.get_distance((20.5, 1.5)) < 2
    assert (kin in world.paused_kin) == (ending == "left behind")


def test_the_assist_spares_the_jelly():
    world = field(OVERHEAD, size=3)
    assert "act" in hold(world, Command(shield=True), 200)
    assert world.leader.size == 3


def test_another_player_can_free_the_kin():
    world = build_world(level_from(FIELD, things=(Nibbler(32, 7),), size=3), players=2)
    first, second = world.jellies
    spawn(world, first, Vec2d(30, 2.5))
    until(world, IDLE, lambda: creature(world).held)
    (kin,) = creature(world).held
    spawn(world, first, Vec2d(50, 2.5))
    for _ in range(60):
        step(world, IDLE, IDLE)
    second.body.place(kin.centre - (0, 1.7), Vec2d(0, 9))
    second.let_go()
    until(world, IDLE, lambda: second.size == 2, most=30)
    assert members_in(world) == [0, 0, 1, 2]


def test_it_keeps_its_place_over_a_travelling_planet():
    planet = Planet(30, 0, 6, spin=15, period=30)
    world = cosmos(planet, Nibbler(30, -11, reach=0), settle=400)
    height = world.sky.planets[0].height_of(creature(world).body.position)
    assert height == pytest.approx(5, abs=0.05)


def test_it_skims_soft_ground_and_does_not_see_through_a_soft_wall():
    def events(start):
        lump = Soft(((14, 1), (24, 1), (24, 7), (14, 7)), firmness=1, pins=((14, 1), (24, 1)))
        things = (Nibbler(25.5, 9.5, reach=14),)
        level = level_from(
            "\n".join(["."] * 9 + ["#" * 40]), softs=(lump,), things=things, start=start
        )
        return hold(build_world(level), IDLE, 170)

    assert "die" in events((19, 8))
    assert "warn" not in events((12.5, 2))
