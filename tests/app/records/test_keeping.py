"""What a run with friends earns, and what it leaves alone."""

import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.play.race import Race
from game.app.saves import progress
from game.app.saves.folder import bests_folder
from game.app.saves.profile import Profile
from game.app.saves.progress import Record, SavedProgress
from game.level.model import PLAYERS
from game.level.things import Gem, Kin, Star
from game.pilot.solve import solve
from game.replay.pacer import pilots_ghost
from game.sim.command import IDLE, Command
from game.sim.run import Run
from tests.scenes import RIGHT, level_from

DASH = level_from("....S......G\n" + "#" * 12, things=(Star(7, 2), Kin(8, 2), Gem(9, 2)))
RIDE = Command(retry=True)
SLOW_SOLO = [(IDLE,)] * 20 + [(RIGHT,)] * 200
PAIR = [(RIGHT, RIDE)] + [(RIGHT, IDLE)] * 200


def raced(profile, rows):
    run = Run(DASH)
    race = Race(profile, None, run.world, rival=None, counts=True)
    while not run.won:
        row = rows[len(run.rows)]
        race.note(row, run.step(*row), 100)
    return race.finish


def saved(level=DASH):
    return Profile(pytest.fail).record_of(level)


def test_friends_finish_a_level_and_keep_its_prizes_but_set_no_solo_time():
    ticks = raced(Profile(pytest.fail), PAIR).replay.ghost.ticks
    record = saved()
    assert (record.finished, record.stars, record.kin, record.gems) == (True, [0], [1], 1)
    assert [record.times_of(players).best for players in PLAYERS] == [None, ticks, None, None]
    assert Profile(pytest.fail).best_ghost(DASH, False) is None


def test_each_number_of_players_has_its_own_best_and_ghost():
    profile = Profile(pytest.fail)
    solo, pair = (raced(profile, rows) for rows in (SLOW_SOLO, PAIR))
    ghosts = solo.replay.ghost, pair.replay.ghost
    assert ghosts[1].ticks < ghosts[0].ticks == saved().best
    assert (pair.best_before, pair.rival) == (None, None)
    assert tuple(Profile(pytest.fail).best_ghost(DASH, False, n) for n in (1, 2)) == ghosts
    assert len(list(bests_folder().iterdir())) == 2

    helped = raced(profile, [(RIGHT,), (RIGHT, IDLE), *SLOW_SOLO])  # for a single tick
    assert (helped.best_before, helped.rival, helped.is_best) == (ghosts[1].ticks, ghosts[1], False)


def test_one_players_assist_marks_the_run():
    raced(Profile(pytest.fail), [(RIGHT, Command(retry=True, shield=True)), *PAIR[1:]])
    times = saved().times_of(2)
    assert (times.best, bool(times.best_assisted), saved().best_assisted) == (None, True, None)


def test_a_run_too_big_for_a_file_keeps_its_time_and_leaves_no_file(monkeypatch):
    monkeypatch.setattr("game.replay.file.MAX_FILE_BYTES", 100)
    told = []
    raced(profile := Profile(told.append), PAIR)
    assert (bool(saved().times_of(2).best), profile.is_saved) == (True, True)
    assert (len(told), list(bests_folder().glob("*"))) == (1, [])


@given(st.lists(st.tuples(st.integers(1, 999), st.booleans(), st.sampled_from(PLAYERS))))
def test_any_finishes_are_saved_as_the_least_of_their_own_kind(finishes):
    record = Record()
    for finish in finishes:
        record.add_finish(*finish)
    text = progress.CODEC.write(SavedProgress({"a": record}, {}))
    opened = progress.CODEC.read(text, "file").records["a"]
    for kind in ((assisted, players) for assisted in (False, True) for players in PLAYERS):
        least = min((each[0] for each in finishes if each[1:] == kind), default=None)
        assert opened.times_of(kind[1]).best_time(kind[0]) == least


def test_medals_are_kept_apart_and_outlive_a_quicker_body():
    record = Record(par=600)
    record.add_finish(1200, False)
    record.add_finish(600, False, players=3)
    assert [record.medal_of(players) for players in PLAYERS] == ["bronze", None, "gold", None]
    record.set_par(100, "route")
    assert [record.medal_of(players) for players in PLAYERS] == ["bronze", None, "gold", None]


def test_a_level_for_two_is_timed_with_two():
    level = dataclasses.replace(DASH, players=2)
    ghost = pilots_ghost(level)
    assert ghost.ticks == solve(level, players=2).world.tick
    assert {pose.player for pose in ghost.everyone_after(1)} == {1, 2}
