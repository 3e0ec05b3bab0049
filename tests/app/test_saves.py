import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
from arcade import key
from hypothesis import given
from hypothesis import strategies as st

from game.app.input.bindings import ACTIONS, KEYBOARD
from game.app.saves import progress, settings
from game.app.saves.folder import bests_folder, home, replays_folder, slug
from game.app.saves.profile import Profile
from game.app.saves.progress import Record
from game.app.saves.store import NewerFormatError, Store
from game.errors import UserError
from game.replay.file import ReplayFile
from game.replay.recording import record
from game.sim.command import IDLE
from tests.app.disks import full_disk
from tests.scenes import RIGHT, level_from

SAVER = """
import sys
from pathlib import Path
from game.app.saves.progress import CODEC, Record
from game.app.saves.store import Store
store = Store(Path(sys.argv[1]), CODEC, lambda message: sys.exit(message))
for number in range(int(sys.argv[3])):
    name = f"{sys.argv[2]}{number}"
    store.change(lambda saved: saved.records.update({name: Record(best=1)}))
    store.save()
    print(name, flush=True)
"""


def saver(path, prefix, count):
    command = [sys.executable, "-c", SAVER, path, prefix, str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def opened(path):
    told = []
    return Store(path, progress.CODEC, told.append), told


def finish(store, name):
    store.change(lambda saved: saved.records.update({name: Record(best=100)}))
    store.save()


def names_in(path):
    store, told = opened(path)
    assert told == []
    return set(store.value.records)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "progress.json"
    finish(opened(path)[0], "old")
    return path


def test_a_kill_during_a_save_loses_nothing(path):
    reported = {"old"}
    for round_ in range(8):
        with saver(path, f"r{round_}-", 100_000) as process:
            reported.add(process.stdout.readline().strip())
            time.sleep(0.0013 * round_)
            process.kill()
            reported |= set(process.stdout.read().split())
        assert reported <= names_in(path)


def test_two_copies_at_once_keep_each_others_records(path):
    with saver(path, "a", 15) as one, saver(path, "b", 15) as other:
        reported = set((one.stdout.read() + other.stdout.read()).split())
    assert len(reported) == 30
    assert names_in(path) == reported | {"old"}


def test_a_full_disk_keeps_the_old_file_and_saves_later(path):
    store, told = opened(path)
    with full_disk():
        finish(store, "new")
    assert "Not saved" in told[0]
    assert (names_in(path), set(store.value.records)) == ({"old"}, {"old", "new"})
    store.save()
    assert names_in(path) == {"old", "new"}


@contextlib.contextmanager
def without_privilege():
    was = os.geteuid()
    os.seteuid(was or 65534)  # root can write anywhere
    try:
        yield
    finally:
        os.seteuid(was)


def test_a_read_only_folder_is_read_and_saved_to_later(path):
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copy(path, folder))
        copy.chmod(0o444)
        copy.parent.chmod(0o555)
        with without_privilege():
            store, told = opened(copy)
            finish(store, "new")
        assert set(store.value.records) == {"old", "new"}
        assert "Permission denied" in told[0]
        copy.parent.chmod(0o755)
        store.save()
        assert names_in(copy) == {"old", "new"}


@pytest.mark.parametrize(
    "damage", [b"", b'{"format": 1, "reco', b"\xff\x00\xfe", b'{"format": 1, "records": {"a": 3}}']
)
def test_a_damaged_file_is_set_aside_and_the_last_good_one_used(path, damage):
    path.write_bytes(damage)
    store, told = opened(path)
    assert set(store.value.records) == {"old"}
    assert "set aside, and the last good one is used" in told[0]
    assert path.with_name("progress.json.damaged-1").read_bytes() == damage
    assert names_in(path) == {"old"}


def test_a_damaged_file_is_not_said_to_be_set_aside_unless_it_was(path):
    path.write_text("{")
    with full_disk(at=0):
        store, told = opened(path)
    (message,) = told
    assert message.endswith("It is left as it is, and the last good one is used")
    assert not list(path.parent.glob("*damaged*"))
    finish(store, "new")
    assert "It is set aside" in told[1]
    assert path.with_name("progress.json.damaged-1").read_text() == "{"


def test_a_disk_that_fills_up_again_is_reported_again(path):
    store, told = opened(path)
    for name in "ab":
        with full_disk():
            finish(store, name)
            store.save()
        store.save()
    assert [message[:9] for message in told] == ["Not saved"] * 2


def test_a_replay_that_cannot_be_written_is_told_of_once_and_gives_way_to_a_faster():
    level, told = level_from(".S....G.\n########"), []
    fast, slow = (record(level, [IDLE] * wait + [RIGHT] * 99).replay() for wait in (0, 30))
    profile = Profile(told.append)
    with full_disk():
        profile.keep_replay(slow)
        profile.save()
    (message,) = told
    assert ("not saved yet" in message, profile.is_saved) == (True, False)
    profile.keep_replay(fast)
    profile.keep_replay(slow)
    assert [ReplayFile.open(path).replay() for path in bests_folder().iterdir()] == [fast]


def test_a_newer_file_is_never_overwritten(path):
    newer = json.dumps({"format": progress.FORMAT.latest + 1, "worlds": []})
    path.write_text(newer)
    backup = path.with_name("progress.json.backup").read_text()
    store, told = opened(path)
    finish(store, "new")
    assert "newer Jellynaut" in told[0]
    assert (path.read_text(), path.with_name("progress.json.backup").read_text()) == (newer, backup)
    assert set(opened(path)[0].value.records) == {"new"}


def test_two_copies_keep_the_faster_time_and_its_replay():
    level = level_from(".S....G.\n########")
    fast = record(level, [RIGHT] * 99).replay()
    slow = record(level, [IDLE] * 30 + [RIGHT] * 99).replay()
    copies = Profile(pytest.fail), Profile(pytest.fail)
    for profile, replay in zip(copies, (fast, slow), strict=True):
        profile.improve(level, lambda r, t=replay.ghost.ticks: r.add_finish(t, False))
        profile.keep_replay(replay)
        profile.save()
    later = Profile(pytest.fail)
    assert later.record_of(level).best == fast.ghost.ticks
    assert later.best_ghost(level, assisted=False) == fast.ghost


def test_two_copies_keep_each_others_options():
    one, other = Profile(pytest.fail), Profile(pytest.fail)
    one.choose("music", 1)
    other.choose("speed", 70)
    one.rebind(KEYBOARD, "jump", 0, key.V)
    other.rebind(KEYBOARD, "melt", 0, key.B)
    later = Profile(pytest.fail).settings
    assert (later.music, later.speed) == (1, 70)
    assert [later.keys.by_source()[symbol] for symbol in (key.V, key.B)] == ["jump", "melt"]


def test_a_friends_replay_is_never_taken_for_the_best_and_a_damaged_best_is_replaced():
    level, told = level_from(".S....G.\n########"), []
    replay, profile = record(level, [RIGHT] * 99).replay(), Profile(told.append)
    profile.keep_replay(replay)
    (path,) = bests_folder().iterdir()
    replays_folder().mkdir(parents=True)
    (replays_folder() / path.name).write_text("a friend's")
    profile.save()
    path.write_text("{")
    assert (profile.best_ghost(level, assisted=False), len(told)) == (None, 1)
    profile.keep_replay(replay)
    profile.save()
    assert profile.best_ghost(level, assisted=False) == replay.ghost
    assert len(list(path.parent.iterdir())) == 2
    assert (replays_folder() / path.name).read_text() == "a friend's"


def test_a_typo_in_the_settings_does_not_undo_an_earlier_edit():
    Profile(pytest.fail).choose("music", 1)
    path = home() / "settings.toml"
    os.utime(home() / "settings.toml.backup", (0, 0))
    path.write_text("format = 1\neffects = 2\n")
    Profile(pytest.fail)
    path.write_text("format = 1\neffects = 2\nrumbel = 0\n")
    assert Profile(print).settings.effects == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_as_an_editor_saves_them(encoding):
    home().mkdir()
    text = '\r\nFormat = 1  \r\n  Quality = "High"\r\n[Keys]\r\nJump = "Enter"\r\n'
    (home() / "settings.toml").write_bytes(text.encode(encoding))
    read = Profile(pytest.fail).settings
    assert (read.quality, read.keys.by_action()["jump"]) == ("high", (key.ENTER,))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("musik = 3", "line 2: unknown key 'musik'; did you mean 'music'?"),
        ("speed = 7", "line 2: speed must be a whole number from 50 to 100"),
        ("music = 0,5", "line 2"),
        (
            '[keys]\njump = ["spaec"]',
            "line 3: under [keys], nothing is called 'spaec'; did you mean",
        ),
        ('[keys]\njump = ["x"]', "jump and stick have the same binding"),
        ('[keys]\njump = ["escape"]', "kept for the menus"),
        ("[pad]\njump = []", "needs one binding or two"),
        ("[keys]\nleft = 'a'\n[pad]\nleft = [1]", "line 5: under [pad], each of left must be text"),
        ("[keys]\njump = 3", "line 3: under [keys], jump must be a list, not 3"),
        ("quality = high", 'put words in quotes, as in quality = "high"'),
        ("no_harm = True", "write true and false in small letters"),
        ("ghost = \u201coff\u201d", "use straight quotes"),
    ],
)
def test_a_mistake_in_the_settings_is_named(line, message):
    with pytest.raises(UserError) as caught:
        settings.CODEC.read(f"format = 1\n{line}\n", "settings.toml")
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "character", "\u00a0\u00ad\u200b\u200e\u2060\u3000\u3164\ufe0f\ufeff\x00\x7f", ids=ascii
)
@pytest.mark.parametrize(
    "line",
    [
        "{}music = 3",
        "mu{}sic = 3",
        "music ={}3",
        "music = 3{}",
        "no_harm = tr{}ue",
        'quality = "hi{}gh"',
        '"mu{}sic" = 3',
        "[keys{}]",
        'keys.jump = ["spa{}ce"]',
    ],
)
def test_an_invisible_character_in_the_settings_is_named(line, character):
    cause = rf"line 2.*invisible character \(U\+{ord(character):04X}"
    with pytest.raises(UserError, match=cause):
        settings.CODEC.read(f"format = 1\n{line.format(character)}\n", "settings.toml")


def test_an_invisible_character_in_a_comment_is_not_blamed():
    with pytest.raises(UserError, match=r"line 2.*decimals with a point"):
        settings.CODEC.read("format = 1\nmusic = 0,5 # a\u00a0note\n", "settings.toml")


CODES = [
    key.X,
    key.SPACE,
    key.ENTER,
    key.LEFT,
    key.NUM_1,
    key.LSHIFT,
    key.KEY_1,
    0xE9,
    38 << 32,  # a key that pyglet has no name for
]


@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 1), st.sampled_from(CODES))))
def test_any_rebinding_leaves_every_action_its_own_key_and_is_remembered(moves):
    bindings = KEYBOARD.defaults
    for action, slot, symbol in moves:
        was_there = symbol in bindings.by_action()[action]
        try:
            bindings = bindings.rebound(action, slot, symbol)
        except ValueError:  # only for taking an action's last key
            assert bindings.by_action()[bindings.by_source()[symbol]] == (symbol,)
        else:
            assert was_there or bindings.by_source()[symbol] == action
    assert set(bindings.by_source().values()) == set(ACTIONS)
    chosen = settings.Settings(keys=bindings)
    assert settings.CODEC.read(settings.CODEC.write(chosen), "a") == chosen


@pytest.mark.parametrize("codec", [progress.CODEC, settings.CODEC])
@given(st.integers(0, 900), st.integers(0, 12), st.text('[]{}",=:.-019eax \n', max_size=6))
def test_any_damage_gives_a_value_or_a_clear_error(codec, at, length, junk):
    value = codec.fresh()
    value.records = {"a": Record(name="A", best=5, stars=[1])}
    text = codec.write(value)
    at %= len(text)
    try:
        outcome = codec.write(codec.read(text[:at] + junk + text[at + length :], "file"))
    except NewerFormatError:
        return
    except UserError as error:
        outcome = str(error).startswith("file")
    assert outcome


@given(st.text())
def test_any_name_is_a_plain_file_name(name):
    assert len(slug(name).encode()) <= 120
    assert not set(slug(name)) & set('/\\.:*?"<>|\0 ')
