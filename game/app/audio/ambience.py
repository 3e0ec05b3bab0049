"""The sound of the place itself: a quiet bed, and now and then something far off."""

import random
from dataclasses import dataclass

from game.app.audio.drones import Drone
from game.app.audio.samples import semitones
from game.app.audio.sounds import Cue
from game.sim.tuning import TICK_RATE


@dataclass(frozen=True)
class Place:
    bed: str  # a loop
    calls: tuple[str, ...]
    gaps: tuple[float, float]  # the fewest and most seconds between calls


PLACES = {
    "jungle": Place("insects", ("warble", "warble", "whoop", "knock"), (3.0, 9.0)),
    "grotto": Place("draught", ("drip", "drip", "drip", "tinkle"), (1.2, 5.0)),
}
_SCATTER, _FAINTEST = 3.0, 0.45  # semitones either way, and a share of the volume
_FADE_SECONDS = 1.5


class Ambience:
    def __init__(self, world_name: str) -> None:
        self._place, self._dice = PLACES.get(world_name), random.Random()
        self._due = TICK_RATE

    def drones(self) -> list[Drone]:
        return [Drone(self._place.bed, volume=0.5, fade=_FADE_SECONDS)] if self._place else []

    def call(self, tick: int) -> Cue | None:
        place, dice = self._place, self._dice
        if not place or tick < self._due:
            return None
        self._due = tick + round(dice.uniform(*place.gaps) * TICK_RATE)
        pitch, volume = semitones(dice.uniform(-_SCATTER, _SCATTER)), dice.uniform(_FAINTEST, 1)
        return Cue(dice.choice(place.calls), volume, pitch, dice.uniform(-0.8, 0.8), is_minor=True)
