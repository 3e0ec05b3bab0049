"""Several players in the real window: two simulated pads, and real keys on one keyboard."""

import dataclasses

import numpy as np
import pytest
from PIL import ImageChops

from game.app.saves.profile import Profile
from game.level.catalogue import campaign_level
from game.render.colours import GOLD
from game.render.players import badge_of
from game.render.ui.prompts import with_buttons
from game.sim.command import AWAY, IDLE, Command
from tests.fake_pad import FakePad
from tests.scenes import level_from

FLAT = level_from("." * 20 + "S" + "." * 30 + "G..\n" + "#" * 54)
LEFT, RIGHT, JUMP = Command(x=-1), Command(x=1), Command(jump=True)


@pytest.fixture
def pads(tmp_path, monkeypatch):
    """Ask for these before the window, which looks for pads as it opens."""
    first = FakePad(tmp_path, monkeypatch)
    yield first, first.twin()
    first.forget_devices()


@pytest.fixture
def sofa(pads, player):
    for pad in pads:
        pad.plug_in(player)
    yield player, *pads
    player.x("keyup", *"adtkl")


def shows_a_banner(player):
    player.window._fade = 0
    return player.picture().getpixel((640, 664)) == pytest.approx(
        [255 * c for c in GOLD[:3]], abs=9
    )


def next_row(player):
    player.skip(2)
    return player.screen.stage.run.rows[-1]


def test_four_join_on_the_title_and_each_keeps_to_their_own_jelly_on_every_screen(sofa):
    player, one, two = sofa
    player.keys("F2")
    one.tap("l3")
    two.tap("l3")
    two.dpad(0, -1)
    two.dpad(0)
    player.keys("s")
    assert (player.window.controls.seats, player.screen.focus.label) == ((1, 2, 3, 4), "Seeds")

    def start_over():
        two.tap("start")
        player.choose("Start over")

    def by_the_menu():
        player.game.title()
        player.game.play(FLAT)

    for interlude in (by_the_menu, lambda: one.tap("start", "start"), start_over, by_the_menu):
        interlude()
        player.x("keydown", "a", "t", "Right", "l")
        one.stick(0, 1)
        two.hold("x")
        left, right = Command(x=-1, stick=True), Command(x=1, jump=True)
        assert next_row(player) == (left, right, Command(y=1), Command(stick=True))
        player.x("keyup", "a", "t", "Right", "l")
        one.stick(0)
        two.hold("x", False)
        assert next_row(player) == (IDLE,) * 4
    assert with_buttons("{jump}", player.window.controls.everyones_names).caps == ("Y", "L", "A")


def test_one_stands_at_the_start_another_floats_in_and_when_they_leave_it_is_as_before(sofa):
    player, one, two = sofa
    player.game.play(dataclasses.replace(FLAT, players=2))
    assert shows_a_banner(player)
    player.keys("r")  # which shows who is on the keys, and starts no clock
    one.tap("l3")
    assert (player.world.tick, [each.is_playing for each in player.world.leaders]) == (
        0,
        [True] * 2,
    )
    assert not shows_a_banner(player)
    one.stick(1)
    assert next_row(player) == (IDLE, RIGHT)
    player.x("keydown", "Left")
    two.tap("l3")
    assert (next_row(player), player.world.leaders[2].is_floating) == ((LEFT, RIGHT, IDLE), True)
    player.keys("F1")
    assert (next_row(player), player.world.seats) == ((AWAY, RIGHT, IDLE), [2, 3])
    two.tap("l3")
    assert next_row(player) == (AWAY, RIGHT)  # the key that is still down was player 1's
    player.keys("Escape")
    player.choose("Start over")
    player.x("keydown", "d")
    two.hold("x")
    assert next_row(player) == (Command(x=1, stick=True),)


def test_unplugged_twins_pause_and_get_their_own_players_back_and_the_rest_can_go_on(sofa):
    player, one, two = sofa
    player.window.controls.seat(3)
    player.game.play(FLAT)
    one.stick(1)
    player.skip(2)
    before = player.world.leaders
    one.unplug()
    assert player.screen_name == "Pause"
    two.unplug()
    two.plug_in(player)  # under the name that the other had
    one.plug_in(player)
    one.tap("start")
    two.stick(-1)
    assert (next_row(player), player.world.leaders) == ((IDLE, IDLE, LEFT), before)
    one.unplug()
    player.keys("Escape")
    assert (next_row(player), player.world.seats) == ((IDLE, AWAY, IDLE), [1, 3])
    one.plug_in(player)
    one.stick(1)
    assert (next_row(player), player.world.seats) == ((IDLE, RIGHT, IDLE), [1, 2, 3])


def test_a_player_sets_their_own_buttons_toggles_assist_and_rumble(sofa):
    player, one, two = sofa
    player.window.controls.seat(2)
    player.game.play(dataclasses.replace(FLAT, size=2))
    two.tap("start")
    player.choose("Options")
    for page, label in (("Play", "No harm"), ("Controls", "Melt"), ("Pad", "A")):
        player.screen.turn_to(page)
        player.choose(label)
    two.tap("rb")
    player.screen.turn_to("Controls")
    player.choose("Player 1")
    player.choose("Stick")
    two.tap("b", "b")
    for pad in (one, two):
        pad.tap("b")
        pad.hold("rb")
    assert next_row(player) == (Command(grow=True), Command(jump=True, melt=True, shield=True))
    saved = Profile(pytest.fail).settings
    assert (saved.stick, saved.player2.stick, saved.player2.melt) == ("toggle", "hold", "toggle")
    one.rumbles = two.rumbles = 0
    one.tap("y")
    player.skip(2)
    assert (one.rumbles, two.rumbles) == (1, 0)


def test_a_half_of_the_keyboard_is_rebound_but_never_to_the_other_s_keys(player):
    player.choose("Options")
    player.screen.turn_to("Keys")
    player.keys("F2")
    player.choose("Player 2")
    for name in ("w", "Return"):
        player.choose("L")
        player.keys(name)
    player.game.play(FLAT)
    assert shows_a_banner(player)  # with their keys
    player.x("key", "w", "Return")
    player.skip(1)
    assert player.screen.stage.run.rows == [(Command(y=1), JUMP)]


def test_in_orbit_each_steers_by_the_screen_from_their_own_side_of_a_planet(player):
    player.window.controls.seat(2)
    player.game.play(campaign_level("orbit-1"))
    player.start_clock()
    player.skip(5)
    top, under = player.world.leaders
    under.body.place(2 * top.planet.centre - top.centre)
    player.skip(5)
    player.x("keydown", "d", "Right")
    row = next_row(player)
    player.x("keyup", "d")
    assert row == (RIGHT, LEFT)


def test_everybody_comes_home(player):
    player.keys("F2")
    player.game.home()
    player.x("keydown", "Right")
    player.skip(3)
    assert [hero.command.x for hero in player.world.leaders] == [0, 1]
    player.keys("F2", "Escape")
    assert (player.screen_name, player.window.controls.seats) == ("HomePause", (1,))


def test_each_half_chooses_with_its_jump_key_and_does_not_jump_for_it(player):
    player.keys("F2")
    player.game.world_map()
    assert player.window.controls.button_names["levels"] == "M"
    player.keys("m")
    assert player.screen_name == "LevelSelect"
    player.keys("m", "l")
    assert player.screen_name == "Play"
    player.start_clock()
    player.skip(2)
    player.keys("Escape")
    player.x("keydown", "y")
    assert (player.screen_name, next_row(player)) == ("Play", (IDLE, IDLE))
    player.x("keyup", "y")


def test_a_friend_joins_the_play_behind_the_title_and_the_news_keeps_off_the_logo(player):
    player.keys("F2")
    player.window._fade = 0
    assert player.game.demo.stage.run.world.seats == [1, 2]
    with_news = player.picture()
    player.game.notices.update(60)
    _, top, _, _ = ImageChops.difference(with_news, player.picture()).getbbox()
    assert top > 660
    player.keys("F2")
    assert player.game.demo.stage.run.world.seats == [1]


def test_a_friend_who_joins_on_the_map_is_seen_on_the_road(player):
    def blue_pixels():
        player.window._fade = 0
        road = np.asarray(player.picture().crop((200, 300, 700, 460))) / 255
        return (np.abs(road - badge_of(2).colour[:3]).max(axis=2) < 0.08).sum()

    player.game.world_map()
    alone = blue_pixels()
    player.keys("F2")
    assert blue_pixels() > alone + 200
