"""Fits the game's fixed ticks to frames of any length."""

from game.sim.tuning import TICK

_LONGEST_FRAME = 0.1  # seconds; the rest of a stall is dropped rather than fast-forwarded


class TickClock:
    def __init__(self) -> None:
        self.blend = 0.0  # how far the picture is from the last tick to the next
        self._is_long = False

    def ticks_in(self, seconds: float, speed: float = 1.0) -> int:
        # One long frame is a stall. Several in a row are a slow machine, which must keep up.
        was_long, self._is_long = self._is_long, seconds > _LONGEST_FRAME
        elapsed = TICK if self._is_long and not was_long else min(seconds, _LONGEST_FRAME)
        ticks, self.blend = divmod(self.blend + elapsed * speed / TICK, 1.0)
        return int(ticks)
