"""Every kin that lives at home, as a light figure with its own face: too many to simulate.

Each has a spot on the planet or a moon. When the spots run out, they stand on each other's heads.
"""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import shapely

from game.level.model import Level
from game.level.seeds import Dice
from game.render.colours import WHITE
from game.render.story import house
from game.render.ui.faces import moods
from game.render.ui.faces.acting import hop
from game.render.ui.faces.portraits import add_little_jelly
from game.render.ui.faces.sketch import Oval, Page
from game.render.world.frame import Frame
from game.sim.world import World

RADIUS = 0.72  # tiles; a little under a real one's, as if a step farther off
_SPACING = 1.8
_NOTICE = 11.0  # tiles; nearer than this, they watch the hero and cheer
_FLIGHT_SECONDS, _FLIGHT_ARC = 0.9, 2.0
_IDLING = moods.CONTENT, moods.BLISSFUL, moods.GLEEFUL, moods.CONTENT, moods.DELIGHTED


@dataclass(eq=False)
class Spot:
    hub: complex  # the middle of its planet
    foot: complex  # from that
    pile: list["Resident"] = field(default_factory=list)  # from the ground up

    @property
    def up(self) -> complex:
        return self.foot / abs(self.foot)

    def place_of(self, storey: int) -> complex:
        return self.hub + self.foot + self.up * RADIUS * (0.9 + 1.7 * storey)


@dataclass(eq=False)
class Resident:
    member: int
    spot: Spot
    origin: complex = 0j  # of its last flight to the spot
    set_off: float = -math.inf  # seconds
    flight: float = _FLIGHT_SECONDS


class Residents:
    """With their house, which stands on top of the largest planet."""

    def __init__(self, world: World, members: list[int]) -> None:
        globes = [
            (complex(*p.place), p.radius + max(0, p.ocean - RADIUS)) for p in world.sky.attractors
        ]
        globes.sort(key=lambda globe: -globe[1])
        self._hub, radius = globes[0]
        self._doorstep = self._hub + radius * 1j
        spots = (spot for globe in globes for spot in self._spots_on(*globe))
        self.spots = [spot for spot in spots if not _hides_a_toy(world.level, spot)]
        self._is_lived_in = False
        self.everyone = [
            Resident(member, self.spots[index % len(self.spots)])
            for index, member in enumerate(members)
        ]

    def settle(self) -> None:
        """All at their spots. Until this or `send_back`, nobody is to be seen."""
        for resident in self.everyone:
            self.send_back(resident, 0j, -math.inf)

    def send_back(self, resident: Resident, origin: complex, time: float) -> None:
        """It leaps to its spot from there, at that time."""
        resident.origin, resident.set_off = origin, time
        resident.flight = _FLIGHT_SECONDS + abs(resident.spot.place_of(0) - origin) / 16
        resident.spot.pile.append(resident)
        self._is_lived_in = True

    def draw(self, frame: Frame) -> None:
        canvas, step, page = frame.canvas, self._doorstep, Page()
        if frame.view.sees(step.real, step.imag + 4, 7):
            with canvas.placed(step.real, step.imag):
                house.draw_house(canvas, frame.idle_time, self._is_lived_in)
        hero = complex(*frame.world.leader.centre)
        for spot in self.spots:
            for storey, resident in enumerate(spot.pile):
                self._add(page, frame, resident, storey, hero)
        page.draw(canvas)

    def _spots_on(self, hub: complex, radius: float) -> Iterator[Spot]:
        """In no order, so that a few kin are spread all round."""
        count = int(math.tau * (radius + RADIUS) / _SPACING)
        for index in Dice("spots", count).shuffled(range(count)):
            foot = cmath.rect(radius, math.tau * index / count)
            if abs(hub + foot - self._doorstep) > house.HALF_WIDTH:
                yield Spot(hub, foot)

    def _add(self, page: Page, frame: Frame, who: Resident, storey: int, hero: complex) -> None:
        spot, time = who.spot, frame.idle_time
        place, up, share = spot.place_of(storey), spot.up, (frame.time - who.set_off) / who.flight
        if share < 1:
            place = self._in_flight(who, place, share)
        if share < 0 or not frame.view.sees(place.real, place.imag, 3):
            return
        is_near = abs(hero - place) < _NOTICE
        mood = _IDLING[int(time / 2.3 + who.member * 0.37) % len(_IDLING)]
        if share < 1:
            somersault = math.tau * (1 - share) * (not frame.style.reduced_motion)
            size = RADIUS * min(1.0, 0.5 + share * 6)
            oval, mood = Oval.round(place, size, cmath.phase(up / 1j) + somersault), moods.DELIGHTED
        else:
            beat = spot.pile[0].member * 0.618 % 1  # a pile hops as one, and fans out as it does
            rise, stretch = hop(time * (0.8 + 0.5 * beat) + beat * 7 - storey * 0.04)
            tall = 1 + 0.7 * stretch
            sway = math.sin(time * 0.9 + beat * 20) * (0.3 + 0.2 * storey)
            lift = rise * (0.5 + beat + 0.4 * storey) + (tall - 1) * RADIUS * (1 + 1.7 * storey)
            axis = up * RADIUS
            oval = Oval(place + up * complex(lift, sway), axis / 1j / tall, axis * tall)
            mood = moods.GLEEFUL if is_near and mood is moods.BLISSFUL else mood
        way = (hero - place) / (up / 1j)
        gaze = way / (abs(way) + 0.01) * 2 if is_near else math.sin(time * 0.7 + who.member) + 0j
        add_little_jelly(
            page, who.member, mood, oval, gaze, WHITE if frame.style.high_contrast else None
        )

    def _in_flight(self, who: Resident, end: complex, share: float) -> complex:
        """Round the planet, and not through it."""
        start, end = who.origin - self._hub, end - self._hub
        radius = abs(start) + (abs(end) - abs(start)) * share
        radius += _FLIGHT_ARC * who.flight * (1 + who.member % 5 / 5) * 4 * share * (1 - share)
        return self._hub + cmath.rect(radius, cmath.phase(start) + cmath.phase(end / start) * share)


def _hides_a_toy(level: Level, spot: Spot) -> bool:
    place = spot.place_of(0)
    point = shapely.Point(place.real, place.imag)
    return any(soft.polygon.distance(point) < RADIUS for soft in level.softs)
