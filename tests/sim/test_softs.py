"""Soft things by themselves: their shape, their weight, their rest and their sleep."""

import math

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from pymunk import Vec2d

from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import Level
from game.level.softs.mould import mould_of
from game.level.softs.soft import Soft
from game.level.things import Block, Crate, Kin, Planet, Platform, Rock
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.softbody.body import Anchor
from game.sim.softs.placing import put_at
from game.sim.softs.repairs import repair_softs
from tests.roaming import troubles
from tests.scenes import MELT, hold, throw, watch
from tests.sim.softs import among, ball, hill, horseshoe, leaf, slab, stalk, star, trampoline

FREE = {
    "ball": ball(20, 7, 2),
    "slab": slab(18, 6, 23, 7.5),
    "wedge, clockwise": Soft(((18, 6), (20, 9), (22, 6))),
    "horseshoe": horseshoe(20, 7, firmness=0.7),
    "star": star(20, 7),
    "slack": ball(20, 7, 2, firmness=0),
    "heavy": ball(20, 7, 2, density=20, firmness=1),
}
POND = "...S\n" + ("#" * 10 + "~" * 20 + "#" * 4 + "\n") * 8 + "#" * 34  # its surface is at 9


def widths(soft):
    """The distance between each pair of beads, which no turn or shift changes."""
    return np.linalg.norm(soft.ring[:, None] - soft.ring, axis=2)


def area_of(soft):
    return shapely.Polygon(soft.skin).area


def sleeps_within(world, ticks):
    return any(watch(world, IDLE, ticks, lambda w: not w.softs.awake)[10:])


@pytest.mark.parametrize("name", FREE)
def test_any_outline_is_squashed_by_a_fall_and_then_sleeps_on_the_ground_in_its_own_shape(name):
    world = among(FREE[name], settle=0)
    (soft,) = world.softs
    resting = widths(soft)
    strains = watch(world, IDLE, 90, lambda _: np.abs(widths(soft) - resting).max())
    assert sleeps_within(world, 480)
    strain = np.abs(widths(soft) - resting).max()
    assert max(strains) > 1.5 * strain
    assert strain < 0.3 * resting.max()
    assert area_of(soft) == pytest.approx(FREE[name].polygon.area, rel=0.15)
    assert soft.skin[:, 1].min() == pytest.approx(1, abs=0.08)
    ring = soft.ring.copy()
    hold(world, IDLE, 60)
    assert np.array_equal(soft.ring, ring)


@settings(max_examples=40)
@given(st.lists(st.floats(0.4, 6), min_size=3, max_size=14), st.booleans())
def test_the_beads_of_any_outline_make_a_plain_ring_that_lies_along_it(radii, is_clockwise):
    turn = math.tau / len(radii) * (-1 if is_clockwise else 1)
    points = tuple(
        tuple(Vec2d(radius + 0.4, 0).rotated(turn * n)) for n, radius in enumerate(radii)
    )
    soft = Soft(points)
    ring = shapely.LinearRing(mould_of(soft).ring)
    assert ring.is_simple
    assert ring.is_ccw
    assert shapely.distance(shapely.points(ring.coords), soft.polygon.exterior).max() < 0.8


@pytest.mark.parametrize("spec", [hill(20), leaf(15, 6), stalk(20), trampoline(20, 5)])
def test_a_held_body_keeps_the_pose_that_was_drawn_and_its_pins_never_move(spec):
    world = among(spec, size=8)
    (soft,) = world.softs
    held = list(soft.mould.held)
    assert not soft.is_awake
    assert all(shapely.Polygon(soft.skin).distance(shapely.Point(pin)) < 0.3 for pin in spec.pins)
    throw(world, (20, 16), (0, -20))
    moved = watch(world, MELT, 60, lambda _: np.abs(soft.ring - soft.mould.ring).max(axis=1))
    assert np.max(moved) > 1
    assert np.max(moved, axis=0)[held].max() == 0
    throw(world, (45, 4))
    assert sleeps_within(world, 360)
    assert np.abs(soft.ring - soft.mould.ring).max() < 0.05


def test_a_pin_that_is_drawn_in_the_ground_roots_its_body():
    sunk = Soft(((24, 1), (36, 1), (34, 6), (26, 6)), pins=((30, 1),))
    (soft,) = among(sunk, picture="...S\n" + ("#" * 50 + "\n") * 2).softs
    assert np.ptp(soft.ring[list(soft.mould.held), 0]) > 10
    assert soft.is_as_made


def test_one_pin_is_a_pivot():
    world = among(ball(20, 10, 1.5, pins=((18.5, 10),)))
    assert sleeps_within(world, 900)
    x, y = world.softs.all[0].centre
    assert (x, y) == pytest.approx((18.7, 8.5), abs=0.4)


@pytest.mark.parametrize("density", [0.25, 0.5, 0.8])
@pytest.mark.parametrize("make", [lambda **k: ball(20, 11, 2, **k), lambda **k: star(20, 12, **k)])
def test_it_floats_by_its_real_area(make, density):
    world = among(make(density=density, firmness=0.8), picture=POND, settle=420)
    area = shapely.Polygon(world.softs.all[0].skin)
    under = area.intersection(shapely.box(0, 0, 40, 9)).area / area.area
    assert under == pytest.approx(density, abs=0.05)


def test_one_that_floats_sleeps_on_calm_water_and_a_splash_wakes_it():
    world = among(slab(22, 9, 27, 10.5, density=0.4), picture=POND)
    assert sleeps_within(world, 1500)
    throw(world, (12, 12), (0, -15))
    assert any(watch(world, IDLE, 40, lambda w: w.softs.awake != []))


def test_a_dense_one_sinks_and_a_light_one_rises_through_the_air():
    world = among(ball(20, 11, 1.5, density=3), ball(12, 12, 1.5, density=0.02), picture=POND)
    hold(world, IDLE, 120)
    dense, light = world.softs
    assert dense.centre.y < 2.7
    assert light.centre.y > 22


def test_it_falls_toward_a_planet_and_rests_there():
    level = Level("Test", "orbit", Grid(()), (Planet(0, 0, 5),), start=(0, 6), goal=(999, 0))
    world = build_world(Level(**vars(level) | {"softs": (ball(-4, -10, 1.5),)}))
    assert sleeps_within(world, 600)
    (soft,) = world.softs
    assert soft.centre.length == pytest.approx(6.3, abs=0.25)
    assert soft.centre.angle == pytest.approx(Vec2d(-4, -10).angle, abs=0.15)


def test_a_growing_planet_lifts_a_free_one_and_stops_at_one_that_is_held():
    softs, planet = (ball(-5.6, 0, 1.5), trampoline(0, -7)), Planet(0, 0, 4, 3, 12)
    level = Level("Test", "orbit", Grid(()), (planet,), start=(0, 5), goal=(99, 0), softs=softs)
    world = build_world(level)
    assert not any(watch(world, Command(grow=True), 240, lambda w: list(troubles(w))))
    assert world.sky.planets[0].radius == pytest.approx(7, abs=0.2)
    assert world.softs.all[0].centre.length > 7.7


def test_a_heap_comes_to_rest_with_none_inside_another():
    pit = "S.....#........#\n" + "......#........#\n" * 5 + "#" * 16
    softs = [ball(9.2 + 3.5 * (n % 2) + 0.1 * n, 3 + 3.3 * (n // 2), 1.5) for n in range(6)]
    world = among(*softs, picture=pit, settle=0)
    assert not any(watch(world, IDLE, 120, lambda w: list(troubles(w))))
    assert sleeps_within(world, 900)
    assert max(soft.centre.y for soft in world.softs) > 4.5


def test_a_crate_dents_a_hill_and_rests_on_it_asleep_or_awake():
    world = among(hill(20), things=(Crate(20, 9, density=0.8),))
    (crate,) = world.toys
    assert sleeps_within(world, 600)
    height = crate.center_y
    assert 4.3 < height < 5.3
    assert not any(watch(world, IDLE, 120, lambda w: w.softs.awake != []))
    assert crate.center_y == pytest.approx(height, abs=0.02)


def test_a_sleeper_is_woken_by_a_rock_and_by_a_platform():
    struck = among(slab(20, 1, 22, 3), things=(Rock(21, 140, 1),), settle=140)
    lifted = among(slab(20, 1, 22, 3), things=(Platform(10, 2, dx=14, period=30),), settle=140)
    for world, ticks in (struck, 100), (lifted, 600):
        (soft,) = world.softs
        ring = soft.ring.copy()
        rings = watch(world, IDLE, ticks, lambda world: world.softs.of_level[0].ring.copy())
        assert np.abs(np.array(rings) - ring).max() > 0.4


def test_one_that_sleeps_on_a_block_falls_when_that_breaks():
    world = among(slab(24, 3, 26, 5), things=(Block(20, 2, width=14),), picture=".S\n" + "#" * 40)
    assert sleeps_within(world, 300)
    throw(world, (15, 14))
    assert "break" in hold(world, MELT, 90)
    assert world.softs.all[0].centre.y < 2.3


def test_far_ones_take_no_part_in_the_engine_and_fall_when_the_jelly_comes():
    world = among(*(ball(70 + 5 * n, 6, 2) for n in range(30)), picture="...S\n" + "#" * 230)
    assert world.physics.body_count == among().physics.body_count
    throw(world, (60, 2))
    hold(world, IDLE, 60)
    first, *_, last = world.softs
    assert first.centre.y < 3
    assert last.centre.y == pytest.approx(6)


def test_only_the_nearest_are_awake_and_the_rest_get_their_turn():
    softs = [ball(8 + 1.5 * (n % 25), 2 + 4 * (n // 25), 0.5) for n in range(25)]
    softs += [ball(8.5 + 1.5 * n, 4, 0.5, pins=((8.5 + 1.5 * n, 4.5),)) for n in range(25)]
    softs += [ball(8.5 + 1.5 * n, 7, 0.5, pins=((8.5 + 1.5 * n, 7.5),)) for n in range(25)]
    world = among(*softs, settle=0)
    assert max(watch(world, IDLE, 150, lambda w: len(w.softs.awake))) == 64
    assert not any(soft.is_as_made for soft in world.softs)


def test_a_return_puts_them_back_and_one_that_is_pushed_out_of_the_level_comes_back():
    world = among(ball(12, 6, 1.5), ball(25, 6, 1.5), picture="...S\n" + "#" * 20 + "." * 10)
    resting, falling = world.softs
    falling.touched_at = world.tick
    assert hold(world, IDLE, 180).count("recall") == 1  # and then nobody has touched it
    assert resting.centre.y < 3
    hold(world, Command(retry=True), 1)
    while "respawn" not in hold(world, IDLE, 1):
        pass
    assert resting.centre.y == pytest.approx(6, abs=0.05)


def test_the_same_commands_give_the_same_rings_to_the_bit():
    def rings():
        world = among(hill(14), ball(14, 8, 1.5), star(15, 14), leaf(22, 4))
        hold(world, Command(x=1, jump=True), 150)
        return b"".join(soft.ring.tobytes() for soft in world.softs)

    assert rings() == rings()


@pytest.mark.parametrize("press", [Platform(20.5, 6, 8, dy=-4), Crate(20.5, 12, 4, density=8)])
def test_one_that_is_crushed_is_never_left_through_a_thin_floor(press):
    world = among(slab(19, 1, 22, 4), things=(press,))
    lowest = watch(world, IDLE, 360, lambda w: w.softs.all[0].ring[:, 1].min())
    assert sum(height < 1 for height in lowest) < 30
    assert lowest[-1] > 1


def test_it_rides_the_slowest_platform():
    platform = Platform(20, 5, 6, dy=-3, period=600, phase=0.25)
    world = among(slab(19, 4, 21, 6), things=(platform,), settle=900)
    assert world.softs.all[0].skin[:, 1].min() == pytest.approx(world.toys[0].top, abs=0.08)


def test_a_ball_stops_on_a_gentle_slope():
    slope = Shape(((0, 0), (60, 0), (60, 1), (0, 5)))
    world = among(ball(20, 5.8, 2), picture="S\n" + "." * 60 + "\n" * 7 + "#" * 60, shapes=(slope,))
    assert sleeps_within(world, 600)
    assert world.softs.all[0].centre.x < 22


@pytest.mark.parametrize(("length", "thickness"), [(8, 0.5), (12, 0.5), (12, 0.6), (20, 0.8)])
def test_two_pins_at_one_end_of_a_thin_plank_are_never_one(length, thickness):
    assert len(mould_of(slab(0, 0, length, thickness, pins=((0, 0), (0, thickness)))).held) == 2


def test_the_skin_reaches_a_pin_on_a_sharp_corner():
    corners = (10, 5), (24, 5), (17, 8)
    skin = shapely.LinearRing(among(Soft(corners, pins=corners)).softs.all[0].skin)
    assert shapely.distance(skin, shapely.points(corners)).max() < 0.2


def test_a_lost_jelly_that_one_has_rolled_over_while_it_was_paused_is_not_left_inside():
    world = among(ball(70, 3.5, 2.5), things=(Kin(80, 2),), settle=90)
    (kin,), (soft,) = world.paused_kin, world.softs
    put_at(world, soft, Anchor(Vec2d(80.3, 3.4)))
    throw(world, (28, 2))
    assert not any(
        watch(world, IDLE, 30, lambda _: kin in world.jellies and soft.holds(kin.centre))
    )
    assert kin in world.jellies


def test_one_that_is_put_back_where_a_lost_jelly_now_lies_does_not_close_over_it():
    world = among(ball(20, 3.5, 2.5), things=(Kin(30, 2),))
    (soft,), (kin,) = world.softs, world.lost_kin
    put_at(world, soft, Anchor(Vec2d(40, 3.5)))
    kin.body.place(Vec2d(20.5, 2))
    hold(world, Command(retry=True), 1)
    assert not any(watch(world, IDLE, 60, lambda _: soft.holds(kin.centre)))
    assert soft.centre.x < 25


def repaired(world):
    world.physics.read()
    world.tick += world.tick % 2
    before = {name for name, _ in troubles(world)}
    repair_softs(world)
    return before, {name for name, _ in troubles(world)}


def test_whatever_is_forced_through_a_skin_is_put_right():
    world = among(ball(9, 3, 2), ball(9, 8, 2), things=(Rock(40, 2),), settle=8)
    lower, upper = world.softs
    beads = lower.body.beads
    beads[8].body.position, beads[11].body.position = (
        beads[11].body.position,
        beads[8].body.position,
    )
    assert repaired(world) == ({"soft tangle"}, set())
    beads[0].body.position -= (0, 0.6)
    assert repaired(world) == ({"soft buried"}, set())
    upper.body.shift(lower.centre - upper.centre + (0.5, 2))
    assert repaired(world) == ({"soft inside"}, set())
    world.toys[0].body.position = lower.centre + (0.5, 0)
    assert repaired(world) == ({"soft inside"}, set())
    throw(world, lower.centre)
    assert repaired(world) == ({"swallowed", "inside a soft"}, set())
