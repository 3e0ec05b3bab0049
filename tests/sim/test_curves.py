"""The jelly on ground of any outline."""

import math

import numpy as np
import pytest
from pymunk import Vec2d

from game.level.generator.generate import generate
from game.level.generator.hills import rolling_hills
from game.level.ground.shapes import Shape
from game.level.model import LENGTHS, Recipe
from game.level.things import Crate, Rock
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.physics import strips
from game.sim.tuning import TODAY
from tests.scenes import (
    LEFT,
    MELT,
    RIGHT,
    hold,
    level_from,
    speed_of,
    throw,
    watch,
    world_from,
    x_of,
    y_of,
)
from tests.sim.curves import box, disc, half_pipe, loop, shaped, waves

SLIDE, CRAWL = Command(x=1, melt=True), Command(x=1, stick=True)
each_size = pytest.mark.parametrize("size", [1, 3, 8])


def is_aloft(world):
    return world.leader.support is None


@each_size
@pytest.mark.parametrize(("height", "half_length"), [(3, 9), (6, 12), (2, 6)])
def test_it_runs_over_hills_at_full_speed_and_never_hops(size, height, half_length):
    world = shaped(*waves(height, half_length), start=(3, 13), size=size)
    hold(world, RIGHT, 20)
    speeds, aloft = zip(
        *watch(world, RIGHT, 240, lambda w: (speed_of(w), is_aloft(w))), strict=True
    )
    assert min(speeds) > 9.5
    assert not any(aloft)


@pytest.mark.parametrize("command", [RIGHT, SLIDE, CRAWL])
@pytest.mark.parametrize("gap", [-1, 0, 1e-7, 0.03])
def test_there_is_no_seam_between_cells_and_shapes_or_between_chunks(command, gap):
    shapes = box(20 + gap, 0, 33, 2), box(33 + gap, 0.5, 50 - gap, 2)
    floor = "#" * 20 + "." * 30 + "#" * 30
    world = world_from(f"..S\n{floor}\n{floor}", shapes=shapes)
    hold(world, command, 60)
    speeds = watch(world, command, 280 if command is RIGHT else 480, lambda w: w.leader.velocity.x)
    assert x_of(world) > 52
    assert min(speeds) > 0.98 * max(speeds)


def test_a_crate_slides_over_the_joins_of_a_curve_as_over_one_slope():
    def slide(slope):
        world = shaped(slope, start=(190, 60), things=(Crate(10, 47.3, size=1),), settle=0)
        world.toys[0].body.angle = -math.pi / 4
        for shape in world.toys[0].body.shapes:
            shape.friction = 0
        hold(world, IDLE, 70)
        return world.toys[0].body.velocity.length

    line = [(x / 2, 56.5 - x / 2) for x in range(110)]
    bowed = [(x, y - 0.2 * math.sin(x / 17)) for x, y in line]
    straight, curved = (slide(Shape((*points, (0, 0)))) for points in (line, bowed))
    assert curved == pytest.approx(straight, rel=0.02)
    assert straight > 35


@each_size
def test_it_keeps_its_speed_through_a_dip(size):
    def speed_after(depth):
        heights = [12] * 5 + [12 - depth * 0.6, 12 - depth, 12 - depth * 0.6] + [12] * 20
        world = shaped(*rolling_hills(heights, 5), start=(3, 13), size=size)
        hold(world, MELT, 30)
        throw(world, (12, y_of(world)), (25, 0))
        while x_of(world) < 60 and world.leader.velocity.x > 0:
            hold(world, MELT, 1)
        return world.leader.velocity.x

    assert speed_after(2) > 0.93 * speed_after(0)


@each_size
@pytest.mark.parametrize("floor", [0, 8])
@pytest.mark.parametrize("run_up", [SLIDE, RIGHT])
def test_a_melted_slide_climbs_most_of_the_way_out_of_a_half_pipe(size, floor, run_up):
    world = shaped(*half_pipe(8, floor), start=(24, 21), size=size)
    while x_of(world) < 28:
        hold(world, run_up, 1)
    while y_of(world) > 14:
        hold(world, SLIDE, 1)
    peak = max(watch(world, MELT, 70, y_of))
    assert 0.7 < (peak - 12) / 8 < 1.25


def test_a_long_fall_into_a_bowl_becomes_speed_and_a_jump_in_one_does_not():
    def fastest_after_landing(height):
        world = shaped(*half_pipe(8), start=(34, height), settle=0)
        while is_aloft(world):
            hold(world, IDLE, 1)
        return max(watch(world, IDLE, 10, lambda w: w.leader.velocity.x))

    assert fastest_after_landing(26) > 22
    assert fastest_after_landing(17) < 8


def test_a_puddle_left_in_a_bowl_comes_to_rest():
    world = shaped(*half_pipe(4), start=(31.5, 19.5), settle=0)
    hold(world, MELT, 1200)
    assert max(watch(world, MELT, 60, speed_of)) < 1


def turned_in_loop(world, command, radius, ticks):
    """Degrees round the loop from its foot, for as long as it is held."""
    most = 0
    for _ in range(ticks):
        hold(world, command, 1)
        offset = world.leader.centre - (60, 5 + radius)
        if is_aloft(world) and most > 30:
            break
        if offset.x > 0 or most:
            most = max(most, (offset.angle_degrees + 90) % 360 if offset.y > 0 else 1)
    return most


@each_size
@pytest.mark.parametrize(("speed", "gets_round"), [(20, False), (32, True)])
def test_it_goes_round_a_loop_only_if_it_is_fast_enough(size, speed, gets_round):
    world = shaped(*loop(5), start=(30, 6), size=size)
    throw(world, (54, y_of(world)), (speed, 0))
    turned = turned_in_loop(world, RIGHT, 5, 90)
    assert turned > 250 if gets_round else 90 < turned < 170


@each_size
def test_it_crawls_round_a_loop(size):
    world = shaped(*loop(6), start=(56, 6), size=size)
    assert turned_in_loop(world, CRAWL, 6, 300) > 260


@each_size
def test_it_crawls_all_round_a_lumpy_boulder(size):
    lumps = [(50, 30), (56, 32), (61, 29), (60, 23), (55, 24), (53, 19), (46, 20), (47, 25)]
    world = shaped(Shape(tuple(lumps), smooth=True), start=(56, 33.5), size=size, settle=0)
    hold(world, Command(stick=True), 30)
    ups = watch(world, CRAWL, 620, lambda w: w.leader.stuck and w.leader.support.normal.angle)
    assert all(up is not False for up in ups)
    assert np.ptp(np.unwrap(ups)) > math.tau


@each_size
def test_it_flies_off_a_lip_along_the_ramp(size):
    ramp = Shape(((20, 5), (26, 6), (31, 9), (31, 1), (20, 1)), True, (1, 3, 4, 5))
    world = shaped(box(0, 0, 200, 5), ramp, start=(12, 6), size=size)
    hold(world, RIGHT, 20)
    while not is_aloft(world):
        hold(world, RIGHT, 1)
    assert x_of(world) > 29.5
    assert world.leader.velocity.y > 5
    assert speed_of(world) > 9


def test_it_slides_back_from_a_wall_that_a_curve_led_it_up():
    world = shaped(*half_pipe(8), start=(38, 13))
    heights = watch(world, RIGHT, 300, y_of)
    assert 15 < max(heights) < 18.5
    assert min(heights[120:]) < max(heights) - 1


def test_it_never_hangs_on_a_slope_just_too_steep_to_stand_on():
    world = shaped(box(0, 0, 200, 5), Shape(((20, 5), (40, 31), (40, 5))), start=(29, 19), settle=0)
    heights = watch(world, RIGHT, 150, y_of)
    assert min(heights) < 8


def wall_at(degrees):
    """One tile thick, through the middle of the map."""
    corners = (
        Vec2d(x, y).rotated_degrees(degrees) for x, y in ((0, -20), (1, -20), (1, 20), (0, 20))
    )
    return Shape(tuple(corner + (100, 50) for corner in corners))


@each_size
@pytest.mark.parametrize("command", [IDLE, MELT])
@pytest.mark.parametrize("degrees", [0, 37, 90, 200, 270])
def test_no_jelly_passes_through_a_thin_wall_at_40_tiles_a_second(size, command, degrees):
    way = Vec2d(1, 0).rotated_degrees(degrees)
    world = shaped(wall_at(degrees), start=(20, 90), size=size, settle=0)
    hold(world, command, 10)
    for slant in (0, 35):
        throw(
            world,
            (100, 50) - way * (2 * math.sqrt(size) + slant / 99),
            way.rotated_degrees(slant) * 40,
        )
        world.ground.cover(world.leader.centre)
        depths = watch(world, command, 25, lambda w: ((w.leader.body.ring - (100, 50)) @ way).max())
        assert -0.7 < max(depths) < 0.5
        assert depths[-1] < 0


@pytest.mark.parametrize("wall", [wall_at(0), wall_at(37), wall_at(270)])
def test_no_rock_does_either(wall):
    way = (Vec2d(*wall.points[1]) - wall.points[0]).normalized()
    places = [(100, 50) - way * (2 + n / 23) + way.perpendicular() * 2 * (n - 4) for n in range(8)]
    rocks = tuple(Rock(*at, 0.1 + n % 2 * 0.4, *(way * 40)) for n, at in enumerate(places))
    world = shaped(wall, start=(95, 80), things=rocks, settle=20)
    assert all((toy.body.position - (100, 50)).dot(way) < 0 for toy in world.toys)


def test_loose_things_that_begin_in_the_ground_come_out_on_top():
    things = Rock(40, 3.6), Crate(30, 3.65), Crate(20, 2)
    world = shaped(box(0, 0, 200, 4), start=(5, 5), things=things, settle=60)
    assert [toy.body.position.y for toy in world.toys] == pytest.approx([4.5, 5, 5], abs=0.05)


def test_it_can_pull_itself_off_a_slick_tip_that_it_hangs_over():
    ramp = Shape(((10, 0), (20, 6.5), (20, 0)), surface="slick")
    world = shaped(box(0, -1, 200, 0.1), ramp, start=(19.8, 7.5), settle=120)
    assert y_of(world) > 6
    hold(world, LEFT, 45)
    assert x_of(world) < 18


def test_a_plank_far_thinner_than_a_tile_still_bears_it():
    world = shaped(box(10, 5, 30, 5.2), start=(20, 8), settle=90)
    assert 5.6 < y_of(world) < 6


def test_slick_shapes_give_no_hold_and_rock_laid_over_slick_cells_does():
    def climbs(cell, *shapes):
        world = world_from(f"......{cell * 4}\n" * 9 + "..S\n" + "#" * 10, shapes=shapes)
        return max(watch(world, CRAWL, 120, y_of)) > 5

    assert climbs(".", box(6, 0, 10, 11))
    assert not climbs(".", box(6, 0, 10, 11, surface="slick"))
    assert climbs("=", box(5.5, 0, 10, 11))
    assert not climbs(".", box(4, 0, 10, 11), box(0, 1, 6, 12, cut=True, surface="slick"))


def test_spikes_and_flags_sit_on_a_slope_that_misses_their_cells():
    hill = Shape(((0, 0), (0, 1.6), (40, 9.6), (40, 0)))
    world = world_from(
        "\n".join([*["." * 40] * 4, "." * 20 + "^", "." * 10 + "C", "", "..S", "", "."]),
        shapes=(hill,),
    )
    events = hold(world, RIGHT, 150)
    assert events.index("checkpoint") < events.index("die") < events.index("respawn")
    hold(world, Command(retry=True), 1)
    hold(world, IDLE, 90)
    assert x_of(world) == pytest.approx(10.5, abs=0.4)
    assert world.leader.support


def test_only_the_ground_near_bodies_is_in_the_space():
    long, short = (shaped(*waves(3, 9, n), start=(3, 13), width=n) for n in (3000, 100))
    assert len(long.physics.space.shapes) == len(short.physics.space.shapes)
    counts = []
    for x in range(100, 2900, 50):
        throw(long, (x, 17))
        hold(long, IDLE, 4)
        counts.append(len(long.physics.space.shapes))
    assert max(counts[28:]) < 1.2 * max(counts[:28])
    hold(long, IDLE, 60)
    assert long.leader.support


def test_a_rock_far_from_the_jelly_has_ground_under_it():
    world = shaped(*waves(3, 9, 600), start=(3, 13), things=(Rock(500, 17),), width=600, settle=200)
    assert 12 < world.toys[0].body.position.y < 16


def test_rocks_all_over_a_long_level_wait_for_their_ground_and_then_land_on_it():
    rocks = tuple(Rock(x, 22) for x in range(20, 2900, 15))
    world = shaped(*waves(3, 9, 3000), start=(3, 13), things=rocks, width=3000, settle=90)
    assert len(world.physics.space.shapes) < 1000
    far = world.toys[100].body
    assert far.position.y == 22
    throw(world, (far.position.x - 5, 18))
    hold(world, IDLE, 120)
    assert 12 < far.position.y < 16


def test_a_map_of_very_many_strips_is_built_in_chunks_too():
    rows = ["..S", "#" * 400, *["#." * 200, ".#" * 200] * 35]
    world = build_world(level_from("\n".join(rows)))
    hold(world, RIGHT, 120)
    assert len(world.physics.space.shapes) < 3000
    assert (x_of(world), y_of(world)) == pytest.approx((22, 71.6), abs=0.7)


def test_the_longest_seeds_keep_the_strips_on_which_their_routes_were_proved():
    for world in ("meadow", "lagoon"):
        level = generate(Recipe("a", world, difficulty=5, length=LENGTHS[-1]))
        assert strips.count(level.terrain) < TODAY.ground.most_strips / 1.5
        assert level.grid.height < TODAY.ground.most_rows


def test_a_ball_cut_from_the_cells_is_air():
    world = world_from(
        "." * 10 + "S\n" + ("#" * 21 + "\n") * 8, shapes=(disc(10.5, 8, 4, cut=True),)
    )
    hold(world, IDLE, 60)
    assert y_of(world) == pytest.approx(4.6, abs=0.15)
