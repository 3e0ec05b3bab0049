"""The kin who came home. Each leaps from wherever it was to a seat of its own on the rocket."""

import cmath
import math
from collections.abc import Collection
from dataclasses import dataclass

from game.render.colours import INK, WHITE
from game.render.ui.faces import moods
from game.render.ui.faces.portraits import add_little_jelly
from game.render.ui.faces.sketch import Oval, Page
from game.render.world.frame import Frame
from game.sim.world import World

FIRST_ARRIVAL, LAST_ARRIVAL = 24, 42  # ticks after the win

# In tiles from the rocket's foot. The first few get portholes, and the rest cling on outside.
_SEATS = (
    *(1.36j, -0.98 + 2.5j, 0.98 + 2.5j, -1.05 + 0.95j, 1.05 + 0.95j, 4.05j, 3.28j),
    *(-1.08 + 1.75j, 1.08 + 1.75j, -0.72 + 3.3j, 0.72 + 3.3j, -1.2 + 0.25j, 1.2 + 0.25j),
)
PLAYERS_SEATS = (2.36j, *_SEATS[:3])  # in the order that they board; the first is the porthole
_SEAT_RADIUS = 0.38
_FARTHEST = 20.0  # tiles; one that was left farther off comes in from here
_SWELLING = 0.075  # of the rocket's size, for each of the first seven
_LEAP = 3.0  # tiles high


@dataclass(frozen=True)
class _Leaper:
    member: int
    start: complex
    radius: float  # at the start
    seat: complex
    arrival: float


def swell(ticks: float) -> float:
    """The rocket swells to take each passenger, with a wobble: from 0 to 1, this long after."""
    return 1 - math.exp(-ticks / 5) * math.cos(ticks / 1.6) if ticks > 0 else 0.0


class Boarding:
    def __init__(self, world: World, pad: complex, taken: Collection[complex]) -> None:
        """Made at the win. The players have `taken` their seats."""
        starts = {}
        for jelly in world.jellies:
            way = complex(*jelly.centre) - pad
            centre = pad + way / max(1.0, abs(way) / _FARTHEST)
            starts[jelly.members[0]] = centre, 0.85
            for index, member in enumerate(jelly.members[1:]):
                offset = cmath.rect(0.5 * jelly.scale, math.tau * index / (jelly.size - 1))
                starts[member] = centre + offset, 0.5
        seats = [seat for seat in _SEATS if seat not in taken]
        home = world.progress.kin_home
        gap = min(6.0, (LAST_ARRIVAL - FIRST_ARRIVAL) / max(1, len(home) - 1))
        self._leapers = [
            _Leaper(member, *starts.get(member, (pad, 0.5)), seat, FIRST_ARRIVAL + gap * index)
            for index, member in enumerate(home)
            for seat in [seats[index % len(seats)]]
        ]

    def rocket_size(self, ticks: float) -> float:
        return 1 + _SWELLING * sum(swell(ticks - each.arrival) for each in self._leapers[:7])

    def draw(self, frame: Frame, hull: Oval, ticks: float) -> None:
        """`hull` has its centre at the rocket's foot, and the rocket's tiles as its axes."""
        page, up = Page(), hull.up / abs(hull.up)
        rim = WHITE if frame.style.high_contrast else INK
        for index, leaper in enumerate(self._leapers):
            share = min(1.0, ticks / leaper.arrival)
            at = leaper.start + (hull.at(leaper.seat) - leaper.start) * share
            at += up * (_LEAP + 0.7 * (index % 3)) * 4 * share * (1 - share)
            radius = leaper.radius + (_SEAT_RADIUS * abs(hull.up) - leaper.radius) * share**3
            somersault = math.tau * share * (-1) ** index * (not frame.style.reduced_motion)
            tilt = -0.35 * leaper.seat.real + 0.15 * math.sin(frame.idle_time * 9 + index * 2)
            oval = Oval.round(at, radius, cmath.phase(hull.right) + somersault + tilt * share)
            is_beaming = share < 1 or (ticks // 20 + index) % 3 == 0
            mood = moods.DELIGHTED if is_beaming else moods.GLEEFUL
            add_little_jelly(page, leaper.member, mood, oval, rim=rim)
        page.draw(frame.canvas)
