"""Sizes and pieces in traces, replays and ghosts."""

import dataclasses
import functools
import json

import numpy as np
import pytest

from game.errors import UserError
from game.level.formats.toml_format import level_to_toml
from game.level.things import Kin
from game.render.world.jellies.ghost import draw_ghost
from game.replay.file import ReplayFile, replay_text
from game.replay.model import SHAPE_STEPS, Ghost, Pose
from game.replay.packing import pack_crowds, pack_poses
from game.replay.playback import Playback
from game.replay.recording import record
from game.replay.script import parse_script
from game.replay.verify import objection_to
from game.sim.run import Run
from game.sim.tuning import GOO
from tests.releases import stored
from tests.render.studio import Studio
from tests.scenes import level_from, size_of

FAR = 280  # tiles; a kin there is paused
LEVEL = level_from("....S" + "." * 35 + "G\n" + "#" * 300, things=(Kin(11, 2), Kin(FAR, 2)), size=3)
# It takes one in, bursts, calls them back, and leaves one behind.
SCRIPT = "70 right\n30\n3 split\n40 right\n150 split\n30\n3 down split\n20\n300 right"
COMMANDS = parse_script(SCRIPT, "script").commands
WHOLE, BURST, ONE_LEFT = 100, 130, 345  # ticks


@functools.cache
def replay():
    return record(LEVEL, COMMANDS).replay()


def sizes(ghost, tick):
    return {member: pose.size for member, pose in ghost.pieces_after(tick).items()}


def edited(**changes):
    return ReplayFile(json.dumps(json.loads(replay_text(replay())) | changes), "a")


def test_a_trace_lists_every_jelly(tmp_path):
    (tmp_path / "a.toml").write_text(level_to_toml(LEVEL))
    (tmp_path / "run").write_text(SCRIPT)
    flags = "--level", tmp_path / "a.toml", "--inputs", tmp_path / "run"
    trace = [json.loads(line) for line in stored.jellynaut("simulate", *flags).splitlines()]

    def roll(tick):
        return [(each["player"], each["size"], each["sitting"]) for each in trace[tick]["jellies"]]

    assert roll(0) == [(1, 3, False), (0, 1, False), (0, 1, False)]
    assert sorted(roll(BURST)) == [(0, 1, False), *[(1, 1, False)] * 4]
    assert sorted(roll(ONE_LEFT)) == [(0, 1, False), (1, 1, True), (1, 3, False)]
    assert any(each["floating"] for each in trace[-1]["jellies"])
    for tick in trace:
        jellies = tick["jellies"]
        assert tick["jelly"].items() <= jellies[0].items()
        assert sorted(member for each in jellies for member in each["members"]) == [0, 1, 2, 3, 4]
        assert [each["x"] for each in jellies if each["members"] == [2]] == [
            pytest.approx(FAR, 0.01)
        ]


def test_a_ghost_knows_its_size_its_shape_and_its_pieces():
    ghost = replay().ghost
    assert [sizes(ghost, tick) for tick in (1, WHOLE)] == [{0: 3}, {0: 4}]
    assert sizes(ghost, BURST) == {0: 1, 1: 1, 3: 1, 4: 1}
    assert list(sizes(ghost, ONE_LEFT).values()) == [3, 1]
    pose, world = ghost.poses[WHOLE - 1], record(LEVEL, COMMANDS[:WHOLE]).world
    assert np.divide((pose.width, pose.height), SHAPE_STEPS) == pytest.approx(size_of(world), 0.02)


def test_a_replay_with_pieces_comes_back_whole_and_verifies():
    file = edited()
    assert file.replay() == replay()
    assert objection_to(file.replay(), file.claimed_ticks) is None
    assert "positions" in objection_to(edited(pieces="").replay(), file.claimed_ticks)


@pytest.mark.parametrize(
    "changes",
    [
        {"pieces": "?"},
        {"pieces": pack_crowds({9999: (Pose(0, 0, 0, 0, 1, 1),)})},
        {"pieces": pack_crowds({5: (Pose(0, 0, 0, 0, 1, 1),) * 2})},
        {"pieces": pack_crowds({5: (Pose(0, 0, 0, 0, 1, 0),)})},
        {"pieces": pack_crowds({5: (Pose(0, 0, 0, 0, -1, 1),)})},
        {"poses": pack_poses([Pose(0, 0, 0, 0, 9)]), "pieces": ""},
        {"poses": pack_poses([Pose(0, 0, 0, 0, 1, 1)]), "pieces": ""},
    ],
    ids=["text", "late", "twice", "two heroes", "size", "leader's size", "no hero"],
)
def test_damaged_pieces_are_refused(changes):
    with pytest.raises(UserError, match="cannot be unpacked"):
        edited(**changes).ghost()


def test_past_the_limit_the_leader_goes_on_alone_and_is_watched_undisturbed(monkeypatch):
    for module in ("recording", "packing"):
        monkeypatch.setattr(f"game.replay.{module}.MAX_CROWD_POSES", 30)
    cut = ReplayFile(replay_text(record(LEVEL, COMMANDS).replay()), "a").replay()
    assert (len(cut.ghost.crowds), cut.ghost.poses) == (10, replay().ghost.poses)
    run = Run(LEVEL)
    playback = Playback(cut, run.world)
    while not playback.is_over:
        run.step(*playback.commands())
    assert (playback.strayed, run.won) == (False, True)


@pytest.mark.parametrize(
    "change", [{"touch": -9.0}, {"touch": 1.5}, {"tap_ticks": 1}], ids=["shy", "eager", "no taps"]
)
def test_it_keeps_its_sizes_and_pieces_when_watched_under_other_physics(change):
    moves = dataclasses.replace(GOO.moves, run_speed=8.0)
    other = dataclasses.replace(GOO, moves=moves, kin=dataclasses.replace(GOO.kin, **change))
    run, ghost = Run(LEVEL, other), replay().ghost
    world, playback = run.world, Playback(replay(), run.world)
    while not (playback.is_over or run.won):
        row = playback.commands()
        pieces = {piece.members[0]: piece for piece in world.pieces_of(world.leader.player)}
        assert {face: piece.size for face, piece in pieces.items()} == sizes(ghost, world.tick)
        for face, pose in ghost.pieces_after(world.tick).items():
            assert (pieces[face].centre - pose.place).length < 0.1
        everyone = (*world.jellies, *world.paused_kin)
        assert sorted(member for jelly in everyone for member in jelly.members) == [0, 1, 2, 3, 4]
        run.step(*row)
    assert world.tick >= ghost.ticks - 2


def test_a_ghost_is_drawn_as_its_crowd_at_their_sizes(player):
    studio = Studio(player.window).load(level_from("." * 20 + "S\n" + "#" * 40))
    studio.play(1)
    bare = studio.picture()
    big, small = (
        Pose(15 * 64, 5 * 64, 0, 0, 4, 0, 64, 48),
        Pose(25 * 64, 5 * 64, 0, 0, 1, 2, 16, 32),
    )
    ghost = Ghost((big,), (), {1: (small,)})
    studio.stage.scene.behind_jelly = lambda frame: draw_ghost(frame, ghost)
    changed, (x, y) = np.abs(studio.picture() - bare).max(axis=2) > 0.02, studio.places()
    for side, shape in ((x < 20, (4, 3)), (x > 20, (1, 2))):
        assert (np.ptp(x[changed & side]), np.ptp(y[changed & side])) == pytest.approx(
            shape, abs=0.2
        )


def test_a_capture_shows_the_burst(tmp_path):
    (tmp_path / "a.toml").write_text(level_to_toml(LEVEL))

    def picture(script):
        (tmp_path / "run").write_text(script)
        flags = "--inputs", tmp_path / "run", "--at", 30, "--height", 180, "-o", tmp_path / "a.png"
        stored.jellynaut("capture", "--level", tmp_path / "a.toml", *flags)
        return (tmp_path / "a.png").read_bytes()

    assert picture("30") == picture("# jellynaut inputs, format 2") != picture("9\n3 split")
