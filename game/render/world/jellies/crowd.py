"""All the jellies. They are drawn in a few groups, so that eight cost little more than one."""

import cmath
import itertools
import math
from dataclasses import dataclass

import numpy as np

from game.render.colours import WHITE
from game.render.ui.faces.hats import HATS
from game.render.ui.faces.portraits import add_face, add_little_jelly
from game.render.ui.faces.sketch import Page
from game.render.world.effects.lamps import Lamp, lamp_of
from game.render.world.effects.particles import Particles
from game.render.world.frame import Frame
from game.render.world.jellies import body, signals, strands
from game.render.world.jellies.body import Paint
from game.render.world.jellies.figure import Figure
from game.render.world.jellies.skin import Flesh, Points, flesh_within
from game.render.world.props.rocket import Rocket
from game.sim.creatures.kinds import creatures_in
from game.sim.events import Event, EventKind
from game.sim.jelly.player import HERO
from game.sim.jelly.state import Jelly, Role
from game.sim.world import World

_POINTS, _LEADER_POINTS = 28, 44  # round a skin; twice as many where it is large on the screen
_FINE_PIXEL = 0.015  # tiles, for size 1
_FARTHEST = 2.6  # scaled; nothing of a jelly is farther from its centre
_ABOARD = 0.45  # the scale that fits the porthole
_THROWINGS = EventKind.SPLIT, EventKind.HURT


@dataclass(frozen=True)
class _Seen:
    """A figure in one frame."""

    figure: Figure
    flesh: Flesh
    paint: Paint
    boarded: float  # from 0 to 1, on its way into the rocket


class Crowd:
    def __init__(self, world: World, rocket: Rocket) -> None:
        self._rocket, self._creatures = rocket, creatures_in(world)
        self._figures = {jelly: Figure(jelly) for jelly in world.jellies}

    def advance(self, world: World, events: list[Event], particles: Particles) -> None:
        known, are_thrown = self._figures, any(event.kind in _THROWINGS for event in events)
        self._figures = {j: known.get(j) or Figure(j, are_thrown) for j in world.jellies}
        gone = [figure for jelly, figure in known.items() if jelly not in self._figures]
        for figure in gone if not world.progress.won else ():
            figure.bubble.pop(particles)
        guest = complex(gone[0].ring.mean()) if len(gone) == 1 else 0j
        bubbles = (figure.bubble for figure in self._figures.values() if figure.jelly.is_floating)
        for bubble, other in itertools.combinations(bubbles, 2):
            bubble.make_way(other)
        dangers = [toy for toy in self._creatures if toy.is_dangerous and toy.awake]
        for jelly, figure in self._figures.items():
            if not _is_left_to_rocket(world, jelly):
                figure.face.is_threatened = any(toy.threatens(jelly) for toy in dangers)
                figure.advance(world, [e for e in events if e.jelly is jelly], particles, guest)

    def draw(self, frame: Frame) -> None:
        """Those in play, or held. Leaders come last, and so are never hidden."""
        present = (f for f in self._figures.values() if f.jelly.alive or f.jelly.hold)
        figures = [figure for figure in present if self._shows(frame, figure)]
        for figure in figures:
            figure.trail.draw(frame, figure.scale)
            if figure.call:
                centre = complex(figure.ring_at(frame.blend).mean())
                figure.call.draw(frame, centre, figure.scale, figure.members[0])
        self._draw_group(frame, [f for f in figures if f.jelly.role is not Role.LEADING], _POINTS)
        leaders = [figure for figure in figures if figure.jelly.role is Role.LEADING]
        self._draw_group(frame, leaders, _LEADER_POINTS)
        for jelly in self._figures:
            if jelly.respawn_wait > 0 and jelly.role is Role.LEADING:
                signals.draw_gathering(frame, jelly, jelly.scale)

    def lamps(self, frame: Frame) -> list[Lamp]:
        """Of all that can be seen, or could be if in view. A slow machine has only the leaders'."""
        found = []
        for jelly, figure in self._figures.items():
            is_present = jelly.alive or jelly.hold or jelly.is_floating
            is_spared = frame.style.omits_garnish and jelly.role is not Role.LEADING
            if is_present and not (is_spared or _is_left_to_rocket(frame.world, jelly)):
                centre = complex(figure.ring_at(frame.blend).mean())
                tint = frame.style.outfit.tint_of(jelly.members[0])
                found.append(lamp_of(jelly, (centre.real, centre.imag), figure.scale, tint))
        return found

    def draw_floating(self, frame: Frame) -> None:
        """Bubbles pass in front of the ground."""
        figures = self._figures.values()
        floating = [f for f in figures if f.jelly.is_floating and self._shows(frame, f)]
        self._draw_group(frame, floating, _POINTS)

    def _shows(self, frame: Frame, figure: Figure) -> bool:
        jelly = figure.jelly
        if frame.world.progress.won and jelly.role is Role.LEADING:
            return self._rocket.boarded(frame.blend) < 1
        x, y = jelly.centre
        is_in_view = frame.view.sees(x, y, _FARTHEST * figure.scale)
        return is_in_view and not _is_left_to_rocket(frame.world, jelly)

    def _draw_group(self, frame: Frame, figures: list[Figure], count: int) -> None:
        """One draw for all their bodies, and one for all their faces."""
        if not figures:
            return
        canvas, page = frame.canvas, Page()
        is_large = canvas.pixel < _FINE_PIXEL * max(figure.scale for figure in figures)
        group = self._see(frame, figures, count * (1 + is_large))
        _draw_bodies(frame, group)
        for each in group:
            _add_insides(page, frame, each)
        page.draw(canvas)
        for each in group:
            _draw_signals(frame, each)

    def _see(self, frame: Frame, figures: list[Figure], count: int) -> list[_Seen]:
        paints, boarded = [f.paint(frame) for f in figures], self._rocket.boarded(frame.blend)
        shares = [boarded * (figure.jelly.role is Role.LEADING) for figure in figures]
        outlines = [
            self._boarding(figure, figure.outline(frame, count), share)
            for figure, share in zip(figures, shares, strict=True)
        ]
        rims = np.array([paint.rim_width for paint in paints])
        rights = np.array([cmath.rect(1.0, figure.face.lean) for figure in figures])
        fleshes = flesh_within(np.array(outlines), rims, rights)
        return list(map(_Seen, figures, fleshes, paints, shares))

    def _boarding(self, figure: Figure, outline: Points, share: float) -> Points:
        """It hops to the porthole, shrinking to fit."""
        if not share:
            return outline
        middle, porthole = complex(outline.mean()), complex(*self._rocket.porthole)
        hop = complex(*figure.jelly.up) * 1.4 * math.sin(share * math.pi)
        size = 1 + (_ABOARD / figure.scale - 1) * share
        return middle + (porthole - middle) * share + hop + (outline - middle) * size


def _is_left_to_rocket(world: World, jelly: Jelly) -> bool:
    """It shows the pieces boarding, in its own time."""
    return world.progress.won and jelly.role in (Role.FOLLOWING, Role.SITTING)


def _draw_bodies(frame: Frame, group: list[_Seen]) -> None:
    """Strands lie over the rim and under the flesh, and so seem to be drawn out of it."""
    canvas = frame.canvas
    bodies = body.bodies([each.flesh for each in group], [each.paint for each in group])
    for each, (rim, flesh) in zip(group, bodies, strict=True):
        canvas.triangles(rim)
        figure, paint = each.figure, each.paint
        if figure.strands and not each.boarded:
            threads = list(
                figure.strands.at(figure.ring_at(frame.blend), figure.scale, frame.blend)
            )
            canvas.triangles(strands.triangles(threads, paint))
        canvas.triangles(flesh)


def _add_insides(page: Page, frame: Frame, seen: _Seen) -> None:
    figure, flesh, outfit = seen.figure, seen.flesh, frame.style.outfit
    face, mood = figure.face, figure.face.mood
    oval, gaze = face.place(flesh.heart, figure.scale + (1 - figure.scale) * seen.boarded)
    if figure.jelly.role is Role.LEADING and not figure.passengers:
        page.add(body.specks(), flesh.heart.turned(figure.swirl_at(frame.blend) - face.lean))
    page.add(body.sheen(), flesh.heart)
    if figure.passengers and not seen.boarded:
        rim = WHITE if frame.style.high_contrast else None
        for member, place in figure.passengers.places(flesh, oval, figure.scale, frame.blend):
            add_little_jelly(page, member, figure.passengers.mood(member, mood), place, gaze, rim)
    add_face(page, figure.members[0], mood, oval, gaze, outfit.tint_of(figure.members[0]))
    if not seen.boarded:
        figure.bubble.add_to(page, frame, flesh.bulk.centre, figure.scale)
    if _is_hatted(frame, figure):
        scale = figure.scale + (_ABOARD - figure.scale) * seen.boarded
        figure.hat.add_to(page, frame, flesh, face.lean, scale)


def _is_hatted(frame: Frame, figure: Figure) -> bool:
    return figure.members[0] == HERO and frame.style.outfit.hat in HATS


def _draw_signals(frame: Frame, seen: _Seen) -> None:
    figure, flesh = seen.figure, seen.flesh
    if seen.boarded or not (figure.aerial.raised or figure.jelly.safe_ticks):
        return
    up = cmath.rect(1.0, figure.face.lean) * 1j
    crown, _ = flesh.edge_toward(up)
    if figure.aerial.raised and not _is_hatted(frame, figure):  # a hat tells the leader as well
        figure.aerial.draw(frame, crown + up * seen.paint.rim_width, up, figure.members[0])
    if figure.jelly.safe_ticks and figure.jelly.role is not Role.LOST:
        signals.draw_dizziness(frame, figure.jelly, crown, up, figure.scale)
