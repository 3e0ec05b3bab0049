"""A run begins at the player's first input, in the real window."""

from game.level.catalogue import campaign_level
from game.level.formats.toml_format import level_to_toml
from game.replay.verify import objection_to
from game.sim.command import Command
from tests.scenes import level_from

TRACK = level_from("..S.........G..\n" + "#" * 15)


def test_the_world_waits_while_the_picture_moves_and_waiting_costs_nothing(player):
    player.game.preferences.choose("no_harm", True)
    times = []
    for wait in (0, 300):
        player.game.play(TRACK)
        player.window._fade = 0
        before = player.picture()
        player.skip(wait)
        assert (player.world.tick, player.picture() != before) == (0, bool(wait))
        player.roll_right()
        replay = player.game.playing.race.finish.replay
        assert objection_to(replay, replay.ghost.ticks) is None
        times.append(replay.ghost.ticks)
    assert times[0] == times[1]


def test_it_waits_again_after_starting_over_even_while_retry_is_held(player):
    player.game.play(TRACK)
    player.keys("space")
    first = player.world
    player.x("keydown", "r")
    player.skip(120)
    player.x("keyup", "r")
    player.keys("r")
    assert (player.world is first, player.world.tick) == (False, 0)
    player.keys("Right", "Escape")
    player.choose("Start over")
    player.skip(30)
    assert player.world.tick == 0
    player.roll_right()
    replay = player.game.playing.race.finish.replay
    assert set(replay.rows) == {(Command(x=1),)}


def test_a_direction_from_the_menu_starts_it_only_if_it_stays_held(player):
    for held, ticks in ((8, 0), (30, 25)):
        player.x("keydown", "Right")
        player.game.play(TRACK)
        player.skip(held)
        player.x("keyup", "Right")
        player.skip(10)
        assert player.world.tick == ticks


def test_a_double_click_on_play_does_not_start_it_and_a_click_on_a_planet_does(player):
    player.game.profile.progress.scenes_seen.append("opening")
    player.point_at(player.screen.focus.x, player.screen.focus.y, "click", "--repeat", 2, 1)
    player.skip(30)
    assert player.world.tick == 0
    player.game.play(campaign_level("orbit-7"))
    player.point_at(640, 300, "click", 1)
    player.skip(1)
    (command,) = player.screen.stage.run.commands
    assert (command.grow, bool(command.pointer)) == (True, True)


def test_a_reload_before_the_start_keeps_the_run_a_real_one(player, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(level_to_toml(TRACK))
    player.game.open(path)
    path.write_text(level_to_toml(level_from("..S....*....G..\n" + "#" * 15)))
    player.skip(40)
    world = player.world
    assert (len(world.progress.gems), world.tick, player.screen.race.counts) == (1, 0, True)
