"""The split button: its bindings, old settings that never knew it, and taps and holds."""

import dataclasses

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from game.app.input.bindings import ACTIONS, KEYBOARD, PAD, SLOTS
from game.app.input.rumble import rumble_for
from game.app.saves.profile import Profile
from game.app.saves.settings import CODEC, Settings
from game.render.ui.prompts import with_buttons
from game.sim.events import Event, EventKind
from tests.scenes import level_from, plain

FIRST_ACTIONS = [action for action in ACTIONS if action != "split"]
BUTTONS = [name for name in PAD.names if name not in PAD.reserved]
LETTERS = [KEYBOARD.source(letter) for letter in "vlbfnmghiuoptycxzkjerq"]
FLAT = dataclasses.replace(level_from("." * 15 + "S\n" + "#" * 40), size=4)


def first_format(device, table):
    names = {action: list(map(device.name, sources)) for action, sources in table.items()}
    return CODEC.read(tomli_w.dumps({"format": 1, device.key: names}), "settings.toml")


def dealt(sources):
    """One to each of the first release's actions, and then the rest as seconds."""
    count = len(FIRST_ACTIONS)
    return {action: tuple(sources[at::count]) for at, action in enumerate(FIRST_ACTIONS)}


@pytest.mark.parametrize(("device", "sources"), [(KEYBOARD, LETTERS), (PAD, BUTTONS)])
@given(data=st.data())
def test_split_takes_nothing_from_old_settings_and_is_bound_if_it_can_be(device, sources, data):
    count = data.draw(st.integers(len(FIRST_ACTIONS), SLOTS * len(FIRST_ACTIONS)))
    taken = data.draw(st.permutations(sources))[:count]
    settings = first_format(device, dealt(taken))
    table = getattr(settings, device.key).by_action()
    split = table.pop("split")
    assert table == dealt(taken)
    assert set(device.defaults.by_action()["split"]) - set(taken) <= set(split)
    assert bool(split) == (len(taken) < len(sources))
    assert CODEC.read(CODEC.write(settings), "settings.toml") == settings


@pytest.mark.parametrize(
    ("text", "keys", "pad", "retry"),
    [
        ("format = 2", "vl", "y", "back"),
        ("format = 1", "vl", "rightstick", "y"),
        ("format = 1\nkeys.jump = 'v'\npad.retry = 'back'", "lb", "y", "back"),
        ("format = 1\npad.stick = 'x'", "vl", "righttrigger", "y"),
        ("format = 2\nkeys.melt = 'l'\npad.retry = 'y'", "vb", "rightstick", "y"),
    ],
)
def test_a_file_that_leaves_split_out_gives_it_the_handiest_that_is_free(text, keys, pad, retry):
    settings = CODEC.read(text, "settings.toml")
    assert settings.keys.by_action()["split"] == tuple(map(KEYBOARD.source, keys))
    assert [settings.pad.by_action()[action] for action in ("split", "retry")] == [(pad,), (retry,)]


def test_once_split_has_a_button_it_cannot_lose_its_last():
    with pytest.raises(ValueError, match="split"):
        Settings().pad.rebound("jump", 1, "y")


def test_a_full_pad_shows_that_split_is_unbound_and_it_can_be_given_a_spare(player):
    controls, full = player.window.controls, first_format(PAD, dealt(BUTTONS)).pad
    player.game.preferences.choose("pad", full)
    controls.using_pad = True
    assert with_buttons("{split}", controls.button_names).caps == ("Split (bind in Options)",)
    player.choose("Options")
    player.screen.turn_to("Pad")
    player.screen.buttons[SLOTS * ACTIONS.index("split")].action()
    controls.press("back")
    assert Profile(pytest.fail).settings.pad == full  # it was all that its action had
    player.screen.buttons[SLOTS * ACTIONS.index("split")].action()
    controls.press("leftstick")
    assert Profile(pytest.fail).settings.pad.by_action()["split"] == ("leftstick",)
    assert with_buttons("{split}", controls.button_names).caps == ("L3",)


def test_a_tap_between_two_ticks_is_one_tick_of_split_and_leaves_a_toggled_move_on(player):
    player.game.preferences.choose("melt", "toggle")
    player.game.play(FLAT)
    player.x("key", "c", "Down", "v")
    player.skip(2)
    said = [(c.split, c.y, c.melt) for c in player.screen.stage.run.commands]
    assert said == [(True, -1, True), (False, 0, True)]


def sizes(player):
    return [piece.size for piece in player.world.pieces_of(player.world.leader.player)]


def tap(player, *keys, then=3):
    player.keys(*keys)
    player.skip(then)


def test_a_tap_bursts_a_hold_calls_and_down_leaves_one(player):
    player.game.play(FLAT)
    tap(player, "v", then=30)
    assert sizes(player) == [1, 1, 1, 1]
    player.x("keydown", "l")
    player.skip(120)
    player.x("keyup", "l")
    player.skip(3)
    assert sizes(player) == [4]
    tap(player, "Down+v")
    assert sizes(player) == [3, 1]


@pytest.mark.parametrize("how", ["pause", "focus", "fullscreen"])
def test_a_press_that_is_cut_short_does_not_burst_but_the_next_does(player, how):
    player.game.play(FLAT)
    player.x("keydown", "v")
    player.skip(3)
    if how == "pause":
        player.x("key", "Escape")
    elif how == "focus":
        player.window.interrupt()
    else:
        player.window.controls.release_all()  # as F11 does, with no pause
    player.x("keyup", "v")
    if how != "fullscreen":
        player.choose("Resume")
    player.skip(30)
    assert (sizes(player), player.world.leader.player.command.split) == ([4], False)
    tap(player, "v")
    assert sizes(player) == [1, 1, 1, 1]


def test_a_press_that_began_in_the_pause_menu_does_not_burst(player):
    player.game.play(FLAT)
    player.start_clock()
    tap(player, "x", "Escape")
    player.x("keydown", "v")
    tap(player, "Escape")
    player.x("keyup", "v")
    player.skip(3)
    assert sizes(player) == [4]


def test_a_toggled_call_needs_no_holding_and_ends_without_a_burst(player):
    player.game.preferences.choose("call", "toggle")
    assert with_buttons("Hold {split}", player.window.controls.button_names).text[:5] == "Press"
    player.game.play(FLAT)
    tap(player, "Down+v", then=30)
    tap(player, "v", "x", "v", then=30)  # thought better of at once
    assert player.world.leader.size >= 3
    assert not player.world.leader.player.is_calling
    tap(player, "Up+v", then=30)
    assert sizes(player) == [1, 1, 1, 1]
    tap(player, "v", then=150)
    assert (sizes(player), player.world.leader.player.command.split) == ([4], False)


def test_only_what_befalls_the_leader_rumbles_and_the_greatest_wins():
    leader, other = plain(settle=0).leader, plain(settle=0).leader

    def felt(jelly, *kinds, strength=1.0):
        return rumble_for([Event(kind, jelly.centre, strength, jelly) for kind in kinds], leader)

    kinds = EventKind.MERGE, EventKind.SPLIT, EventKind.HURT
    assert felt(leader, kinds[0]) < felt(leader, kinds[1]) < felt(leader, kinds[2])
    assert felt(leader, EventKind.HURT, EventKind.LAND) == felt(leader, EventKind.HURT)
    assert felt(leader, EventKind.SPLIT, strength=0.5)
    assert not felt(leader, EventKind.LAND, strength=0.5)
    assert not felt(other, *kinds, EventKind.LAND)
    assert felt(other, EventKind.WIN)
