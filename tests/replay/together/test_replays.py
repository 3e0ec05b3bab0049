"""Replays and ghosts of runs with more than one player."""

import dataclasses
import functools
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import UserError
from game.level.things import Kin
from game.replay import packing
from game.replay.file import ReplayFile, replay_text
from game.replay.model import ABOARD, GONE, IN_BUBBLE, Ghost, Pose
from game.replay.packing import pack_crowds, pack_poses
from game.replay.playback import Playback
from game.replay.recording import record
from game.replay.script import parse_script
from game.replay.verify import objection_to
from game.sim.command import AWAY, IDLE, Command
from game.sim.run import Run
from game.sim.tuning import GOO
from tests.releases.stored import jellynaut
from tests.scenes import LEFT, RIGHT, level_from

LEVEL = level_from("." * 12 + "S" + "." * 8 + "G\n" + "#" * 22, things=(Kin(7, 2),), size=2)
SCRIPT = """
35 | left | away             # the second takes in the kin
3 split | split | away
15 right | | away
1 | | retry                  # the third joins, and stays in its bubble
15 right | |
15 away | right |            # the first leaves, and hands on its kin
1 away | retry |             # all are out
35 away | |
10 away | right | right
300 right | right | right    # the first is back
"""
BURST, JOINED, LEFT_TWO, ALL_OUT = 50, 60, 80, 90  # ticks
LONG = pytest.mark.long


@functools.cache
def replay():
    return record(LEVEL, parse_script(SCRIPT, "s").rows).replay()


def edited(**changes):
    return ReplayFile(json.dumps(json.loads(replay_text(replay())) | changes), "a")


def objection(**changes):
    changed = dataclasses.replace(replay(), **changes)
    return objection_to(ReplayFile(replay_text(changed), "a").replay(), changed.ghost.ticks)


def leaders(ghost, tick):
    return {pose.player: pose for pose in ghost.everyone_after(tick) if not pose.member}


def test_a_ghost_holds_who_is_there_their_pieces_and_their_bubbles():
    ghost = replay().ghost
    assert [list(leaders(ghost, tick)) for tick in (1, JOINED, LEFT_TWO, ghost.ticks)] == [
        [1, 2],
        [1, 2, 3],
        [2, 3],
        [1, 2, 3],
    ]
    assert [list(ghost.pieces_after(BURST, player)) for player in (1, 2, 3)] == [[0, 2], [0, 1], []]
    assert leaders(ghost, JOINED)[3].melt == IN_BUBBLE
    assert {pose.melt for pose in leaders(ghost, ALL_OUT).values()} == {GONE}
    assert ABOARD in {pose.melt for pose in leaders(ghost, ghost.ticks - 1).values()}


def test_it_comes_back_whole_and_verifies(tmp_path):
    assert edited().replay() == replay()
    (tmp_path / "a.jelly").write_text(replay_text(replay()))
    assert " s), 3 players, on " in jellynaut("replay", tmp_path / "a.jelly", "--verify")


@pytest.mark.parametrize(
    ("seat", "tick"), [pytest.param(0, 5, marks=LONG), pytest.param(1, 72, marks=LONG), (2, 124)]
)
def test_a_change_to_any_players_inputs_or_positions_is_caught(seat, tick):
    rows, ghost = list(replay().rows), replay().ghost
    rows[tick] = (*rows[tick][:seat], LEFT, *rows[tick][seat + 1 :])
    assert objection(rows=tuple(rows))
    first, *others = (
        pose._replace(x=pose.x + (pose.player == seat + 1)) for pose in ghost.everyone_after(JOINED)
    )
    poses = (*ghost.poses[: JOINED - 1], first, *ghost.poses[JOINED:])
    moved = Ghost(poses, ghost.splits, {**ghost.crowds, JOINED: tuple(others)})
    assert "positions" in objection(ghost=moved)


def test_a_run_with_a_friend_cannot_pass_for_a_solo_one():
    ran = record(LEVEL, [(RIGHT, Command(retry=True))] + [(RIGHT, IDLE)] * 200).replay()
    alone = dataclasses.replace(ran, rows=tuple(row[:1] for row in ran.rows))
    assert (ran.players, alone.players) == (2, 1)
    assert objection_to(ran, ran.ghost.ticks) is None
    assert objection_to(alone, ran.ghost.ticks)


@pytest.mark.parametrize(
    "crowd",
    [
        [Pose(0, 0, 0, 0, player=5)],
        [Pose(0, 0, 0, 0, player=3)] * 2,
        [Pose(0, 0, 0, 0, player=2)],  # who is the first player there
        [Pose(0, 0, ABOARD - 1, 0, player=3)],
    ],
)
def test_a_damaged_player_is_refused(crowd):
    with pytest.raises(UserError, match="cannot be unpacked"):
        edited(pieces=pack_crowds({LEFT_TWO: crowd})).ghost()


def test_a_file_from_before_poses_had_a_player_opens_as_the_first_players():
    solo = record(LEVEL, parse_script("3 split\n200 right", "s").rows).replay()
    rows = [(tick, *pose[:8]) for tick, (pose,) in solo.ghost.crowds.items()]
    poses, pieces = packing._pack([p[:8] for p in solo.ghost.poses], 8), packing._pack(rows, 9)
    table = json.loads(replay_text(solo)) | {"columns": 8, "poses": poses, "pieces": pieces}
    assert ReplayFile(json.dumps(table), "a").replay() == solo


def test_past_the_limit_on_pieces_every_player_is_still_kept(monkeypatch):
    whole = replay()
    for module in ("recording", "packing"):
        monkeypatch.setattr(f"game.replay.{module}.MAX_CROWD_POSES", 0)
    cut = ReplayFile(replay_text(record(LEVEL, whole.rows[:JOINED]).replay()), "a").ghost()
    assert cut.everyone_after(JOINED) == tuple(leaders(whole.ghost, JOINED).values())


@LONG
def test_a_go_that_everyone_started_over_verifies_though_they_let_go_in_turn():
    script = "60 retry | retry\n9 right | retry\n400 right | right"
    again = record(LEVEL, parse_script(script, "s").rows).replay()
    assert not any(command.retry for row in again.rows for command in row)
    assert objection_to(again, again.ghost.ticks) is None


def test_under_the_same_physics_everyone_is_left_alone():
    run = Run(LEVEL)
    playback = Playback(replay(), run.world)
    while not playback.is_over:
        run.step(*playback.commands())
    assert (playback.strayed, run.won, tuple(run.rows)) == (False, True, replay().rows)


@pytest.mark.parametrize(
    ("part", "change"),
    [("kin", {"touch": -9.0, "float_speed": 1.0}), ("party", {"spread": (1.0, 1.0)})],
    ids=["shy and slow to float", "quick to bubble"],
)
def test_under_other_physics_everyone_keeps_to_the_recording(part, change):
    changes = {part: dataclasses.replace(getattr(GOO, part), **change)}
    other = dataclasses.replace(GOO, moves=dataclasses.replace(GOO.moves, run_speed=7), **changes)
    run, ghost = Run(LEVEL, other, players=2), replay().ghost
    world, playback = run.world, Playback(replay(), run.world)
    run.step(*playback.commands())
    while not (playback.is_over or run.won):
        row, due = playback.commands(), leaders(ghost, world.tick)
        assert world.seats == list(due)
        for leader, pose in zip(world.leaders, due.values(), strict=True):
            assert (leader.is_gone, leader.is_floating) == (
                pose.melt == GONE,
                pose.melt == IN_BUBBLE,
            )
            if pose.melt not in (GONE, ABOARD):
                assert (leader.size, (leader.centre - pose.place).length < 0.1) == (pose.size, True)
        assert sorted(m for each in world.jellies for m in each.members if m) == [1, 2]
        run.step(*row)
    assert (playback.strayed, world.tick >= ghost.ticks - 2) == (True, True)


_numbers = st.integers(-(10**6), 10**6)
_looks = st.tuples(_numbers, _numbers, st.integers(ABOARD, 8), _numbers, st.integers(1, 8))
_parties = st.dictionaries(st.integers(1, 4), st.sets(st.integers(1, 7), max_size=2), min_size=1)


@given(st.lists(st.tuples(_parties, _looks), min_size=1, max_size=4))
def test_any_poses_of_any_players_come_back(ticks):
    everyone = [
        [Pose(*look, face, player=n) for n in sorted(party) for face in (0, *sorted(party[n]))]
        for party, look in ticks
    ]
    poses = tuple(each[0] for each in everyone)
    crowds = {tick: tuple(each[1:]) for tick, each in enumerate(everyone, 1) if each[1:]}
    assert packing.unpack_poses(pack_poses(poses), packing.COLUMNS) == poses
    assert packing.unpack_crowds(pack_crowds(crowds), packing.COLUMNS, poses) == crowds


_moves = st.sampled_from([AWAY, AWAY, RIGHT, LEFT, Command(retry=True), Command(split=True)])


@settings(max_examples=6)
@given(st.lists(st.lists(_moves, min_size=1, max_size=4).map(tuple), min_size=2, max_size=6))
def test_any_comings_and_goings_play_again_alike_from_the_file(rows):
    ran = record(LEVEL, [row for row in rows for _ in range(4)])
    opened = ReplayFile(replay_text(ran.replay()), "a").replay()
    assert record(LEVEL, opened.rows).replay() == opened == ran.replay()
    assert opened.players == ran.world.progress.most_players
