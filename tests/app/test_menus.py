"""Going between screens, in the real window."""

import dataclasses

from game.app.menus.widgets import Tab
from game.app.saves.folder import levels_folder, replays_folder
from game.level.catalogue import campaign_level, example_ids, example_level
from game.level.formats.toml_format import level_to_toml
from game.render.gfx.lettering import text_width
from game.replay.file import replay_text
from game.replay.recording import record
from tests.scenes import RIGHT, level_from

TRACK = level_from("..S.....G..\n" + "#" * 11)


def focus(player):
    return player.screen_name, player.screen.focus.label


def leave_play(player, way="Levels"):
    player.window.interrupt()
    player.choose(way)


def test_going_back_returns_to_the_button_that_was_left(player):
    for label in ("Levels", "Options", "Seeds"):
        player.choose(label)
        player.keys("Escape")
        assert focus(player) == ("Title", label)
    player.choose("Seeds")
    player.choose("Type a seed")
    player.keys("Escape")
    assert focus(player) == ("LevelSelect", "Type a seed")

    player.screen.turn_to("Lagoon")
    player.choose(campaign_level("lagoon-8").name)
    player.game.play(campaign_level("orbit-1"))  # as Carry on does
    leave_play(player)
    assert focus(player) == ("LevelSelect", campaign_level("orbit-1").name)
    player.keys("Escape")
    assert focus(player) == ("Title", "Seeds")


def test_cards_go_by_the_name_inside_and_are_found_again_on_a_later_page(player):
    replay = replay_text(record(TRACK, [RIGHT] * 99).replay())
    for folder in (levels_folder(), replays_folder()):
        folder.mkdir(parents=True)
    for letter, name in zip("abcdefghijk", ["Same"] * 9 + [" ", "Same"], strict=True):
        level = dataclasses.replace(TRACK, name=name)
        (levels_folder() / f"{letter}.toml").write_text(level_to_toml(level))
        (replays_folder() / f"{letter}.jelly").write_text(replay)
    (levels_folder() / "l.toml").write_text("broken")

    player.game.level_select("Yours")
    player.choose("Page 1 of 2")
    player.skip(4)
    assert [card.label for card in player.screen.buttons[:4]] == ["Same", "j", "Same", "l"]
    player.keys("Up", "Right", "Right", "Return")
    leave_play(player)
    assert player.screen.focus.key == str(levels_folder() / "k.toml")

    player.screen.turn_to("Replays")
    player.choose("Page 1 of 2")
    player.choose("j")
    player.choose("Back")
    assert player.screen.focus.key == str(replays_folder() / "j.jelly")


def test_the_mouse_pauses_and_that_click_grows_no_planet(player):
    player.point_at(5, 5)
    player.game.play(campaign_level("orbit-7"))
    play, corner = player.screen, (1200, 640, 1260, 700)
    player.start_clock()
    player.frames(15)

    def cream():
        colours = player.picture().crop(corner).getcolors(10**4)
        return sum(count for count, colour in colours if min(colour) > 210)

    assert cream() < 100
    player.point_at(600, 300)
    assert cream() > 400
    player.skip(200)
    assert cream() < 100
    player.point_at(1230, 50, "mousedown", 1)
    assert player.screen_name == "Pause"
    player.keys("Escape")
    player.x("mouseup", 1)
    assert player.screen is play
    assert not any(command.grow or command.pointer for command in play.stage.run.commands)


def test_only_the_left_button_presses_a_menus_button(player):
    player.point_at(player.screen.focus.x, player.screen.focus.y, "click", 2, "click", 3)
    assert player.screen_name == "Title"
    player.x("click", 1)
    assert player.screen_name == "Cutscene"


def test_a_jump_as_the_results_appear_does_not_skip_them(player):
    player.game.play(TRACK)
    player.roll_right()
    player.keys("space", "Escape")
    player.point_at(player.screen.focus.x, player.screen.focus.y, "click", 1)
    assert player.screen_name == "Results"
    player.skip(30)
    player.keys("space")
    assert player.screen_name == "Play"


def test_every_tab_has_room_for_its_name_and_the_worlds_come_in_order(player):
    player.game.level_select("Meadow")
    tabs = [button for button in player.screen.buttons if isinstance(button, Tab)]
    assert all(text_width(tab.label, tab.height / 2) < tab.width - 8 for tab in tabs)
    for world in ("jungle", "lagoon", "grotto"):
        player.keys("e")
        assert player.screen.focus.key == f"{world}-1"
    player.keys("Return")
    assert player.world.level.world == "grotto"


def test_an_example_is_played_from_its_tab_and_returns_to_its_card(player):
    third = example_level(example_ids()[2]).name
    player.game.level_select("Together")
    player.keys("e", "Right", "Right", "Return")
    assert player.world.level.name == third
    leave_play(player)
    assert focus(player) == ("LevelSelect", third)
