"""What round planets make of the players: they sleep, wake as one comes, and watch the nearest."""

import cmath
import itertools
import math
from dataclasses import dataclass

from game.level.seeds import Dice
from game.render.colours import Colour
from game.render.ui.faces.sketch import Oval, Page
from game.render.world.frame import Frame
from game.render.world.limelight import noticed
from game.render.world.planets.expressions import (
    CHARACTERS,
    PLAIN,
    Character,
    Mood,
    expression,
    snore,
)
from game.render.world.planets.looks import PlanetLook
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly
from game.sim.planets.planet import PlanetInPlay
from game.sim.tuning import TICK
from game.sim.world import World

_STIRRING, _AWAKE, _CLOSE, _TOUCHING = 11.0, 8.0, 5.0, 1.0  # tiles from its surface to the jelly's
_RUNNING, _RESIZING = 3.5, 0.2  # tiles/s
_THUD = 0.25  # the strength of a landing that it feels
_GLANCE_TICKS, _WINCE_TICKS = 10, 26  # for which a mood lasts at least
_SIZE, _HEAD_TURN = 1.12, 0.09  # in radii: a face, and how far it slides toward the jelly
_BLINK, _BLINK_EVERY = 0.13, 3.7  # seconds
_FAVOUR = 6  # the power of nearness by which each player draws its eye
_LIVELIEST_FIRST = Mood.FUMING, Mood.TICKLED, Mood.AGAPE, Mood.WATCHING, Mood.DROWSY
_SQUASHES = {Mood.PUFFING: 1.12, Mood.PINCHED: 0.8, Mood.WINCING: 1.1}  # of its width


@dataclass
class _Sitter:
    character: Character
    flesh: Colour
    phase: float  # seconds, so that no two breathe or blink together
    mood: Mood
    since: float = -math.inf  # the tick at which the mood began


class Faces:
    def __init__(self, world: World, looks: list[PlanetLook]) -> None:
        cast = itertools.cycle(Dice("characters", world.level.name).shuffled(CHARACTERS))
        self._sitters, self._ticks, jellies = {}, 0, noticed(world)
        for number, (planet, look) in enumerate(zip(world.sky.planets, looks, strict=True)):
            character = PLAIN if planet.spec.surface == "sun" else next(cast)
            mood = _mood_among(planet, jellies)
            self._sitters[planet] = _Sitter(character, look.flesh, number * 1.37, mood)
        self._near: set[PlanetInPlay] = set(self._sitters)

    def mood_of(self, planet: PlanetInPlay) -> Mood:
        return self._sitters[planet].mood

    def advance(self, world: World, events: list[Event]) -> None:
        self._ticks += 1
        if self._sitters and self._ticks % _GLANCE_TICKS == 0:
            were_near = self._near  # and may have to fall asleep
            jellies, abreast = noticed(world), world.sky.abreast_of
            self._near = {p for jelly in jellies for p in abreast(jelly.centre.x, 2 * _STIRRING)}
            for planet in self._near | were_near:
                sitter = self._sitters[planet]
                if sitter.mood is not Mood.WINCING or self._ticks - sitter.since > _WINCE_TICKS:
                    self._feel(sitter, _mood_among(planet, jellies))
        for event in events:
            if event.kind in (EventKind.LAND, EventKind.SLAM) and event.strength > _THUD:
                for planet in self._near:
                    if planet.spec.surface != "sun" and planet.height_of(event.position) < 0.5:
                        self._feel(self._sitters[planet], Mood.WINCING)

    def draw(self, frame: Frame, seen: list[tuple[PlanetInPlay, complex, float]]) -> None:
        """Each with its centre and radius. They are all one draw."""
        page, early = Page(), TICK * (1 - frame.blend)
        targets = [complex(*(each.centre - each.velocity * early)) for each in noticed(frame.world)]
        for planet, centre, radius in seen:
            sitter, turn = self._sitters[planet], float(frame.poses[planet.row, 2])
            offsets = [(target - centre) * cmath.rect(1, -turn) for target in targets]
            gaze, clock = _gaze_among(offsets), frame.idle_time + sitter.phase
            mood, oval = sitter.mood, Oval.round(centre, radius * _SIZE, turn)
            if not frame.style.reduced_motion:
                interest = min(
                    1.0, max(0.0, (_STIRRING + radius - min(map(abs, offsets))) / _CLOSE)
                )
                wide = self._width(sitter, frame.blend, clock)
                oval = oval.part(gaze * interest * _HEAD_TURN, wide, wide**-0.6)
                if mood is Mood.WATCHING and clock % _BLINK_EVERY < _BLINK:
                    mood = Mood.BLINKING
            page.add(expression(sitter.character, mood, sitter.flesh), oval, gaze)
            for rise in ((clock * 0.3 + n / 2) % 1 for n in range(2 * (mood is Mood.ASLEEP))):
                size = 0.06 * math.sin(rise * math.pi) ** 0.5 + 1e-3
                page.add(
                    snore(sitter.flesh), oval.part(0.3 + 0.25j + rise * (0.2 + 0.3j), size, size)
                )
        page.draw(frame.canvas)

    def _feel(self, sitter: _Sitter, mood: Mood) -> None:
        if mood is not sitter.mood:
            sitter.mood, sitter.since = mood, self._ticks

    def _width(self, sitter: _Sitter, blend: float, clock: float) -> float:
        """It breathes, and wobbles at a change of mood."""
        age = min(2.0, (self._ticks + blend - sitter.since) * TICK)
        wobble = (0.16 if sitter.mood is Mood.WINCING else 0.05) * math.exp(-6 * age)
        breath = 0.025 * math.sin(clock * 1.9)
        return _SQUASHES.get(sitter.mood, 1.0) + wobble * math.cos(age * 24) + breath


def _gaze_among(offsets: list[complex]) -> complex:
    """It slides from one to another, and is straight ahead between two on opposite sides."""
    distances = [abs(offset) + 1e-6 for offset in offsets]
    weights = [distance**-_FAVOUR for distance in distances]
    pulls = zip(offsets, distances, weights, strict=True)
    return sum(offset / distance * weight for offset, distance, weight in pulls) / sum(weights)


def _mood_among(planet: PlanetInPlay, jellies: list[Jelly]) -> Mood:
    moods = [_mood_at(planet, jelly) for jelly in jellies]
    return next((mood for mood in _LIVELIEST_FIRST if mood in moods), moods[0])


def _mood_at(planet: PlanetInPlay, jelly: Jelly) -> Mood:
    gap = planet.height_of(jelly.centre) - jelly.scale
    if planet.spec.surface == "sun":
        return Mood.FUMING if gap < _CLOSE else Mood.GLARING
    if abs(planet.growth) > _RESIZING:
        return Mood.PUFFING if planet.growth > 0 else Mood.PINCHED
    if gap > _AWAKE:
        return Mood.ASLEEP if gap > _STIRRING else Mood.DROWSY
    speed = (jelly.velocity - planet.body.velocity_at_world_point(jelly.centre)).length
    if speed > _RUNNING and gap < _TOUCHING + planet.ocean:
        return Mood.TICKLED
    return Mood.AGAPE if gap < _CLOSE and gap > _TOUCHING and not jelly.support else Mood.WATCHING
