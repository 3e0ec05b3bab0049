"""Racing a friend by name, sharing a run, and how the jellies take the result."""

import time
from pathlib import Path
from unittest.mock import Mock, patch

import pytest

from game.app.saves.folder import bests_folder, home, shared_folder
from game.app.saves.profile import Profile
from game.app.shell.file_manager import command_to_reveal
from game.render.gfx.cameras import WIDTH
from game.render.results.casting import Outcome, cast
from game.render.ui.faces import moods
from game.replay.file import ReplayFile
from game.replay.recording import record
from game.sim.command import IDLE
from tests.scenes import RIGHT, level_from

TRACK = level_from("..S......G..\n" + "#" * 12)


def words(player):
    with patch.object(player.window.game_canvas, "text", text := Mock()):
        player.screen.on_draw()
    return [call.args[0] for call in text.call_args_list]


def told(player, start):
    for _ in range(200):
        player.skip(1)
        if player.game.notices.texts[-1].startswith(start):
            return player.game.notices.texts[-1]
        time.sleep(0.01)
    return ""


def test_a_name_is_typed_and_escape_leaves_it_as_it_was(player):
    player.choose("Options")
    player.screen.turn_to("Play")
    player.choose("Name")
    player.frames(1)
    player.keys("Q", "braceleft", "e", "x", "BackSpace", "Return")
    assert (player.screen.focus.text, Profile(pytest.fail).settings.name) == ("Q{e", "Q{e")
    player.keys("Return", "x", "Escape")
    assert (player.screen_name, player.game.profile.settings.name) == ("Options", "Q{e")


def test_a_lost_race_offers_a_rematch_and_any_run_can_be_shared(player):
    ada = record(TRACK, [IDLE] * 20 + [RIGHT] * 99).replay().signed("Ada {jump}").ghost
    player.game.preferences.choose("name", "Bo/b")
    player.game.play(TRACK, ada)
    assert "Ada {jump}" in words(player)
    player.roll_right()
    assert {"You beat Ada {jump}!", "0.33 s ahead of Ada {jump}"} <= set(words(player))
    (best,) = bests_folder().iterdir()
    kept = best.read_bytes()

    player.choose("Rematch")
    player.roll_right(wait=44)
    assert {"Beaten by Ada {jump}", "0.4 s behind Ada {jump}"} <= set(words(player))
    assert player.screen.focus.label == "Rematch"
    shared_folder().write_text("in the way")
    player.choose("Share")
    assert told(player, "This run cannot be shared")
    shared_folder().unlink()
    for trouble in (FileNotFoundError, [3]):
        player.file_manager.side_effect = trouble
        player.choose("Share")
        assert str(shared_folder()) in told(player, "No file manager")
    path = Path(player.window.get_clipboard_text())
    player.file_manager.assert_called_with(["xdg-open", str(home() / "shared")])
    ghost = ReplayFile.open(path).ghost()
    assert (ghost.name, ghost.ticks, best.read_bytes()) == ("Bo/b", ada.ticks + 24, kept)
    assert "-by-bo-b-" in path.name

    player.game.preferences.choose("reduced_motion", True)
    assert all(0 < b.x - b.width / 2 < WIDTH - b.width for b in player.screen.buttons)
    player.choose("Rematch")
    assert player.screen.race.ghost is ada


def test_each_system_is_given_the_path_as_one_word(tmp_path):
    path = tmp_path / "a b; c" / "run.jelly"
    assert command_to_reveal(path, "win32") == ["explorer", "/select,", str(path)]
    assert command_to_reveal(path, "darwin") == ["open", "-R", str(path)]


def test_the_jellies_act_out_the_result():
    assert cast(Outcome(is_triumph=True), None)[-1].bearing.rise == pytest.approx(1)
    assert cast(Outcome(splats=9), None)[-1].bearing.is_dizzy
    gap, hero = cast(Outcome(kin_count=1), None)
    assert (gap.is_missing, hero.bearing.mood) == (True, moods.FORLORN)
    assert hero.bearing.gaze.real * (gap.foot - hero.foot).real > 0
    ghost, hero = cast(Outcome(is_triumph=True, lead=-1), None)
    assert (ghost.bearing.mood.mouth, hero.bearing.mood.mouth) == (
        moods.Mouth.GRIN,
        moods.Mouth.FROWN,
    )
    assert any(kin.foot.imag > 50 for kin in cast(Outcome(3, (1, 2, 3)), 3.0))


@pytest.mark.parametrize("lead", [None, -1, 1])
def test_any_family_fits_on_the_scoreboard(lead):
    for count in (0, 1, 7, 8, 12, 60):
        for home_count in (0, count):
            figurines = cast(Outcome(count, range(1, home_count + 1), lead=lead), None)
            assert max(abs(figurine.foot.real) for figurine in figurines) < 520
