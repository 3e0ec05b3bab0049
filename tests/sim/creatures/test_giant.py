"""The giant breathes, sleeps through a light tread, and sneezes at a heavy one or a slam."""

from dataclasses import replace

import numpy as np
import pytest

from game.level.creatures import Giant
from game.level.things import Crate
from game.sim.command import IDLE, Command
from game.sim.creatures.creature import Mood
from tests.scenes import MELT, RIGHT, hold, level_from, throw, watch, x_of, y_of
from tests.sim.habitats import burst, until
from tests.sim.menagerie import FIELD, PLACES, meet, room, survives

STICK = Command(stick=True)


def on_belly(size, *others, x=21, **keys):
    world, toy = meet(level_from(FIELD, things=(Giant(20, 1, **keys), *others)), size)
    top = max(y for bead_x, y in toy.puppet.soft.skin if abs(bead_x - x) < 0.6)
    throw(world, (x, top + 0.9 * size**0.5))
    hold(world, STICK, 25)
    return world, toy


def slam(world):
    throw(world, world.leader.centre + (0, 6))
    until(world, MELT, lambda: any(event.kind == "slam" for event in world.events))


@pytest.mark.parametrize("size", [1, 8])
def test_his_breath_lifts_a_jelly_and_he_snores(size):
    world, toy = on_belly(size, breath=2, period=3)
    heights = watch(world, IDLE, 200, y_of)
    assert np.ptp(heights[30:]) == pytest.approx(2, abs=0.35)
    assert toy.last_mood is Mood.IDLE
    assert hold(world, IDLE, 180).count("murmur") == 1


@pytest.mark.parametrize("size", [1, 3, 8])
def test_a_slam_makes_him_warn_and_then_throw_any_size_as_high(size):
    world, _ = on_belly(size)
    slam(world)
    assert "act" not in hold(world, IDLE, 50)
    start = y_of(world)
    assert max(watch(world, IDLE, 70, y_of)) - start == pytest.approx(11, abs=0.8)


def test_he_throws_a_crate_and_a_crowd_but_no_jelly_that_holds_on():
    world, toy = on_belly(5, Crate(19, 5.6, 1), breath=0)
    burst(world)
    hold(world, IDLE, 45)
    toy.become(world, Mood.WARNING)
    hold(world, IDLE, 85)
    on_him = [jelly for jelly in world.jellies if 17 < jelly.centre.x < 25]
    assert len(on_him) > 2
    assert all(jelly.centre.y > 10 for jelly in on_him)
    assert world.toys[0].body.position.y > 10
    world, toy = on_belly(3)
    toy.become(world, Mood.WARNING)
    assert max(watch(world, STICK, 100, y_of)) < 8


@pytest.mark.parametrize(
    ("size", "way", "stirs"),
    [
        (2, "run", False),
        (4, "run", True),
        (8, "run", True),
        (8, "crawl", False),
        (8, "split", False),
    ],
)
def test_a_big_jelly_must_creep_or_split_to_cross(size, way, stirs):
    world, toy = on_belly(size, x=16, width=24)
    if way == "split":
        burst(world)
    until(world, replace(RIGHT, stick=way == "crawl"), lambda: x_of(world) > 28)
    assert (toy.mood is not Mood.IDLE) == stirs


@pytest.mark.parametrize("size", [1, 8])
def test_he_breathes_and_sneezes_shallowly_with_a_jelly_under_a_ceiling(size):
    height = 5 + round(size**0.5)
    world, toy = meet(level_from(room(height), things=(Giant(20, 1, breath=3, period=3),)), size)
    throw(world, (21, 5.1 + (height - 4) / 2))
    survives(world, toy, STICK, 120)
    toy.become(world, Mood.WARNING)
    survives(world, toy, STICK, 90)


def test_he_lies_on_a_planet_as_it_grows():
    world, toy = meet(PLACES["giant on a planet that grows"])
    hold(world, Command(grow=True), 160)
    planet = world.sky.planets[0]
    heights = np.hypot(*toy.puppet.soft.skin.T) - planet.radius
    assert planet.radius > 13
    assert (heights.min() > -0.2, (heights < 0.4).sum() > 15) == (True, True)


def test_on_a_short_shelf_he_is_smaller():
    world, toy = meet(
        level_from("S\n" + "#" * 4 + "." * 8 + "#" * 9 + "." * 9, things=(Giant(16.5, 1),))
    )
    hold(world, IDLE, 30)
    xs = toy.puppet.soft.skin[:, 0]
    assert 12 < xs.min() < xs.max() < 21
