"""pyglet's gamepads, which may come and go at any time, as presses and tilts for the controls."""

import contextlib
import os
import warnings
from collections.abc import Callable

import pyglet.input
from pyglet.input import Controller
from pyglet.input.base import DeviceException
from pyglet.input.controller import add_mappings_from_string
from pyglet.math import Vec2

from game.app.input.controls import Controls
from game.app.input.seating import Pad

_TRIGGER_DOWN, _TRIGGER_UP = 0.4, 0.25
_SONY_NAMES = ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5", "sony")


class Pads:
    def __init__(
        self, controls: Controls, on_unplug: Callable[[], None], has_focus: Callable[[], bool]
    ) -> None:
        """`on_unplug` is told of a pad in use. Unlike keys, pads reach a window with no focus."""
        self._controls = controls
        self._on_unplug, self._has_focus = on_unplug, has_focus
        self._open: dict[Controller, Pad] = {}
        # pyglet warns about pads that it has to guess the layout of, and then guesses well.
        warnings.filterwarnings("ignore", module=r"pyglet\.input")
        # Importing arcade puts its own table ahead of the player's mappings.
        add_mappings_from_string(os.environ.get("SDL_GAMECONTROLLERCONFIG", ""))
        try:
            self._manager = pyglet.input.ControllerManager()
        except OSError:  # a machine with no input devices at all
            return
        self._manager.push_handlers(on_connect=self._connect, on_disconnect=self._disconnect)
        for controller in self._manager.get_controllers():
            self._connect(controller)

    def rumble(self, player: int, strength: float, seconds: float) -> None:
        """As strongly as that player likes it, if they have a pad in their hands."""
        strength *= self._controls.hands[player].settings.rumble / 10
        for controller, pad in self._open.items():
            if strength and pad is self._controls.pad_of(player):
                # A pad that was pulled out a moment ago fails in one of these ways.
                with contextlib.suppress(OSError, TypeError, AssertionError):
                    controller.rumble_play_strong(strength, seconds)

    def close(self) -> None:
        for controller in self._open:
            controller.remove_handlers(self)
            controller.close()
        self._open = {}

    def on_button_press(self, controller: Controller, button: str) -> None:
        if self._has_focus():
            self._controls.press(button, self._open[controller])

    def on_button_release(self, controller: Controller, button: str) -> None:
        self._controls.release(button, self._open[controller])

    def on_trigger_motion(self, controller: Controller, trigger: str, value: float) -> None:
        if value > _TRIGGER_DOWN:
            self.on_button_press(controller, trigger)
        elif value < _TRIGGER_UP:
            self.on_button_release(controller, trigger)

    def on_dpad_motion(self, controller: Controller, way: Vec2) -> None:
        amounts = {"dpleft": -way.x, "dpright": way.x, "dpdown": -way.y, "dpup": way.y}
        for name, amount in amounts.items():
            (self.on_button_press if amount > 0 else self.on_button_release)(controller, name)

    def on_stick_motion(self, controller: Controller, stick: str, tilt: Vec2) -> None:
        if stick == "leftstick" and self._has_focus():
            self._controls.tilt(tilt.x, tilt.y, self._open[controller])

    def _connect(self, controller: Controller) -> None:
        if controller in self._open:
            return
        try:
            controller.open()
        except (DeviceException, OSError):  # no permission, or already gone
            return
        controller.push_handlers(self)
        self._open[controller] = _recognised(controller)
        self._controls.plug_in(self._open[controller])

    def _disconnect(self, controller: Controller) -> None:
        if not (pad := self._open.pop(controller, None)):
            return
        controller.remove_handlers(self)
        controller.close()
        if self._controls.unplug(pad):
            self._on_unplug()


def _recognised(controller: Controller) -> Pad:
    """Linux gives a serial number and a port, and XInput a slot. Others give only the model."""
    device = controller.device
    serial, port = (
        getattr(device, "uniq", ""),
        getattr(device, "phys", getattr(device, "index", "")),
    )
    is_sony = any(word in (controller.name or "").lower() for word in _SONY_NAMES)
    return Pad(controller.guid, str(serial), str(port), "playstation" if is_sony else "xbox")
