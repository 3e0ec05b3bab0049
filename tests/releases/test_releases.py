"""What each release wrote still opens and plays. Never change a stored file to make these pass."""

import dataclasses
import functools
import json
import shutil

import pytest

from game.app.saves.profile import Profile
from game.level.catalogue import find_level
from game.level.codes import recipe_in
from game.level.formats.files import load_level
from game.level.generator.generate import generate
from game.replay.file import ReplayFile
from tests.releases import stored

RELEASES = sorted(path.parent for path in stored.FOLDER.glob("*/facts.json"))
OTHER_MACHINE = (
    "The release was stored on x86-64 Linux with glibc. Another maths library can round a sine "
    "differently and so alter this, so on such a machine see whether the release itself passes."
)


@functools.cache
def facts(release):
    return json.loads((release / "facts.json").read_text("utf-8"))


def each(find):
    """A test for each thing that `find` gives in each release."""
    cases = [(release, found) for release in RELEASES for found in find(release)]
    assert cases
    ids = [f"{release.name}-{getattr(found, 'name', found)}" for release, found in cases]
    return pytest.mark.parametrize(("release", "item"), cases, ids=ids)


every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def cut_to(now, then):
    """Today's values without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: cut_to(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(cut_to, now, then))
    return now


def level_named(name):
    return generate(recipe) if (recipe := recipe_in(name)) else find_level(name)


@pytest.fixture
def home(release, tmp_path):
    return shutil.copytree(release / "home", tmp_path / "home")


@each(lambda release: facts(release)["runs"])
def test_a_script_keeps_its_trace(release, item):
    then = facts(release)["runs"][item]
    now = stored.traced(release, then["level"], release / "scripts" / f"{item}.txt")
    for index, (ours, theirs) in enumerate(zip(now["hashes"], then["hashes"], strict=False)):
        assert ours == theirs, f"It differs after tick {index * stored.STRETCH}. {OTHER_MACHINE}"
    assert now == then


@each(lambda release: sorted(release.glob("home/*/*.jelly")))
def test_a_replay_verifies(release, item, capsys):
    assert stored.main(["replay", str(item), "--verify"]) == 0, OTHER_MACHINE
    assert "a level of its own" not in capsys.readouterr().out


@each(lambda release: facts(release)["codes"])
def test_a_code_makes_the_same_level(release, item):
    kept = load_level(release / "codes" / f"{facts(release)['codes'].index(item)}.toml")
    assert dataclasses.replace(generate(recipe_in(item)), recipe=None) == kept, OTHER_MACHINE


@each(lambda release: facts(release)["levels"])
def test_a_level_file_keeps_its_values_and_its_defaults(release, item):
    then = facts(release)["levels"][item]
    assert cut_to(stored.described(load_level(release / "levels" / item)), then) == then


@each(lambda release: sorted(release.glob("tiled/*.tm[xj]")))
def test_a_tiled_export_opens_as_its_level(release, item):
    level = load_level(item)
    assert (level, level.notices) == (load_level(item.with_suffix(".toml")), ())


@every_release
def test_the_saves_open_whole_and_survive_being_saved_again(release, home):
    then = facts(release)
    for _ in range(2):
        profile = Profile(pytest.fail)
        assert cut_to(stored.options(profile.settings), then["options"]) == then["options"]
        assert profile.progress.recent_seeds == then["seeds"]
        for name, record in then["records"].items():
            level = level_named(name)
            assert cut_to(dataclasses.asdict(profile.record_of(level)), record) == record
            ghost = profile.best_ghost(level, assisted=record["best"] is None)
            assert ghost.ticks == (record["best"] or record["best_assisted"])
        profile.choose("music", then["options"]["music"])
        profile.remember_seed(level_named(then["seeds"][0]))
        profile.save()


@every_release
def test_an_option_that_a_file_leaves_out_keeps_its_default(release, home):
    first_line = (home / "settings.toml").read_text("utf-8").splitlines()[0]
    (home / "settings.toml").write_text(first_line)
    then = facts(release)["default options"]
    assert cut_to(stored.options(Profile(pytest.fail).settings), then) == then


@every_release
def test_a_replay_is_watched_to_its_end_in_the_window(release, player):
    replay = ReplayFile.open(min(release.glob("home/replays/*.jelly"))).replay()
    player.game.watch(replay)
    player.frames(1)
    player.skip(replay.ghost.ticks)
    assert player.game.playing.stage.run.world.progress.finish_tick == replay.ghost.ticks
