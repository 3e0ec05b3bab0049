"""When frames happen: at the screen's rate, or seldom while there is nothing new to show."""

import arcade

_LEAST_RATE = 60  # frames a second, for a screen that is slower or will not say
_RESTING_RATE = 4  # enough to notice a saved file, and to keep the music fed
_WAKEFUL_SECONDS = 0.7  # after any input, which lets a menu's animations end


class FramePacing:
    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._full_rate = _LEAST_RATE
        self._quiet_seconds = 0.0
        self.is_resting = False  # frames are few, and are not drawn

    def match_screen(self) -> None:
        mode = self._window.screen.get_mode()
        self._full_rate = max(_LEAST_RATE, (mode and mode.rate) or 0)
        self._set_rate()

    def wake(self) -> None:
        """Something has happened that a still screen should show."""
        self.update(0.0, may_rest=False)

    def update(self, seconds: float, may_rest: bool) -> None:
        self._quiet_seconds = self._quiet_seconds + min(seconds, 0.1) if may_rest else 0.0
        if self.is_resting != (self._quiet_seconds > _WAKEFUL_SECONDS):
            self.is_resting = not self.is_resting
            self._set_rate()

    def _set_rate(self) -> None:
        self._window.set_update_rate(1 / (_RESTING_RATE if self.is_resting else self._full_rate))
