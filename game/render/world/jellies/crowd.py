"""All the jellies. They are drawn in a few groups, so that eight cost little more than one."""

import cmath
import itertools
import math
from dataclasses import dataclass

import numpy as np

from game.render.colours import WHITE, Colour
from game.render.gfx.mesh import NO_VERTICES, Vertices
from game.render.ui.faces.hats import HATS
from game.render.ui.faces.portraits import add_face, add_little_jelly
from game.render.ui.faces.sketch import Page
from game.render.ui.party import Rider
from game.render.world.effects.bursts import BUBBLE_RADIUS
from game.render.world.effects.lamps import Lamp, lamp_of
from game.render.world.effects.particles import Particles
from game.render.world.frame import Frame
from game.render.world.jellies import body, signals, strands
from game.render.world.jellies.aerial import pin_mark
from game.render.world.jellies.body import Paint
from game.render.world.jellies.bonds import Bonds
from game.render.world.jellies.bubble import Farewell
from game.render.world.jellies.company import NOBODY, Company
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
        self._company, self._bonds = Company(), Bonds()
        self._farewells: list[Farewell] = []
        for leader in world.leaders if len(world.players) > 1 else ():
            self._figures[leader].aerial.raised = 1.0  # or a first frame would have no marks

    def advance(self, world: World, events: list[Event], particles: Particles) -> None:
        known, are_thrown = self._figures, any(event.kind in _THROWINGS for event in events)
        self._figures = {j: known.get(j) or Figure(j, are_thrown) for j in world.jellies}
        gone = [figure for jelly, figure in known.items() if jelly not in self._figures]
        for figure in gone if not world.progress.won else ():
            figure.bubble.pop(particles)
        self._see_off(events)
        self._bonds.advance(world, particles)
        regards = self._company.regards(world, events)
        guest = complex(gone[0].ring.mean()) if len(gone) == 1 else 0j
        bubbles = (figure.bubble for figure in self._figures.values() if figure.jelly.is_floating)
        for bubble, other in itertools.combinations(bubbles, 2):
            bubble.make_way(other)
        dangers = [toy for toy in self._creatures if toy.is_dangerous and toy.awake]
        for jelly, figure in self._figures.items():
            if jelly.player.is_aboard and jelly.role is Role.LEADING:
                figure.keep_still()  # so that it hops in from where it was
            elif not _is_left_to_rocket(world, jelly):
                figure.face.regard = regards.get(jelly, NOBODY)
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
                figure.call.draw(frame, centre, figure.scale, _tint_of(frame, figure))
        points = _LEADER_POINTS if frame.canvas.detail else _POINTS
        others = self._see(frame, [f for f in figures if f.jelly.role is not Role.LEADING], _POINTS)
        leaders = self._see(frame, [f for f in figures if f.jelly.role is Role.LEADING], points)
        rims, goo = self._bonds.triangles(
            {e.figure.jelly: (e.flesh, e.paint) for e in others + leaders}
        )
        if len(rims):
            frame.canvas.triangles(rims)
        _draw_group(frame, others)
        _draw_group(frame, leaders, goo)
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
                tint = _tint_of(frame, figure)
                found.append(lamp_of(jelly, (centre.real, centre.imag), figure.scale, tint))
        return found

    def draw_floating(self, frame: Frame) -> None:
        """Bubbles pass in front of the ground."""
        figures = self._figures.values()
        floating = [f for f in figures if f.jelly.is_floating and self._shows(frame, f)]
        _draw_group(frame, self._see(frame, floating, _POINTS))
        page = Page()
        for farewell in self._farewells:
            farewell.add_to(page, frame)
        page.draw(frame.canvas)

    def riders(self, world: World, blend: float) -> list[Rider]:
        riders = []
        for jelly in world.leaders if not world.progress.won else ():
            if (
                jelly.player.is_riding
                and jelly.is_floating
                and (figure := self._figures.get(jelly))
            ):
                centre, radius = complex(figure.ring_at(blend).mean()), BUBBLE_RADIUS * figure.scale
                up = cmath.rect(1.0, figure.face.lean) * 1j
                mark = centre + up * radius * 1.1
                riders.append(Rider(jelly.player.number, mark, up, figure.bubble.age))
        return riders

    def _see_off(self, events: list[Event]) -> None:
        for farewell in self._farewells:
            farewell.ticks += 1
        self._farewells = [each for each in self._farewells if not each.is_over]
        for event in events:
            if event.kind == EventKind.LEAVE and (jelly := event.jelly):
                self._farewells.append(
                    Farewell(jelly.player, complex(*event.position), complex(*jelly.up))
                )

    def _boarded(self, figure: Figure, blend: float) -> float:
        jelly = figure.jelly
        return self._rocket.boarded(jelly.player, blend) if jelly.role is Role.LEADING else 0.0

    def _shows(self, frame: Frame, figure: Figure) -> bool:
        jelly = figure.jelly
        if (frame.world.progress.won or jelly.player.is_aboard) and jelly.role is Role.LEADING:
            return self._boarded(figure, frame.blend) < 1
        x, y = jelly.centre
        stretch = jelly.span.ends[0].get_distance(jelly.span.ends[1]) if jelly.span else 0.0
        is_in_view = frame.view.sees(x, y, _FARTHEST * figure.scale + stretch)
        return is_in_view and not _is_left_to_rocket(frame.world, jelly)

    def _see(self, frame: Frame, figures: list[Figure], count: int) -> list[_Seen]:
        if not figures:
            return []
        is_large = frame.canvas.pixel < _FINE_PIXEL * max(figure.scale for figure in figures)
        count *= 1 + (is_large or any(figure.jelly.span for figure in figures))
        paints = [figure.paint(frame) for figure in figures]
        shares = [self._boarded(figure, frame.blend) for figure in figures]
        outlines = [
            self._boarding(figure, figure.outline(frame, count), share)
            for figure, share in zip(figures, shares, strict=True)
        ]
        rims = np.array([paint.rim_width for paint in paints])
        rights = np.array([cmath.rect(1.0, figure.face.lean) for figure in figures])
        fleshes = flesh_within(np.array(outlines), rims, rights)
        fleshes = [
            flesh.with_heart_in_belly(complex(*figure.jelly.up)) if figure.jelly.span else flesh
            for figure, flesh in zip(figures, fleshes, strict=True)
        ]
        return list(map(_Seen, figures, fleshes, paints, shares))

    def _boarding(self, figure: Figure, outline: Points, share: float) -> Points:
        """It hops to its porthole, shrinking to fit."""
        if not share:
            return outline
        middle, porthole = complex(outline.mean()), self._rocket.seat_of(figure.jelly.player)
        hop = complex(*figure.jelly.up) * 1.4 * math.sin(share * math.pi)
        size = 1 + (_ABOARD / figure.scale - 1) * share
        return middle + (porthole - middle) * share + hop + (outline - middle) * size


def _is_left_to_rocket(world: World, jelly: Jelly) -> bool:
    """It shows the pieces boarding, in its own time."""
    return world.progress.won and jelly.role in (Role.FOLLOWING, Role.SITTING)


def _draw_group(frame: Frame, group: list[_Seen], goo: Vertices = NO_VERTICES) -> None:
    """One draw for all their bodies and any goo over them, and one for all their faces."""
    page = Page()
    if group:
        _draw_bodies(frame, group)
    if len(goo):
        frame.canvas.triangles(goo)
    for each in group:
        _add_insides(page, frame, each)
    for each in group:
        _add_emblem(page, frame, each)
    page.draw(frame.canvas)
    for each in group:
        _draw_dizziness(frame, each)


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
    figure, flesh = seen.figure, seen.flesh
    face, mood = figure.face, figure.face.mood
    oval, gaze = face.place(flesh.heart, figure.scale + (1 - figure.scale) * seen.boarded)
    if figure.jelly.role is Role.LEADING and not figure.passengers:
        page.add(body.specks(), flesh.heart.turned(figure.swirl_at(frame.blend) - face.lean))
    page.add(body.sheen(), flesh.heart)
    if figure.passengers and not seen.boarded:
        rim = WHITE if frame.style.high_contrast else None
        for member, place in figure.passengers.places(flesh, oval, figure.scale, frame.blend):
            add_little_jelly(page, member, figure.passengers.mood(member, mood), place, gaze, rim)
    add_face(page, figure.members[0], mood, oval, gaze, _tint_of(frame, figure))
    if not seen.boarded:
        figure.bubble.add_to(page, frame, flesh.bulk.centre, figure.scale)
    if _is_hatted(frame, figure):
        scale = figure.scale + (_ABOARD - figure.scale) * seen.boarded
        figure.hat.add_to(page, frame, flesh, face.lean, scale)


def _is_hatted(frame: Frame, figure: Figure) -> bool:
    return figure.members[0] == HERO and frame.outfit_of(figure.jelly.player).hat in HATS


def _tint_of(frame: Frame, figure: Figure) -> Colour:
    return frame.outfit_of(figure.jelly.player).tint_of(figure.members[0])


def _add_emblem(page: Page, frame: Frame, seen: _Seen) -> None:
    """What tells whose it is, in company; and alone, which piece leads, unless a hat does."""
    figure, lean = seen.figure, seen.figure.face.lean
    number = figure.jelly.player.number if len(frame.world.players) > 1 else 0
    if seen.boarded:
        return
    if figure.aerial.raised and (number or not _is_hatted(frame, figure)):
        figure.aerial.add_to(page, frame, seen.flesh, lean, number or _tint_of(frame, figure))
    elif number:
        pin_mark(page, frame, seen.flesh, lean, number)


def _draw_dizziness(frame: Frame, seen: _Seen) -> None:
    figure = seen.figure
    if figure.face.is_shaken and figure.jelly.role is not Role.LOST and not seen.boarded:
        up = cmath.rect(1.0, figure.face.lean) * 1j
        signals.draw_dizziness(frame, figure.jelly, seen.flesh.edge_toward(up)[0], up, figure.scale)
