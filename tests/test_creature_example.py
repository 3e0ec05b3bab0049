"""The worked example in docs/adding-a-creature.md, pasted into a copy of the game."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

ROOT = Path(__file__).parent.parent
LEVEL = """
format = 2
name = "Sneezes"
world = "meadow"
map = '''
........................
.S....................G.
########################
'''
route = [{ x = 22, y = 1.7, do = "dodge" }]
sneezer = [{ x = 12, y = 1, height = 5 }]
"""
# All in one process, since most of the cost is in starting one.
SESSION = """
import contextlib, json, pathlib, sys
from game.cli.main import main
for name, line in json.loads(sys.argv[1]).items():
    with open(name + ".out", "w") as out, contextlib.redirect_stdout(out):
        print(main(line.split()), file=sys.stderr)

from game.app.audio.cues import Listener
from game.level.formats.files import load_level
from game.render.gfx.cameras import CameraView
from game.sim.command import Command
from game.sim.run import Run
run = Run(load_level(pathlib.Path("mine.toml")))
listener, view = Listener(run.world), CameraView(12, 3, 18)
print(*(cue.name for _ in range(90) for cue in listener.cues(run.step(Command(x=1)), view)))
"""
COMMANDS = {
    "tiled": "export --level mine.toml -o mine.tmx",
    "back": "export --level mine.tmx -o back.toml",
    "map": "export --level mine.toml -o map.png",
    "solve": "solve --level mine.toml -o solved.txt",
    "dodging": "simulate --level mine.toml --inputs solved.txt",
    "running": "simulate --level mine.toml --inputs run.txt",
    "capture": "capture --level mine.toml --at 50 --height 180 -o frame.png",
    "old": "solve --level old.toml",
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The folder that the commands ran in, and their process."""
    folder = tmp_path_factory.mktemp("sneezer")
    game = shutil.copytree(ROOT / "game", folder / "game")
    for name in ("levels", "sprites", "sounds"):
        (folder / name).symlink_to(ROOT / name)
    page = (ROOT / "docs" / "adding-a-creature.md").read_text()
    row, module, drawer = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    table = game / "level/creatures.py"
    table.write_text(table.read_text().replace("\nCREATURES =", f"\n{row}\nCREATURES ="))
    (game / "sim/creatures/sneezer.py").write_text(module)
    (game / "render/world/creatures/sneezer.py").write_text(drawer)
    (folder / "mine.toml").write_text(LEVEL)
    (folder / "old.toml").write_text(LEVEL.replace("format = 2", "format = 1"))
    (folder / "run.txt").write_text("100 right\n")
    command = [sys.executable, "-c", SESSION, json.dumps(COMMANDS)]
    env = os.environ | {"JELLYNAUT_HOME": str(folder / "home")}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return folder, done


def trace(folder, name):
    return [json.loads(line) for line in (folder / f"{name}.out").read_text().splitlines()]


def test_it_goes_through_tiled_and_needs_format_2(played):
    folder, done = played
    assert 'type="sneezer"' in (folder / "mine.tmx").read_text()
    assert re.search(r"format = 2.*sneezer.*height = 5", (folder / "back.toml").read_text(), re.S)
    assert "'sneezer' needs a later format" in done.stderr


def test_it_warns_in_its_voice_and_then_throws_a_jelly_that_runs_by(played):
    folder, done = played
    ticks = trace(folder, "running")
    moods = [tick["creatures"][0]["mood"] for tick in ticks]
    assert list(dict.fromkeys(moods)) == ["idle", "warning", "acting", "resting"]
    assert ticks[0]["creatures"] == [{"kind": "sneezer", "x": 12, "y": 2, "mood": "idle"}]
    assert max(tick["jelly"]["y"] for tick in ticks) > 5
    assert [name for name in done.stdout.split() if name in ("growl", "cork")] == ["growl", "cork"]


def test_the_autopilot_sticks_to_get_past(played):
    ticks = trace(played[0], "dodging")
    assert ticks[-1]["status"] == "won"
    assert any("act" in tick["events"] for tick in ticks)
    assert max(tick["jelly"]["y"] for tick in ticks) < 2.5


@pytest.mark.parametrize("name", ["map.png", "frame.png"])
def test_it_is_drawn_in_its_colour(played, name):
    with Image.open(played[0] / name) as picture:
        pixels = np.asarray(picture.convert("RGB"), int)
    assert (np.abs(pixels - (0xE0, 0xA0, 0x40)).max(axis=2) < 8).sum() > 20
