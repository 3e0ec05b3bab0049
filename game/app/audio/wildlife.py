"""The cries of the inhabitants: quiet, few, and the first to be left out."""

import random
from collections import defaultdict

from pymunk import Vec2d

from game.app.audio.crowds import Turns
from game.app.audio.placing import nearness_of, pan_of
from game.app.audio.samples import semitones
from game.app.audio.sounds import Cue
from game.render.gfx.cameras import CameraView
from game.render.world.inhabitants.group import Cry

_ANY_GAP, _SAME_GAP = 24, 120  # ticks between any two, and between two of one sound
_SCATTER = 2.0  # semitones either way


class Wildlife:
    """Follows one world."""

    def __init__(self) -> None:
        self._dice, self._any = random.Random(), Turns(_ANY_GAP, 0)
        self._latest: defaultdict[str, int] = defaultdict(lambda: -_SAME_GAP)  # ticks, by sound

    def cue(self, cries: list[Cry], tick: int, view: CameraView) -> Cue | None:
        for sound, at in cries:
            point = Vec2d(at.real, at.imag)
            is_due = nearness_of(point, view) == 1 and tick - self._latest[sound] >= _SAME_GAP
            if is_due and self._any.take(tick) is not None:
                self._latest[sound] = tick
                pitch = semitones(self._dice.uniform(-_SCATTER, _SCATTER))
                return Cue(sound, pitch=pitch, pan=pan_of(point, view), is_minor=True)
        return None
