"""The events that are notes: a run of gems, a jelly's growing, lost kin's chirps, a countdown.

All are on the pentatonic scale, which has no wrong notes, in semitones above C.
"""

import math
from collections import Counter
from dataclasses import replace

from game.app.audio.crowds import Turns
from game.app.audio.samples import semitones
from game.app.audio.sounds import Cue, note_of
from game.sim.tuning import TICK_RATE

_SCALE, _GEM_TOP = (-5, -3, 0, 2, 4, 7, 9, 12), (9, 7, 9, 12)  # a long run circles the top four
_GEM_RUN_TICKS = 90  # a longer gap between gems starts the run again
_SWALLOWING = 0.09  # seconds from a gulp to its note
_CHIRPS = "chirp", "coo", "chirp"  # in turn
_TIRING, _TIREDEST = 0.85, 0.45  # of a chirp's volume: to the one before, and to the first


class Tunes:
    def __init__(self) -> None:
        self._gem_turns = Turns(spacing=4, longest_wait=16)
        self._growth_turns = Turns(spacing=4, longest_wait=24)
        self._chirp_turns = Turns(spacing=18, longest_wait=18)
        self._gems = 0  # in this run
        self._chirps: Counter[int] = Counter()  # by member

    def gem(self, cue: Cue, tick: int) -> Cue | None:
        index = self._gems if tick < self._gem_turns.latest + _GEM_RUN_TICKS else 0
        if (delay := self._gem_turns.take(tick)) is None:
            return None
        self._gems, beyond = index + 1, index - len(_SCALE)
        return _on(_SCALE[index] if beyond < 0 else _GEM_TOP[beyond % len(_GEM_TOP)], cue, delay)

    def growth(self, size: int, pan: float, tick: int) -> Cue | None:
        """A step up the scale for each size, to the octave at the greatest."""
        if (delay := self._growth_turns.take(tick)) is None:
            return None
        return _on(_SCALE[min(size, len(_SCALE)) - 1], Cue("grown", pan=pan), delay + _SWALLOWING)

    def chirp(self, cue: Cue, member: int, tick: int) -> Cue | None:
        """A kin that has been heard already calls more softly, and not always alike."""
        if (delay := self._chirp_turns.take(tick)) is None:
            return None
        count = self._chirps[member]
        self._chirps[member] += 1
        volume = cue.volume * max(_TIREDEST, _TIRING**count)
        cue = replace(cue, name=_CHIRPS[count % len(_CHIRPS)], volume=volume, is_minor=True)
        return _on(note_of(member), cue, delay)


def countdown(cue: Cue, ticks_left: int) -> Cue:
    """A step up the scale with each second."""
    seconds = math.ceil(ticks_left / TICK_RATE)
    return _on(_SCALE[max(0, len(_SCALE) - 1 - seconds)], cue, 0.0)


def _on(note: int, cue: Cue, delay: float) -> Cue:
    volume = cue.volume * (1 - 0.02 * max(0, note))  # the ear is keener up there
    return replace(cue, volume=volume, pitch=semitones(note), delay=delay)
