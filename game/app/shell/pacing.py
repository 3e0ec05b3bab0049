"""When frames happen: at the screen's rate, or seldom while there is nothing new to show."""

import math

import arcade

_LEAST_RATE = 60  # frames a second, for a screen that is slower or will not say
_RESTING_RATE = 4  # enough to notice a saved file, and to keep the music fed
_WAKEFUL_SECONDS = 0.7  # after any input, which lets a menu's animations end


class FramePacing:
    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._full_rate = _LEAST_RATE
        self._quiet_seconds = 0.0
        self._is_resting = False

    def match_screen(self) -> None:
        mode = self._window.screen.get_mode()
        self._full_rate = max(_LEAST_RATE, (mode and mode.rate) or 0)
        self._set_rates()

    def wake(self) -> None:
        """Something has happened that a still screen should show."""
        self.update(0.0, may_rest=False)

    def update(self, seconds: float, may_rest: bool) -> None:
        self._quiet_seconds = self._quiet_seconds + min(seconds, 0.1) if may_rest else 0.0
        if self._is_resting != (self._quiet_seconds > _WAKEFUL_SECONDS):
            self._is_resting = not self._is_resting
            self._set_rates()

    def _set_rates(self) -> None:
        interval = 1 / (_RESTING_RATE if self._is_resting else self._full_rate)
        self._window.set_update_rate(interval)
        self._window.set_draw_rate(math.inf if self._is_resting else interval)
