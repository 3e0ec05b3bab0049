"""A made-up second body, added as a real one would be: a row, and a line in the table."""

import dataclasses
import json

import pytest

from game.app.saves.crash import write_crash_log
from game.cli import solve as solve_command
from game.cli.play import _Recorder
from game.level.formats.toml_format import level_to_toml
from game.replay import script
from game.replay.file import ReplayFile, replay_text
from game.replay.recording import record
from game.replay.script import load_script, parse_script, script_text
from game.sim.command import Command
from game.sim.run import Run
from game.sim.tuning import FIRM
from tests.releases.stored import jellynaut
from tests.scenes import RIGHT, level_from

SLOW = dataclasses.replace(FIRM, moves=dataclasses.replace(FIRM.moves, run_speed=4.0))
STRIP = level_from(".S.........G.\n#############")
NEXT = max(script.TUNINGS) + 1
each_row = pytest.mark.parametrize("tuning", [FIRM, SLOW], ids=["firm", "slow"])


@pytest.fixture(autouse=True)
def _second_row(monkeypatch):
    monkeypatch.setitem(script.TUNINGS, NEXT, SLOW)
    monkeypatch.setitem(vars(script.FORMAT), "latest", NEXT)


@pytest.fixture
def level_file(tmp_path):
    (tmp_path / "strip.toml").write_text(level_to_toml(STRIP))
    return tmp_path / "strip.toml"


def won(tuning):
    run = Run(STRIP, tuning)
    while not run.won:
        run.step(RIGHT)
    return run


@pytest.mark.parametrize(
    ("header", "tuning"),
    [
        ("", FIRM),
        ("# jellynaut inputs, format 1", FIRM),
        (f"# jellynaut inputs, format {NEXT}", SLOW),
        (f"\n  #Jellynaut Inputs, Format {NEXT} ", SLOW),
    ],
)
def test_simulate_plays_with_the_body_that_the_header_names(header, tuning, level_file, tmp_path):
    (tmp_path / "run").write_text(f"{header}\n999 right")
    trace = jellynaut("simulate", "--level", level_file, "--inputs", tmp_path / "run").splitlines()
    assert json.loads(trace[-1])["tick"] == won(tuning).world.tick
    assert won(SLOW).world.tick > won(FIRM).world.tick


@each_row
def test_a_replay_keeps_its_body_through_a_restart_and_verifies(tuning, tmp_path):
    replay = record(STRIP, [Command(retry=True)] * 60 + [RIGHT] * 999, tuning).replay()
    (tmp_path / "a.jelly").write_text(replay_text(replay))
    assert ReplayFile.open(tmp_path / "a.jelly").replay().tuning == tuning
    assert jellynaut("replay", tmp_path / "a.jelly", "--verify").startswith("verified")


@each_row
def test_solve_and_record_and_the_crash_log_write_the_runs_own_body(
    tuning, level_file, tmp_path, monkeypatch
):
    run = won(tuning)
    monkeypatch.setattr(solve_command, "solve", lambda *_: run)
    jellynaut("solve", "--level", level_file, "-o", tmp_path / "solved")
    logged = write_crash_log(ValueError(), STRIP, run).read_text().split("==== inputs ====")[1]
    recorded = _Recorder(tmp_path / "recorded")._text(run)
    assert load_script(tmp_path / "solved") == (run.rows, tuning)
    assert parse_script(logged, "a") == parse_script(recorded, "a") == (run.rows, tuning)


def test_a_replay_is_watched_and_watched_again_with_its_own_body(player):
    player.game.watch(record(STRIP, [RIGHT] * 999, SLOW).replay())
    assert player.world.tuning == SLOW
    player.screen.restart()
    assert player.world.tuning == SLOW


def test_a_capture_shows_the_scripts_body(level_file, tmp_path):
    def picture(tuning):
        (tmp_path / "run").write_text(script_text([RIGHT] * 40, tuning))
        flags = "--inputs", tmp_path / "run", "--at", 40, "--height", 180, "-o", tmp_path / "a.png"
        jellynaut("capture", "--level", level_file, *flags)
        return (tmp_path / "a.png").read_bytes()

    assert picture(FIRM) == picture(FIRM) != picture(SLOW)
