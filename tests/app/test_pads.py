import pyglet

from game.sim.command import IDLE, Command
from tests.scenes import level_from

SHORT = level_from("..S.........G..\n###############")


def next_command(player):
    """Before the run has started, nothing is being said."""
    player.skip(2)
    return [IDLE, *player.screen.stage.run.commands][-1]


def test_the_stick_has_a_dead_zone_and_is_analogue(seat):
    player, pad = seat
    player.game.play(SHORT)
    player.start_clock()
    pad.stick(0.15, -0.1)
    assert next_command(player) == IDLE
    pad.stick(0.57)
    assert next_command(player) == Command(x=0.5)
    pad.stick(-0.98, 0.12)
    assert next_command(player) == Command(x=-1)
    pad.stick(0.71, 0.71)
    assert next_command(player) == Command(x=1, y=1)


def test_the_dpad_buttons_and_triggers(seat):
    player, pad = seat
    player.game.play(SHORT)
    pad.dpad(-1, 1)
    pad.hold("a")
    pad.trigger("right", 0.8)
    assert next_command(player) == Command(x=-1, y=1, jump=True, stick=True)
    pad.dpad(0)
    pad.hold("a", False)
    pad.trigger("right", 0.1)
    pad.hold("b")
    assert next_command(player) == Command(melt=True)


def test_a_flick_is_one_menu_step(seat):
    player, pad = seat
    for tilt in (0.3, 0.7, 0.58, 0.9, 1.0, 0.62):
        pad.stick(0, -tilt)
        player.frames(3)
    assert player.screen.focus is player.screen.buttons[1]
    pad.stick(0)
    pad.stick(0, -1)
    assert player.screen.focus is player.screen.buttons[2]


def test_a_name_is_entered_with_the_pad_alone(seat):
    player, pad = seat
    player.choose("Options")
    pad.tap("rb")
    for _ in range(6):
        pad.dpad(0, -1)
        pad.dpad(0)
    pad.tap("a", "a", "a", "start")
    assert (player.screen_name, player.game.profile.settings.name) == ("Options", "Aa")


def test_the_whole_game_with_the_pad_alone(seat):
    player, pad = seat

    def go_to(label, *ways):
        for way in ways * 12:
            if player.screen.focus.label != label:
                pad.dpad(*way)
                pad.dpad(0)
        assert player.screen.focus.label == label
        pad.tap("a")

    go_to("Seeds", (0, -1))
    go_to("Type a seed", (1, 0))
    go_to("c", (1, 0))
    pad.tap("start")
    assert player.screen.stage.level.recipe.seed == "c"
    pad.tap("start")
    assert player.screen_name == "Pause"
    pad.tap("b")
    assert player.screen_name == "Play"
    player.game.play(SHORT)
    pad.stick(1)
    player.skip(160)
    assert player.screen_name == "Results"
    assert pad.rumbles == 1
    player.wait_for_buttons()
    pad.tap("b", "b")
    assert player.screen_name == "Title"


def test_unplugging_pauses_and_lets_go_and_the_pad_can_come_back(seat):
    player, pad = seat
    player.game.play(SHORT)
    pad.stick(1)
    pad.hold("x")
    player.skip(1)
    pad.unplug()
    assert player.screen_name == "Pause"
    player.keys("Escape")
    assert next_command(player) == IDLE
    pad.plug_in(player)
    pad.stick(-1)
    assert next_command(player) == Command(x=-1)


def test_unplugging_a_pad_that_is_not_in_use_lets_go_of_it_and_does_not_pause(seat):
    player, pad = seat
    player.game.play(SHORT)
    pad.unplug()
    assert player.screen_name == "Play"
    pad.plug_in(player)
    pad.stick(0, 1)
    pad.hold("x")
    player.x("keydown", "Right")
    pad.unplug()
    assert next_command(player) == Command(x=1)


def test_a_pad_does_nothing_while_another_window_has_the_focus(seat):
    player, pad = seat
    other = pyglet.window.Window(50, 50)
    player.x("windowfocus", "--sync", other._window)
    player.window.switch_to()
    pad.stick(0, -1)
    pad.dpad(0, -1)
    pad.tap("a")
    assert (player.screen_name, player.screen.focus.label) == ("Title", "Play")
    player.x("windowfocus", "--sync", player.window._window)
    other.close()
    player.window.switch_to()
    pad.tap("a")
    assert player.screen_name == "Cutscene"


def test_a_drifting_stick_does_not_start_the_clock(seat):
    player, pad = seat
    player.game.play(SHORT)
    pad.stick(0.3)
    player.skip(30)
    assert player.world.tick == 0
    pad.stick(0.6)
    player.skip(1)
    assert player.world.tick == 1


def test_a_pad_can_rebind_itself_and_the_prompts_follow(seat):
    player, pad = seat
    player.game.play(SHORT)
    pad.tap("start")
    player.choose("Options")
    pad.tap("lb")
    assert player.screen.page_name == "Pad"
    for _ in range(4):
        pad.dpad(0, -1)
        pad.dpad(0)
    pad.tap("a", "y")
    assert player.window.controls.button_names["jump"] == "Y"
    pad.tap("b", "b")
    pad.hold("y")
    assert next_command(player) == Command(jump=True)


def test_the_dead_zone_and_rumble_can_be_set(seat):
    player, pad = seat
    player.game.preferences.choose("dead_zone", 50)
    player.game.preferences.choose("rumble", 0)
    player.game.play(SHORT)
    player.start_clock()
    pad.stick(0.45)
    assert next_command(player) == IDLE
    pad.stick(1)
    player.skip(160)
    assert (player.screen_name, pad.rumbles) == ("Results", 0)
