import pytest

from game.level.things import (
    Beetle,
    Block,
    Bridge,
    Crate,
    Ledge,
    Mushroom,
    Planet,
    Platform,
    Rock,
    Seesaw,
    Swing,
)
from game.sim.command import IDLE, Command
from tests.scenes import (
    JUMP,
    MELT,
    RIGHT,
    area_of,
    cosmos,
    hold,
    is_crossed,
    plain,
    speed_of,
    throw,
    unprotected,
    watch,
    world_from,
    x_of,
    y_of,
)

STICK, SHIELDED = Command(stick=True), Command(x=1, shield=True)


def among(*things, at=None):
    """On a floor at y = 1, standing at x = 10.5 unless it is put somewhere else."""
    world = plain(60, things=things, settle=0 if at else 15)
    if at:
        throw(world, at)
    return world


def body_of(world, index=0):
    return world.toys[0].bodies[index]


def until(world, command, condition, most=300):
    for _ in range(most):
        if condition():
            return
        hold(world, command, 1)
    pytest.fail("it never happened")


@pytest.mark.parametrize(("dx", "dy"), [(10, 0), (0, 8), (-7, 5)])
def test_a_platform_carries_the_jelly_there_and_back(dx, dy):
    world = among(Platform(20, 4, dx=dx, dy=dy, period=3), at=(20, 5.2))
    offsets = watch(world, IDLE, 180, lambda w: w.leader.centre - body_of(w).position)
    assert all(abs(x) < 0.5 and 0.6 < y < 1.3 for x, y in offsets)


def test_a_jump_from_a_platform_keeps_its_speed():
    world = among(Platform(20, 4, dx=16, period=6), at=(20, 5.2))
    hold(world, IDLE, 70)
    hold(world, JUMP, 20)
    assert world.leader.support is None
    assert world.leader.velocity.x == pytest.approx(8, abs=1)


def test_a_jump_from_something_that_falls_fast_comes_to_an_end():
    world = among(Platform(20, 30, dy=-20, period=2.6), at=(20, 31.2))
    until(world, IDLE, lambda: body_of(world).velocity.y < -20)
    assert "jump" in hold(world, Command(x=1, jump=True), 60)
    hold(world, RIGHT, 30)
    assert "jump" in hold(world, JUMP, 3)


def test_a_ledge_is_jumped_up_through_stood_on_and_melted_down_through():
    world = among(Ledge(10.5, 4))
    hold(world, JUMP, 60)
    assert y_of(world) == pytest.approx(4.5, abs=0.15)
    hold(world, MELT, 40)
    assert y_of(world) < 2


def test_a_ledge_does_not_stop_a_jelly_from_the_side():
    world = among(Ledge(15, 2.2))
    hold(world, RIGHT, 60)
    assert x_of(world) > 19


@pytest.mark.parametrize("side", [-1, 1])
def test_a_seesaw_tips_under_the_jelly_and_levels_when_it_has_gone(side):
    world = among(Seesaw(20, 5), at=(20 + 3 * side, 6))
    hold(world, IDLE, 60)
    assert body_of(world).angle * side < -0.2
    throw(world, (5, 2))
    hold(world, IDLE, 150)
    assert abs(body_of(world).angle) < 0.05


def test_a_bridge_sags_under_the_jelly_and_can_be_run_across():
    rows = ["..S", *["#" * 6 + "." * 12 + "#" * 12] * 6]
    world = world_from("\n".join(rows), things=(Bridge(12, 5.75, 12),))
    slat = body_of(world, 2)
    unloaded = slat.position.y
    throw(world, (8.5, 6.3))
    hold(world, IDLE, 50)
    assert slat.position.y < unloaded - 0.1
    assert "die" not in hold(world, RIGHT, 90)
    assert x_of(world) > 19
    assert y_of(world) == pytest.approx(6.7, abs=0.2)


@pytest.mark.parametrize("x", [6.4, 8, 11.5, 12])
def test_the_hardest_slam_does_not_go_through_a_bridge(x):
    rows = ["..S", *["#" * 6 + "." * 12 + "#" * 12] * 6]
    world = world_from("\n".join(rows), things=(Bridge(12, 5.75, 12),), settle=5)
    throw(world, (x, 9), (0, -30))
    assert min(watch(world, MELT, 45, y_of)) > 3.5


def test_a_swing_carries_a_jelly_that_sticks_and_drops_one_that_lets_go():
    world = among(Swing(20, 18, 10, 40), at=(13.6, 8.7))
    distances = watch(world, STICK, 90, lambda w: (w.leader.centre - body_of(w).position).length)
    assert max(distances) < 2.4  # it hangs in a drip
    assert x_of(world) > 25
    hold(world, IDLE, 60)
    assert y_of(world) < 2


def test_a_swing_keeps_swinging_as_high():
    world = among(Swing(20, 18, 10, 40))
    hold(world, IDLE, 360)
    assert max(watch(world, IDLE, 190, lambda w: body_of(w).position.x)) == pytest.approx(
        26.43, abs=0.3
    )


@pytest.mark.parametrize(("bounce", "fall"), [(5, 4), (5, 12), (12, 4)])
def test_a_mushroom_throws_the_jelly_as_high_as_it_says_whatever_the_fall(bounce, fall):
    world = among(Mushroom(20, 1, bounce), at=(20, fall))
    until(world, IDLE, lambda: world.toys[0].bounced_at)
    assert max(watch(world, IDLE, 55, y_of)) - 2.7 == pytest.approx(bounce, abs=0.6)


def on_a_block():
    world = among(Block(20, 2, width=4), at=(20, 3.8))
    hold(world, IDLE, 15)
    return world


def test_a_block_breaks_under_a_melted_slam():
    world = on_a_block()
    hold(world, JUMP, 24)
    assert "break" in hold(world, MELT, 40)
    assert y_of(world) < 2


def test_a_block_bears_a_long_fall_and_a_jelly_that_only_melts():
    world = on_a_block()
    assert "break" not in hold(world, MELT, 30) + hold(world, IDLE, 15)
    throw(world, (20, 14))
    assert "break" not in hold(world, IDLE, 70)
    assert y_of(world) > 3


@pytest.mark.parametrize(("wall", "climbs"), [("#", True), ("=", False)])
def test_slick_walls_cannot_be_climbed(wall, climbs):
    world = world_from(f"....{wall}\n" * 11 + f"..S.{wall}\n#####", settle=10)
    hold(world, Command(x=1, stick=True), 70)
    assert (y_of(world) > 5) if climbs else (y_of(world) < 2)


def test_slick_floors_are_slow_to_stop_on():
    def skid(floor):
        world = world_from("..S\n" + floor * 40, settle=10)
        hold(world, RIGHT, 40)
        start = x_of(world)
        hold(world, IDLE, 40)
        return x_of(world) - start

    assert skid("=") > 2 * skid("#")


def test_a_crate_is_pushed_stood_on_and_put_back_by_a_retry():
    world = among(Crate(14, 2))
    hold(world, RIGHT, 70)
    hold(world, IDLE, 40)
    pushed_to = body_of(world).position.x
    assert pushed_to > 17
    throw(world, (pushed_to, 4.5))
    hold(world, IDLE, 40)
    assert y_of(world) == pytest.approx(3.7, abs=0.2)
    assert "respawn" in hold(world, Command(retry=True), 1) + hold(world, IDLE, 35)
    assert body_of(world).position.x == pytest.approx(14, abs=0.1)


@pytest.mark.parametrize("stick", [False, True])
@pytest.mark.parametrize("pebble", [Rock(15, 1.5, 0.5, density=0.3), Crate(15, 1.5, 1)])
def test_a_small_loose_thing_cannot_be_ridden_faster_and_faster(pebble, stick):
    for behind in (2.2, 1.8, 1.4):
        world = plain(200, things=(pebble,), settle=5)
        throw(world, (15 - behind, 3.4), (10, -5))
        speeds = watch(world, Command(x=1, stick=stick), 120, lambda w: w.leader.velocity.x)
        assert max(speeds) < 1.6 * world.tuning.moves.run_speed


def test_a_beetle_patrols_its_beat():
    places = watch(among(Beetle(30, 1, 4, 6)), IDLE, 85, lambda w: body_of(w).position.x)
    assert (min(places), max(places)) == pytest.approx((28, 32), abs=0.11)


def test_a_beetle_is_bounced_off_and_left_dazed():
    world = among(Beetle(20, 1, width=1, speed=1), at=(20, 5))
    assert "bounce" in hold(world, IDLE, 25)
    assert max(watch(world, IDLE, 30, y_of)) > 6.5
    throw(world, (16, 1.8))
    assert "die" not in hold(world, RIGHT, 45)


HURTS = {
    "spikes": lambda: world_from("..S...^^\n" + "#" * 20, settle=5),
    "beetle": lambda: among(Beetle(15, 1, 2)),
    "thorns": lambda: cosmos(Planet(0, 0, 5, spikes=30, spikes_at=40), settle=5),
    "sun": lambda: cosmos(Planet(0, 0, 5, surface="sun"), start=(0, 7), settle=0),
}


@pytest.mark.parametrize("hazard", HURTS)
def test_what_hurts_is_harmless_with_the_assist(hazard):
    assert "die" in hold(unprotected(HURTS[hazard]()), RIGHT, 55)
    assert "die" not in hold(unprotected(HURTS[hazard]()), SHIELDED, 55)


def test_a_fall_is_still_a_death_with_the_assist():
    assert "die" in hold(world_from("..S\n####........", settle=5), SHIELDED, 60)


PRESSES = {
    "from above": Platform(10.5, 5, 8, dy=-3.6, period=3),
    "fast from above": Platform(10.5, 8, 8, 2, dy=-6, period=1),
    "on its edge": Platform(12.6, 5, 4, dy=-3.6, period=3),
    "against a wall": Platform(6, 3, 2, 4, dx=6, period=3),
    "fast against a wall": Platform(6, 3, 2, 4, dx=6, period=1),
}


@pytest.mark.parametrize("press", PRESSES)
def test_being_crushed_is_a_clean_death_or_an_escape(press):
    wall = "#" if "wall" in press else "."
    rows = f"{'.' * 13}{wall * 3}\n" * 6 + f"{'.' * 10}S..{wall * 3}\n" + "#" * 30
    world = unprotected(world_from(rows, things=(PRESSES[press],), settle=0))
    area = area_of(world)
    for _ in range(round(PRESSES[press].period * 45)):
        if "die" in hold(world, IDLE, 1):
            break
        assert speed_of(world) < 35
        assert all(
            (world.leader.centre - tuple(bead)).length < 2.2 for bead in world.leader.body.ring
        )
        assert y_of(world) > 1
        assert x_of(world) < 13 or wall == "." or y_of(world) > 8
    assert world.leader.alive == (press == "on its edge")
    until(world, IDLE, lambda: world.leader.alive)
    throw(world, (22, 2))
    hold(world, IDLE, 40)
    assert not is_crossed(world)
    assert area_of(world) == pytest.approx(area, rel=0.08)


def test_a_press_that_stops_short_only_flattens_it():
    world = among(Platform(10.5, 5, 8, dy=-2.7, period=3))
    assert min(watch(world, IDLE, 160, y_of)) < 1.5
    assert world.progress.deaths == 0
    assert not world.leader.melted
