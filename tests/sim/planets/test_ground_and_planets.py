"""An orbit level with `down = true`: the ground pulls everywhere but inside a planet's field."""

import dataclasses

import pytest
from pymunk import Vec2d

from game.level.things import Planet, Rock
from game.sim.build import build_world
from game.sim.command import IDLE
from game.sim.planets import gravity
from game.sim.planets.foresight import jelly_path
from tests.scenes import JUMP, RIGHT, height_of, hold, level_from, throw, watch, x_of, y_of

GROUND_PULL = 46
# Its field comes down to y = 4, which a full jump from the start gets into.
BALLOON = Planet(20.5, 13, 4, field=9, falloff="none")
THIN = Planet(20.5, 30, 4, field=6.5, falloff="none")


def sky_over_land(*things, down=True):
    level = level_from("." * 20 + "S\n" + "#" * 45 + "." * 15, things=things, down=down)
    world = build_world(dataclasses.replace(level, world="orbit"))
    hold(world, IDLE, 30)
    return world


def pull_on_a_rock(planet, at, down=True):
    world = sky_over_land(planet, Rock(*at), down=down)
    rock = world.toys[0].body
    rock.position, rock.velocity = at, (0, 0)
    world.physics.read()
    hold(world, IDLE, 1)
    assert tuple(gravity.field_at(world, Vec2d(*at))) == pytest.approx(rock.velocity * 60, abs=0.1)
    return tuple(rock.velocity * 60)


@pytest.mark.parametrize(
    ("planet", "at", "down", "pull"),
    [
        (THIN, (27.5, 30), True, (0, -GROUND_PULL)),
        (THIN, (26.5, 30), True, (-32, 0)),
        (THIN, (27.5, 30), False, (0, 0)),
        (Planet(20.5, 30, 4), (28.5, 30), True, (-8, -GROUND_PULL)),
    ],
    ids=["outside a field", "inside it", "with no down", "an endless field"],
)
def test_only_a_field_with_an_edge_shuts_out_the_ground(planet, at, down, pull):
    assert pull_on_a_rock(planet, at, down) == pytest.approx(pull, abs=0.1)


def test_a_jump_into_a_field_lands_upside_down_and_stays():
    world = sky_over_land(BALLOON)
    assert world.leader.planet is None
    hold(world, JUMP, 60)
    hold(world, IDLE, 120)
    assert world.leader.support
    assert world.leader.down.y == pytest.approx(1, abs=0.01)
    assert height_of(world) < 0.9


def test_running_right_round_a_planet_over_the_ground_never_drops_the_jelly():
    world = sky_over_land(THIN)
    throw(world, (20.5, 35))
    hold(world, IDLE, 20)
    places = watch(world, RIGHT, 200, lambda world: (height_of(world), y_of(world)))
    assert max(height for height, _ in places) < 1
    assert min(y for _, y in places) < THIN.y - THIN.radius


def test_a_jump_out_of_a_thin_field_falls_to_the_ground_along_the_dotted_line():
    world = sky_over_land(THIN)
    throw(world, (20.5, 25.2))
    hold(world, IDLE, 20)
    hold(world, JUMP, 14)
    assert world.leader.planet is None
    foreseen = jelly_path(world, world.leader, 12)[-1]
    hold(world, JUMP, 12)
    assert (world.leader.centre - (foreseen.real, foreseen.imag)).length < 0.25
    assert "die" not in hold(world, IDLE, 120)
    assert world.leader.support
    assert world.leader.down == (0, -1)
    assert y_of(world) < 2


def test_a_long_fall_outside_every_field_is_not_a_drift():
    world = sky_over_land(THIN)
    throw(world, (5, 200))
    assert "die" not in hold(world, IDLE, 450)
    assert y_of(world) < 2


def test_a_pit_still_kills_and_the_jelly_comes_back_upright():
    world = sky_over_land(THIN)
    throw(world, (52, 5))
    assert "die" in hold(world, IDLE, 90)
    assert x_of(world) == pytest.approx(20.5, abs=0.1)
    assert world.leader.down == (0, -1)
