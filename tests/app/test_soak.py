"""A short sample of `tools/soak_window.py`."""

from tests.fake_pad import FakePad
from tests.player import Player
from tests.window_soak import VIEWS, Monkey, census, load_levels


def test_random_input_on_every_screen_raises_nothing_and_levels_leave_nothing(
    tmp_path, monkeypatch
):
    pad = FakePad(tmp_path, monkeypatch)
    with Player() as player:
        monkey = Monkey(player, pad, tmp_path, seed=1)
        monkey.tour()
        monkey.close()
        load_levels(player, 1)  # the first sign to be printed makes a vertex array, once
        before = census(player)
        load_levels(player, 4)
        after = census(player)
    pad.forget_devices()
    assert set(monkey.visits) == set(VIEWS)
    assert after.gl_objects == before.gl_objects
