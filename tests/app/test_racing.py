"""Records, ghosts, medals and the way through the campaign, in the real window."""

import dataclasses
from unittest.mock import DEFAULT, Mock, patch

import numpy as np
import pytest

from game.app.play.par_times import ParTimes
from game.app.saves.folder import bests_folder, home
from game.app.saves.profile import Profile
from game.level.catalogue import campaign, campaign_level
from game.level.formats.files import LevelFile
from game.level.formats.toml_format import level_to_toml
from game.level.generator.generate import generate
from game.level.model import Recipe
from game.level.things import Hint, Star
from game.pilot.solve import solve
from game.replay.file import ReplayFile, replay_text
from game.replay.recording import record
from game.replay.verify import objection_to
from game.sim.command import Command
from tests.scenes import RIGHT, level_from

TRACK = level_from("..S.......C..........G..\n" + "#" * 24, things=(Star(6, 2), Star(6, 30)))
THORNY = level_from("..S....^^....G..\n" + "#" * 16)


def saved(level):
    return Profile(pytest.fail).record_of(level)


def changed_pixels(before, after):
    return (np.abs(np.asarray(before).astype(int) - np.asarray(after)).max(axis=2) > 12).sum()


def test_the_best_run_is_kept_and_raced(player):
    player.game.play(TRACK)
    play = player.screen
    player.roll_right(wait=10)
    first = play.stage.run.world.progress.finish_tick
    assert (saved(TRACK).best, saved(TRACK).stars) == (first, [0])

    player.choose("Again")
    player.start_clock()
    player.skip(60)
    player.frames(15)
    with_ghost = player.picture()
    player.game.preferences.choose("ghost", "off")
    assert changed_pixels(with_ghost, player.picture()) > 2000
    player.roll_right()
    assert play.race.recording.splits[0].tick - play.race.rival.splits[0].tick == pytest.approx(
        65, abs=1
    )
    assert saved(TRACK).best == first

    player.choose("Again")
    player.roll_right()
    (path,) = bests_folder().iterdir()
    file = ReplayFile.open(path)
    assert saved(TRACK).best == file.claimed_ticks < first
    assert objection_to(file.replay(), file.claimed_ticks) is None

    changed = dataclasses.replace(TRACK, things=())
    player.game.play(changed)
    assert player.screen.race.ghost is None
    player.roll_right(wait=50)
    assert saved(changed).best > first > saved(TRACK).best


def test_medals_and_the_pilots_ghost_arrive_while_the_level_is_played(player):
    player.game.preferences.choose("ghost", "autopilot")
    player.game.play(TRACK)
    race = player.screen.race
    player.start_clock()
    player.skip(1)
    assert (race.par, player.world.tick) == (None, 1)
    race._pacer.wait()
    player.frames(1)
    player.roll_right()
    assert race.ghost.ticks == saved(TRACK).par == solve(TRACK).world.tick
    player.frames(1)
    assert player.screen.scoreboard.medal == "gold"


def test_assisted_times_are_marked_and_kept_apart(player):
    player.game.preferences.choose("no_harm", True)
    player.game.play(THORNY)
    play = player.screen
    player.roll_right()
    assert (play.tag, saved(THORNY).best) == ("Assisted", None)
    assert saved(THORNY).best_assisted == play.race.finish.replay.ghost.ticks
    assert objection_to(play.race.finish.replay, saved(THORNY).best_assisted) is None

    player.game.preferences.choose("no_harm", False)
    player.game.preferences.choose("speed", 50)
    player.game.play(TRACK)
    play = player.screen
    player.x("keydown", "Right")
    player.skip(101)
    assert player.world.tick == 50
    player.game.preferences.choose("speed", 100)
    player.roll_right()
    assert play.race.finish.replay.ghost == record(TRACK, [RIGHT] * 300).replay().ghost
    assert (saved(TRACK).best, play.race.finish.replay.assisted) == (None, True)


def test_a_friends_replay_is_watched_and_raced_and_earns_nothing(player, tmp_path):
    replay = record(TRACK, [Command(x=0.8)] * 400).replay()
    (tmp_path / "friend.JELLY").write_text(replay_text(replay))
    player.drop(tmp_path / "friend.JELLY")
    player.frames(1)
    player.choose("Watch")
    player.skip(replay.ghost.ticks + 81)
    player.frames(1)
    assert player.screen_name == "Results"
    race = player.game.playing.race
    race._pacer.wait()
    player.frames(1)
    assert race.par == solve(TRACK).world.tick  # which gives the medal times
    assert player.game.profile.progress.records == {}
    player.choose("Race it")
    assert player.screen.race.ghost == replay.ghost
    player.game.play(TRACK, autoplay=True)
    player.skip(300)
    player.game.title()
    assert (saved(TRACK).finished, saved(TRACK).stars) == (False, [])


def test_continue_and_the_level_list_lead_to_the_next_unfinished_level(player):
    levels = list(campaign().values())
    for level in (levels[0], levels[2]):
        player.game.profile.improve(level, lambda record: record.add_finish(900, False))
    player.game.title()
    assert player.screen.focus.label == "Continue"
    player.keys("Return", "Return", "Return")  # by way of the opening and the map
    assert player.screen.stage.level is levels[1]
    player.game.level_select()
    assert (player.screen.focus.label, player.screen.focus.tag) == (levels[1].name, "Next")
    player.skip(8)
    assert [card.record.best for card in player.screen.buttons[:3]] == [900, None, 900]

    seed = generate(Recipe("jam", "lagoon", 3, 80))
    player.game.play(seed)
    player.game.level_select()
    assert Profile(pytest.fail).progress.recent_seeds == ["j1l3-80-jam"]
    player.choose("jam")
    assert player.screen.stage.level == seed


def test_a_campaign_level_carries_on_or_leaves_for_the_map(player):
    level = campaign_level("meadow-1")
    with patch.multiple(player.game, carry_on=DEFAULT, world_map=DEFAULT) as ways:
        player.game.play(level, autoplay=True)
        player.world.progress.finish_tick = 1
        player.skip(82)
        player.wait_for_buttons()
        player.keys("Return", "Escape")
    ways["carry_on"].assert_called_once_with(level)
    ways["world_map"].assert_called_once_with()


def test_the_player_is_told_of_a_damaged_save():
    from tests.player import Player

    home().mkdir()
    (home() / "progress.json").write_text("{")
    with Player() as player:
        player.frames(15)
        told = player.picture()
        assert "progress.json is damaged" in player.game.notices.texts[0]
        player.game.notices.update(60)
        assert changed_pixels(told, player.picture()) > 20_000


def test_a_star_is_on_disk_at_once_and_a_medal_comes_after_leaving(player):
    player.game.play(TRACK)
    player.x("keydown", "Right")
    player.skip(30)
    assert saved(TRACK).stars == [0]
    player.roll_right()
    player.game.title()
    player.game.par_times.pacer_for(TRACK).wait()
    player.frames(1)
    assert player.game.profile.record_of(TRACK).par == solve(TRACK).world.tick


def test_a_slow_pacer_is_kept_while_it_owes_a_medal(monkeypatch):
    monkeypatch.setattr(
        "game.app.play.par_times.Pacer", lambda level: Mock(level=level, is_done=False)
    )
    par_times = ParTimes(profile := Profile(pytest.fail))
    finished, *others = list(campaign().values())[:5]
    profile.improve(finished, lambda record: record.add_finish(900, False))
    pacers = [par_times.pacer_for(level) for level in (finished, *others)]
    assert [pacer.cancel.called for pacer in pacers] == [False, True, True, False, False]
    pacers[0].is_done, pacers[0].ghost.ticks = True, 850
    par_times.update()
    assert profile.record_of(finished).par == 850


def test_a_changed_route_is_timed_afresh(player):
    pars = []
    for level in (TRACK, dataclasses.replace(TRACK, route=(Hint(12, 2), Hint(4, 2)))):
        player.game.play(level)
        player.skip(1)
        player.game.par_times.pacer_for(level).wait()
        player.frames(1)
        pars.append(player.screen.race.par)
        assert pars[-1] == solve(level).world.tick
    assert pars[0] < pars[1]


def test_a_friends_ghost_goes_when_the_ground_is_edited(player, tmp_path):
    path, ghost = tmp_path / "track.toml", record(TRACK, [RIGHT] * 300).replay().ghost
    path.write_text(level_to_toml(TRACK))
    player.game.play(TRACK, rival=ghost, source=LevelFile(path))
    for edit, wanted in (({"name": "Renamed"}, ghost), ({"things": ()}, None)):
        path.write_text(level_to_toml(dataclasses.replace(TRACK, **edit)))
        player.skip(25)
        assert player.screen.stage.level != TRACK
        assert player.screen.race.ghost is wanted


def test_a_run_too_long_for_a_replay_keeps_its_time(player, monkeypatch):
    monkeypatch.setattr("game.app.play.race.MAX_TICKS", 50)
    player.game.play(TRACK)
    player.roll_right()
    assert saved(TRACK).best > 50
    assert not list(bests_folder().glob("*"))


def test_the_autopilot_says_when_it_has_given_up(player):
    player.game.play(level_from("..S..\n#####"), autoplay=True)
    assert player.screen.tag == "Autopilot"
    player.skip(30 * 60)
    assert player.screen.tag == "The autopilot gave up"
