"""What can be checked by looking at a level, without playing it."""

import functools
import itertools
import math

import pytest
from pymunk import Vec2d

from game.level.generator import chain, signposts, sketch
from game.level.generator.generate import generate
from game.level.generator.set_pieces.catalogue import PIECES
from game.level.grid import Cell
from game.level.model import DIFFICULTIES, Recipe
from game.level.things import Gem, Hint, Planet, Platform, Sign, Swing
from game.render.ui.prompts import prompt_width
from game.sim.build import build_world
from game.sim.command import IDLE
from game.sim.jelly.jumping import full_jump_height
from game.sim.tuning import Tuning
from tests.level.generator.escapes import traps
from tests.level.generator.proving import alone
from tests.scenes import cosmos, hold, level_from, plain, y_of

on_land = pytest.mark.parametrize("world", ["meadow", "lagoon"])
BUTTONS = {"stick": "X", "melt": "C", "grow": "E", "shrink": "Q"}


@functools.cache
def sample(world):
    return [generate(Recipe(f"layout {n}", world, DIFFICULTIES[n % 5])) for n in range(15)]


@pytest.mark.parametrize("piece", PIECES, ids=lambda piece: piece.name)
def test_a_piece_is_varied_by_its_parameters(piece):
    def shape(level):
        first = level.route[0]
        legs = tuple((round(hint.x - first.x, 1), round(hint.y - first.y)) for hint in level.route)
        return level.grid.width, legs, tuple(planet.radius for planet in level.all(Planet))

    assert len({shape(alone(piece.name, str(n), n / 7)) for n in range(8)}) >= 3


@on_land
def test_no_place_can_be_entered_and_not_left(world):
    for level in sample(world)[:10]:
        assert not traps(level), level.recipe


@pytest.mark.parametrize(("wall", "floor", "is_trap"), ["#.N", "=.Y", "=~Y"])
def test_the_search_for_traps_finds_a_slick_well(wall, floor, is_trap):
    shaft = f"###{wall}...{wall}###\n" * 6 + f"###{wall}{floor * 3}{wall}###\n"
    level = level_from("...........\n.S.......G.\n" + shaft + "#" * 11, route=(Hint(9, 8.7),))
    assert bool(traps(level)) == (is_trap == "Y")


@on_land
def test_no_gem_is_buried_in_ground_or_in_a_toy(world):
    for level in sample(world)[:8]:
        built = build_world(level)
        assert len(built.progress.gems) >= 15
        for gem in built.progress.gems:
            inside = built.physics.space.point_query(gem, 0, built.leader.footholds)
            assert all(hit.shape.body.body_type == hit.shape.body.KINEMATIC for hit in inside), gem


def test_no_gem_is_buried_in_a_planet_and_no_planets_touch():
    for level in sample("orbit"):
        planets = level.all(Planet)
        for gem, planet in itertools.product(level.all(Gem), planets):
            assert math.dist((gem.x, gem.y), (planet.x, planet.y)) > planet.radius, level.recipe
        for a, b in itertools.combinations(planets, 2):
            assert math.dist((a.x, a.y), (b.x, b.y)) > a.largest + b.largest + 5, level.recipe


def outline_of(sign, zoom=1.0):
    """Points all over a sign, as it is drawn."""
    half = (prompt_width(sign.text, 0.62, BUTTONS) + 0.9) / 2
    offsets = itertools.product(range(-10, 11), (-0.65, 0, 0.65))
    return [Vec2d(sign.x + half * zoom * x / 10, sign.y + y * zoom) for x, y in offsets]


@on_land
def test_signs_cover_no_ground_gem_or_toy(world):
    signs = [(level, sign) for level in sample(world) for sign in level.all(Sign)]
    assert len(signs) > 10
    for level, sign in signs:
        for x, y in outline_of(sign):
            assert level.grid.at(int(x), int(y)) == Cell.AIR, (level.recipe, sign)
            for swing in level.all(Swing):
                assert abs(x - swing.x) > swing.length * math.sin(math.radians(swing.angle))
            for toy in level.all(Platform):
                across = abs(x - toy.x - toy.dx / 2) < (toy.dx + toy.width) / 2
                assert not (across and abs(y - toy.y - toy.dy / 2) < abs(toy.dy) / 2 + 1)


@pytest.mark.parametrize(
    ("name", "button"),
    [
        *itertools.product(["wall_climb", "ceiling_crossing", "swing_across"], ["{stick}"]),
        *itertools.product(["squeeze", "crack", "slam_floor", "ski_jump"], ["{melt}"]),
        *itertools.product(["dive_under", "sea_cave", "cork_jump"], ["{melt}"]),
        ("grow_to_reach", "{grow}"),
        ("shrink_to_escape", "{shrink}"),
    ],
)
def test_a_piece_that_needs_a_button_has_a_sign(name, button):
    for seed in "abc":
        assert any(button in sign.text for sign in alone(name, seed).all(Sign))


def test_signs_cover_no_planet():
    for level in sample("orbit"):
        for sign, planet in itertools.product(level.all(Sign), level.all(Planet)):
            points = outline_of(sign, signposts.SPACE_ZOOM)
            assert min((p - (planet.x, planet.y)).length for p in points) > planet.largest


def test_the_generator_knows_how_the_jelly_stands_and_jumps():
    tuning = Tuning()
    assert y_of(plain(tuning=tuning)) - 1 == pytest.approx(sketch.STANDING, abs=0.05)
    assert 0 < sketch.STANDING - (y_of(plain()) - 1) < 0.25  # seeds are fixed, and goo sits lower
    assert 0 < tuning.moves.jump_height - sketch.ARC_HEIGHT < 0.3
    assert tuning.orbit.pull_per_radius == chain.PULL_PER_RADIUS


@pytest.mark.parametrize("radius", [1, 2.5, 6, 12])
def test_the_generator_knows_how_high_a_jump_is_on_a_planet(radius):
    world = cosmos(Planet(0, 0, radius), settle=0)
    hold(world, IDLE, 1)
    assert chain.jump_height(radius) == pytest.approx(full_jump_height(world, world.leader))
