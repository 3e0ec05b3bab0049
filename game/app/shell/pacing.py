"""When frames happen: at the screen's rate, or seldom while there is nothing new to show."""

from collections.abc import Callable

import pyglet

_RESTING_RATE = 4  # a second; enough to notice a saved file, and to keep the music fed
_WAKEFUL_SECONDS = 0.7  # after any input, which lets a menu's animations end


class Pulse:
    def __init__(self, frame: Callable[[float], None]) -> None:
        self._frame = frame
        self._full_rate = 0  # until it is started
        self._quiet_seconds = 0.0
        self._is_resting = False

    def start(self, rate: int) -> None:
        self._full_rate = rate
        self._schedule()

    def stop(self) -> None:
        self._full_rate = 0
        self._schedule()

    def wake(self) -> None:
        self._quiet_seconds = 0.0
        self._rest(False)

    def rests(self, seconds: float, may_rest: bool) -> bool:
        """Call every frame. Returns whether this one can go undrawn."""
        self._quiet_seconds = self._quiet_seconds + min(seconds, 0.1) if may_rest else 0.0
        self._rest(self._quiet_seconds > _WAKEFUL_SECONDS)
        return self._is_resting

    def _rest(self, resting: bool) -> None:
        if resting != self._is_resting:
            self._is_resting = resting
            self._schedule()

    def _schedule(self) -> None:
        pyglet.clock.unschedule(self._frame)
        if self._full_rate:
            rate = _RESTING_RATE if self._is_resting else self._full_rate
            pyglet.clock.schedule_interval(self._frame, 1 / rate)
