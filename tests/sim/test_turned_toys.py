"""Toys on planets and curves, and toys that are given an angle."""

import itertools
import math

import pytest
import shapely
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pymunk import Vec2d

from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import Level
from game.level.things import (
    Beetle,
    Block,
    Bridge,
    Crate,
    Ledge,
    Mushroom,
    Planet,
    Platform,
    Raft,
    Seesaw,
    Swing,
)
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.planets.growth import set_radius
from game.sim.rules.surroundings import Surroundings
from game.sim.toys.block import broken_under
from game.sim.toys.siting import depth_to_ground
from game.sim.tuning import FIRM
from tests.scenes import (
    JUMP,
    MELT,
    RIGHT,
    cosmos,
    hold,
    is_crossed,
    plain,
    throw,
    unprotected,
    watch,
    world_from,
    x_of,
)

HOME = Planet(0, 0, 6, falloff="none")
CUBE = Shape(((-4, -4), (4, -4), (4, 4), (-4, 4)), field=6)
HILL = Shape(((12, 0), (12, 1), (21, 5), (30, 1), (30, 0)), smooth=True, corners=(1, 2, 4, 5))
RETRY = Command(retry=True)


def above(height, turn, aside=0.0):
    """Over the top of `HOME`, with the whole scene turned by that many degrees."""
    return Vec2d(aside, HOME.radius + height).rotated_degrees(turn)


def body_of(world, index=0):
    return world.toys[0].bodies[index]


def up_of(world):
    return Vec2d(0, 1).rotated(body_of(world).angle)


def poses(world, ticks):
    return watch(world, IDLE, ticks, lambda w: (body_of(w).position, up_of(w)))


def on_cube(*things, start=(0, -5)):
    return build_world(
        Level("T", "orbit", Grid(()), things, start=start, goal=(99, 0), shapes=(CUBE,))
    )


def dropped_on(*things, at, velocity=(0, 0), **options):
    world = unprotected(plain(60, things=things, settle=0, **options))
    throw(world, at, velocity)
    return world


def until(world, event, command=IDLE):
    assert any(event in hold(world, command, 1) for _ in range(90))


# A toy's kind, height and keys; where the jelly begins; its moves; and an event that must come.
SCENES = {
    "mushroom": (Mushroom, 0, {"bounce": 4}, (2.5, 0.5), [(IDLE, 35)], "bounce"),
    "stomp": (Beetle, 0, {"width": 1, "speed": 1}, (3, 0), [(IDLE, 40)], "bounce"),
    "sting": (Beetle, 0, {}, (-0.6, -4.2), [(RIGHT, 40)], "die"),
    "ledge": (Ledge, 2.5, {}, (0.8, 0), [(IDLE, 9), (JUMP, 45), (MELT, 30)], "land"),
    "block": (Block, 1, {"width": 4}, (6, 0), [(MELT, 35)], "break"),
    "platform": (Platform, 3, {}, (4.5, 1.5), [(IDLE, 35)], "land"),
    "seesaw": (Seesaw, 3, {}, (4.5, 2.5), [(IDLE, 40)], "land"),
    "bridge": (Bridge, 4, {"width": 6}, (5, 0), [(IDLE, 40)], "land"),
    "swing": (Swing, 9, {"length": 5}, (0.8, 0), [(IDLE, 60)], None),
    "crate": (Crate, 1.5, {}, (4.5, 0), [(IDLE, 40)], "land"),
}


def played(scene, turn):
    """The events, and all that moves at the end of each move, turned back upright."""
    kind, height, keys, (start_height, aside), moves, _ = SCENES[scene]
    toy = kind(*above(height, turn), **keys)
    world = unprotected(cosmos(HOME, toy, start=above(start_height, turn, aside), settle=0))
    events, places = set(), []
    for command, ticks in moves:
        events.update(hold(world, command, ticks))
        tips = (body.local_to_world((1, 0)) for body in world.toys[0].bodies)
        places += [place.rotated_degrees(-turn) for place in (world.leader.centre, *tips)]
    return events, places


@pytest.mark.parametrize("scene", SCENES)
@settings(max_examples=3)
@given(turn=st.floats(-180, 180))
@example(turn=180.0)
@example(turn=-73.0)
def test_a_scene_that_is_turned_round_a_planet_plays_as_the_upright_one(scene, turn):
    (events, places), (upright_events, upright_places) = played(scene, turn), played(scene, 0)
    assert SCENES[scene][-1] in events | {None}
    assert events == upright_events
    assert max(map(math.dist, places, upright_places)) < 0.3  # the beads do not start turned


def test_a_ledge_on_the_underside_bears_from_its_own_above_and_is_melted_through():
    _, places = played("ledge", 180)
    assert places[2].y - HOME.radius == pytest.approx(3.1, abs=0.3)
    assert places[4].y - HOME.radius < 1


def test_with_the_firm_body_a_toy_lies_level_unless_it_has_an_angle():
    things = HOME, Mushroom(6, 0), Block(-8, 0, angle=30), Beetle(0, -6)
    level = Level("T", "orbit", Grid(()), things, start=(0, 7), goal=(99, 0))
    world = build_world(level, FIRM)
    hold(world, IDLE, 20)
    assert [toy.body.angle for toy in world.toys] == [0, math.radians(30), 0]
    assert world.toys[2].body.position.y == pytest.approx(-5.45)


@pytest.mark.parametrize(("place", "degrees"), [((12, 0), -90), ((0, -15), 180), ((40, 0), 0)])
def test_with_no_pull_a_toy_takes_its_down_from_a_near_surface_or_lies_level(place, degrees):
    world = cosmos(Planet(0, 0, 5, field=8), Ledge(*place), settle=0)
    assert up_of(world) == pytest.approx(Vec2d(0, 1).rotated_degrees(degrees))


def test_a_neighbour_s_pull_tilts_neither_a_toy_on_land_nor_one_on_a_planet():
    land = plain(60, things=(Planet(40, 9, 4), Block(30, 2), Mushroom(26, 1)), settle=0)
    orbit = cosmos(HOME, Planet(14, 8, 5), Block(0, 7), Mushroom(0, -6), settle=0)
    for block, mushroom in (land.toys[::-1], orbit.toys[::-1]):
        assert block.body.angle == 0
        assert not mushroom.is_launcher


def test_a_beetle_walks_its_beat_round_a_planet():
    walk = poses(cosmos(HOME, Beetle(6.4, 0, 12, 8), angle=180, settle=0), 180)
    assert all(place == pytest.approx(up * 6.55, abs=0.01) for place, up in walk)
    bearings = [place.angle for place, _ in walk]
    assert (min(bearings), max(bearings)) == pytest.approx((-1, 1), abs=0.03)


def test_a_beetle_takes_the_corners_of_a_shaped_planet_smoothly():
    walk = poses(on_cube(Beetle(0, 4.3, 16, 4)), 240)
    assert all(0.3 < CUBE.polygon.distance(shapely.Point(place)) < 0.56 for place, _ in walk)
    assert (*walk[0][1], *walk[-1][1]) == pytest.approx((1, 0, -1, 0), abs=1e-6)
    for (place, up), (next_place, next_up) in itertools.pairwise(walk):
        assert (next_place - place).length < 0.15
        assert next_up.dot(up) > 0.98


@settings(max_examples=15)
@given(st.lists(st.floats(0.4, 1), min_size=3, max_size=9), st.floats(0.3, 7), st.booleans())
@example([1, 1, 1, 1], math.sqrt(2) / 8, False)  # one tile round
def test_a_beetle_keeps_to_a_planet_of_any_outline(radii, size, smooth):
    turn = math.tau / len(radii)
    points = tuple(Vec2d(size * radius, 0).rotated(turn * n) for n, radius in enumerate(radii))
    shape, beetle = Shape(points, smooth, field=4), Beetle(*points[0], 16)
    level = Level("T", "orbit", Grid(()), (beetle,), start=(0, 9), goal=(99, 0), shapes=(shape,))
    track = build_world(level).toys[0].track
    for foot, up, _ in (track.at(quarters / 4, 0) for quarters in range(65)):
        assert shape.polygon.exterior.distance(shapely.Point(foot)) < 0.25
        assert up.length == pytest.approx(1)


def test_a_beetle_follows_a_curved_hill():
    walk = poses(plain(things=(Beetle(21, 5.5, 12, 6),), shapes=(HILL,), settle=0), 120)
    for place, up in walk:
        assert HILL.polygon.exterior.distance(shapely.Point(place - up * 0.55)) < 0.05
    assert walk[0][1].x > 0.3
    assert walk[-1][1].x < -0.3


def test_a_beetle_walks_a_ramp_and_turns_back_at_a_wall_and_a_brink():
    rows = "\n".join(["S.#...../###....", "#######" + "#" * 5 + "..##"])
    walk = poses(world_from(rows, things=(Beetle(7, 1, 16, 8),), settle=0), 130)
    xs = [place.x for place, _ in walk]
    assert (min(xs), max(xs)) == pytest.approx((3.8, 11.2), abs=0.15)
    assert walk[xs.index(max(xs))][0].y == pytest.approx(2.55)
    assert min(up.x for _, up in walk) == pytest.approx(-math.sqrt(0.5), abs=0.01)


@pytest.mark.parametrize(
    ("beetle", "way"),
    [(Beetle(30, 1.4), 0), (Beetle(30, 6), 0), (Beetle(30, 1, angle=40), 40)],
    ids=["over level cells", "in the air", "askew"],
)
def test_a_beetle_that_stands_on_nothing_walks_straight(beetle, way):
    for place, _ in poses(plain(60, things=(beetle,), settle=0), 30):
        assert (place - (beetle.x, beetle.y)).rotated_degrees(-way).y == pytest.approx(0.55)


def test_a_beetle_on_a_ceiling_is_stomped_from_below_and_throws_the_jelly_down():
    rows = "\n".join(["#" * 9, *["." * 9] * 4, "....S....", "#" * 9])
    world = unprotected(world_from(rows, things=(Beetle(4.5, 6, 1, 0, 180),), settle=15))
    until(world, "bounce", JUMP)
    hold(world, IDLE, 4)
    assert world.leader.velocity.y < -15
    assert world.leader.alive


CARRIERS = {
    "spinning": Planet(0, 0, 6, spin=70, falloff="none"),
    "travelling": Planet(0, 0, 6, period=20, orbit_x=60, falloff="none"),
    "resized": Planet(0, 0, 6, 3, 9, falloff="none"),
}


@pytest.mark.parametrize("planet", CARRIERS)
@pytest.mark.parametrize("toy", [Mushroom(-6, 0), Mushroom(-6, 0, angle=90), Beetle(-6, 0, 1, 0)])
def test_what_stands_on_a_planet_rides_it_and_can_still_be_bounced_on(planet, toy):
    world = cosmos(CARRIERS[planet], toy, angle=0, settle=0)
    home = world.sky.planets[0]
    if home.resizable:
        set_radius(world, home, 8)
    world.tick += 600  # half an orbit, to 120 tiles from where it was put
    home.body.position, home.body.angle = (
        (120 if home.spec.period else 0, 0),
        home.body.angular_velocity * 10,
    )
    throw(world, home.body.local_to_world((home.radius + 1, 0)))
    hold(world, IDLE, 25)
    place = home.body.world_to_local(body_of(world).position)
    aside = 0.54 if isinstance(toy, Beetle) else 0  # it waits at the right end of its beat
    assert (place.x + home.radius, place.y) == pytest.approx((-0.52, aside), abs=0.04)
    assert up_of(world).dot(home.up_at(body_of(world).position)) > 0.999
    over = body_of(world).local_to_world((0, 2))
    throw(world, over, body_of(world).velocity_at_world_point(over))
    until(world, "bounce")


def test_a_mushroom_that_is_put_near_a_slope_stands_square_on_it():
    world = plain(things=(Mushroom(16, 2.6),), shapes=(HILL,), settle=0)
    seat = world.level.terrain.nearest_seat((16, 2.6), 1)
    assert up_of(world) == pytest.approx(seat.up, abs=0.03)
    assert body_of(world).position - up_of(world) / 2 == pytest.approx(seat.foot, abs=0.03)
    assert seat.up[0] < -0.3


@pytest.mark.parametrize("angle", [-15, 45, -90, 180])
@pytest.mark.parametrize("approach", [(0, -12), (5, -20)])
def test_a_mushroom_with_an_angle_throws_that_way_however_it_is_met(angle, approach):
    up, coming = Vec2d(0, 1).rotated_degrees(angle), Vec2d(*approach).rotated_degrees(angle)
    world = dropped_on(Mushroom(30, 20, 6, angle), at=up * 2.5 + (30, 20), velocity=coming)
    until(world, "bounce")
    assert "bounce" not in hold(world, IDLE, 18)
    thrown = up * math.sqrt(2 * 46 * 6) + (0, -46 * 0.3)
    assert world.leader.velocity == pytest.approx((thrown.x, max(-30, thrown.y)), abs=1.3)


def test_the_side_of_a_sideways_mushroom_can_be_stood_on():
    world = dropped_on(Mushroom(30, 5, angle=90), at=(29.5, 7.2))
    assert "bounce" not in hold(world, IDLE, 40)
    assert world.leader.support.body is body_of(world)


def test_a_jelly_that_has_been_flung_and_has_landed_brakes_in_the_air_again():
    world = dropped_on(Mushroom(30, 1, 2, -30), at=(31, 4))
    until(world, "bounce")
    until(world, "land")
    hold(world, RIGHT, 15)
    hold(world, JUMP, 28)
    assert world.leader.support is None
    assert abs(world.leader.velocity.x) < 0.5


@pytest.mark.parametrize("gap", [2, 3, 4.5])
@pytest.mark.parametrize("command", [IDLE, MELT])
def test_the_strongest_launcher_throws_nothing_through_a_thin_wall(gap, command):
    rows = "\n".join(["." * 12 + "#..."] * 12 + ["S" + "." * 11 + "#...", "#" * 16])
    world = world_from(rows, things=(Mushroom(11 - gap, 5, 15, -90),), settle=0)
    throw(world, (13 - gap, 5), (-10, 0))
    until(world, "bounce", command)
    assert max(watch(world, command, 60, x_of)) < 12
    assert not world.progress.deaths
    assert not is_crossed(world)


@pytest.mark.parametrize("angle", [20, 45, 90, 160])
def test_a_turned_block_breaks_under_a_slam_and_bears_a_plain_fall(angle):
    for command in (MELT, IDLE):
        world = dropped_on(Block(30, 6, 5, 3, angle), at=(30, 13))
        assert ("break" in hold(world, command, 35)) == command.melt


def test_a_turned_platform_travels_along_the_level_s_axes():
    world = plain(60, things=(Platform(30, 6, dx=6, period=2, angle=90),), settle=60)
    assert (*body_of(world).position, *up_of(world)) == pytest.approx((36, 6, -1, 0))


def test_a_seesaw_comes_back_to_its_angle():
    world = dropped_on(Seesaw(30, 6, angle=-20), at=(27, 9))
    assert max(watch(world, IDLE, 40, lambda w: body_of(w).angle)) > math.radians(-10)
    throw(world, (5, 2))
    hold(world, IDLE, 150)
    assert body_of(world).angle == pytest.approx(math.radians(-20), abs=0.05)


def test_a_seesaw_s_post_reaches_the_real_ground():
    worlds = (
        plain(things=(Seesaw(21, 8, angle=30),), shapes=(HILL,), settle=0),
        cosmos(HOME, Seesaw(*above(3, 130)), settle=0),
        on_cube(Seesaw(7, 1)),
    )
    depths = [depth_to_ground(world, world.toys[0].plumb, 40) for world in worlds]
    assert depths == pytest.approx([3, 3, 3], abs=0.01)


@pytest.mark.parametrize("angle", [25, 205])
def test_a_sloping_bridge_sags_downward(angle):
    world = plain(60, things=(Bridge(30, 9, 9, angle=angle),), settle=0)
    assert all(y < 8.4 for y in watch(world, IDLE, 40, lambda w: body_of(w, 4).position.y))


def test_a_swing_over_a_small_planet_keeps_its_reach():
    world = cosmos(Planet(0, 0, 4), Swing(-12, 0, 6, 40), angle=0, settle=400)
    sides = watch(world, IDLE, 200, lambda w: (body_of(w).position - (-12, 0)).angle_degrees)
    assert (min(sides), max(sides)) == pytest.approx((-40, 40), abs=2)


@pytest.mark.parametrize("planet", CARRIERS)
def test_a_retry_puts_a_crate_back_upright_on_its_planet(planet):
    world = cosmos(CARRIERS[planet], Crate(*above(1, 120)), angle=0, settle=40)
    home = world.sky.planets[0]
    if home.resizable:
        set_radius(world, home, 8)
    body_of(world).position, body_of(world).angle = home.body.local_to_world((0, -12)), 0.5
    hold(world, RETRY, 1)
    until(world, "respawn")
    place = home.body.world_to_local(body_of(world).position)
    assert place == pytest.approx(above(1 + home.radius - 6, 120), abs=0.05)
    assert up_of(world).dot(home.up_at(body_of(world).position)) > 0.999


@pytest.mark.parametrize("period", [0, 40])
def test_a_moored_raft_drifts_home_round_an_ocean(period):
    planet = Planet(0, 0, 4, ocean=3, period=period, orbit_y=period / 2)
    world = cosmos(planet, Raft(7.2, 0, 3, moored=True), angle=180, settle=0)
    body_of(world).position, body_of(world).angle = (0, 7.2), 0
    home = world.sky.planets[0]
    offsets = watch(world, IDLE, 240, lambda w: body_of(w).position - home.centre)
    assert all(6.3 < offset.length < 8 for offset in offsets)
    assert offsets[-1] == pytest.approx((7.1, 0), abs=0.4)


def test_a_broken_block_is_under_a_place_by_its_own_down_and_not_through_the_ground():
    lid = Shape(((38, 4), (42, 4), (42, 5), (38, 5)))
    land = plain(things=(Block(30, 2), Block(40, 2)), shapes=(lid,), settle=0)
    orbit = cosmos(HOME, Block(7, 0), Block(-7, 0), settle=0)
    for toy in (*land.toys, *orbit.toys):
        toy.is_broken = True
    assert broken_under(land, Vec2d(30, 6)) == land.toys[:1]
    assert broken_under(land, Vec2d(40, 6)) == []
    assert broken_under(orbit, Vec2d(9, 0)) == orbit.toys[:1]


def test_a_returning_jelly_is_kept_out_of_a_beetle_s_curved_beat_and_no_more():
    world = cosmos(HOME, Beetle(*above(0, 45), 12), angle=-90, settle=0)
    surroundings = Surroundings(world, world.leader, above(1, 45))
    sheltered = [surroundings.is_sheltered(above(1, 45 + turn)) for turn in (-85, -55, 0, 55, 85)]
    assert sheltered == [True, False, False, False, True]
