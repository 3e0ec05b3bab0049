"""Several players, and several jellies to a player."""

import pytest
from pymunk import Vec2d

from game.level.catalogue import campaign_level
from game.level.grid import Grid
from game.level.model import Level
from game.level.things import Beetle, Ledge, Mushroom, Planet
from game.pilot.autopilot import Autopilot
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.jelly.state import Role
from game.sim.physics.materials import JELLY_CATEGORIES
from game.sim.rules.roster import add_jelly, remove_jelly
from game.sim.rules.spawning import spawn
from game.sim.run import Run
from game.sim.softbody import knots
from game.sim.step import step
from tests.scenes import JUMP, LEFT, MELT, RIGHT, level_from, plain
from tests.sim.party.sofa import FLOOR, together


def play(world, ticks, *commands):
    """Returns who did what."""
    events = [event for _ in range(ticks) for event in step(world, *commands)]
    return [(event.kind, event.jelly) for event in events]


def test_each_jelly_obeys_its_own_player_just_as_it_would_alone():
    world, runner, jumper = together((30, 1.9), (10, 1.9))
    play(world, 20, IDLE, IDLE)
    assert play(world, 25, RIGHT, JUMP) == [("jump", jumper)]
    for jelly, x, command in ((runner, 30, RIGHT), (jumper, 10, JUMP)):
        lonely, alone = together((x, 1.9))
        play(lonely, 20, IDLE)
        play(lonely, 25, command)
        assert jelly.centre == pytest.approx(alone.centre, abs=1e-6)
    assert runner.centre.x > 33
    assert jumper.centre.y > 5


def test_all_of_a_players_jellies_obey():
    world = plain()
    spawn(world, add_jelly(world, world.players[0]), Vec2d(30, 1.9))
    play(world, 30, RIGHT)
    assert [jelly.velocity.x for jelly in world.jellies] == pytest.approx([10, 10], abs=0.1)


def test_jellies_that_start_in_one_place_come_apart_and_then_collide():
    world, left, right = together((10.5, 1.9), (10.5, 1.9))
    play(world, 30, LEFT, RIGHT)
    assert right.centre.x - left.centre.x > 8
    play(world, 45, RIGHT, LEFT)
    assert 0.7 < right.centre.x - left.centre.x < 2
    assert not any(knots.is_crossed(jelly.body.ring) for jelly in world.jellies)


def test_the_assist_shields_only_the_player_who_asks():
    things = Beetle(20, 1, 2), Beetle(60, 1, 2)
    world, _, bare = together((16, 1.9), (56, 1.9), things=things)
    assert play(world, 30, Command(x=1, shield=True), RIGHT) == [("die", bare)]


def test_toys_and_water_say_who_touched_them():
    picture = "..S\n" + ("#" * 30 + "~" * 10 + "#\n") * 4 + "#" * 41
    world, bouncer, diver = together((20, 9), (35, 9), picture=picture, things=(Mushroom(20, 5),))
    events = set(play(world, 35, IDLE, IDLE))
    assert events == {("land", bouncer), ("bounce", bouncer), ("splash", diver)}


@pytest.mark.parametrize("bystanders", [0, len(JELLY_CATEGORIES)])
def test_a_ledge_bears_one_jelly_while_another_jumps_up_through_it(bystanders):
    world, above, below = together((18, 5), (22, 1.9), things=(Ledge(20, 4, 8),))
    for index in range(bystanders):
        sitter = add_jelly(world, above.player, (index + 1,), Role.SITTING)
        spawn(world, sitter, Vec2d(45 + 2.5 * index, 1.9))
    play(world, 10, IDLE, IDLE)
    play(world, 60, IDLE, JUMP)
    assert [above.centre.y, below.centre.y] == pytest.approx([4.5, 4.5], abs=0.15)
    play(world, 40, MELT, IDLE)
    assert above.centre.y < 2 < 4.3 < below.centre.y


def test_each_has_its_own_down_and_its_own_planet_to_resize():
    planets = Planet(0, 0, 4, 2, 7, field=12), Planet(30, 0, 4, 2, 7, field=12)
    level = Level("Two", "orbit", Grid(()), planets, start=(0, 4.9), goal=(999, 0))
    world = build_world(level, players=2)
    spawn(world, world.jellies[1], Vec2d(30, -4.9))
    play(world, 120, Command(grow=True), Command(shrink=True))
    assert [planet.radius for planet in world.sky.planets] == [7, 2]
    assert [jelly.down.y for jelly in world.jellies] == pytest.approx([-1, 1], abs=0.01)
    assert all(jelly.support for jelly in world.jellies)


def test_the_autopilot_can_win_as_the_second_player():
    run = Run(campaign_level("meadow-1"), players=2)
    second = run.world.jellies[1]
    pilot = Autopilot(run.world, jelly=second)
    while not (run.won or pilot.gave_up):
        events = run.step(IDLE, pilot.command())
    assert ("win", second) in [(event.kind, event.jelly) for event in events]


@pytest.mark.parametrize("speed", range(16, 31, 2))
@pytest.mark.parametrize("size", [1, 4])
def test_jellies_that_crash_head_on_do_not_stay_hooked(speed, size):
    world = build_world(level_from(FLOOR), players=2)
    remove_jelly(world, world.jellies[1])
    left, right = world.leader, add_jelly(world, world.players[1], tuple(range(size)))
    spawn(world, left, Vec2d(55, 1.9))
    spawn(world, right, Vec2d(62, 3))
    play(world, 20, IDLE, IDLE)
    left.body.place(left.centre, Vec2d(speed, 0))
    right.body.place(right.centre, Vec2d(-speed, 0))
    play(world, 30, RIGHT, LEFT)
    apart = (LEFT, RIGHT) if left.centre.x < right.centre.x else (RIGHT, LEFT)  # one may get past
    play(world, 90, *apart)
    assert abs(right.centre.x - left.centre.x) > 10


def test_players_who_stand_at_two_flags_do_not_take_turns_raising_them():
    world, *_ = together(
        (20.5, 1.9), (30.5, 1.9), picture="S".ljust(20) + "C".ljust(10) + "C\n" + "#" * 40
    )
    assert [kind for kind, _ in play(world, 30, IDLE, IDLE)].count("checkpoint") == 2
