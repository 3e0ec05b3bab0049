"""Telling a level from the files that lie beside it."""

import json

import pytest

from game.errors import UserError
from game.level.formats.files import is_level_file, load_level
from tests.level.tiled.maps import FIELD, layer, tmx

NOT_MAPS = [
    ("a.json", json.dumps({"type": "tileset", "name": "a"}), "a tileset"),
    ("a.JSON", json.dumps({"name": "a", "image": "a.png", "tilewidth": 8}), "a tileset"),
    ("a.xml", '<?xml version="1.0"?><tileset name="a"><grid/></tileset>', "a tileset"),
    ("a.tsj", "{}", "a tileset"),
    ("a.json", json.dumps({"object": {"gid": 1}, "tileset": {"firstgid": 1}}), "a template"),
    ("a.xml", "<template><object/></template>", "a template"),
    ("a.json", json.dumps({"maps": [{"fileName": "a.tmx"}]}), "a world of maps"),
    ("a.world", "{}", "a world of maps"),
    ("a.json", json.dumps({"commands": [], "folders": ["."]}), "a Tiled project"),
    ("a.xml", "<objecttypes/>", "a list of object types"),
]


@pytest.mark.parametrize(("name", "text", "kind"), NOT_MAPS)
def test_tiled_s_other_files_are_not_levels_and_say_what_they_are(tmp_path, name, text, kind):
    (tmp_path / name).write_text(text)
    assert not is_level_file(tmp_path / name)
    with pytest.raises(UserError, match=f"this is {kind}, not a"):
        load_level(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.xml", tmx(layer(*FIELD))), ("a.json", '{"layers": ['), ("a.json", '{"type": 1}')],
)
def test_a_map_is_a_level_even_if_it_is_damaged(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert is_level_file(tmp_path / name)
