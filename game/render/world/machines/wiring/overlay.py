"""All that shows what is joined to what: wires, badges, and the parts that are set in the land."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from game.level.machines import names_in
from game.level.things import NOT, When
from game.render.world.frame import Frame
from game.render.world.machines.gates import draw_gate_housing
from game.render.world.machines.liveries import Livery, shown_of
from game.render.world.machines.senders import draw_plate_bed
from game.render.world.machines.wiring.badges import SPACING, Badge, draw_badges
from game.render.world.machines.wiring.routes import route
from game.render.world.machines.wiring.terminals import Terminal, terminals_of
from game.render.world.machines.wiring.wires import DEEPEST_SAG, Wire, dashes_of
from game.sim.machines.gates import GateToy
from game.sim.machines.plates import PlateToy
from game.sim.physics.engine import Floats
from game.sim.toys.stance import Stance
from game.sim.world import World

_MARGIN = 3.0  # tiles from a machine's sprite to its socket, at most
_SLACKS = 0.0, 1.0, 0.5, 0.25, 0.75


class _Link(NamedTuple):
    signal: str
    slack: float
    start: Terminal | None  # or else the rocket
    end: Terminal | None


class Wiring:
    """Call `lay` in each frame, before any of it is drawn."""

    def __init__(self, world: World, liveries: dict[str, Livery], rocket: Stance) -> None:
        self._world, self._liveries, self._rocket = world, liveries, rocket
        self._goal_when = shown_of(world.level.goal_when, liveries)
        toys = world.signals.machines
        self._terminals = [end for toy in toys for end in terminals_of(toy, liveries)]
        boxes = {end: self._box_of(end) for end in (*self._terminals, None)}
        self._boxes = np.array([boxes[end] for end in self._terminals]).reshape(-1, 4)
        self._links = list(self._routed())
        ends = np.array([(boxes[link.start], boxes[link.end]) for link in self._links])
        self._link_boxes = ends.reshape(-1, 2, 4).max(axis=1) + DEEPEST_SAG
        self._shown: list[Terminal] = []
        self._dashes = [np.zeros((0, 12), np.float32)] * 2  # in the open, and over the land
        self._badges: tuple[list[Badge], list[Badge]] = [], []

    def lay(self, frame: Frame) -> None:
        if not self._liveries:
            return
        self._shown = [self._terminals[index] for index in _in_view(frame, self._boxes)]
        links = (self._links[index] for index in _in_view(frame, self._link_boxes))
        dashes = dashes_of(frame, [self._wire(link) for link in links])
        badges = [(tag, False) for tag in dashes.tags]
        for end in self._shown:
            row = self._row(
                end.row(frame), end.words, end.toy.is_sending if end.is_output else None
            )
            badges += [(badge, isinstance(end.toy, PlateToy)) for badge in row]
        if not self._world.progress.won and frame.view.sees(*self._rocket.origin, 8):
            badges += [(badge, False) for badge in self._row(self._rocket, self._goal_when)]
        places = np.concatenate((dashes.places, np.reshape([b[:2] for b, _ in badges], (-1, 2))))
        buried, count = _are_buried(frame, places), len(dashes.rows)
        self._dashes = [dashes.rows[buried[:count] == side].reshape(-1, 12) for side in (0, 1)]
        self._badges = [], []
        for (badge, is_on_bed), is_buried in zip(badges, buried[count:].tolist(), strict=True):
            self._badges[is_on_bed or is_buried].append(badge)

    def draw_wires(self, frame: Frame) -> None:
        """Behind the machines."""
        frame.canvas.shapes(self._dashes[0])

    def draw_badges(self, frame: Frame) -> None:
        """On the machines, and behind the jellies."""
        draw_badges(frame.canvas, self._badges[0])

    def draw_over_land(self, frame: Frame) -> None:
        frame.canvas.shapes(self._dashes[1])
        for end in self._shown:
            if isinstance(toy := end.toy, PlateToy):
                draw_plate_bed(frame, toy)
            elif isinstance(toy, GateToy) and _are_buried(frame, np.array([end.socket]))[0]:
                draw_gate_housing(frame, toy)
        draw_badges(frame.canvas, self._badges[1])

    def _routed(self) -> Iterator[_Link]:
        joined: dict[str, list[Terminal | None]] = defaultdict(list)
        for end in (*self._terminals, None):
            words = end.words if end else self._goal_when
            for name in names_in(words):
                joined[self._liveries[name].source].append(end)
        for number, name in enumerate(self._liveries):
            ends, slack = joined[name], _SLACKS[number % len(_SLACKS)]
            actors = {index for index, end in enumerate(ends) if not (end and end.is_output)}
            if 0 < len(actors) < len(ends):
                for a, b in route([self._socket(end) for end in ends], actors):
                    yield _Link(name, slack, ends[a], ends[b])

    def _socket(self, end: Terminal | None) -> Vec2d:
        return end.socket if end else self._rocket.origin

    def _box_of(self, end: Terminal | None) -> Floats:
        """Round wherever it may be. Its left and bottom are negated, so a union is a maximum."""
        if not end:
            return np.array((*-self._rocket.origin, *self._rocket.origin))
        toy = end.toy
        swept = (zone.middle * 2 - toy.position for zone in toy.sweep(0))  # a platform's far end
        places = np.array([*toy.haunts(), *swept])
        reach = max(toy.size) / 2 + _MARGIN + len(end.words) * SPACING
        return np.array((*(reach - places.min(axis=0)), *(reach + places.max(axis=0))))

    def _wire(self, link: _Link) -> Wire:
        start, end = self._socket(link.start), self._socket(link.end)
        down = Vec2d(0, -1) if self._world.level.has_down else -self._up_at(link.start)
        is_on = link.signal in self._world.signals.on
        return Wire(start, end, down, link.slack, self._liveries[link.signal], is_on)

    def _up_at(self, end: Terminal | None) -> Vec2d:
        return (end.toy.stance if end else self._rocket).up

    def _row(self, middle: Stance, words: When, is_lit: bool | None = None) -> Iterator[Badge]:
        """A sender's is lit by its own sending, so that of several it is plain which is on."""
        for index, word in enumerate(words):
            x, y = middle.at((index - (len(words) - 1) / 2) * SPACING, 0)
            holds = self._world.signals.allow((word,)) if is_lit is None else is_lit
            yield Badge(x, y, self._liveries[word.removeprefix(NOT)], holds, word.startswith(NOT))


def _in_view(frame: Frame, boxes: Floats) -> list[int]:
    view, (across, up) = frame.view, frame.view.reach
    least = -view.x - across, -view.y - up, view.x - across, view.y - up
    return list(np.flatnonzero((boxes > least).all(axis=1)).tolist())


def _are_buried(frame: Frame, places: Floats) -> NDArray[np.bool_]:
    if not len(places):
        return np.zeros(0, bool)
    buried = frame.world.level.terrain.are_inside(*places.T)
    for planet in frame.world.sky.awake:
        if frame.view.sees(*planet.centre, planet.radius):
            buried |= np.hypot(*(places - planet.centre).T) < planet.radius
    return buried
