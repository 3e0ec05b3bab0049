import base64
import dataclasses
import functools
import json
import os
import subprocess
import tracemalloc
import zlib

import pytest

from game.errors import UserError
from game.level.fingerprint import fingerprint
from game.level.generator.generate import generate
from game.level.model import Recipe
from game.level.things import Hint, Rock, Sign
from game.pilot.solve import solve
from game.replay.file import ReplayFile, replay_text
from game.replay.medals import medal_for, medal_times
from game.replay.model import STEPS
from game.replay.pacer import Pacer
from game.replay.playback import Playback
from game.replay.recording import record
from game.replay.verify import objection_to
from game.sim.command import Command
from game.sim.run import Run
from game.sim.tuning import Tuning
from game.sim.tuning.moves import MoveTuning
from tests.display import jellynaut
from tests.scenes import RIGHT, level_from

STRIP = level_from(".S....C....G.\n#############")


@functools.cache
def seeded(world="meadow"):
    level = generate(Recipe("jam", world, length=80))
    return record(level, solve(level).commands).replay()


@functools.cache
def short_text():
    return replay_text(record(STRIP, [RIGHT] * 200).replay())


def edited(**changes):
    return json.dumps(json.loads(short_text()) | changes)


def objection(text):
    file = ReplayFile(text, "a.jelly")
    return objection_to(file.replay(), file.claimed_ticks)


@pytest.mark.parametrize("world", ["meadow", "orbit"])
def test_a_replay_comes_back_whole_and_verifies(world):
    text = replay_text(seeded(world))
    assert ReplayFile(text, "a").replay() == seeded(world)
    assert objection(text) is None
    assert len(text) < 30_000


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"ticks": 30}, "claims 30 ticks"),
        ({"inputs": "20 right", "ticks": 20}, "do not reach the goal"),
        ({"inputs": "216000"}, "216000 ticks of inputs"),
        ({"inputs": "999 right", "ticks": 999}, "its inputs take"),
        ({"splits": [[6, 1, 5]]}, "splits"),
    ],
)
def test_an_edited_replay_is_rejected(changes, cause):
    assert cause in objection(edited(**changes))


def test_borrowed_positions_are_rejected():
    assert "positions" in objection(edited(poses=json.loads(replay_text(seeded()))["poses"]))


def test_a_code_is_believed_only_if_it_makes_the_level():
    assert ReplayFile(edited(code="j1m2-80-jam"), "a").replay().level.recipe is None
    assert ReplayFile(edited(code="j9m2-80-jam"), "a").replay().level == STRIP


def test_only_the_go_after_a_restart_is_kept():
    commands = [RIGHT] * 20 + [Command(x=1, retry=True)] * 60 + [RIGHT] * 200
    replay = record(STRIP, commands).replay()
    assert objection(replay_text(replay)) is None
    assert replay.ghost == record(STRIP, [RIGHT] * 200).replay().ghost


def test_it_can_be_watched_after_the_physics_change():
    replay, other = seeded(), Tuning(moves=MoveTuning(run_speed=8.0, jump_height=2.5))
    blind = Run(replay.level, other)
    for row in replay.rows:
        blind.step(*row)
    assert not blind.won

    run = Run(replay.level, other)
    playback = Playback(replay, run.world)
    for pose in replay.ghost.poses:
        run.step(*playback.commands())
        assert (run.world.leader.centre - (pose.x / STEPS, pose.y / STEPS)).length < 0.5
    assert (run.world.leader.centre - run.world.progress.goal).length < 2


def test_under_the_same_physics_it_is_left_alone():
    run = Run(seeded().level)
    playback = Playback(seeded(), run.world)
    while not playback.is_over:
        run.step(*playback.commands())
    assert (playback.strayed, run.world.progress.finish_tick) == (False, seeded().ghost.ticks)


def test_a_compression_bomb_is_refused_in_little_memory():
    text = edited(poses=base64.b64encode(zlib.compress(bytes(64_000_000), 1)).decode())
    tracemalloc.start()
    with pytest.raises(UserError, match="limit of one hour"):
        ReplayFile(text, "a").ghost()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000_000


def test_a_split_outside_the_run_and_a_second_time_are_refused():
    for text in (edited(splits=[[6, 1, 10**400]]), '{"ticks": 1,' + short_text()[1:]):
        with pytest.raises(UserError):
            ReplayFile(text, "a").ghost()


def test_a_newer_format_says_so():
    with pytest.raises(UserError, match="format 3 needs a newer"):
        ReplayFile(edited(format=3, novelty=1), "a")


def test_the_verify_command(tmp_path):
    path = tmp_path / "run.jelly"
    path.write_text(replay_text(seeded()))
    done = jellynaut("replay", path, "--verify")
    assert (done.returncode, done.stderr) == (0, "")
    assert "the seeded level j1m2-80-jam" in done.stdout
    path.write_text(edited(ticks=30))
    assert jellynaut("replay", path, "--verify").returncode == 1
    path.write_text(short_text()[:200])
    done = jellynaut("replay", path, "--verify")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_the_pacer_runs_what_solve_runs():
    pacer = Pacer(seeded().level)
    pacer.wait()
    assert pacer.ghost == seeded().ghost


def test_the_pacer_keeps_the_games_priority_so_that_a_busy_machine_cannot_starve_it(monkeypatch):
    communicate, priorities = subprocess.Popen.communicate, []

    def spy(process, data):
        priorities.append(os.getpriority(os.PRIO_PROCESS, process.pid))
        process.kill()
        return communicate(process, data)

    monkeypatch.setattr(subprocess.Popen, "communicate", spy)
    Pacer(STRIP).wait()
    assert priorities == [os.getpriority(os.PRIO_PROCESS, 0)]


def test_medals_follow_the_pilots_time():
    assert medal_times(3000) == {"gold": 3360, "silver": 4500, "bronze": 6600}
    earned = [medal_for(ticks, 3000) for ticks in (2000, 3360, 3361, 6600, 6601)]
    assert earned == ["gold", "gold", "silver", "bronze", None]


def test_a_fingerprint_follows_what_is_played_and_never_changes():
    level = dataclasses.replace(STRIP, things=(Rock(3, 4.5, density=0.5),))
    assert fingerprint(level) == "9e357787346ee63e"  # saves depend on it
    dressed = dataclasses.replace(
        level,
        name="New",
        light="night",
        route=(Hint(1, 2),),
        things=(*level.things, Sign(1, 2, "a")),
    )
    assert fingerprint(dressed) == fingerprint(level)
    assert fingerprint(dataclasses.replace(level, things=(Rock(3, 4.5),))) != fingerprint(level)
