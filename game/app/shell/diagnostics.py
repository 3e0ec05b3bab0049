"""What F3 shows."""

from dataclasses import dataclass


@dataclass
class Diagnostics:
    are_shown: bool = False
    frame_seconds: float = 0.0  # the work in a frame, smoothed

    def note_frame(self, seconds: float) -> None:
        self.frame_seconds += (seconds - self.frame_seconds) * 0.05
