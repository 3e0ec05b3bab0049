"""Options, the seed screen and level files, in the real window."""

import dataclasses

import pytest
from arcade import key

from game.app.input.bindings import KEYBOARD
from game.app.saves.folder import levels_folder
from game.app.saves.profile import Profile
from game.app.saves.settings import Settings
from game.level.formats.files import LevelFile
from game.level.model import Recipe
from game.sim.command import IDLE, Command
from tests.level.tiled.maps import PLAIN_TILESET, layer, tmx
from tests.scenes import level_from

FLAT = level_from(".....S\n" + "#" * 60)
FILE = "format = 1\nmap = '''\n.......\n..S{}G.\n{}\n'''\n"


def last_command(player, *keys):
    player.keys(*keys)
    player.skip(2)
    return player.screen.stage.run.commands[-1]


def test_every_option_is_in_the_menu_applies_at_once_and_is_remembered(player):
    player.choose("Options")
    for _ in range(3):
        for choice in [b for b in player.screen.buttons if hasattr(b, "options")]:
            player.screen.focus = choice
            player.screen.on_menu("left" if choice.label == "Game speed" else "right", "dpleft")
        player.screen.on_menu("next", "rightshoulder")
    remembered, defaults = Profile(pytest.fail).settings, Settings()
    same = [
        f.name
        for f in dataclasses.fields(Settings)
        if getattr(remembered, f.name) == getattr(defaults, f.name)
    ]
    elsewhere = ["keys", "pad", "name", "colour", "hat", "trail", "shared_keys"]
    assert same == [*elsewhere, "player2", "player3", "player4"]  # each has its own screen
    style = player.game.preferences.style
    assert all((style.high_contrast, style.reduced_motion, style.rotating_camera))
    assert player.window.fullscreen


def test_the_menu_spans_what_the_file_allows_and_keeps_its_value_and_the_default(player):
    player.game.preferences.choose("dead_zone", 58)
    player.choose("Options")
    player.screen.turn_to("Controls")
    (choice,) = (button for button in player.screen.buttons if button.label == "Dead zone")
    assert [choice.options[at] for at in (0, choice.index, -1)] == ["5%", "58%", "60%"]
    assert "22%" in choice.options


def test_rebinding_swaps_a_conflict_and_never_locks_the_menus(player):
    player.choose("Options")
    player.keys("e", "e", "e", "Return", "Return")  # left is now on Enter
    player.keys("Down", "Return", "x")  # right takes X, and stick gets the right arrow
    player.keys("Return", "Escape")
    assert player.screen_name == "Options"
    player.keys("Return")
    player.skip(310)
    assert player.window.controls.listener is None
    keys = Profile(pytest.fail).settings.keys.by_action()
    assert [keys[name][0] for name in ("left", "right", "stick")] == [key.ENTER, key.X, key.RIGHT]
    assert player.window.controls.button_names["move"] == "Enter X"

    player.game.play(FLAT)
    player.x("keydown", "Right")
    assert last_command(player) == Command(stick=True)
    player.x("keyup", "Right")
    player.keys("Escape", "Down", "Down", "Return", "q", "q")
    player.choose("Reset to defaults")
    assert Profile(pytest.fail).settings.keys == KEYBOARD.defaults


def test_stick_and_melt_can_toggle(player):
    player.game.play(FLAT)
    player.keys("c")
    player.game.preferences.choose("stick", "toggle")
    player.game.preferences.choose("melt", "toggle")
    assert last_command(player) == IDLE
    assert last_command(player, "x") == Command(stick=True)
    assert last_command(player, "c") == Command(melt=True)
    assert last_command(player, "c") == IDLE
    assert last_command(player, "x", "r") == IDLE


def test_a_toggled_move_outlasts_every_option_but_its_own(player):
    player.game.play(FLAT)
    player.game.preferences.choose("stick", "toggle")
    assert last_command(player, "x") == Command(stick=True)
    player.game.preferences.choose("music", 3)
    assert last_command(player) == Command(stick=True)
    player.game.preferences.choose("stick", "hold")
    assert last_command(player) == IDLE


def test_the_page_turns_whatever_the_files_are_called_and_however_many_are_left(player):
    levels_folder().mkdir(parents=True)
    paths = [levels_folder() / f"Page {letter}.toml" for letter in "abcdefghi"]
    for path in paths:
        path.write_text(FILE.format("..", "#" * 7))
    player.game.level_select("Yours")
    player.choose("Page 1 of 2")
    assert player.screen.focus.label == "Page 2 of 2"
    for path in paths[1:]:
        path.unlink()
    player.choose("Page 2 of 2")
    assert player.screen.focus.label == "Page a"


def test_the_seed_screen_previews_copies_and_pastes(player):
    player.game.seed_entry()
    player.frames(1)
    player.x("type", "Jam tart")
    player.keys("Up", "Up", "Right", "ctrl+c")
    player.skip(12)
    assert player.screen.preview is not None
    recipe = player.screen.recipe
    assert recipe == Recipe("jam tart", length=600)
    assert player.window.get_clipboard_text() == "j1m2-600-jam_tart"

    player.game.seed_entry()
    player.keys("ctrl+v", "Return")
    assert player.screen.stage.level.recipe == recipe
    player.game.seed_entry()
    player.window.set_clipboard_text("j7m2-300-jam")
    player.keys("ctrl+v", "Return")
    assert player.screen_name == "SeedEntry"
    assert "generator 7" in player.game.notices.texts[-1]


def test_a_saved_file_reloads_in_place_and_a_mistake_leaves_it_playing(player):
    levels_folder().mkdir(parents=True)
    path = levels_folder() / "Mön.TOML"
    path.write_text(FILE.format("." * 30, "#" * 35))
    player.game.level_select("Yours")
    player.frames(2)
    player.choose("Mön")
    play = player.screen
    player.x("keydown", "Right")
    player.skip(40)
    player.x("keyup", "Right")
    player.skip(30)
    place = player.world.leader.centre

    path.write_text(FILE.format("." * 29 + "?", "#" * 35))
    player.skip(25)
    assert "line 4, column 33: unknown cell '?'" in player.game.notices.texts[0]
    assert player.world.tick > 90

    player.window.interrupt()  # as when the player turns to an editor
    path.write_text(FILE.format("." * 29 + "*", "#" * 35))
    player.skip(25)
    assert player.screen is play
    assert len(player.world.progress.gems) == 1
    assert (player.world.leader.centre - place).length < 0.3
    assert (player.game.notices.texts, play.tag) == (["Reloaded"], "Practice")


def test_a_tileset_is_not_listed_with_the_levels(player):
    levels_folder().mkdir(parents=True)
    (levels_folder() / "grass.json").write_text('{"type": "tileset", "name": "grass"}')
    (levels_folder() / "mine.toml").write_text(FILE.format("..", "#" * 7))
    player.game.level_select("Yours")
    assert {"grass", "mine"} & {button.label for button in player.screen.buttons} == {"mine"}


def test_a_reload_keeps_what_was_said_of_a_map_s_layers(player, tmp_path):
    path, file = tmp_path / "map.tmx", LevelFile(tmp_path / "map.tmx", ("Fruit=gem",))
    parts = layer("." * 20, "#" * 20), layer("." * 9 + "#", name="Fruit")
    path.write_text(tmx(parts[0], layer(".", name="Fruit"), tileset=PLAIN_TILESET))
    player.game.play(file.load(), source=file)
    path.write_text(tmx(*parts, tileset=PLAIN_TILESET))
    player.skip(25)
    assert len(player.world.progress.gems) == 1


def test_each_of_a_level_s_notices_is_shown_in_turn_until_it_is_left(player):
    notices, texts = player.game.notices, tuple("abcdefg")
    player.game.play(dataclasses.replace(FLAT, notices=texts))
    assert notices.texts == ["a", "b", "c"]
    notices.update(3)
    assert notices.texts == ["d", "e", "f"]
    player.game.level_select("Yours")
    notices.update(3)
    assert notices.texts == []


def test_a_reload_leaves_the_options_open(player, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(FILE.format("...", "#" * 8))
    player.game.open(path)
    play = player.screen
    player.start_clock()
    player.skip(1)
    player.window.interrupt()
    player.choose("Options")
    for gems in (1, 2):
        path.write_text(FILE.format("." + "*" * gems + "..", "#" * 10))
        player.skip(25)
        assert (player.screen_name, len(play.stage.run.world.progress.gems)) == ("Options", gems)
        assert play.tag == "Practice"


def test_a_dropped_file_opens_and_a_bad_one_is_explained(player, tmp_path):
    path = tmp_path / "a é.toml"
    player.drop(path)
    assert player.screen_name == "Title"
    assert "a é.toml: cannot read it" in player.game.notices.texts[0]
    path.write_text(FILE.format("..", "#" * 7))
    player.drop(path)
    assert player.screen.stage.level.name == "a é"


def test_a_paused_or_minimised_game_stops_drawing(player, monkeypatch):
    flips = []
    monkeypatch.setattr(player.window, "flip", lambda: flips.append(1))
    player.game.play(FLAT)
    player.keys("Escape")
    player.frames(20, seconds=0.1)
    assert len(flips) < 10
    flips.clear()
    player.keys("Down")
    assert flips
    player.game.title()
    player.x("windowunmap", "--sync", player.window._window)
    player.frames(8, seconds=0.1)
    flips.clear()
    player.frames(5)
    assert not flips
