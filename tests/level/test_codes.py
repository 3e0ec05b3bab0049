import datetime

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.cli.arguments import parse
from game.cli.which_level import required_level
from game.errors import UserError
from game.level import seeds
from game.level.codes import GENERATOR, code_of, recipe_in
from game.level.generator.generate import generate
from game.level.model import DIFFICULTIES, LENGTHS, SEEDED_WORLDS, Recipe
from game.level.seeds import normalise_seed

any_text = st.text(st.characters(exclude_categories=()))


def level_for(*words):
    return required_level(parse(["solve", *words]))


@given(
    any_text,
    st.sampled_from(SEEDED_WORLDS),
    st.sampled_from(DIFFICULTIES),
    st.sampled_from(LENGTHS),
)
@example("", "meadow", 1, 50)
@example("a_b %5f %20 c\td", "lagoon", 5, 10_000)
@example("j1o3-300-a_code", "meadow", 2, 300)
@example("Straße İ ᾷ \u0345\u0301 🍮", "orbit", 2, 300)
def test_a_code_is_one_plain_word_that_holds_the_whole_recipe(text, world, difficulty, length):
    recipe = Recipe(normalise_seed(text), world, difficulty, length)
    code = code_of(recipe)
    assert code.isascii()
    assert code.split() == [code]
    assert recipe_in(code) == recipe_in(f" {code.upper()}\n") == recipe


def test_a_code_is_short_and_readable():
    assert code_of(Recipe("lemon tart", "lagoon", 3, 450)) == "j1l3-450-lemon_tart"


@pytest.mark.parametrize("text", ["pudding", "j1m2", "j1x2-300-a", "j1m6-300-a", "j1m2-49-a"])
def test_other_text_is_a_plain_seed(text):
    assert recipe_in(text) is None


def test_a_code_from_another_generator_is_refused():
    with pytest.raises(UserError, match=f"for generator {GENERATOR + 1}"):
        recipe_in(f"j{GENERATOR + 1}m2-300-a")


def test_the_seed_option_takes_a_code():
    recipe = Recipe("crème brûlée", "orbit", 4, 120)
    assert level_for("--seed", code_of(recipe)) == generate(recipe)
    with pytest.raises(UserError, match="already sets --world to orbit"):
        level_for("--seed", code_of(recipe), "--world", "meadow")


def test_the_daily_level_follows_the_date_in_utc(monkeypatch):
    def daily_at(moment):
        class Clock(datetime.datetime):
            @classmethod
            def now(cls, zone=None):
                here = datetime.datetime.fromisoformat(moment)
                return here.astimezone(zone) if zone else here

        with monkeypatch.context() as patch:
            patch.setattr(seeds.datetime, "datetime", Clock)
            return level_for("--daily")

    morning = daily_at("2031-03-04T00:00+00:00")
    assert morning == daily_at("2031-03-05T12:59+13:00") == daily_at("2031-03-03T16:00-08:00")
    assert morning.grid != daily_at("2031-03-05T00:00+00:00").grid
