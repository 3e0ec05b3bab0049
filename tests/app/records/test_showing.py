"""The records of friends, in the real window."""

import numpy as np
import pytest

from game.level.catalogue import campaign_level
from game.render.world.jellies.ghost import draw_ghost
from game.replay.file import replay_text
from game.replay.model import IN_BUBBLE, Ghost, Pose
from game.replay.recording import record
from game.replay.verify import objection_to
from game.sim.command import AWAY, IDLE
from tests.app.records.test_keeping import DASH
from tests.render.studio import Studio
from tests.scenes import RIGHT, level_from

NOTES = ["0:20.00", "0:10.00 for 2", "Finished"]


def as_friends_join(player, open_screen, read):
    profile, level = player.game.profile, campaign_level("meadow-1")
    profile.improve(level, lambda record: record.set_par(600, "route"))
    profile.improve(level, lambda record: record.add_finish(1200, False))
    profile.improve(level, lambda record: record.add_finish(600, False, 2))
    open_screen()
    for seated in (1, 2, 3):
        player.window.controls.seat(seated)
        yield read(player.screen)


def test_the_list_shows_the_times_of_those_who_are_seated(player):
    def read(screen):
        player.skip(1)
        return screen.buttons[0].footnote

    assert list(as_friends_join(player, player.game.level_select, read)) == NOTES


@pytest.mark.long
def test_the_map_shows_the_times_and_medals_of_those_who_are_seated(player):
    def read(screen):
        player.skip(120)
        return screen.card.footnote, screen._standings[screen.stop].medal

    player.game.profile.note_scene("opening")
    shown = as_friends_join(player, lambda: player.game.world_map(bound_for="meadow-1"), read)
    assert list(shown) == list(zip(NOTES, ("bronze", "gold", None), strict=True))


def test_a_live_run_with_a_join_and_a_leave_verifies(player):
    player.game.play(DASH)
    play, controls = player.screen, player.window.controls
    for seated, ticks in ((3, 2), (1, 2), (2, 0)):  # before the clock starts
        controls.seat(seated)
        player.skip(ticks + 1)
    controls.seat(1)
    player.skip(1)
    player.x("keydown", "Right")
    for seated, ticks in ((1, 5), (3, 5), (1, 1)):
        controls.seat(seated)
        player.skip(ticks)
    player.x("keyup", "Right")
    player.roll_right()
    replay = play.race.finish.replay
    assert objection_to(replay, player.game.profile.record_of(DASH).times_of(3).best) is None


def test_a_replay_is_watched_with_all_of_its_players(player, tmp_path):
    replay = record(DASH, [(AWAY, RIGHT, IDLE)] * 9 + [(IDLE, RIGHT)] * 500).replay()
    (tmp_path / "a.jelly").write_text(replay_text(replay))
    player.game.open(tmp_path / "a.jelly")
    player.choose("Watch")
    assert player.world.seats == [2, 3]
    player.skip(12)
    assert player.world.seats == [1, 2]


def test_a_ghost_shows_each_player_who_is_in_play_in_their_colour(player):
    studio = Studio(player.window).load(level_from("." * 20 + "S\n" + "#" * 40))
    studio.play(1)
    bare, (x, _) = studio.picture(), studio.places()

    def changes(*poses):
        ghost = Ghost(poses[:1], (), {1: poses[1:]})
        studio.stage.scene.behind_jelly = lambda frame: draw_ghost(frame, ghost)
        return np.abs(studio.picture() - bare).max(axis=2)

    first, other = (Pose(at * 64, 5 * 64, 0, 0, 1, 0, 32, 32) for at in (15, 25))
    blue, green = (changes(first, other._replace(player=number)) for number in (2, 4))
    assert min(blue[x < 20].max(), blue[x > 20].max(), np.abs(blue - green).max()) > 0.02
    assert changes(first, other._replace(player=2, melt=IN_BUBBLE))[x > 20].max() == 0
