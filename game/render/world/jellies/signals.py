"""What shows round a jelly: its call, its dizziness, and its way back."""

import cmath
import math

from game.render.colours import WHITE, Colour, faded
from game.render.world.frame import Frame
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly
from game.sim.rules.forming import respawn_point

_RING_TICKS, _RING_GAP = 32, 10  # how long a ring of the call lasts, and the time to the next
_RING_REACH = {EventKind.CALL: 4.5, EventKind.CHIRP: 1.7}  # tiles from the skin
_DIZZY_FADE_TICKS = 20
_GATHERING_TICKS = 15  # before it is back, its drops fly together


class Call:
    """Rings of sound that spread from a jelly, and travel with it."""

    def __init__(self) -> None:
        self._ages: list[int] = []  # ticks; negative for those yet to come
        self._reach = 0.0

    def __bool__(self) -> bool:
        return bool(self._ages)

    def advance(self, events: list[Event]) -> None:
        self._ages = [age + 1 for age in self._ages if age + 1 < _RING_TICKS]
        for event in events:
            if event.kind in _RING_REACH:
                self._ages += 0, -_RING_GAP
                self._reach = _RING_REACH[event.kind]

    def draw(self, frame: Frame, centre: complex, scale: float, tint: Colour) -> None:
        for age in (age for age in self._ages if age >= 0):
            left = 1 - (age + frame.blend) / _RING_TICKS
            radius, strength = 0.8 * scale + self._reach * (1 - left**1.6), min(1.0, 2 * left)
            for colour, border in ((tint, 0.04), (WHITE, 0.0)):
                line, colour = 0.035 * self._reach * left + 2 * border, faded(colour, strength)
                frame.canvas.disc(centre.real, centre.imag, radius + border, colour, line + 0.01)


def draw_dizziness(frame: Frame, jelly: Jelly, crown: complex, up: complex, scale: float) -> None:
    """Stars circle its head for as long as it is safe, and dwindle as that runs out."""
    size = 0.5 * min(1.0, jelly.safe_ticks / _DIZZY_FADE_TICKS) * math.sqrt(scale)
    for star in range(3):
        turn = frame.idle_time * 5 + star * math.tau / 3
        at = crown + up * complex(0.22 + 0.14 * math.sin(turn), 0.75 * math.cos(turn)) * scale
        height = size * (1 - 0.2 * math.sin(turn))
        frame.canvas.sprite("daze", at.real, at.imag, height, angle=turn)


def draw_gathering(frame: Frame, jelly: Jelly, scale: float) -> None:
    left = max(0.0, jelly.respawn_wait - frame.blend) / _GATHERING_TICKS
    if left >= 1:
        return
    is_for_bubble = frame.world.has_living_besides([jelly])
    place = jelly.centre if is_for_bubble else respawn_point(frame.world, jelly)
    home, radius = complex(*place), 0.36 * math.sqrt(1 - left) * scale
    reach, members, outfit = (
        (0.14 + 2.4 * left) * scale,
        jelly.members,
        frame.outfit_of(jelly.player),
    )
    drops = [home + cmath.rect(reach, n * math.tau / 7 + left) for n in range(7)]
    for drop in drops:
        frame.canvas.disc(drop.real, drop.imag, radius + 0.06 * math.sqrt(scale), outfit.dye.rim)
    for index, drop in reversed(list(enumerate(drops))):
        colour = outfit.tint_of(members[index if index < len(members) else 0])
        frame.canvas.disc(drop.real, drop.imag, radius, colour)
