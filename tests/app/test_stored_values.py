"""Any value anywhere in a stored file is either of the right type or refused, and none is lost."""

import copy
import dataclasses
import functools
import json
import operator
import shutil
import tomllib

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from game.app.saves import progress, settings
from game.app.saves.folder import home
from game.app.saves.profile import Profile
from game.app.saves.store import NewerFormatError
from game.errors import UserError
from game.level.catalogue import campaign_level
from game.level.fingerprint import fingerprint
from game.replay.file import ReplayFile, replay_text
from game.replay.recording import record
from tests.player import Player
from tests.releases import stored
from tests.scenes import RIGHT, level_from

RELEASED = stored.FOLDER / "0.1.0" / "home"
FIRST_PROGRESS = (RELEASED / "progress.json").read_text()
REPLAY = replay_text(record(level_from(".S....C....G.\n#############"), [RIGHT] * 200).replay())
TABLES = {
    "first progress": json.loads(FIRST_PROGRESS),
    "progress": json.loads(progress.CODEC.write(progress.CODEC.read(FIRST_PROGRESS, ""))),
    "settings": tomllib.loads((RELEASED / "settings.toml").read_text()),
    "replay": json.loads(REPLAY),
}
# One of each type, and empty, since a loop over nothing finds nothing wrong.
OF_EACH_TYPE = ["", "1", [], [[]], {}, {"a": {}}, True, False, 1, 1.0, float("nan")]
ANY_VALUE = st.recursive(
    st.sampled_from(OF_EACH_TYPE) | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=3,
)


def places_in(value):
    """The way to every value inside it."""
    keys = range(len(value)) if type(value) is list else value if type(value) is dict else ()
    return [(key, *rest) for key in keys for rest in [(), *places_in(value[key])]]


def value_at(table, place):
    return functools.reduce(operator.getitem, place, table)


def text_with(kind, place, value):
    table = copy.deepcopy(TABLES[kind])
    value_at(table, place[:-1])[place[-1]] = value
    return tomli_w.dumps(table) if kind == "settings" else json.dumps(table)


def read(kind, text):
    if kind == "replay":
        return ReplayFile(text, "file").replay()
    return (settings if kind == "settings" else progress).CODEC.read(text, "file")


@pytest.mark.parametrize("kind", TABLES)
def test_a_value_of_another_type_is_refused_wherever_it_stands(kind):
    for place in places_in(TABLES[kind]):
        right = value_at(TABLES[kind], place)
        is_time = place[-1] in ("best", "best_assisted", "par")
        allowed = {int, type(None)} if is_time else {type(right)}
        if place[0] in ("keys", "pad") and len(place) == 2:
            allowed.add(str)  # one binding needs no brackets
        for wrong in OF_EACH_TYPE + [None] * (kind != "settings"):
            if type(wrong) not in allowed:
                with pytest.raises(UserError, match=r"^file"):
                    read(kind, text_with(kind, place, wrong))


@given(st.sampled_from(places_in(TABLES["replay"])), ANY_VALUE)
def test_any_value_gives_a_replay_or_a_clear_error(place, value):
    try:
        outcome = read("replay", text_with("replay", place, value)).ghost.ticks > 0
    except UserError as error:
        outcome = str(error).startswith("file")
    assert outcome


@pytest.fixture
def window():
    shutil.copytree(RELEASED, home())
    with Player() as player:
        yield player


def test_any_value_in_a_save_is_shown_or_set_aside_whole(window):
    game, good = window.game, Profile(pytest.fail)
    saves = [(kind, place) for kind in list(TABLES)[:3] for place in places_in(TABLES[kind])]

    @given(st.sampled_from(saves), st.data())
    def check(save, data):
        (kind, place), told = save, []
        alike = {int: st.integers(0, 200), str: st.text(), bool: st.booleans()}
        value = data.draw(alike.get(type(value_at(TABLES[kind], place)), st.nothing()) | ANY_VALUE)
        text = text_with(kind, place, value)
        try:
            read(kind, text)
        except NewerFormatError:
            return
        except UserError:
            is_damaged = True
        else:
            is_damaged = False
        shutil.rmtree(home())
        shutil.copytree(RELEASED, home())
        path = home() / ("settings.toml" if kind == "settings" else "progress.json")
        path.write_text(text)
        game.profile.__init__(told.append)
        assert len(told) == is_damaged
        if is_damaged:
            assert path.with_name(f"{path.name}.damaged-1").read_text() == text
            assert (game.profile.settings, game.profile.progress) == (good.settings, good.progress)
            return
        for shelf in ("Meadow", "Seeds"):
            game.level_select(shelf)
            window.skip(2)
            window.screen.on_draw()
        game.options(window.screen)
        for page in ("Play", "Controls", "Keys", "Pad"):
            window.screen.turn_to(page)
        window.frames(1)

    check()


def test_stars_as_text_are_set_aside_with_the_cause():
    text = '{"format": 1, "records": {"87176242bca84057": {"stars": "", "best": 5}}}'
    home().mkdir()
    (home() / "progress.json").write_text(text)
    told = []
    assert Profile(told.append).progress.records == {}
    assert "is damaged: in records['87176242bca84057'], stars must be a list, not ''" in told[0]
    assert (home() / "progress.json.damaged-1").read_text() == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1}', "'records' is missing"),
        ('{"format": 2, "records": {}}', "'campaign' is missing"),
        ('{"format": 1, "records": {"a": {}}, "records": {}}', "'records' is given twice"),
        ('{"format": 1, "records": {"a": {"bset": 5}}}', "did you mean 'best'"),
        ('{"format": 1,\n"records": {,}}', "line 2 is not valid JSON"),
        ("[" * 100_000, "too big"),
    ],
    ids=range(6),
)
def test_a_file_that_would_be_read_as_less_than_it_held_is_damaged(text, cause):
    with pytest.raises(UserError, match=cause):
        read("progress", text)


def test_the_longest_values_that_the_first_release_wrote_open_whole():
    kept = {"name": "é" * 200, "best": 999_999_999, "stars": list(range(10_000))}
    codes = [f"j1m2-300-{number}" + "%e3%81%82" * 2000 for number in range(20)]
    table = {"format": 1, "records": {"a": kept}, "recent_seeds": codes}
    saved = read("progress", json.dumps(table))
    assert kept.items() <= dataclasses.asdict(saved.records["a"]).items()
    assert saved.recent_seeds == codes


def test_a_star_counts_once_and_only_if_the_level_has_it():
    level = campaign_level("meadow-1")
    records = {fingerprint(level): {"stars": [1, 1, 7]}}
    home().mkdir()
    (home() / "progress.json").write_text(
        json.dumps({"format": 2, "records": records, "campaign": {}})
    )
    assert Profile(pytest.fail).record_of(level).stars == [1]


def test_an_accent_that_is_stored_apart_from_its_letter_does_not_lengthen_a_name():
    name = "e\u0301" * settings.NAME_LENGTH
    assert settings.CODEC.read(f'format = 2\nname = "{name}"', "").name == name
    with pytest.raises(UserError, match="name is longer than"):
        settings.CODEC.read(f'format = 2\nname = "{name}e"', "")
