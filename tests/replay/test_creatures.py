"""A run that meets creatures, as a replay and a ghost."""

from game.level.creatures import Nibbler, Pitcher
from game.replay.file import ReplayFile, replay_text
from game.replay.model import GONE
from game.replay.playback import Playback
from game.replay.recording import record
from game.replay.verify import objection_to
from game.sim.run import Run
from tests.scenes import RIGHT, level_from

ROAD = "..S" + "." * 52 + "G\n" + "#" * 60
LEVEL = level_from(ROAD, things=(Nibbler(17, 7), Pitcher(32, 1)), size=3)


def test_it_verifies_plays_back_and_has_a_ghost_that_is_seen_in_the_pitcher():
    replay = ReplayFile(replay_text(record(LEVEL, [RIGHT] * 500).replay()), "a").replay()
    assert objection_to(replay, replay.ghost.ticks) is None
    run, held = Run(replay.level), []
    playback = Playback(replay, run.world)
    while not playback.is_over:
        run.step(*playback.commands())
        if run.world.leader.hold:
            held.append(replay.ghost.pieces_after(run.world.tick)[0])
    assert (run.won, playback.strayed, run.world.leader.size) == (True, False, 2)
    assert len(held) == 60
    assert all(pose.melt != GONE for pose in held)
