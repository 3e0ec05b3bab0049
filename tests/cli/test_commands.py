import json
import subprocess
import sys
import time

import pytest
from PIL import Image

from game import __version__
from game.cli.main import main
from game.level.catalogue import campaign, together_ids
from tests.display import environment, jellynaut, xdotool

LEVEL = "format = 1\nmap = '''\n........*\n..S.........#........G.\n#######################\n'''\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "level.toml").write_text(LEVEL)
    (tmp_path / "run.txt").write_text("30\n30 right\n600 right jump\n")
    return tmp_path


def test_levels_and_version():
    listed = jellynaut("levels").stdout.splitlines()
    assert [line.split()[0] for line in listed] == [*campaign(), *together_ids()]
    listed = jellynaut("levels", "--examples").stdout.splitlines()
    assert [line.split()[0] for line in listed] == [
        f"example-{name}"
        for name in (
            *("boss", "creatures", "dam", "grow", "lock", "loop"),
            *("planets", "skate", "soft", "split", "tower"),
        )
    ]
    assert jellynaut("--version").stdout == f"jellynaut {__version__}\n"


def test_simulate_traces_each_tick_until_the_win(folder):
    done = jellynaut("simulate", "--level", "level.toml", "--inputs", "run.txt")
    trace = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, "")
    assert [line["tick"] for line in trace] == list(range(1, len(trace) + 1))
    assert [line["status"] for line in trace[-2:]] == ["playing", "won"]
    assert {"jump", "land", "win"} <= {event for line in trace for event in line["events"]}
    assert trace[29]["jelly"]["x"] == pytest.approx(2.5, abs=0.01)
    assert trace[29]["jelly"]["grounded"]
    assert len(trace[0]["jelly"]["ring"]) == 22


def test_a_seed_is_the_same_level_in_any_process_and_as_a_file(folder):
    jellynaut("export", "--seed", "Pudding", "-o", "a.toml", PYTHONHASHSEED="1")
    jellynaut("export", "--seed", " pudding ", "-o", "b.toml", PYTHONHASHSEED="2")
    assert (folder / "a.toml").read_text() == (folder / "b.toml").read_text()
    seeded = jellynaut("simulate", "--seed", "pudding", "--inputs", "run.txt").stdout
    assert seeded == jellynaut("simulate", "--level", "a.toml", "--inputs", "run.txt").stdout != ""


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulte", "did you mean 'simulate'"),
        ("--seed a --level b", "not allowed with"),
        ("--seed a --difficulty 6", "from 1 to 5"),
        ("--seed a --length 49", "from 50 to 10,000"),
        ("--level meadow-1 --length 60", "needs --seed"),
        ("--level medow-1", "did you mean 'meadow-1'"),
        ("--level gone.toml", "gone.toml: cannot read it"),
        ("--record run.txt", "say which level"),
        ("--seed a --record no/run.txt", "no/run.txt: cannot write it"),
        ("simulate --seed a", "--inputs"),
        ("simulate --seed a --inputs level.toml", "level.toml, line 1"),
        ("export --seed a -o a.bmp", "must end in"),
        ("export --seed a -o level.toml", "--force"),
        ("capture --seed a --at 9-3 -o a.png", "60-120"),
    ],
)
def test_bad_input_gets_one_line_and_loses_nothing(words, cause, folder, capsys):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main(words.split()) == 2
    message = capsys.readouterr().err
    assert cause in message
    assert message.count("\n") == 1
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_no_display_and_old_opengl_are_one_line_each(display):
    for done, cause in (
        (jellynaut(), "no display"),
        (jellynaut(display=display, MESA_GL_VERSION_OVERRIDE="2.1"), "OpenGL 3.3"),
    ):
        assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
        assert cause in done.stderr


def test_capture_writes_pictures_and_films(folder, display):
    for at, name in (("30", "a.png"), ("30-59", "a.gif")):
        done = jellynaut("capture", "--seed", "a", "--at", at, "-o", name, display=display)
        assert (done.returncode, done.stderr) == (0, "")
    with Image.open("a.png") as picture, Image.open("a.gif") as film:
        assert picture.size == (1280, 720)
        assert len(picture.getcolors(10**6)) > 200
        assert film.n_frames == 10


def test_a_run_recorded_in_the_window_ends_on_the_same_tick(folder, display):
    command = [sys.executable, "-m", "game", "--level", "level.toml", "--record", "mine.txt"]
    game = subprocess.Popen(command, env=environment(display), stderr=subprocess.PIPE)
    try:
        window = xdotool(display, "search", "--sync", "--onlyvisible", "--name", "^Jellynaut")
        xdotool(display, "windowfocus", "--sync", window, "keydown", "Right")
        deadline = time.monotonic() + 90
        while not (folder / "mine.txt").exists() and time.monotonic() < deadline:
            xdotool(display, "keydown", "space", "sleep", 0.2, "keyup", "space", "sleep", 0.1)
    finally:
        game.terminate()
        noise = game.communicate()[1]
    assert (game.returncode, noise) == (0, b"")
    ticks = sum(int(line.split()[0]) for line in (folder / "mine.txt").read_text().splitlines()[1:])
    trace = jellynaut("simulate", "--level", "level.toml", "--inputs", "mine.txt").stdout
    last = json.loads(trace.splitlines()[-1])
    assert (last["tick"], last["status"]) == (ticks, "won")
