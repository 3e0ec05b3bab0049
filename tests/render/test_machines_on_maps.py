import itertools

import numpy as np
import pytest

from game.level.fingerprint import fingerprint
from game.level.formats.fields import schema
from game.level.ground.shapes import Shape
from game.level.machines import MACHINES, Float, Gate, Lever, Timer
from game.render.colours import INK
from game.render.maps.map_picture import map_picture, thumbnail
from game.render.palettes import palette_of
from game.render.world.machines.liveries import liveries_of
from game.render.world.scenery.reef import water_colour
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


def test_a_thumbnail_has_badges_but_no_wires():
    level = drawn(HALL, things=(Lever(8, 6, "a"), Gate(30, 5, when=("a",))))
    picture, colour = thumbnail(level, (800, 400), whole=True), liveries_of(level)["a"].colour
    assert share_of(colour, picture) > 0
    assert share_of(colour, picture.crop((340, 0, 460, 400))) == 0


def test_a_wire_and_two_badges_have_the_colour_of_their_signal_and_of_no_other():
    things = (
        Lever(8, 6, "a"),
        Gate(30, 5, when=("a",)),
        Lever(8, 15, "b"),
        Gate(30, 14, when=("!b",)),
    )
    level = drawn(HALL, things=things)
    picture, liveries = map_picture(level, SCALE), liveries_of(level)
    for y, own, other in (5, "a", "b"), (14, "b", "a"):
        for place in (
            part(picture, 8, y, 0.6),
            part(picture, 19, y - 1, 0.6),
            part(picture, 30, y, 0.6),
        ):
            assert share_of(liveries[own].colour, place) > 0.05
            assert share_of(liveries[other].colour, place) == 0


@pytest.mark.parametrize("shapes", [(), (Shape(((20, 0), (20, 4), (26, 1), (32, 4), (32, 0))),)])
def test_running_water_is_where_it_begins(shapes):
    rows = [["."] * 40 for _ in range(19)]
    for x, y in (
        *itertools.product(range(4, 8), range(1, 6)),
        *itertools.product((28, 29), (10, 11)),
        (25, 2),
    ):
        rows[19 - y][x] = "~"
    level = drawn(" ".join(map("".join, rows)) + " " + "#" * 40, shapes=shapes)
    picture, palette = map_picture(level, SCALE), palette_of(level)

    def depth_at(x, y):
        depths = (
            n
            for n in range(6)
            if share_of(water_colour(palette, n + 0.5), part(picture, x, y, 0.1))
        )
        return next(depths, None)

    assert [
        depth_at(*place) is not None for place in ((7.8, 1.5), (8.2, 1.5), (29, 10.5), (29, 8))
    ] == [True, False, True, False]
    assert depth_at(6, 1.5) > depth_at(6, 5.5)
    assert (depth_at(29, 2.75) is not None) == bool(shapes)


def test_a_badge_is_dark_if_its_machine_acts_while_the_signal_is_off():
    levels = (drawn(HALL, things=(Lever(8, 1, "a"), Gate(30, 5, when=(w,)))) for w in ("a", "!a"))
    plain, dark = (
        share_of(INK, part(map_picture(each, SCALE), 30.4, 4.9, 0.05)) for each in levels
    )
    assert (plain, dark) == (0, 1)


def test_hidden_machines_leave_a_lever_wired_straight_to_its_gate():
    def hall(hidden):
        relay = Timer(20, 12, "late", ("a",), hidden=hidden)
        gauge = Float(14, 12, "wet", hidden=hidden)
        gate = Gate(30, 5, when=("late", "!wet"))
        return drawn(HALL, things=(Lever(8, 6, "a"), relay, gauge, gate))

    plain = drawn(HALL, things=(Lever(8, 6, "a"), Gate(30, 5, when=("a",))))
    assert map_picture(hall(True), 8) == map_picture(plain, 8) != map_picture(hall(False), 8)
    assert fingerprint(hall(True)) == fingerprint(hall(False))
