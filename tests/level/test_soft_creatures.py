"""What the loader says of a toad, a puffer or a giant."""

import pytest

from game.errors import UserError
from game.level.creatures import Giant, Puffer, Toad
from game.level.formats.toml_format import level_to_toml, parse_level
from tests.scenes import level_from
from tests.sim.menagerie import FIELD, PLACES, room


def loaded(level):
    return parse_level(level_to_toml(level), "test.toml")


@pytest.mark.parametrize("place", [name for name in PLACES if name != "puffer on land"])
def test_a_good_place_loads_as_it_was_with_no_notice(place):
    level = loaded(PLACES[place])
    assert (level.things, level.notices) == (PLACES[place].things, ())


@pytest.mark.parametrize(
    ("picture", "creature", "notice"),
    [
        (FIELD, Puffer(20, 2), "a puffer is out of the water, so it will swell but not rise"),
        (FIELD, Toad(20, 4), "a toad has no hard ground within a tile, so it hangs in the air"),
        (FIELD + ("\n" + "#" * 60) * 5, Toad(20, 3), "a toad is inside the ground"),
        (room(3), Giant(20, 1), "a giant needs 3.9 tiles of room over the ground"),
        (FIELD, Giant(9, 1), "a giant lies on the start"),
    ],
)
def test_a_bad_place_gets_a_notice(picture, creature, notice):
    (found,) = loaded(level_from(picture, things=(creature,))).notices
    assert found.endswith(f"{notice}, at [{creature.x:g}, {creature.y:g}]")


@pytest.mark.parametrize(
    ("creatures", "cause"),
    [([Toad(20, 1)] * 1001, "1,001 soft bodies"), ([Giant(20, 1, 24)] * 477, "40,068 beads")],
    ids=["bodies", "beads"],
)
def test_their_bodies_count_toward_the_limits(creatures, cause):
    with pytest.raises(UserError, match=cause):
        loaded(level_from(FIELD, things=tuple(creatures)))
