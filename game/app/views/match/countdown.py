"""3, 2, 1, go."""

from collections.abc import Callable

from game.app.input.controls import Controls
from game.app.match.match import FEWEST_RACERS
from game.app.play.starting_line import StartingLine
from game.sim.command import Row

BEAT_TICKS, _BEATS = 48, 3


class Countdown(StartingLine):
    """It holds everyone alike, and waits until there are enough of them, each with a device."""

    caption = ""

    def __init__(self, controls: Controls, on_beat: Callable[[int], None]) -> None:
        super().__init__(controls)
        self._on_beat = on_beat
        self.ticks = 0

    @property
    def beats_left(self) -> int:
        return _BEATS - (self.ticks - 1) // BEAT_TICKS

    def is_crossed_by(self, row: Row) -> bool:
        is_ready = len(self._controls.seats) >= FEWEST_RACERS and not self._controls.seating.waiting
        self.ticks = self.ticks + 1 if is_ready else 0
        if self.ticks % BEAT_TICKS == 1:
            self._on_beat(self.beats_left)
        return not self.beats_left
