"""Gamepads, which may come and go at any time. Every pad that is plugged in steers."""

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

_TRIGGER_DOWN, _TRIGGER_UP = 0.4, 0.25
_SONY_NAMES = ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5", "sony")


class Pads:
    def __init__(
        self, controls: Controls, on_unplug: Callable[[], None], has_focus: Callable[[], bool]
    ) -> None:
        """`on_unplug` is told of the pad in use. Unlike keys, pads reach a window with no focus."""
        self._controls = controls
        self._on_unplug, self._has_focus = on_unplug, has_focus
        self._pressed_by: dict[str, Controller] = {}
        self._open: list[Controller] = []
        self._steering: Controller | None = None
        # pyglet warns about pads that it has to guess the layout of, and then guesses well.
        warnings.filterwarnings("ignore", module=r"pyglet\.input")
        # Importing arcade puts its own table ahead of the player's mappings.
        add_mappings_from_string(os.environ.get("SDL_GAMECONTROLLERCONFIG", ""))
        try:
            self._manager = pyglet.input.ControllerManager()
        except OSError:  # a machine with no input devices at all
            return
        self._manager.push_handlers(on_connect=self._connect, on_disconnect=self._disconnect)
        for pad in self._manager.get_controllers():
            self._connect(pad)

    def rumble(self, strength: float, seconds: float) -> None:
        if strength and self._steering and self._controls.using_pad:
            # A pad that was pulled out a moment ago fails in one of these ways.
            with contextlib.suppress(OSError, TypeError, AssertionError):
                self._steering.rumble_play_strong(strength, seconds)

    def close(self) -> None:
        for pad in self._open:
            pad.close()
        self._open = []

    def on_button_press(self, pad: Controller, button: str) -> None:
        if self._has_focus():
            self._steer_with(pad)
            self._pressed_by[button] = pad
            self._controls.press(button)

    def on_button_release(self, pad: Controller, button: str) -> None:
        self._controls.release(button)

    def on_trigger_motion(self, pad: Controller, trigger: str, value: float) -> None:
        if value > _TRIGGER_DOWN:
            self.on_button_press(pad, trigger)
        elif value < _TRIGGER_UP:
            self._controls.release(trigger)

    def on_dpad_motion(self, pad: Controller, way: Vec2) -> None:
        amounts = {"dpleft": -way.x, "dpright": way.x, "dpdown": -way.y, "dpup": way.y}
        for name, amount in amounts.items():
            if amount > 0:
                self.on_button_press(pad, name)
            else:
                self._controls.release(name)

    def on_stick_motion(self, pad: Controller, stick: str, tilt: Vec2) -> None:
        # The jitter of a pad that is lying idle must not cancel the one in the player's hands.
        is_meant = pad is self._steering or tilt.length() > self._controls.dead_zone
        if stick == "leftstick" and is_meant and self._has_focus():
            self._steer_with(pad)
            self._controls.tilt(tilt.x, tilt.y)

    def _steer_with(self, pad: Controller) -> None:
        if pad is not self._steering:
            self._steering = pad
            is_sony = any(word in (pad.name or "").lower() for word in _SONY_NAMES)
            self._controls.pad_family = "playstation" if is_sony else "xbox"

    def _connect(self, pad: Controller) -> None:
        try:
            pad.open()
        except (DeviceException, OSError):  # no permission, or already gone
            return
        pad.push_handlers(self)
        self._open.append(pad)

    def _disconnect(self, pad: Controller) -> None:
        if pad not in self._open:
            return
        self._open.remove(pad)
        pad.remove_handlers(self)
        pad.close()
        for button in [button for button, presser in self._pressed_by.items() if presser is pad]:
            del self._pressed_by[button]
            self._controls.release(button)
        if pad is self._steering:
            self._steering = None
            self._controls.tilt(0.0, 0.0)
            if self._controls.using_pad:
                self._controls.using_pad = False
                self._on_unplug()
