"""The real window, with real key presses and clicks."""

import weakref

import numpy as np
import pyglet
import pytest

from game.level.catalogue import campaign
from game.level.seeds import normalise_seed
from game.pilot.autopilot import Autopilot
from game.sim.command import IDLE, Command
from game.sim.run import Run
from tests.player import Player
from tests.scenes import level_from

FLAT = level_from("\n" * 8 + "....................S\n" + ("#" * 200 + "\n") * 6)


def jelly_pixels(player):
    """What is pink in the picture, and is not there when the jelly is gone."""
    picture = np.asarray(player.picture()).astype(int)
    player.world.leader.respawn_wait = 1
    without = np.asarray(player.picture())
    player.world.leader.respawn_wait = 0
    red, green, blue = np.moveaxis(picture, 2, 0)
    return (red > 200) & (blue > green + 12) & (np.abs(picture - without).max(axis=2) > 25)


def test_from_the_title_to_the_results_with_the_keyboard(player):
    player.keys("Down", "Return")
    assert player.screen_name == "LevelSelect"
    player.keys("Return")
    play, pilot, held = player.screen, Autopilot(player.world), set()
    while player.screen is play and play.stage.run.world.tick < 6000:
        wish = pilot.command()
        keys = {"Right": wish.x > 0.7, "Left": wish.x < -0.7, "space": wish.jump}
        keys |= {"x": wish.stick, "c": wish.melt}
        wanted = {name for name, down in keys.items() if down}
        for name in sorted(wanted ^ held):
            player.x("keydown" if name in wanted else "keyup", "--delay", 0, name)
        held = wanted
        player.skip(1) if play.stage.run.world.tick % 60 else player.frames(1)
    assert player.screen_name == "Results"

    again = Run(play.stage.level)
    for command in play.stage.run.commands:
        again.step(command)
    assert again.world.progress.finish_tick == play.stage.run.world.progress.finish_tick
    player.wait_for_buttons()
    player.keys("Return")
    assert player.screen.stage.level == list(campaign().values())[1]


def test_the_window_has_no_depth_buffer_and_frees_the_titles_level():
    with Player() as player:
        assert (player.window.config.depth_size, player.window.config.stencil_size) == (0, 0)
        demo = weakref.ref(player.game.demo.stage)
        player.game.play(FLAT)
        assert demo() is None


def test_typing_a_seed(player):
    player.game.seed_entry()
    player.frames(1)
    player.x("type", "Wasd z Puddingx")
    player.keys("BackSpace", "Return")
    assert player.screen.stage.level.recipe.seed == normalise_seed("wasd z pudding")


def test_the_mouse_works_menus_in_a_letterboxed_window(player):
    player.x("windowsize", "--sync", player.window._window, 640, 800)
    player.frames(20)
    levels = next(button for button in player.screen.buttons if button.label == "Levels")
    picture = np.asarray(player.picture())
    assert not picture[:218].any()
    assert not picture[582:].any()
    assert picture[222:578].any(axis=2).all()
    x, y = round(levels.x / 2), round(580 - levels.y / 2)
    player.x("mousemove", "--window", player.window._window, x, y, "click", 1)
    assert player.screen_name == "LevelSelect"


def test_the_key_that_closes_a_menu_is_not_a_jump(player):
    player.game.profile.progress.scenes_seen.append("opening")
    player.x("keydown", "space")
    player.skip(20)
    assert player.screen.stage.run.commands == []
    player.x("keydown", "Right")
    player.skip(1)
    assert player.screen.stage.run.commands == [Command(x=1)]


def test_a_tap_between_two_ticks_counts(player):
    player.game.play(FLAT)
    player.x("key", "space")
    player.skip(2)
    assert [command.jump for command in player.screen.stage.run.commands] == [True, False]


def test_losing_focus_pauses_and_leaves_no_key_held(player):
    player.game.play(FLAT)
    play = player.screen
    player.x("keydown", "Right")
    player.skip(1)
    other = pyglet.window.Window(50, 50)
    player.x("windowfocus", "--sync", other._window, "keyup", "Right")
    player.window.switch_to()
    player.frames(1)
    assert player.screen_name == "Pause"
    player.x("windowfocus", "--sync", player.window._window)
    other.close()
    player.window.switch_to()
    player.keys("Escape")
    assert play.stage.run.commands[-1] == IDLE
    player.x("keydown", "Right")
    player.skip(1)
    assert play.stage.run.commands[-1].x == 1


def test_the_game_is_the_same_at_any_frame_rate(player):
    ends = []
    for rate in (30, 60, 144):
        player.game.play(campaign()["meadow-1"], autoplay=True)
        play = player.screen
        for _ in range(rate * 5):
            play.on_update(1 / rate + 1e-9)
        world = play.stage.run.world
        ends.append((world.tick, world.leader.centre, play.stage.scene.camera.view(1.0)))
    assert ends[0][0] == 300
    assert ends[0] == ends[1] == ends[2]


def test_frames_between_ticks_move_smoothly(player):
    player.game.play(FLAT)
    player.x("keydown", "Left")
    player.skip(105)  # the camera has shown the map's edge, and stopped
    camera, places = player.screen.stage.scene.camera, []
    assert camera.view(1.0).x == pytest.approx(camera.view(0.0).x, abs=0.005)
    for _ in range(12):
        player.frames(1, 1 / 144)
        player.window._fade = 0
        places.append(np.nonzero(jelly_pixels(player))[1].mean())
    assert np.diff(places) == pytest.approx(-400 / 144, abs=1)


def test_a_stall_is_not_fast_forwarded(player):
    player.game.play(FLAT)
    player.start_clock()
    player.frames(1, seconds=5)
    player.frames(3)
    assert player.world.tick <= 4
    player.frames(9, seconds=1 / 9)  # but a slow machine is no slow motion
    assert player.world.tick > 48


def test_the_drawn_jelly_is_the_simulated_one_and_touches_the_ground(player):
    player.game.play(FLAT)
    player.start_clock()
    for keys in ([], ["keydown", "c"]):
        if keys:
            player.x(*keys)
        player.skip(90)
        player.frames(15)
        view, body = (
            player.screen.stage.scene.camera.view(1),
            player.world.leader.body,
        )
        rows, columns = np.nonzero(jelly_pixels(player))
        assert view.y + (360 - rows.max() - 1) / 40 == pytest.approx(6, abs=0.04)
        assert np.ptp(columns) / 40 == pytest.approx(
            np.ptp(body.ring[:, 0]) + 2 * body.bead_radius, abs=0.25
        )


def test_f3_shows_the_physics(player):
    def cyan():
        red, green, blue = np.moveaxis(np.asarray(player.picture()), 2, 0)
        return ((red < 50) & (green > 190) & (blue > 190)).sum()

    player.game.play(FLAT)
    player.frames(15)
    assert cyan() == 0
    player.keys("F3")
    assert cyan() > 1000


def test_f11_fills_the_screen_and_back(player):
    player.keys("F11")
    assert player.window.get_size() == (1600, 1000)
    player.frames(20)
    assert np.asarray(player.picture())[52:948].any(axis=2).all()
    player.x("windowfocus", "--sync", player.window._window)
    player.keys("F11")
    assert player.window.get_size() == (1280, 720)


def test_a_click_splashes_the_water_through_the_command(player):
    player.game.play(level_from("..S\n" + "######" + "~" * 20 + "######\n" + "#" * 32))
    player.frames(1)
    view = player.screen.stage.scene.camera.view(1.0)
    x, y = 640 + (15 - view.x) * 40, 360 - (1.5 - view.y) * 40
    player.x("mousemove", "--window", player.window._window, round(x), round(y), "click", 1)
    player.skip(6)
    assert player.screen.stage.run.commands[0].pointer == pytest.approx((15, 1.5), abs=0.05)
    assert player.world.water.pools[0].columns.height.argmin() in (35, 36)
