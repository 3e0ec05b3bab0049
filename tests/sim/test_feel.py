"""The feel table in docs/physics.md, a test or more to each row."""

import numpy as np
import pytest

from game.sim.command import IDLE, Command
from game.sim.tuning import FIRM, GOO
from tests.scenes import (
    JUMP,
    LEFT,
    MELT,
    RIGHT,
    area_of,
    firm_with,
    hold,
    plain,
    size_of,
    speed_of,
    throw,
    watch,
    world_from,
    x_of,
    y_of,
)

RUN_JUMP, OOZE = Command(x=1, jump=True), Command(x=1, melt=True)
_BODIES = {"goo": GOO} | {f"firm {beads}": firm_with(beads) for beads in (8, 13, 22, 32)}
EACH_BODY = pytest.mark.parametrize("tuning", _BODIES.values(), ids=_BODIES)
TUNNEL = """
    ........######........
    ........######........
    ........######........
    ..S...................
    ######################
"""
CRACK = """
    .......S.......
    #######.#######
    ...............
    ...............
    ...............
    ###############
"""
SLOPE = "\n".join(["..S", *("#" * (8 + row) + "\\" for row in range(10)), "#" * 120])


def vx_of(world):
    return world.leader.velocity.x


def jump_height(world, held=60):
    floor = y_of(plain(tuning=world.tuning, settle=120))
    return max(watch(world, JUMP, held, y_of) + watch(world, IDLE, 30, y_of)) - floor


@EACH_BODY
def test_it_rests_about_1_8_tiles_across(tuning):
    assert 1.7 < size_of(plain(tuning=tuning))[0] < 1.9


@EACH_BODY
def test_it_drops_through_a_2_tile_hole(tuning):
    world = world_from("..S\n######..######\n######..######\n\n\n##############", tuning=tuning)
    hold(world, Command(x=0.3), 95)
    hold(world, IDLE, 60)
    assert y_of(world) < 2


@EACH_BODY
def test_it_passes_a_1_tile_tunnel_only_when_melted(tuning):
    world = world_from(TUNNEL, tuning=tuning)
    throw(world, (5, 1.8), (30, 0))
    assert (
        max(watch(world, RIGHT, 200, x_of) + watch(world, Command(x=1, stick=True), 9, x_of)) < 8.3
    )
    hold(world, RIGHT, 40)
    hold(world, OOZE, 130)
    assert x_of(world) > 15


@EACH_BODY
def test_it_pours_down_a_1_tile_crack_only_when_melted(tuning):
    world = world_from(CRACK, tuning=tuning)
    throw(world, (7.5, 20), (0, -50))
    hold(world, IDLE, 120)
    assert y_of(world) > 5
    throw(world, (7.5, 6))  # it may have bounced aside
    hold(world, IDLE, 60)
    assert y_of(world) > 5
    hold(world, MELT, 90)
    assert y_of(world) < 2


def test_it_stays_melted_until_there_is_room():
    world = world_from(TUNNEL)
    while x_of(world) < 10:
        hold(world, OOZE, 1)
    hold(world, IDLE, 20)
    assert world.leader.melted
    hold(world, RIGHT, 90)
    assert x_of(world) > 15
    assert not world.leader.melted


@pytest.mark.parametrize("command", [RIGHT, LEFT, JUMP])
def test_velocity_changes_on_the_tick_of_the_input(command):
    world = plain()
    hold(world, command, 1)
    assert speed_of(world) > 1


@EACH_BODY
def test_running_starts_and_stops_promptly(tuning):
    world = plain(tuning=tuning)
    speeds = watch(world, RIGHT, 120, vx_of)
    assert 9 <= speeds[-1] <= 11
    assert speeds[8] >= 0.9 * speeds[-1]
    assert max(map(abs, watch(world, IDLE, 60, vx_of)[11:])) < 0.1 * speeds[-1]


def test_half_tilt_is_half_speed():
    assert watch(plain(), Command(x=0.5), 40, vx_of)[-1] == pytest.approx(5, abs=0.1)


@pytest.mark.parametrize("place", [(4, 12), (12.5, 8), (8.3, 12)], ids=["flat", "slope", "crest"])
def test_it_does_not_creep(place):
    world = world_from(SLOPE)
    throw(world, place)
    hold(world, IDLE, 150)
    start = world.leader.centre
    hold(world, IDLE, 900)
    assert abs((world.leader.centre - start).dot(world.leader.support.forward)) < 0.005


@pytest.mark.parametrize(("command", "least"), [(RIGHT, 15), (OOZE, 28)])
def test_speed_won_on_a_slope_is_kept(command, least):
    world = world_from(SLOPE)
    while x_of(world) < 28:
        hold(world, command, 1)
    assert vx_of(world) > least
    assert min(watch(world, RUN_JUMP, 30, vx_of)) > least


def jumps_mid_wobble(tuning):
    heights = []
    for wait in range(0, 24, 2):
        world = plain(tuning=tuning)
        throw(world, (10, 3 + wait), (0, -wait))
        while world.leader.support is None:
            hold(world, IDLE, 1)
        hold(world, IDLE, wait % 9)
        heights.append(jump_height(world))
    return heights


@EACH_BODY
def test_a_full_jump_is_the_same_whatever_the_wobble(tuning):
    heights = jumps_mid_wobble(tuning)
    assert 3.4 <= min(heights) <= max(heights) <= 4
    assert np.abs(np.array(heights) / np.mean(heights) - 1).max() < 0.05


@pytest.mark.parametrize("ticks", [1, 5])
def test_a_tap_gives_under_half_a_jump(ticks):
    assert 0.4 < jump_height(plain(), held=ticks) < jump_height(plain()) / 2


@pytest.mark.parametrize(("late", "works"), [(6, True), (12, False)])
def test_a_jump_works_just_after_a_ledge(late, works):
    world = world_from("..S\n" + "########\n" * 12 + "#" * 40)
    while world.leader.support:
        hold(world, RIGHT, 1)
    hold(world, RIGHT, late - 1)
    assert ("jump" in hold(world, RUN_JUMP, 1)) == works


@pytest.mark.parametrize(("early", "works"), [(6, True), (14, False)])
def test_a_jump_works_just_before_landing(early, works):
    probe, world = plain(), plain()
    for each in (probe, world):
        throw(each, (10, 8))
    landing = watch(probe, IDLE, 60, lambda w: w.leader.support is not None).index(True)
    hold(world, IDLE, landing - early)
    assert ("jump" in hold(world, JUMP, 30)) == works


@pytest.mark.parametrize("command", [RIGHT, OOZE])
def test_a_jump_always_works_downhill(command):
    for ticks in range(25, 85, 2):
        world = world_from(SLOPE, settle=20)
        hold(world, command, ticks)
        assert "jump" in hold(world, Command(x=1, jump=True, melt=command.melt), 1), ticks


@pytest.mark.parametrize(("tuning", "aside"), [(FIRM, 5.2), (GOO, 5.4)], ids=["firm", "goo"])
def test_a_clipped_ceiling_corner_nudges_the_jump_aside(tuning, aside):
    """Goo is narrower as it rises, and so needs less of a nudge."""
    world = world_from("......####\n\n\n..S\n##########", tuning)
    throw(world, (5.45, 1.75))
    hold(world, IDLE, 30)
    assert jump_height(world) > 3.2
    assert x_of(world) < aside


def test_a_clipped_ledge_nudges_the_jelly_on_top():
    world = world_from("..S\n" + "........########\n" * 4 + "################")
    throw(world, (7, 5.45), (10, 0))  # its underside is 0.4 below the ledge
    hold(world, RIGHT, 30)
    assert x_of(world) > 10
    assert y_of(world) > 5.5


@pytest.mark.parametrize("command", [IDLE, MELT])
def test_a_long_fall_tops_out_and_stops_on_a_thin_floor(command):
    for offset in np.linspace(0, 0.5, 6):
        world = plain()
        throw(world, (10, 35 + offset))
        assert 29 < max(watch(world, command, 130, speed_of)) < 31
        assert 1 < y_of(world) < 2


def test_the_firm_body_squashes_wobbles_and_settles():
    world = plain(settle=120, tuning=FIRM)
    resting, area = size_of(world)[1], area_of(world)
    hold(world, JUMP, 40)
    heights = np.array(watch(world, IDLE, 130, lambda w: size_of(w)[1])) / resting
    landing = heights.argmin()
    assert heights[landing] <= 0.75
    assert heights[landing:].max() > 1.02
    assert np.abs(heights[landing + 90 :] - 1).max() < 0.01
    assert area_of(world) == pytest.approx(area, rel=0.05)


def test_control_returns_within_0_7_seconds_of_a_death():
    world = world_from("..S.....^....\n#############")
    while "die" not in hold(world, RIGHT, 1):
        pass
    hold(world, RIGHT, 40)
    assert vx_of(world) > 1
    assert x_of(world) < 5
