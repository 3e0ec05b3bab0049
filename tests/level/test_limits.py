import math
import tracemalloc

import pytest

from game.cli.export import export
from game.errors import UserError
from game.level.formats.files import load_level
from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.limits import MAX_OBJECTS, MAX_POINTS, MAX_SHAPES, MAX_SIGNS, MAX_SOFTS, MAX_TEXT
from game.level.model import MAX_BODIES, MAX_PLANETS, Level
from game.level.softs.soft import Soft
from game.level.things import Hint, Planet, Platform, Sign
from game.replay.script import load_script
from tests.level.oversized import CASES


def refuse(name, folder):
    text, message = CASES[name]
    (folder / name).write_text(text(), encoding="utf-8")
    with pytest.raises(UserError, match=message) as refusal:
        (load_script if name.endswith(".txt") else load_level)(folder / name)
    (folder / name).unlink()
    return str(refusal.value)


@pytest.mark.parametrize("name", CASES)
def test_an_oversized_file_gets_one_short_message(name, tmp_path):
    assert len(refuse(name, tmp_path).removeprefix(str(tmp_path))) < 150


@pytest.mark.parametrize("name", ["laughs.tmx", "bomb.tmx", "chunks.tmx", "dots.toml"])
def test_a_small_file_that_would_fill_gigabytes_is_never_unpacked(name, tmp_path):
    tracemalloc.start()
    try:
        refuse(name, tmp_path)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


def fullest_shape(number):
    count = MAX_POINTS // (MAX_SHAPES + MAX_SOFTS)
    turns = [math.tau * (step + 0.1) / count for step in range(count)]
    points = tuple((-9e5 + 40 * number + 12 * math.cos(t), -9e5 + 12 * math.sin(t)) for t in turns)
    return Shape(points, True, tuple(range(2, count + 1)), "slick", number % 2 == 1, 10 / 3)


def fullest_soft(number):
    """With 40 beads."""
    count, x, y = MAX_POINTS // (MAX_SHAPES + MAX_SOFTS), 10 + number % 99 * 9, 9 + number // 99 * 9
    turns = [math.tau * (step + 0.1) / count for step in range(count)]
    points = tuple((x + 3.8 * math.cos(t), y + 3.8 * math.sin(t)) for t in turns)
    corners, odd = tuple(range(2, count + 1)), 1 / 3
    return Soft(points, True, corners, "trampoline", odd, odd, odd, points[:2], True, 10 / 3)


@pytest.fixture(scope="module")
def fullest():
    """At every limit at once, with numbers and text that take the most room."""
    odd = 1 / 3
    signs = [Sign(odd, odd, "\x01" * MAX_TEXT)] * MAX_SIGNS
    planet = Planet(odd, -99 - odd, 4, 2, 5, 9, "none", 1, "sun", 9, 99, odd, odd, 9, 9, 2)
    platform = Platform(500 + odd, odd, 2 + odd, 1 + odd, odd, odd, 3 + odd, odd, odd)
    things = (*signs, *[planet] * MAX_PLANETS, *[platform] * (MAX_BODIES - MAX_SIGNS))
    shapes = tuple(map(fullest_shape, range(MAX_SHAPES)))
    softs = tuple(map(fullest_soft, range(MAX_SOFTS)))
    legs = MAX_OBJECTS - len(things) - MAX_SHAPES - sum(1 + len(soft.pins) for soft in softs)
    route = (Hint(500 + odd, odd, "jump", odd, "stars"),) * legs
    rows = ("#" * 1000, "S" + "." * 998 + "G", *["." * 1000] * 1998)
    return Level("Full", "meadow", Grid(rows), things, route, shapes=shapes, softs=softs)


@pytest.mark.long
@pytest.mark.parametrize("suffix", [".toml", ".tmx", ".tmj"])
def test_the_fullest_level_fits_in_every_format(fullest, suffix, tmp_path):
    export(fullest, tmp_path / f"full{suffix}")
    assert load_level(tmp_path / f"full{suffix}") == fullest
