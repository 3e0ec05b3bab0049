"""A sample of `python -m tools.stress soak`, and proof that its checks can fail."""

import math

import pytest
from pymunk import Vec2d

from game.level.things import Kin, Planet
from game.sim.command import Command
from game.sim.rules.roster import remove_jelly
from game.sim.step import step
from game.sim.tuning import FIRM, GOO
from tests.roaming import roam, troubles
from tests.scenes import cosmos, hold, plain, throw, world_from


def names_of_troubles(world):
    return [name for name, _ in troubles(world)]


@pytest.mark.parametrize(
    ("world", "ground"),
    [
        ("meadow", "ground"),
        ("lagoon", "water"),
        ("orbit", "planet"),
        ("curves", "ground"),
        ("odd-planets", "ground"),
        ("soft-land", "soft"),
        pytest.param("soft-hills", "soft", marks=pytest.mark.long),
        pytest.param("soft-space", "soft", marks=pytest.mark.long),
        pytest.param("creatures", "soft", marks=pytest.mark.long),
        pytest.param("waterworks", "water", marks=pytest.mark.long),
    ],
)
def test_random_input_does_no_damage(world, ground):
    log = roam(world, seed=4 if world == "soft-land" else 3, visits=4)  # 3 seldom lands on any
    assert log.faults == []
    assert log.ticks == 1200
    assert log.met[ground] > 100


@pytest.mark.parametrize("world", ["lagoon", pytest.param("orbit", marks=pytest.mark.long)])
def test_four_players_who_split_and_come_and_go_do_no_damage(world):
    log = roam(world, seed=4, visits=2, players=4)
    assert log.faults == []
    assert all(log.met[kind] for kind in ("split", "pop", "leave", "join"))


def test_random_input_among_vines_does_no_damage():
    log = roam("vines", seed=4, visits=2)
    assert log.faults == []
    assert log.met["vine"] > 100


def test_each_kind_of_damage_is_noticed():
    world = plain()
    assert names_of_troubles(world) == []
    ring = world.leader.body.ring
    ring[[0, 3]] = ring[[3, 0]]
    assert names_of_troubles(world) == ["tangle"]
    throw(world, (20, 1.4))
    assert names_of_troubles(world) == ["bead buried"]
    world.physics.state[0, 3] = math.nan
    assert names_of_troubles(world) == ["not a number"]

    world = cosmos(Planet(0, 0, 4), settle=0)
    throw(world, (0, 3.9))
    assert names_of_troubles(world) == ["core buried", "centre buried", "bead buried"]

    world = plain(things=(Kin(30, 2),))
    kin = world.jellies[1]
    kin.body.place(world.leader.centre + (0.5, 0.5))
    assert names_of_troubles(world) == ["inside another"] * 2
    remove_jelly(world, kin)
    assert names_of_troubles(world) == ["miscount"]


@pytest.mark.parametrize(("tuning", "least"), [(FIRM, 1), (GOO, 0)], ids=["firm", "goo"])
def test_a_slam_at_the_foot_of_a_slope_leaves_no_bead_in_the_ground(tuning, least):
    picture = "\n" * 12 + ".............../######\n..S.........../#######\n" + ("#" * 22 + "\n") * 3
    longest = 0
    for shift in range(60):
        world = world_from(picture, tuning, settle=0)
        hold(world, Command(melt=True), 15)
        throw(world, (8 + shift / 40, 11 + shift % 7 / 14), (14.4, -30))
        ticks = 0
        for _ in range(30):
            step(world, Command(melt=True))
            ticks = ticks + 1 if "bead buried" in names_of_troubles(world) else 0
            longest = max(longest, ticks)
    assert least <= longest <= 3


@pytest.mark.parametrize("x", [8.05, 8.1, 8.15])
def test_a_piece_that_others_fall_on_is_not_driven_into_the_edge_of_a_ledge(x):
    picture = "..........S.....\n" + "........########\n" * 6 + "#" * 16
    world = world_from(picture, size=4)
    hold(world, Command(split=True), 1)
    hold(world, Command(), 30)
    hold(world, Command(melt=True), 15)
    lowest, *others = world.jellies
    lowest.body.place(Vec2d(x, 7.4))
    for layer, jelly in enumerate(others):
        jelly.body.place(Vec2d(x, 8.9 + layer), Vec2d(0, -25))
    for _ in range(20):
        step(world, Command())
        assert "centre buried" not in names_of_troubles(world)
        assert [jelly.alive for jelly in world.jellies] == [True] * 4
