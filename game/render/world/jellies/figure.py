"""One jelly as it is seen: all that eases, lags and sloshes after what the simulation says."""

import cmath
import math
from dataclasses import replace

import numpy as np

from game.render.colours import WHITE, mix
from game.render.outfit import Outfit
from game.render.ui.faces import moods
from game.render.ui.faces.hats import HATS
from game.render.world.effects import bursts
from game.render.world.effects.particles import Particles
from game.render.world.frame import Frame
from game.render.world.jellies.aerial import Aerial
from game.render.world.jellies.body import RIM, Paint, paint_of
from game.render.world.jellies.bubble import BubbleDrawer
from game.render.world.jellies.face import Face, is_holding_breath
from game.render.world.jellies.hat import Hat
from game.render.world.jellies.passengers import Passengers
from game.render.world.jellies.signals import Call
from game.render.world.jellies.skin import Points, flesh_within, skin
from game.render.world.jellies.strands import Strands
from game.render.world.jellies.trail import Trail
from game.render.world.water.drawer import waver
from game.sim.events import FORMINGS, Event, EventKind
from game.sim.jelly.player import HERO
from game.sim.jelly.state import Jelly, Role
from game.sim.tuning import TICK
from game.sim.world import World

_GROWTH = 0.2  # share of the way to a new size that it goes in each tick, as the ring does
_FORMING_TICKS = 30  # it springs out to its size
_GULP_TICKS = 26
_SNORE_TICKS = 55
_DODGING_TICKS = 4  # between choices of a slant for its aerial
_SLOSHING_POINTS = 32
_HANDLINGS = EventKind.SEIZE, EventKind.RELEASE


class Figure:
    def __init__(self, jelly: Jelly, is_thrown_out: bool = False) -> None:
        self.jelly, self.members = jelly, jelly.members
        self.face, self.bubble = Face(jelly, is_thrown_out), BubbleDrawer(jelly)
        self.passengers, self.strands = Passengers(), Strands(jelly)
        self.aerial, self.call = Aerial(jelly), Call()
        self.hat, self.trail = Hat(jelly), Trail(jelly)
        self.scale, self._bead_radius = jelly.scale, jelly.body.bead_radius
        self.ring = self._ring_before = _ring_of(jelly)
        self._velocity = complex(*jelly.velocity)
        self._stickiness = self._puff = 0.0
        self._swirl = 0.0  # radians; the specks turn after the skin, and lag behind it
        self._swirl_rate = 0.0
        self._ticks = 0
        self._was_gone = jelly.is_gone
        self._formed_at, self._gulped_at = -_FORMING_TICKS, -_GULP_TICKS
        self.passengers.admit(jelly.members[1:])

    def advance(
        self, world: World, events: list[Event], particles: Particles, guest: complex = 0j
    ) -> None:
        """Given only its own events, and where any jelly that has just gone was last seen."""
        jelly = self.jelly
        self._ticks += 1
        self._follow_body(events)
        jolt = complex(*jelly.velocity) - self._velocity
        self._velocity += jolt
        self._puff += (is_holding_breath(world, jelly) - self._puff) * 0.35
        came_from = 0j
        for merge in (event for event in events if event.kind == EventKind.MERGE):
            self._gulped_at = self._ticks
            came_from = (guest or complex(*merge.position)) - complex(*jelly.centre)
        if jelly.members != self.members:
            self.members = jelly.members
            self.passengers.admit(jelly.members[1:], came_from)
        self.face.advance(world, events)
        self.bubble.advance(particles)
        if self.strands or jelly.is_holding_on:
            self.strands.advance(world, self.ring, particles)
        if self.passengers:
            self._slosh(jolt)
        if jelly.role is Role.LEADING:
            self._carry_aerial(world, particles.outfit_of(jelly), jolt)
        if self.members[0] == HERO:
            self.hat.advance(jolt, self.bubble.is_there and not world.progress.won)
            self.trail.advance(particles, jelly.alive and not world.progress.won)
        self.call.advance(events)
        if self.face.mood is moods.ASLEEP and self._ticks % _SNORE_TICKS == 0:
            particles.emit(jelly, bursts.SNORE, jelly.centre)

    def keep_still(self) -> None:
        """In place of `advance`: it stays as it was last seen."""
        self._ring_before = self.ring

    def ring_at(self, blend: float) -> Points:
        return self._ring_before + (self.ring - self._ring_before) * blend

    def swirl_at(self, blend: float) -> float:
        return self._swirl + self._swirl_rate * TICK * (blend - 1)

    def outline(self, frame: Frame, count: int) -> Points:
        """Its skin, with what the simulation does not know of: its spring, gulp and puff."""
        points = skin(self.ring_at(frame.blend), self._bead_radius, count)
        now = self._ticks + frame.blend
        forming = max(0.0, 1 - (now - self._formed_at) / _FORMING_TICKS)
        gulping = max(0.0, 1 - (now - self._gulped_at) / _GULP_TICKS)
        if forming or gulping or self._puff > 0.01:
            size = 1 - 0.45 * forming**3 * math.cos((1 - forming) * 13)
            widening = 0.16 * self._puff - 0.14 * gulping * math.sin((1 - gulping) * 11)
            middle, right = points.mean(), cmath.rect(1.0, self.face.lean)
            across = ((points - middle) / right).real * right
            points = middle + (points - middle + across * widening) * size
        if self.jelly.wet:
            pairs = waver(frame, points.view(float).reshape(-1, 2), 3 * self.scale)
            points = pairs[:, 0] + pairs[:, 1] * 1j
        return points

    def paint(self, frame: Frame) -> Paint:
        """It is pale while it gets over harm."""
        jelly, outfit = self.jelly, frame.outfit_of(self.jelly.player)
        paint = paint_of(
            frame.style, self.members[0], self.scale**0.6, jelly.melt, self._stickiness, outfit
        )
        if not self.face.is_shaken:
            return paint
        pallor = min(1.0, jelly.safe_ticks / 20) * (0.3 + 0.12 * math.sin(frame.idle_time * 8))
        top, underside = mix(paint.top, WHITE, pallor), mix(paint.underside, WHITE, pallor)
        return replace(paint, top=top, underside=underside)

    def _follow_body(self, events: list[Event]) -> None:
        jelly, ring = self.jelly, _ring_of(self.jelly) + self.bubble.aside
        has_formed = any(event.kind in FORMINGS for event in events)
        if (share := self.bubble.share if jelly.is_floating else 1.0) < 1:
            ring = ring * share + ring.mean() * (1 - share)
        has_formed |= self._was_gone and jelly.is_floating
        self._was_gone = jelly.is_gone
        has_burst = any(e.kind == EventKind.SPLIT and e.strength == 1 for e in events)
        is_handled = any(event.kind in _HANDLINGS for event in events)  # which turns its ring
        has_jumped = has_formed or has_burst or is_handled or len(ring) != len(self.ring)
        self._ring_before, self.ring = ring if has_jumped else self.ring, ring
        if has_formed:
            self._formed_at = self._ticks
        growth = 1.0 if has_formed or has_burst else _GROWTH
        scale = jelly.scale * (jelly.hold.share if jelly.hold else share)
        self.scale += (scale - self.scale) * growth
        self._bead_radius += (jelly.body.bead_radius * share - self._bead_radius) * growth
        self._stickiness += (jelly.is_holding_on - self._stickiness) * 0.25
        if jelly.plan.spin is not None:
            self._swirl_rate += (jelly.plan.spin * 0.7 - self._swirl_rate) * 0.09
        self._swirl += self._swirl_rate * TICK

    def _carry_aerial(self, world: World, outfit: Outfit, jolt: complex) -> None:
        jelly, has_company = self.jelly, len(world.players) > 1
        is_wanted = has_company or len(world.pieces_of(jelly.player)) > 1
        self.aerial.advance(is_wanted and not jelly.span, jolt)
        if not has_company:
            self.aerial.stand_up()
        elif (self._ticks + jelly.player.number) % _DODGING_TICKS == 0:
            others = [each for each in world.jellies if each is not jelly and each.alive]
            self.aerial.make_way(others, outfit.hat in HATS)

    def _slosh(self, jolt: complex) -> None:
        outline = skin(self.ring, self._bead_radius, _SLOSHING_POINTS)[None]
        rim, right = np.array([RIM * self.scale**0.6]), np.array([cmath.rect(1, self.face.lean)])
        (flesh,) = flesh_within(outline, rim, right)
        face, _ = self.face.place(flesh.heart, self.scale)
        self.passengers.slosh(flesh, face, self.scale, jolt, self._swirl_rate, self._ticks * TICK)


def _ring_of(jelly: Jelly) -> Points:
    return np.array(jelly.body.ring, order="C").view(complex).ravel()
