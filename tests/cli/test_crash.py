import subprocess
import sys

import pytest

from game.app.saves.profile import Profile
from game.level.formats.toml_format import parse_level
from game.replay.script import parse_script
from tests.display import environment

LEVEL = "format = 1\nmap = '''\n.S.........G\n############\n'''\n[[star]]\nx = 1.5\ny = 2\n"
FAULTY_GAME = """
import sys
from game.cli.libraries import load_arcade
from game.cli.main import main
load_arcade(with_sound=False)
from game.sim.rules import progress as rules
apply_rules = rules.apply_rules
rules.apply_rules = lambda world, jelly: apply_rules(world, jelly) if world.tick < 20 else 1 / 0
from game.app.play.starting_line import StartingLine
StartingLine.is_crossed_by = lambda *_: True
sys.exit(main())
"""


def test_an_unexpected_error_saves_progress_and_leaves_a_log(tmp_path, display):
    (tmp_path / "a.toml").write_text(LEVEL)
    command = [sys.executable, "-c", FAULTY_GAME, "--mute", "--level", tmp_path / "a.toml"]
    done = subprocess.run(
        command, env=environment(display), capture_output=True, text=True, timeout=90
    )
    (log,) = (tmp_path / "home" / "crashes").iterdir()
    assert done.returncode == 70
    assert done.stderr == f"jellynaut: unexpected ZeroDivisionError; the log is at {log}\n"
    trace, rest = log.read_text().split("==== level ====")
    level, inputs = rest.split("==== inputs ====")
    assert "ZeroDivisionError" in trace
    assert len(parse_script(inputs, "log").commands) == 20
    assert Profile(pytest.fail).record_of(parse_level(level, "log")).stars == [0]


def test_an_unfinished_recording_does_not_hide_the_error(tmp_path, display):
    level, replay = tmp_path / "a.toml", tmp_path / "a.jelly"
    level.write_text(LEVEL)
    command = [sys.executable, "-c", FAULTY_GAME, "--mute", "--level", level, "--record", replay]
    done = subprocess.run(
        command, env=environment(display), capture_output=True, text=True, timeout=90
    )
    assert done.returncode == 70
    assert "a replay needs a finished run" in done.stderr.splitlines()[1]
