import itertools

import numpy as np

from game.level.formats.fields import schema
from game.level.machines import MACHINES, Gate, Lever
from game.render.colours import INK
from game.render.maps.map_picture import map_picture
from game.render.world.machines.liveries import liveries_of
from tests.render.studio import drawn
from tests.render.test_map_picture import share_of

HALL, SCALE = ".\n" * 18 + ".S" + "." * 36 + "G.\n" + "#" * 40, 20


def part(picture, x, y, reach):
    sides = x - reach, 20 - y - reach, x + reach, 20 - y + reach
    return picture.crop([round(side * SCALE) for side in sides])


def test_no_two_kinds_of_machine_look_alike():
    def mark(*things):
        return np.asarray(map_picture(drawn(HALL, things=things), 8))

    needs = {kind: ["a"] * ("sends" in schema(kind)[1]) for kind in MACHINES.values()}
    marks = [mark(), *(mark(kind(20, 8, *sends)) for kind, sends in needs.items())]
    assert min((a != b).any(axis=2).sum() for a, b in itertools.combinations(marks, 2)) > 60


def test_a_wire_and_two_badges_have_the_colour_of_their_signal_and_of_no_other():
    things = Lever(8, 6, "a"), Gate(30, 5, when=("a",)), Lever(8, 15, "b"), Gate(30, 14, when=("!b",))
    level = drawn(HALL, things=things)
    picture, liveries = map_picture(level, SCALE), liveries_of(level)
    for y, own, other in (5, "a", "b"), (14, "b", "a"):
        for place in part(picture, 8, y, 0.6), part(picture, 19, y - 1, 0.6), part(picture, 30, y, 0.6):
            assert share_of(liveries[own].colour, place) > 0.05
            assert share_of(liveries[other].colour, place) == 0


def test_a_badge_is_dark_if_its_machine_acts_while_the_signal_is_off():
    levels = (drawn(HALL, things=(Lever(8, 1, "a"), Gate(30, 5, when=(w,)))) for w in ("a", "!a"))
    plain, dark = (share_of(INK, part(map_picture(each, SCALE), 30.3, 5.25, 0.05)) for each in levels)
    assert (plain, dark) == (0, 1)
