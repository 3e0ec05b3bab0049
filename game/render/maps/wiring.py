"""What is joined to what on a map: a wire for each signal, and its badge at both ends."""

import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from game.level import machines
from game.level.grid import Cell, Point
from game.level.ground.seats import foot_of
from game.level.machines import awaited_by, is_hidden, sent_by
from game.level.model import Level
from game.level.things import NOT, Target, Thing
from game.render.colours import INK, Colour, mix
from game.render.maps.footing import Footing
from game.render.maps.sheet import Pose, Sheet
from game.render.world.machines.liveries import liveries_of, shown_of
from game.render.world.machines.materials import STEEL_LIGHT

_BADGE, _LEAST_PIXELS = 0.62, 5  # a badge's radius, in tiles and in pixels
_MOST_WIRES = 300  # any more would hide the level; the badges still tell
_SAG, _DEEPEST_SAG = 0.1, 1.0  # of a wire's span, and in tiles
# Tiles from a machine's point, along its up, to where its badges leave it in sight.
_LIFTS: dict[type[Thing], float] = {
    **dict.fromkeys((machines.Plate, machines.Lever, machines.Fan), -1.0),
    **dict.fromkeys((machines.Float, machines.Timer, machines.Spout), 1.8),
    machines.Drain: -1.2,
    machines.Conveyor: -1.7,
}


class _Badge(NamedTuple):
    place: Point
    signal: str
    is_sender: bool
    is_reversed: bool  # its machine acts while the signal is off


class Wiring:
    def __init__(self, sheet: Sheet, level: Level, footing: Footing) -> None:
        self._sheet, self._liveries = sheet, liveries_of(level)
        self._radius = max(_BADGE, _LEAST_PIXELS / sheet.scale)
        self._badges: list[_Badge] = []
        for thing in level.things if self._liveries else ():
            if (sent_by(thing) or awaited_by(thing)) and not is_hidden(thing):
                lift = -thing.radius if isinstance(thing, Target) else _LIFTS.get(type(thing), 0.0)
                pose = Pose(thing.x, thing.y, footing.angle_of(thing)).raised(lift)
                self._add(pose, awaited_by(thing), sent_by(thing))
        if level.goal_when:
            feet = (foot_of(level.terrain, spot) for spot in level.grid.find(Cell.GOAL))
            self._add(Pose(*(level.goal or next(feet))).raised(-1.0), level.goal_when, "")

    def colour_of(self, thing: Thing) -> Colour:
        word = sent_by(thing) or next(iter(awaited_by(thing)), "")
        return self._liveries[word.removeprefix(NOT)].colour if word else STEEL_LIGHT

    def draw_wires(self) -> None:
        """From each badge to the nearest one at the other end of its signal."""
        ends: dict[tuple[str, bool], list[Point]] = defaultdict(list)
        for badge in self._badges:
            ends[badge.signal, badge.is_sender].append(badge.place)
        wires: dict[tuple[Point, Point], Colour] = {}
        for place, signal, is_sender, _ in self._badges[:_MOST_WIRES]:
            if others := ends[signal, not is_sender]:
                other = min(others, key=lambda end: math.dist(end, place))
                wires[min(place, other), max(place, other)] = self._liveries[signal].colour
        shares = np.linspace(0, 1, 17)[:, None]
        for (start, end), colour in wires.items():
            sag = min(_DEEPEST_SAG, _SAG * math.dist(start, end))
            points = start + shares * np.subtract(end, start) - 4 * shares * (1 - shares) * (0, sag)
            self._sheet.line(points, mix(colour, INK, 0.7), 0.26)
            self._sheet.line(points, colour, 0.13)

    def draw_badges(self) -> None:
        for (x, y), signal, _, is_reversed in self._badges:
            colour, emblem, _ = self._liveries[signal]
            face, ink = (INK, colour) if is_reversed else (colour, INK)
            self._sheet.disc(x, y, self._radius, ink)
            self._sheet.disc(x, y, self._radius * 0.86, face)
            self._sheet.sprite(emblem, x, y, self._radius * 1.3, tint=ink)

    def _add(self, pose: Pose, when: tuple[str, ...], sends: str) -> None:
        """In a row, with what it hears first."""
        when = shown_of(when, self._liveries)
        words = (*when, sends) if sends else when
        for number, word in enumerate(words):
            place = pose.at((2 * number + 1 - len(words)) * self._radius, 0)
            is_sender, is_reversed = number == len(when), word.startswith(NOT)
            signal = self._liveries[word.removeprefix(NOT)].source
            self._badges.append(_Badge(place, signal, is_sender, is_reversed))
