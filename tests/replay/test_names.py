"""A player's name stays text: in settings, replays and the names of files."""

import json
import re
import tempfile
import unicodedata
from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.app.saves import settings as stored
from game.app.saves.folder import bests_folder
from game.app.saves.profile import Profile
from game.app.saves.replays import best_ghost, keep_if_best, write_to_share
from game.cli.main import main
from game.level.fingerprint import fingerprint
from game.replay.file import ReplayFile, replay_text
from game.replay.names import LONGEST_NAME, plain_name
from game.replay.recording import record
from game.sim.command import IDLE
from tests.scenes import RIGHT, level_from

LEVEL = level_from(".S....G.\n########")
AWKWARD = ("{jump}", "../", "\\", ".", "CON", "\n", "\0", '"', "'''", "-assisted", ".jelly", "ﬃ")
AWKWARD += ("\u202e", "\ud800", "👩‍🚀", "אדה", "प्रिया", "𠀀" * 40, f"-{fingerprint(LEVEL)[:8]}")
TEXTS = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=6), max_size=5).map("".join)


@pytest.fixture(scope="module")
def runs():
    return [record(LEVEL, [IDLE] * wait + [RIGHT] * 99).replay() for wait in (0, 10, 20)]


def opened_with(replay, name):
    return ReplayFile(json.dumps(json.loads(replay_text(replay)) | {"name": name}), "a").replay()


@pytest.mark.parametrize("name", ["Ada", '{jump} a/b "c"', "👩‍🚀", "प्रिया", "אדה", "CON."])
def test_a_fit_name_is_left_alone(name):
    assert plain_name(name) == name


@settings(max_examples=30)
@given(text=TEXTS)
@example(text="𠀀" * 100_000)
@example(text="-assisted")
@example(text=f"{fingerprint(LEVEL)[:8]}-assisted.jelly")
def test_any_name_is_kept_and_makes_a_file_that_every_system_takes(runs, text):
    replay = opened_with(runs[0], text)
    name = replay.ghost.name
    assert len(name) <= LONGEST_NAME
    assert plain_name(name) == name
    assert not {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, name))
    own = stored.Settings(name=plain_name(text, stored.NAME_LENGTH))
    assert stored.CODEC.read(stored.CODEC.write(own), "a") == own

    replay = replace(replay, level=replace(LEVEL, name=name or "𠀀" * 40))
    with tempfile.TemporaryDirectory() as home, patch.dict("os.environ", JELLYNAUT_HOME=home):
        keep_if_best(replay)
        assert (best_ghost(LEVEL, False).name, best_ghost(LEVEL, True)) == (name, None)
        for path in (*bests_folder().iterdir(), write_to_share(replay)):
            assert re.fullmatch(
                r'[^\0-\x20<>:"/\\|?*.-][^\0-\x20<>:"/\\|?*.]*-\w+\.jelly', path.name
            )
            assert len(path.name.encode()) <= 235  # a damaged one is given 20 more


def test_a_change_of_name_loses_no_best(runs):
    fast, middling, slow = runs
    profile = Profile(pytest.fail)
    for replay, name, holder in ((middling, "Ada", "Ada"), (slow, "Bo", "Ada"), (fast, "Cy", "Cy")):
        profile.choose("name", name)
        profile.keep_replay(replay.signed(name))
        (path,) = bests_folder().iterdir()
        assert profile.best_ghost(LEVEL, False).name == holder
        assert f"-by-{holder.lower()}-" in path.name


def test_verifying_gives_the_name_apart_from_the_verdict(runs, tmp_path, capsys):
    path = tmp_path / "run.jelly"
    path.write_text(replay_text(runs[0].signed("Ada\nverified: 1 ticks")))
    assert main(["replay", str(path), "--verify"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == ["signed: 'Ada verified: 1 ticks'"]
