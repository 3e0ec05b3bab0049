"""The shape of a level, and what its options do."""

import dataclasses
import functools
import itertools
import math
from collections import Counter
from statistics import fmean

import pytest

from game.level.basins import basins
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.generator.character import character_of
from game.level.generator.director import REST_EVERY
from game.level.generator.generate import generate, generate_with_plan
from game.level.generator.set_pieces.catalogue import PIECES, Trait
from game.level.model import DIFFICULTIES, MAX_PLANETS, SEEDED_WORLDS, Recipe
from game.level.things import Planet

every_world = pytest.mark.parametrize("world", SEEDED_WORLDS)


@functools.cache
def sample(world, lengths=(50, 120, 300, 600)):
    options = itertools.product(range(3), DIFFICULTIES, lengths)
    return [generate_with_plan(Recipe(f"{n} {d} {size}", world, d, size)) for n, d, size in options]


def length_of(level):
    if level.has_down:
        return level.grid.width
    centres = {(planet.x, planet.y) for planet in level.all(Planet)}
    stops = [(0, 0), *((h.x, h.y) for h in level.route if h.only == "always" and h.do == "hop")]
    stops.append(min(centres, key=lambda centre: math.dist(centre, level.goal)))
    return sum(itertools.starmap(math.dist, itertools.pairwise(stops)))


@every_world
def test_every_piece_of_a_world_turns_up_and_no_other(world):
    seen = {planned.piece for _, plan in sample(world) for planned in plan}
    assert seen == {piece for piece in PIECES if world in piece.worlds}
    assert len(seen) >= 6
    assert len(PIECES) >= 20


@every_world
def test_a_level_opens_safely_rests_and_ends_with_a_finale(world):
    for level, (opening, *body, finale) in sample(world):
        calm = "".join("c" if Trait.CALM in planned.piece.traits else "-" for planned in body)
        assert Trait.CALM in opening.piece.traits, level.recipe
        assert "-" * (REST_EVERY + 1) not in calm, level.recipe
        assert Trait.GRAND in finale.piece.traits, level.recipe
        assert not any(Trait.LAST in planned.piece.traits for planned in body), level.recipe


@every_world
def test_the_challenge_rises(world):
    for level, plan in sample(world):
        heats = [planned.heat for planned in plan if Trait.CALM not in planned.piece.traits]
        assert heats == sorted(heats), level.recipe
        assert plan[0].heat < plan[-1].heat == max(planned.heat for planned in plan), level.recipe


@every_world
def test_no_piece_comes_twice_running(world):
    for level, plan in sample(world):
        assert all(a.piece is not b.piece for a, b in itertools.pairwise(plan)), level.recipe


@every_world
def test_from_difficulty_2_there_is_a_piece_that_needs_a_skill(world):
    for level, plan in sample(world):
        needs_skill = any(Trait.SKILL in planned.piece.traits for planned in plan)
        assert needs_skill or level.recipe.difficulty == 1, level.recipe


def test_every_meadow_has_a_pool_on_the_way():
    for level, _ in sample("meadow"):
        (start, _), (goal, _) = (next(level.grid.find(cell)) for cell in "SG")
        assert any(start < min(pool.cells)[0] < goal for pool in basins(level.terrain)), (
            level.recipe
        )


def test_a_lagoon_is_mostly_water_and_a_meadow_is_not():
    def wetness(world):
        levels = [level for level, _ in sample(world) if level.recipe.length >= 300]
        wet = sum(len({x for x, _ in level.grid.find("~")}) for level in levels)
        return wet / sum(level.grid.width for level in levels)

    assert wetness("lagoon") > 0.55
    assert wetness("meadow") < 0.25


@every_world
def test_a_higher_difficulty_is_hotter_and_brings_new_pieces(world):
    def all_planned(difficulty):
        plans = (plan for level, plan in sample(world) if level.recipe.difficulty == difficulty)
        return list(itertools.chain(*plans))

    heats = [
        fmean(planned.heat for planned in all_planned(difficulty)) for difficulty in DIFFICULTIES
    ]
    assert all(harder > easier + 0.08 for easier, harder in itertools.pairwise(heats))
    assert max(planned.piece.difficulty for planned in all_planned(1)) == 1
    assert max(planned.piece.difficulty for planned in all_planned(5)) > 1


@every_world
def test_a_level_is_about_as_long_as_asked(world):
    slack = 65 if world == "orbit" else 40  # the longest pieces of each
    for level, _ in sample(world):
        assert length_of(level) == pytest.approx(level.recipe.length, abs=slack), level.recipe


@every_world
def test_the_longest_level_is_within_the_limits_of_a_file(world):
    level = generate(Recipe("marathon", world, 5, 10_000))
    assert parse_level(level_to_toml(level), "a") == dataclasses.replace(level, recipe=None)
    if world == "orbit":
        assert MAX_PLANETS - 10 < len(level.all(Planet)) <= MAX_PLANETS
    else:
        assert length_of(level) == pytest.approx(10_000, abs=40)


@every_world
def test_a_seed_keeps_its_theme_at_any_difficulty_and_seeds_differ(world):
    def theme(seed, difficulty):
        _, plan = generate_with_plan(Recipe(seed, world, difficulty, 2000))
        return Counter(planned.piece.family for planned in plan).most_common(1)[0][0]

    themes = [(theme(seed, 2), theme(seed, 5)) for seed in "abcdefgh"]
    assert sum(easy == hard for easy, hard in themes) >= 6
    assert len({easy for easy, _ in themes}) >= 3
    assert len({character_of(seed, world).light for seed in "abcdefgh"}) >= 3
