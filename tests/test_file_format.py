"""Each kind of file is given a made-up next format, and must still read the first release's."""

import dataclasses
import json
import math
import shutil

import pytest

from game.app.saves import progress, settings
from game.app.saves.profile import Profile
from game.errors import UserError
from game.file_format import FileFormat
from game.level.fingerprint import fingerprint
from game.level.formats import versions as levels
from game.level.formats.files import load_level
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.kinds import KINDS
from game.level.things import Hint, Rock
from game.replay import file as replays
from game.replay import script as scripts
from game.sim.command import Command
from game.sim.tuning import FIRM
from tests.releases import stored

RELEASE = stored.FOLDER / "0.1.0"
ROCKY = "format = {}\nmap = '''\nS.G\n###\n'''\n[[rock]]\nx = 1\ny = 9\n"


@pytest.fixture
def raise_format(monkeypatch):
    """Adds a format, and returns the list of tables that its upgrade is then given."""

    def raise_format(file_format, upgrade=dict, defaults=None):
        seen, old = [], file_format.latest
        raised = {
            "latest": old + 1,
            "upgrades": {**file_format.upgrades, old: lambda t: seen.append(t) or upgrade(t)},
            "defaults": {**file_format.defaults, **(defaults or {})},
        }
        for key, value in raised.items():
            monkeypatch.setitem(vars(file_format), key, value)
        return seen

    return raise_format


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(RELEASE / "home", tmp_path / "home")


def test_a_file_takes_its_own_formats_defaults_and_each_later_step_in_turn():
    steps = {n: lambda table, n=n: table | {"steps": [*table["steps"], n]} for n in (3, 1)}
    history = FileFormat(4, steps, {1: {"a": 1, "inner": {"b": 1, "c": 1}}, 2: {"a": 2}})
    assert history.upgraded({"steps": [], "inner": {"c": 9}}, 1) == {
        "a": 1,
        "inner": {"b": 1, "c": 9},
        "steps": [1, 3],
    }
    assert history.upgraded({"steps": []}, 2) == {"a": 2, "steps": [3]}
    assert history.upgraded({"steps": []}, 4) == {"steps": []}


def test_progress_is_read_and_then_saved_in_the_next_format(raise_format, home):
    before = Profile(pytest.fail).progress
    seen = raise_format(progress.FORMAT)
    profile = Profile(pytest.fail)
    assert (profile.progress, len(seen)) == (before, 1)
    profile.improve(load_level(RELEASE / "levels/toybox.toml"), lambda r: r.add_finish(9, False))
    profile.save()
    assert json.loads((home / "progress.json").read_text())["format"] == progress.FORMAT.latest
    assert before.records.items() <= Profile(pytest.fail).progress.records.items()


def test_settings_are_read_and_then_saved_in_the_next_format(raise_format, home):
    before = Profile(pytest.fail).settings
    raise_format(settings.FORMAT, lambda table: table | {"music": table["music"] * 2})
    profile = Profile(pytest.fail)
    assert profile.settings == dataclasses.replace(before, music=6)
    profile.choose("rumble", 1)
    assert Profile(pytest.fail).settings == dataclasses.replace(before, music=6, rumble=1)


def test_old_settings_keep_their_own_defaults(raise_format):
    raise_format(settings.FORMAT, defaults={1: {"music": 2, "pad": {"jump": "back", "retry": "a"}}})
    old = settings.CODEC.read("format = 1\n[Pad]\nRetry = 'y'", "a")
    assert (old.music, old.pad.by_action()["jump"]) == (2, ("back",))
    assert old.pad.by_action()["retry"] == ("y",)
    assert settings.CODEC.read("format = 2", "a") == settings.Settings()


@pytest.mark.parametrize("suffix", [".toml", ".tmx", ".tmj"])
def test_a_level_is_read_and_still_written_as_it_was(raise_format, suffix):
    path = RELEASE / "tiled" / f"toybox{suffix}"
    before = load_level(path)
    mark = fingerprint(before)
    seen = raise_format(levels.FORMAT, defaults={3: {"level": {"light": "night"}}})
    level = load_level(path)
    assert (level, fingerprint(level)) == (before, mark)
    assert {"level", "seesaw"} <= {part for table in seen for part in table}
    assert level_to_toml(level) == path.with_suffix(".toml").read_text("utf-8")


def test_a_later_default_for_an_object_leaves_old_levels_alone(raise_format):
    raise_format(levels.FORMAT, defaults={3: {"rock": {"radius": 2}}})
    old, new = (parse_level(ROCKY.format(version), "a") for version in (1, 3))
    assert (old.things, new.things) == ((Rock(1, 9, 0.5),), (Rock(1, 9, 2),))
    assert parse_level(level_to_toml(new), "a") == new
    with pytest.raises(UserError, match="line 1: format 4 needs a newer"):
        parse_level(ROCKY.format(4), "a")


# Never change one of these. A later format gives its own in `levels.FORMAT`.
FIRST_DEFAULTS = {
    "planet": {
        "min_radius": 0,
        "max_radius": 0,
        "field": math.inf,
        "falloff": "inverse-square",
        "ocean": 0,
        "surface": "rock",
        "spin": 0,
        "period": 0,
        "orbit_x": 0,
        "orbit_y": 0,
        "spikes": 0,
        "spikes_at": 90,
        "spike_arcs": 1,
    },
    "rock": {"radius": 0.5, "vx": 0, "vy": 0, "density": 2},
    "moon": {"radius": 0.8, "clockwise": True},
    "belt": {"width": 2, "count": 200},
    "target": {"radius": 1.8},
    "crate": {"size": 2, "density": 0.2},
    "raft": {"width": 5, "height": 0.8, "density": 0.25, "moored": False},
    "platform": {"width": 4, "height": 0.8, "dx": 0, "dy": 0, "period": 6, "phase": 0},
    "ledge": {"width": 4},
    "seesaw": {"width": 8},
    "bridge": {"width": 10, "sag": 1},
    "swing": {"length": 8, "angle": 40},
    "mushroom": {"bounce": 8},
    "block": {"width": 2, "height": 2},
    "beetle": {"width": 5, "speed": 2},
    "route": {"do": "run", "size": 0, "only": "always"},
}


@pytest.mark.parametrize("name", FIRST_DEFAULTS)
def test_the_classes_keep_the_first_formats_defaults(name):
    now = {field.name: field.default for field in dataclasses.fields(KINDS.get(name, Hint))}
    assert {key: now[key] for key in FIRST_DEFAULTS[name]} == FIRST_DEFAULTS[name]


def test_a_script_is_read_with_its_own_body(raise_format):
    path = RELEASE / "scripts/fumbled-toybox.txt"
    before = scripts.load_script(path)
    seen = raise_format(scripts.FORMAT)
    assert scripts.load_script(path) == (before.rows, FIRM)
    assert Command(**seen[0]) == before.commands[0]


def test_a_replay_is_read_and_verifies(raise_format):
    path = min(RELEASE.glob("home/replays/*.jelly"))
    before = replays.ReplayFile.open(path).replay()
    seen = raise_format(replays.FORMAT)
    assert (replays.ReplayFile.open(path).replay(), len(seen)) == (before, 1)
    assert stored.jellynaut("replay", path, "--verify").startswith("verified")
