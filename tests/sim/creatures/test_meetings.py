"""Where creatures, vines and soft things meet, in the real physics."""

import pytest

from game.level.creatures import Giant, Nibbler, Pitcher, Puffer, Toad
from game.level.things import Planet, Vine
from game.replay.file import ReplayFile, replay_text
from game.replay.playback import Playback
from game.replay.recording import record
from game.replay.verify import objection_to
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.run import Run
from game.sim.step import step
from tests.roaming import troubles
from tests.scenes import LEFT, MELT, RIGHT, cosmos, hold, members_in, throw, watch, x_of, y_of
from tests.sim.habitats import burst, creature, until
from tests.sim.softs import ball, hill, stalk, trampoline
from tests.vines import STICK, hall

RETRY, JUMP_ON = Command(retry=True), Command(x=1, jump=True)
sizes = pytest.mark.parametrize("size", [1, 8])


def meeting(*things, at, players=1, **fields):
    """The floor is at y = 2."""
    world = build_world(hall(*things, **fields), players=players)
    for jelly in world.jellies:
        jelly.bubble = None
    throw(world, at)
    return world


def bitten(**fields):
    world = meeting(Nibbler(33, 8), at=(29, 3.5), size=3, **fields)
    until(world, IDLE, lambda: creature(world).held)
    return world


def is_sound(world):
    return not list(troubles(world))


@sizes
def test_a_shot_can_catch_a_vine(size):
    world = meeting(Vine(40, 16, 12), Pitcher(31, 2), at=(28, 4), size=size)
    until(world, IDLE, lambda: world.leader.hold)
    until(world, STICK, lambda: world.leader.grip, 150)


@sizes
def test_a_jelly_that_is_gulped_off_a_trampoline_is_shot_as_any_other(size):
    world = meeting(Pitcher(32, 2), softs=(trampoline(26, 4),), at=(28, 10), size=size)
    events = hold(world, IDLE, 200)
    assert events.index("bounce") < events.index("seize")
    assert x_of(world) == pytest.approx(48, abs=1.5)


def test_a_jelly_that_is_stuck_to_a_balloon_is_spared_until_it_lets_go():
    balloon = ball(29, 6.4, 2, look="balloon", pins=((29, 8.4),))
    world = meeting(Pitcher(32, 2), softs=(balloon,), at=(29, 3.6))
    assert "seize" not in hold(world, STICK, 90)
    assert world.leader.support.soft
    assert "seize" in hold(world, IDLE, 40)


@sizes
@pytest.mark.parametrize("soft", [hill(42, 2, 10, 7), stalk(34, 2)], ids=["pudding", "stalk"])
def test_the_hardest_shot_does_not_go_into_a_soft_body(soft, size):
    world = meeting(Pitcher(30, 2, aim=-85, power=40), softs=(soft,), at=(27, 4), size=size)
    until(world, IDLE, lambda: world.leader.hold)
    until(world, IDLE, lambda: not world.leader.hold)
    hold(world, IDLE, 40)
    assert is_sound(world)
    assert x_of(world) < world.softs.of_level[0].centre.x


def test_a_fruit_that_falls_into_a_full_pitcher_costs_no_life():
    world = meeting(Pitcher(30, 2, wait=3), softs=(ball(30, 40, 2, look="fruit"),), at=(27, 4))
    events = hold(world, IDLE, 350)
    assert "release" in events
    assert "die" not in events
    assert x_of(world) > 40
    assert is_sound(world)


def test_a_toad_hops_on_among_fruit():
    fruit = ball(30, 3.1, 1, look="fruit"), ball(26, 9, 1.5, look="fruit")
    world = meeting(Toad(30, 2), softs=fruit, at=(16, 3))
    assert hold(world, IDLE, 320).count("rest") == 2
    assert is_sound(world)


def test_a_nibbler_keeps_its_kin_clear_of_a_soft_floor():
    world = meeting(Nibbler(33, 11), softs=(hill(30, 2, 20, 3.5),), at=(29, 8), size=3)
    until(world, IDLE, lambda: creature(world).held)
    kin = creature(world).held[0]
    assert not any(watch(world, IDLE, 200, lambda world: world.softs.hold(kin.centre)))
    assert kin.hold


def test_a_kin_that_a_nibbler_has_at_the_win_is_not_home():
    world = bitten(goal=(20, 3))
    until(world, LEFT, lambda: world.progress.won)
    assert len(world.progress.kin_home) == 1


@pytest.mark.parametrize("players", [1, 2])
def test_a_retry_takes_a_kin_back_from_a_nibbler(players):
    world = bitten(players=players)
    step(world, *[RETRY] * players)
    until(world, IDLE, lambda: world.leader.alive)
    assert (world.leader.size, creature(world).held, world.lost_kin) == (3, [], [])


def test_a_held_jelly_stays_held_while_the_other_player_retries():
    world = meeting(Pitcher(30, 2, wait=3), at=(27, 3), players=2)
    until(world, IDLE, lambda: world.leader.hold)
    step(world, IDLE, RETRY)
    step(world, IDLE, IDLE)
    assert world.leaders[1].is_floating
    assert world.leader.hold


def test_a_piece_that_is_in_a_pitcher_at_the_win_comes_home():
    world = meeting(Pitcher(30, 2, wait=10), at=(15, 3), size=2, goal=(8, 3))
    burst(world)
    piece = world.pieces_of(world.players[0])[1]
    piece.body.place(world.leader.centre + (12, 1))
    until(world, IDLE, lambda: piece.hold)
    until(world, LEFT, lambda: world.progress.won)
    assert piece.is_floating
    hold(world, RIGHT, 30)
    assert members_in(world) == [0, 1]


def test_a_held_jelly_can_still_resize_its_planet():
    world = cosmos(Planet(0, 0, 8, 6, 10), Pitcher(0, 8, wait=3), angle=110, settle=0)
    until(world, IDLE, lambda: world.leader.hold)
    hold(world, Command(grow=True), 30)
    assert world.sky.planets[0].radius > 8.3


def test_a_jelly_that_holds_a_vine_over_a_giant_is_not_sneezed_off_it():
    world = meeting(Vine(30, 20, 16), Giant(30, 2), at=(30, 14))
    until(world, MELT, lambda: creature(world).is_dangerous)
    hold(world, STICK, 30)
    assert all(watch(world, STICK, 60, lambda world: world.leader.grip))
    assert y_of(world) < 9


def test_a_run_that_meets_them_all_verifies_and_keeps_to_its_ghost():
    things = Nibbler(12, 8), Pitcher(24, 2), Vine(33, 16, 12), Giant(55, 2), Toad(5, 2, 0)
    softs = hill(41, 2, 8, 2), ball(30, 3.1, 1, look="fruit")
    level = hall(*things, Puffer(45, 14), softs=softs, start=(10, 4), goal=(66, 4), size=3)
    commands = [IDLE] * 150 + [RIGHT] * 140 + [STICK] * 70 + [RIGHT, JUMP_ON, JUMP_ON, JUMP_ON] * 99
    replay = ReplayFile(replay_text(record(level, commands).replay()), "a").replay()
    assert objection_to(replay, replay.ghost.ticks) is None
    run, events = Run(replay.level), set()
    playback = Playback(replay, run.world)
    while not playback.is_over:
        events |= {event.kind for event in run.step(*playback.commands())}
    assert events >= {"hurt", "seize", "release", "grab", "squelch", "win"}
    assert not playback.strayed
