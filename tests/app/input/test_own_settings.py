"""Each player's own options, in the file."""

import pytest
from arcade import key

from game.app.input.bindings import HALVES, KEYBOARD, PAD
from game.app.input.seating import Half
from game.app.saves.profile import Profile
from game.app.saves.settings import CODEC, PlayerSettings, Settings
from game.errors import UserError


def test_each_player_s_choices_are_kept_apart_and_two_copies_merge():
    one, other = Profile(pytest.fail), Profile(pytest.fail)
    one.choose("stick", "toggle", player=2)
    other.choose("rumble", 1, player=4)
    one.choose("music", 2, player=3)
    other.rebind(PAD, "jump", 0, "y", player=2)
    one.rebind(KEYBOARD, "jump", 0, key.B, player=4)
    one.rebind(HALVES[Half.RIGHT], "jump", 0, key.ENTER)
    other.rebind(HALVES[Half.LEFT], "jump", 0, key.ENTER)  # which it does not know is taken
    wanted = Settings(
        music=2,
        player2=PlayerSettings(stick="toggle", pad=PAD.defaults.rebound("jump", 0, "y")),
        player4=PlayerSettings(rumble=1, keys=KEYBOARD.defaults.rebound("jump", 0, key.B)),
    )
    right = HALVES[Half.RIGHT]
    wanted.bind(right, 1, right.defaults.rebound("jump", 0, key.ENTER))
    assert Profile(pytest.fail).settings == wanted


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[player2]\nrumble = 11", r"line 3: under \[player2\], rumble must be"),
        ("[player2]\nmusic = 1", r"line 3: under \[player2\], unknown key 'music'"),
        ("[player3.pad]\njump = 'q'", r"line 3: under \[player3.pad\], nothing is called 'q'"),
        ("[player5]\nrumble = 1", "line 2: unknown key 'player5'"),
        ("player2 = 1", r"under a line of their own: \[player2\]"),
        ("[right_keys]\njump = 'w'", "both halves of the keyboard have w"),
        ("[left_keys]\njump = 'f2'", "f2 is kept for the menus"),
        ("[shared_keys]", r"under \[left_keys\] and \[right_keys\]"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(UserError, match=message):
        CODEC.read(f"format = 2\n{text}\n", "settings.toml")
