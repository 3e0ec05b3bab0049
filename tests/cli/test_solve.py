import json
import re
import sys
from multiprocessing.pool import ThreadPool

import pytest

from game.cli import solve
from game.cli.main import main
from game.level.formats.toml_format import parse_level
from tests.display import jellynaut

SEALED = ".......#####\n.......#.G.#\n..S....#...#\n############"
GAP = "..S......................G..\n######................######"
FLAT = "........S........G..\n####################"


def toml(picture):
    return f"format = 1\nmap = '''\n{picture}\n'''\n"


@pytest.mark.parametrize(
    ("picture", "trouble", "left", "right"), [(SEALED, "got stuck", 5, 12), (GAP, "died", 6, 22)]
)
def test_a_level_that_cannot_be_won_fails_and_says_where(
    picture, trouble, left, right, tmp_path, capsys
):
    (level := tmp_path / "level.toml").write_text(toml(picture))
    assert main(["solve", "--level", str(level), "-o", str(tmp_path / "run.txt")]) == 1
    found = re.match(rf"not solved: {trouble} at x = (\S+), y = ", capsys.readouterr().out)
    assert left < float(found[1]) < right
    assert not (tmp_path / "run.txt").exists()


@pytest.mark.parametrize("world", ["lagoon", "orbit"])
def test_its_script_wins_in_simulate_with_no_deaths(world, tmp_path, capsys):
    level, script = ["--seed", "proof", "--world", world, "--length", "50"], str(tmp_path / "run")
    assert main(["solve", *level, "-o", script]) == 0
    ticks = int(re.match(r"solved in (\d+) ticks", capsys.readouterr().out)[1])
    assert main(["simulate", *level, "--inputs", script]) == 0
    trace = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert (trace[-1]["status"], len(trace)) == ("won", ticks)
    assert not any("die" in line["events"] for line in trace)


def test_its_script_holds_every_player_and_wins_in_simulate(tmp_path, capsys):
    (level := tmp_path / "level.toml").write_text(toml(FLAT))
    words, script = ["--level", str(level)], str(tmp_path / "run")
    assert main(["solve", *words, "--players", "3", "-o", script]) == 0
    capsys.readouterr()
    assert main(["simulate", *words, "--inputs", script]) == 0
    last = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (last["status"], [each["player"] for each in last["jellies"]]) == ("won", [1, 2, 3])


def test_a_level_for_two_gets_two_unasked_and_refuses_one(tmp_path, capsys):
    (level := tmp_path / "level.toml").write_text(toml(FLAT).replace("= 1", "= 2\nplayers = 2"))
    assert main(["solve", "--level", str(level), "-o", str(tmp_path / "run")]) == 0
    assert "|" in (tmp_path / "run").read_text()
    assert main(["solve", "--level", str(level), "--players", "1"]) == 2
    assert "needs 2 players" in capsys.readouterr().err


def test_a_range_of_seeds_is_played_by_as_many_as_are_asked_for(monkeypatch):
    runs, real = [], solve.solve
    monkeypatch.setattr(solve.multiprocessing, "Pool", lambda **_: ThreadPool(1))
    monkeypatch.setattr(solve, "generate", lambda _: parse_level(toml(FLAT), "flat"))
    monkeypatch.setattr(solve, "solve", lambda *a, **k: runs.append(real(*a, **k)) or runs[-1])
    assert main(["solve", "--seeds", "7", "--players", "4"]) == 0
    assert [run.world.seats for run in runs] == [[1, 2, 3, 4]]


def test_a_range_of_seeds_has_a_summary_and_no_progress_bar_in_a_pipe():
    done = jellynaut("solve", "--seeds", "4-5", "--spread", "--length", "50")
    assert (done.returncode, done.stdout, done.stderr) == (0, "solved 2 of 2 meadow levels\n", "")


def test_a_terminal_gets_the_progress_bar(monkeypatch, capsys):
    monkeypatch.setattr(solve.multiprocessing, "Pool", lambda **_: ThreadPool(1))
    monkeypatch.setattr(solve, "generate", lambda _: parse_level(toml(GAP), "gap"))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["solve", "--seeds", "7"])
    assert "0/1" in capsys.readouterr().err


def test_a_seed_that_fails_is_named_by_its_code_and_fails_the_range(monkeypatch, capsys):
    monkeypatch.setattr(solve.multiprocessing, "Pool", lambda **_: ThreadPool(1))
    monkeypatch.setattr(solve, "generate", lambda _: parse_level(toml(GAP), "gap"))
    assert main(["solve", "--seeds", "7", "--world", "lagoon", "--spread"]) == 1
    failure, summary = capsys.readouterr().out.splitlines()
    assert failure.startswith("j1l3-300-7: not solved: died at x = ")
    assert summary == "solved 0 of 1 lagoon levels"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--seeds 5-1", "must be like"),
        ("--seeds 0-1000000", "1,000,000 at most"),
        ("--seeds 1-2 -o a.txt", "one script"),
        ("--seeds 1-2 --spread --difficulty 3", "chooses the difficulties"),
        ("--seed 1 --spread", "needs --seeds"),
    ],
)
def test_options_that_clash_are_refused(words, cause, capsys):
    assert main(["solve", *words.split()]) == 2
    assert cause in capsys.readouterr().err
