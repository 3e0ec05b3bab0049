import pytest

from game.level.creatures import CREATURES
from game.level.formats.versions import version_for
from game.level.things import Hint, Vine
from game.sim.run import Run
from tests.level.tiled.maps import (
    FIELD,
    PLAIN_TILESET,
    layer,
    load,
    objects,
    properties,
    thing,
    tmx,
)
from tests.scenes import throw, trace_of
from tests.vines import STICK, hall

DRAWN = 'x="390" y="40" width="20" height="200"'


def test_a_vine_and_its_verbs_need_format_2():
    levels = hall(), hall(Vine(9, 9)), hall(route=(Hint(9, 9, "leap"),))
    assert [version_for(level) for level in levels] == [1, 2, 2]


def test_in_tiled_it_is_a_rectangle_that_hangs_from_its_top(tmp_path):
    vine = thing(f'type="vine" {DRAWN}', dx=3)
    level = load(tmp_path, tmx(properties(format=2), layer(*FIELD), objects(vine)))
    assert level.things == (Vine(10, 9, 5, dx=3),)


@pytest.mark.parametrize("word", ["vine", *CREATURES])
def test_in_an_older_map_or_another_games_the_word_is_only_a_name(tmp_path, word):
    older = tmx(properties(format=1), layer(*FIELD), objects(thing(f'name="{word}" {DRAWN}')))
    plain = tmx(layer(*FIELD), objects(thing(f'name="{word}" {DRAWN}')))
    other = tmx(layer(*FIELD), objects(thing(f'type="{word}" {DRAWN}')), tileset=PLAIN_TILESET)
    assert [load(tmp_path, text).things for text in (older, plain, other)] == [()] * 3


def test_a_trace_has_its_knots_and_who_holds_it():
    run = Run(hall(Vine(20, 20, 6)))
    throw(run.world, (20, 15.55))
    (vine,) = trace_of(run, run.step(STICK))["vines"]
    assert (vine["knots"][0], len(vine["knots"])) == ([20, 20], 11)
    assert [(held["jelly"], round(held["along"], 2)) for held in vine["held"]] == [(0, 4)]
