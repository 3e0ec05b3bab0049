"""What running water does to bodies, and they to it."""

import numpy as np
import pytest

from game.level.creatures import Puffer
from game.level.machines import Drain, Spout
from game.level.things import Crate, Kin, Raft
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.run import Run
from game.sim.tuning import FIRM
from tests.scenes import JUMP, MELT, hold, level_from, throw, trace_of, watch, x_of, y_of
from tests.sim.softs import ball
from tests.sim.water.streams import flooded, level_at

STICK = Command(stick=True)
DAM = "\n".join(["~" * 24 + "." * 76] * 9 + ["#" * 100])
TANK = "\n".join(["#........#..."] * 8 + ["#~~~~~~~~#..."] * 5 + ["#" * 13])
HOLED = "\n".join(["#...........#...", *["#~~~~~~~~~~~#..."] * 7, "######.#########", "." * 16])
LAKE = "\n".join(["~" * 40] * 8 + ["#" * 40])
SHUT_DRAIN = Drain(5, 1, when=("never",))  # makes a pool one that could run


def surface_of(world):
    return world.water.pools[0].stretches()[0][:, 1].mean()


@pytest.mark.parametrize("size", [1, 8])
def test_a_wave_carries_a_jelly_less_if_it_melts_and_not_at_all_if_it_sticks(size):
    gone = []
    for command in IDLE, MELT, STICK:
        world = flooded(DAM, start=(34, 3), size=size)
        hold(world, command, 240)
        gone.append(x_of(world) - 34)
    assert gone[0] > 25
    assert 3 < gone[1] < gone[0] * 0.75
    assert abs(gone[2]) < 0.3


def test_a_wave_carries_kin_rafts_crates_and_soft_things():
    things = Crate(42, 2), Raft(31, 1.5), Kin(47, 2)
    picture = DAM.replace("." * 76, "." * 25 + "###" + "." * 48, 1)
    world = flooded(picture, start=(50, 11), things=things, softs=(ball(37, 2.2, 1, density=0.5),))
    hold(world, IDLE, 240)
    crate, raft = (toy.body.position.x for toy in world.toys)
    kin, soft = world.lost_kin[0].centre.x, world.softs.all[0].centre.x
    assert min(crate - 42, raft - 31, kin - 47, soft - 37) > 12


def test_a_rising_level_lifts_what_has_dozed_off_and_a_falling_one_sets_it_down():
    spout, drain = Spout(1.5, 1.5, 8, when=("a",)), Drain(8, 1, 12, when=("b",))
    world = flooded(TANK, start=(11, 2), things=(Raft(5, 6.2, 3), spout, drain))
    raft = world.toys[0].body
    hold(world, IDLE, 400)
    assert not world.water.stream.sleep.reaches
    assert min(world.water.idle_ticks.values()) > world.tuning.water.doze_ticks
    world.water.set_running(spout, True)
    hold(world, IDLE, 240)
    assert raft.position.y == pytest.approx(10.2, abs=0.4)
    world.water.set_running(spout, False)
    world.water.set_running(drain, True)
    hold(world, IDLE, 600)
    assert raft.position.y < 1.8


def test_a_fall_ducks_a_swimmer_and_shortens_a_jump():
    lowest, highest = [], []
    for x in 10.5, 30.5:
        world = flooded(LAKE, start=(10.5, 9), things=(Spout(x, 20, rate=10),))
        lowest.append(min(watch(world, IDLE, 120, y_of)))
        world = flooded("#".center(41, ".")[10:], start=(10.5, 2), things=(Spout(x, 14, rate=5),))
        hold(world, IDLE, 90)
        highest.append(max(watch(world, JUMP, 40, y_of)))
    assert lowest[0] < lowest[1] - 1
    assert highest[0] < highest[1] - 0.7


@pytest.mark.parametrize("things", [(), (SHUT_DRAIN,)], ids=["still", "running"])
def test_a_big_jelly_or_a_crate_raises_a_small_pool_until_it_leaves(things):
    world = build_world(level_from(TANK, start=(5, 9), size=6, things=things))
    hold(world, IDLE, 300)
    assert surface_of(world) == pytest.approx(6 + world.leader.immersion.area / 8, abs=0.06)
    assert surface_of(world) > 6.7
    throw(world, (11.5, 17))
    hold(world, STICK, 300)
    assert surface_of(world) == pytest.approx(6, abs=0.02)

    world = build_world(level_from(TANK, start=(11, 2), things=(*things, Crate(5, 7, 3, 0.6))))
    hold(world, IDLE, 300)
    assert surface_of(world) == pytest.approx(6 + 9 * 0.6 / 8, abs=0.05)


@pytest.mark.parametrize(
    ("picture", "crate"),
    [
        ("##..........\n" + "............\n" * 2 + "#~~~~~~~~~~#\n" * 7, Crate(6, 3.55, 5, 3)),
        ("##..........\n" + "............\n" * 2 + "~~~~~~~~~~~~\n", Crate(6, 2.6, 3, 3)),
    ],
    ids=["raised to a ledge", "shallow"],
)
def test_water_comes_to_rest_round_a_big_body(picture, crate):
    top = picture.count("\n") + 1
    world = flooded(picture + "#" * 12, start=(1, top + 1), things=(crate,))
    while world.tick < 2400 and (world.water.stream.sleep.reaches or not world.tick):
        hold(world, IDLE, 60)
    assert not world.water.stream.sleep.reaches


def test_the_first_releases_pools_are_not_raised():
    world = build_world(level_from(TANK, start=(11, 2), things=(Crate(5, 7, 3, 0.6),)), FIRM)
    hold(world, IDLE, 300)
    assert surface_of(world) == pytest.approx(6, abs=0.01)


def test_a_body_in_a_brimming_pool_that_can_run_makes_it_spill():
    picture = "#~~~~#...\n" * 5 + "######..#"
    world = flooded(picture, start=(8.5, 9), things=(Crate(3, 8, 2, density=3),))
    hold(world, STICK, 420)
    assert 16 < world.water.stream.volume < 16.7  # it may stand a film's height over the brim


@pytest.mark.parametrize(
    ("fields", "command", "is_plugged"),
    [
        ({"start": (14.5, 3)}, IDLE, False),
        ({"start": (14.5, 3), "things": (Crate(6.5, 3.1, density=3),)}, IDLE, True),
        ({"start": (14.5, 3), "things": (Crate(3, 3.1, density=3),)}, IDLE, False),
        ({"start": (6.5, 4.2), "size": 6}, MELT, True),
    ],
    ids=["nothing", "a crate", "a crate beside it", "a big jelly"],
)
def test_a_hole_is_plugged_by_what_lies_on_it(fields, command, is_plugged):
    world = flooded(HOLED, **fields)
    hold(world, command, 120)
    before = world.water.stream.volume
    hold(world, command, 120)
    lost = before - world.water.stream.volume
    assert lost < 0.01 if is_plugged else lost > 8


def test_a_jelly_is_flushed_through_a_pipe_that_it_nearly_fills():
    rows = ["~" * 12 + "#" * 12 + "." * 16] * 12 + ["~" * 16 + "." * 24] * 2 + ["#" * 40]
    world = flooded("\n".join(rows), start=(14, 2))
    hold(world, IDLE, 240)
    assert x_of(world) > 25


def test_splashes_ripple_and_die_away_on_water_that_could_run_as_on_any():
    swings = []
    for things in (), (SHUT_DRAIN,):
        world = build_world(level_from(LAKE, start=(20, 15), things=things))
        assert "splash" in hold(world, IDLE, 40)
        swings.append(np.ptp(world.water.pools[0].stretches()[0][:, 1]))
        hold(world, IDLE, 600)
        assert not world.water.restless_boxes()
    assert swings[1] == pytest.approx(swings[0], rel=0.1)


def test_a_melted_jelly_skips_over_water_that_could_run_as_over_any():
    reached = []
    for things in (), (SHUT_DRAIN,):
        world = build_world(level_from(LAKE, start=(3, 10), things=things))
        throw(world, (3, 20))
        hold(world, MELT, 15)
        throw(world, (3, 10), (18, -2))
        assert min(watch(world, MELT, 40, y_of)) > 8.5
        hold(world, MELT, 50)
        reached.append(x_of(world))
    assert reached[1] == pytest.approx(reached[0], abs=1)


def test_water_far_from_every_jelly_runs_on():
    picture = "\n".join(["." * 300 + "#" + row for row in DAM.split()[:-1]] + ["#" * 401])
    world = flooded(picture, start=(3, 2))
    hold(world, IDLE, 240)
    assert level_at(world.water.stream, 355, 2) > 2


@pytest.mark.parametrize(
    ("things", "softs", "height_of"),
    [
        ((Raft(155, 3.2, 3),), (), lambda world: world.toys[0].body.position.y),
        ((Kin(155, 3),), (), lambda world: world.jellies[-1].centre.y),
        ((), (ball(155, 3.2, 1, density=0.5),), lambda world: world.softs.all[0].centre.y),
    ],
    ids=["raft", "kin", "soft"],
)
def test_far_water_that_rises_wakes_what_floats_on_it(things, softs, height_of):
    rows = ["#" + "." * 150 + "#......#"] * 6 + ["#" + "." * 150 + "#~~~~~~#"] * 2 + ["#" * 159]
    spout = Spout(157, 1.5, 6, when=("a",))
    world = flooded("\n".join(rows), start=(3, 2), things=(*things, spout), softs=softs)
    while world.softs.awake or world.jellies[1:] or world.loose.awake.bodies or not world.tick:
        hold(world, IDLE, 60)
        assert world.tick < 1800, "it was never paused"
    world.water.set_running(spout, True)
    hold(world, IDLE, 180)
    assert height_of(world) > 5.5


def test_a_trace_has_the_volume_and_a_smooth_line_for_each_stretch():
    run = Run(level_from("~~~~....#..\n" * 4 + "~~~~....#~~\n" + "#" * 11, start=(8.5, 7)))
    for _ in range(90):
        trace = trace_of(run, run.step(IDLE))
        assert trace["water"] == 22
    wide, narrow = (np.array(pool["surface"]) for pool in trace["pools"])
    assert (wide[0, 0], wide[-1, 0], len(narrow)) == (0.125, 7.875, 8)
    assert np.abs(np.diff(wide[:, 1])).max() < 0.2


def test_a_puffer_comes_down_with_its_pool_and_goes_back_up_with_it():
    spout, drain = Spout(1.5, 1.5, 20, when=("a",)), Drain(8, 1, 20, when=("b",))
    puffer = Puffer(5, 4.5, reach=1)
    world = flooded(TANK + "#" * 10, start=(21, 2), things=(puffer, spout, drain))
    body = world.toys[0].body
    world.water.set_running(drain, True)
    hold(world, IDLE, 240)
    assert body.position.y < 2.5
    world.water.set_running(drain, False)
    world.water.set_running(spout, True)
    hold(world, IDLE, 180)
    assert body.position.y == pytest.approx(4.5, abs=0.1)
