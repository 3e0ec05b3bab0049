"""Size, kin and their verbs, which are what format 2 adds, in TOML and in Tiled."""

import dataclasses
import re
from typing import get_args

import pytest

from game.cli.export import export
from game.errors import UserError
from game.level.fingerprint import fingerprint
from game.level.formats.files import load_level
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.things import Format2Verb, Hint, Kin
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
from tests.releases import stored

TEXT = """format = 2
size = 3
map = '''
.S.......G
##########
'''
route = [
    { x = 3, y = 2 },
    { x = 4, y = 2, do = "collect" },
]
[[kin]]
x = 4
y = 2
[[kin]]
x = 6.5
y = 2.5
[[planet]]
x = 5
y = 20
radius = 3
"""
LEVEL = parse_level(TEXT, "a")
PLAIN = dataclasses.replace(LEVEL, size=1, things=(), route=())
NOVELTIES = {
    "size": {"size": 2},
    "players": {"players": 2},
    "player": {"route": (Hint(4, 2, player=2),)},
    "kin": {"things": (Kin(4, 2),)},
    **{verb: {"route": (Hint(4, 2, verb),)} for verb in get_args(Format2Verb)},
}


def kin_at(x, y, number=7):
    return thing(f'id="{number}" type="kin" x="{x * 40}" y="{400 - y * 40}"')


def test_size_and_kin_are_read():
    assert (LEVEL.size, LEVEL.all(Kin), LEVEL.kin_count) == (3, [Kin(4, 2), Kin(6.5, 2.5)], 4)


@pytest.mark.parametrize("suffix", [".toml", ".tmx", ".tmj"])
@pytest.mark.parametrize("word", NOVELTIES)
def test_anything_new_is_written_as_format_2(word, suffix, tmp_path):
    level, path = dataclasses.replace(PLAIN, **NOVELTIES[word]), tmp_path / f"a{suffix}"
    export(level, path)
    assert load_level(path) == level
    assert re.search(r"format\D*(\d)", path.read_text())[1] == "2"


@pytest.mark.parametrize("word", NOVELTIES)
def test_format_1_with_something_new_is_told_what_to_write(word, tmp_path):
    message = rf"line \d+: .*'{word}' needs a later format; write format = 2"
    text = level_to_toml(dataclasses.replace(PLAIN, **NOVELTIES[word]))
    with pytest.raises(UserError, match=message):
        parse_level(text.replace("format = 2", "format = 1"), "a")
    keys = {"player": 2} if word == "player" else {"do": word}
    novelty = kin_at(5, 3) if word == "kin" else thing('type="route" x="9" y="9"', **keys)
    header = properties(format=1, **{word: 2} if word in ("size", "players") else {})
    with pytest.raises(UserError, match=message):
        load(tmp_path, tmx(header, layer(*FIELD), objects(novelty)))


@pytest.mark.parametrize("world", ["jungle", "grotto"])
def test_a_later_world_is_written_in_format_2_and_refused_in_format_1(world, tmp_path):
    message = rf"line \d+: .*'{world}' needs a later format; write format = 2"
    text = level_to_toml(dataclasses.replace(PLAIN, world=world))
    assert parse_level(text, "a").world == world
    with pytest.raises(UserError, match=message):
        parse_level(text.replace("format = 2", "format = 1"), "a")
    with pytest.raises(UserError, match=message):
        load(tmp_path, tmx(properties(format=1, world=world.title()), layer(*FIELD)))


@pytest.mark.parametrize("suffix", [".toml", ".tmx", ".tmj"])
def test_a_level_with_nothing_new_is_written_as_the_first_release_wrote_it(suffix, tmp_path):
    released = stored.FOLDER / "0.1.0" / "tiled" / f"toybox{suffix}"
    text = released.with_suffix(".toml").read_text("utf-8")
    level = parse_level(text.replace("format = 1", "format = 2\nsize = 1"), "a")
    export(level, tmp_path / released.name)
    assert (tmp_path / released.name).read_bytes() == released.read_bytes()


def test_size_and_kin_count_in_the_fingerprint():
    levels = [PLAIN, LEVEL, *(dataclasses.replace(LEVEL, size=size) for size in (1, 2))]
    assert len(set(map(fingerprint, levels))) == 4


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("size = 3", "size = 0", "line 2: size must be a whole number from 1 to 8, not 0"),
        ("size = 3", "size = 9", "line 2: size must be a whole number from 1 to 8, not 9"),
        ("size = 3", "players = 5", "line 2: players must be a whole number from 1 to 4, not 5"),
        ("size = 3", "size = 2.5", "line 2: size must be a whole number"),
        ("size = 3", "size = true", "line 2: size must be a whole number"),
        ("size = 3", 'size = "3"', "line 2: size must be .*take away the quotes"),
        ("y = 2.5", "y = 0.5", "line 14: kin 2: its middle is inside the ground"),
        ("y = 2.5", "y = 19", "line 14: kin 2: its middle is inside planet 1"),
        ("y = 2.5", "y = -3", "line 14: kin 2: its middle is outside the map"),
        ("x = 6.5", "x = 11", "line 14: kin 2: its middle is outside the map"),
        ("y = 2.5", "y = 2\nsize = 2", "line 17: kin 2: 'size' belongs to the level"),
        ('do = "collect"', "size = 999", "line 9: route 2: size must be a number from 0 to 200"),
        ("format = 2", "format = 1", "line 2: 'size' needs a later format"),
        ("format = 2\nsize = 3", "format = 1\n", "line 11: 'kin' needs a later format"),
    ],
)
def test_a_mistake_names_its_line_and_cause(old, new, message):
    with pytest.raises(UserError, match=f"^a, {message}"):
        parse_level(TEXT.replace(old, new), "a")


def test_the_limit_counts_those_that_the_jelly_starts_with():
    fullest = dataclasses.replace(PLAIN, things=(Kin(4, 2),) * 28)
    assert parse_level(level_to_toml(fullest), "a") == fullest
    with pytest.raises(UserError, match="29 kin, with those that the jelly starts with; the limit"):
        parse_level(level_to_toml(dataclasses.replace(fullest, size=2)), "a")


def test_a_tiled_map_that_states_no_format_may_use_the_latest(tmp_path):
    level = load(tmp_path, tmx(properties(size="4.0"), layer(*FIELD), objects(kin_at(5, 3))))
    assert (level.size, level.things, level.notices) == (4, (Kin(5, 3),), ())


@pytest.mark.parametrize(
    ("size", "y", "message"),
    [
        (9, 3, "size must be a whole number from 1 to 8, not 9"),
        (1.5, 3, "size must be a whole number from 1 to 8, not 1.5"),
        (1, 0.5, r"line \d+: object 7 \(kin\): its middle is inside the ground"),
    ],
)
def test_a_mistake_in_tiled_names_its_object_or_property(size, y, message, tmp_path):
    kin = objects(kin_at(3, 3, number=6), kin_at(5, y))
    with pytest.raises(UserError, match=message):
        load(tmp_path, tmx(properties(size=size), layer(*FIELD), kin))


def test_another_games_size_is_left_out_and_its_kin_never_have_it_refused(tmp_path):
    ground = layer(*["." * 20] * 9, "#" * 20)
    kin = objects(kin_at(9, 0.5), *[kin_at(9, 3)] * 30)
    level = load(tmp_path, tmx(properties(size=4, players=16), ground, kin, tileset=PLAIN_TILESET))
    assert (level.size, level.players, level.things) == (1, 1, (Kin(9, 3),) * 28)
    for words in ("'size'", "'players'", "kin inside the ground", "past a limit: kin"):
        assert any(words in notice for notice in level.notices)
