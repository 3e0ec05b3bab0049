from hypothesis import given
from hypothesis import strategies as st

from game.level.seeds import Dice, normalise_seed


def test_spelling_that_looks_the_same_is_the_same_seed():
    assert normalise_seed(" PUDDING\n") == "pudding"
    assert normalise_seed("Cre\u0300me") == normalise_seed("CRÈME") == "crème"
    assert normalise_seed("Straße") == "strasse"


@given(st.text(st.characters()))
def test_a_shown_seed_can_be_typed_back_in(text):
    seed = normalise_seed(text)
    assert normalise_seed(seed) == seed
    assert seed.encode().decode() == seed


@given(st.text(), st.integers(-9, 9), st.integers(0, 9))
def test_rolls_stay_in_range(name, low, spread):
    assert low <= Dice(name).roll(low, low + spread) <= low + spread
