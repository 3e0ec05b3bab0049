"""From a new save to the ending in the real window, with nothing but a pad."""

import math

import pytest

from game.app.saves.profile import Profile
from game.level.catalogue import campaign_ids, id_of
from game.pilot.autopilot import Autopilot
from game.sim.command import IDLE

_BUTTONS = {"jump": "a", "stick": "x", "melt": "b", "split": "y", "retry": "back"}
_BUTTONS |= {"grow": "rb", "shrink": "lb"}
_DEAD_ZONE, _FULL_TILT = 0.22, 0.92
_LONGEST_LEVEL = 15 * 3600  # ticks


class Thumbs:
    """They look at the screen, and touch only the pad."""

    def __init__(self, player, pad):
        self._player, self._pad, self._held = player, pad, IDLE

    def nudge(self, x, y=0):
        self._pad.dpad(x, y)
        self._pad.dpad(0)
        self._player.frames(1)

    def walk_to(self, label):
        screen = self._player.screen
        self._player.wait_for_buttons()
        goal = next(button for button in screen.buttons if button.label == label)
        for _ in range(20):
            dx, dy = goal.x - screen.focus.x, goal.y - screen.focus.y
            if dx or dy:
                self.nudge(*((0, _sign(dy)) if dy else (_sign(dx), 0)))
        assert screen.focus is goal

    def choose(self, label):
        self.walk_to(label)
        self._pad.tap("a")

    def watch(self, scene_id):
        """To its end, drawing a frame a second."""
        scene = self._player.screen
        assert scene.scene_id == scene_id
        self._pass_time(scene, lambda: None)

    def win(self, level_id):
        """The autopilot says what to press, and sees what came of it."""
        play, world = self._player.screen, self._player.world
        assert id_of(world.level) == level_id
        self.nudge(0, -1)  # starts the clock
        pilot = Autopilot(world)

        def steer():
            assert not pilot.gave_up, level_id
            self._hold(IDLE if world.progress.won else pilot.command())

        self._pass_time(play, steer)
        assert self._player.screen_name == "Results"

    def _pass_time(self, screen, each_tick):
        for tick in range(_LONGEST_LEVEL):
            if self._player.screen is not screen:
                return
            each_tick()
            self._player.skip(1) if tick % 60 else self._player.frames(1)
        pytest.fail("it never ended")

    def _hold(self, command):
        assert command.pointer is None, "a pad cannot point"
        if (command.x, command.y) != (self._held.x, self._held.y):
            self._pad.stick(*_tilt_for(command.x, command.y))
        for move, button in _BUTTONS.items():
            if getattr(command, move) != getattr(self._held, move):
                self._pad.hold(button, getattr(command, move))
        self._held = command


def _sign(number):
    return round(math.copysign(1, number))


def _tilt_for(x, y):
    """Undoes the dead zone: exactly along an axis or a diagonal, and nearly elsewhere."""
    if not (x or y):
        return 0, 0
    size = _DEAD_ZONE + max(abs(x), abs(y)) * (_FULL_TILT - _DEAD_ZONE)
    return x * size / math.hypot(x, y), y * size / math.hypot(x, y)


@pytest.mark.long
def test_a_pad_alone_goes_from_a_new_save_to_the_ending_and_home(seat):
    player, pad = seat
    thumbs = Thumbs(player, pad)
    assert "orbit-boss" in campaign_ids()

    thumbs.choose("Options")  # the autopilot's directions are the jelly's own, not the screen's
    pad.tap("rb")
    thumbs.choose("Orbit controls")
    assert player.game.profile.settings.orbit_controls == "clockwise"
    pad.tap("b")
    thumbs.choose("Play")
    thumbs.watch("opening")
    assert id_of(player.world.level) == "meadow-1"
    pad.tap("start")
    thumbs.choose("Map")
    pad.tap("rb", "rb", "rb", "rb", "a")
    for number in range(1, 6):
        if player.screen_name == "WorldMap":  # to show a bonus level that has opened
            pad.tap("a")
        thumbs.win(f"orbit-{number}")
        thumbs.choose("Carry on")

    assert (player.screen_name, player.screen.stop.id) == ("WorldMap", "orbit-6")
    for _ in range(3):
        thumbs.nudge(1)
    pad.tap("a")
    thumbs.win("orbit-boss")
    thumbs.choose("Carry on")
    thumbs.watch("ending")
    assert player.screen_name == "Ending"
    thumbs.choose("Home")
    player.frames(5)
    assert player.screen_name == "Home"

    saved = Profile(pytest.fail)
    assert saved.progress.scenes_seen == ["opening", "ending"]
    assert saved.progress.campaign["orbit-boss"].finished
    assert not saved.settings.open_all
