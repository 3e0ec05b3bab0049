"""Dust, droplets and sparkles. They draw on their own random stream, apart from play."""

import cmath
import math
from dataclasses import dataclass

import numpy as np
from pymunk import Vec2d

from game.level.seeds import Dice
from game.render.colours import WHITE, Colour, faded, mix
from game.render.gfx.canvas import Canvas
from game.render.outfit import Outfit
from game.render.players import outfit_in
from game.render.style import Style
from game.render.world.effects import bursts
from game.render.world.effects.bursts import Burst, ParticleShape, Tint
from game.render.world.effects.debris import debris_of
from game.render.world.frame import Frame
from game.render.world.limelight import nearest_to
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly, Role
from game.sim.planets.gravity import down_at
from game.sim.tuning import TICK
from game.sim.world import World

_MOST = 200


@dataclass(slots=True)
class _Particle:
    """Its vectors are complex numbers, which Python adds ten times as fast as a `Vec2d`."""

    burst: Burst
    position: complex
    velocity: complex
    pull: complex
    colour: Colour
    size: float
    life: float = 1.0  # share left


class Particles:
    def __init__(self, world: World, style: Style) -> None:
        self._world, self.style = world, style
        self._dice = Dice("particles")
        self._alive: list[_Particle] = []
        self._scales: dict[Jelly, float] = {}  # a tick ago: one that dies is resized at once

    def advance(self, events: list[Event]) -> None:
        world = self._world
        for particle in self._alive:
            particle.velocity += (particle.pull - particle.velocity * particle.burst.drag) * TICK
            particle.position += particle.velocity * TICK
            particle.life -= TICK / particle.burst.seconds
        self._pop_bubbles(world)
        self._alive = [particle for particle in self._alive[-_MOST:] if particle.life > 0]
        for jelly in world.jellies:
            if jelly.alive and not world.progress.won:
                self._leave_trail(jelly)
        for event in events:
            jelly = event.jelly or nearest_to(world, event.position)
            has_boarded = world.progress.finish_tick not in (None, world.tick)
            if jelly.role is Role.LOST or not has_boarded:
                down = down_at(world, event.position) if event.creature else None
                for burst in self._bursts_of(event, jelly):
                    self.emit(jelly, burst, event.position, event.strength, down)
        self._scales = {jelly: jelly.scale for jelly in world.jellies}

    def emit(
        self,
        jelly: Jelly,
        burst: Burst,
        position: Vec2d,
        strength: float = 1.0,
        down: Vec2d | None = None,
    ) -> None:
        """They take their weight and any tint from the jelly, and its down unless one is given."""
        dice, count = self._dice, math.ceil(burst.count * strength)
        scale = self._scales.get(jelly, jelly.scale) if burst.bodily else 1.0
        if burst.bodily and jelly.role is not Role.LEADING:
            # However many the others are, together they raise no more than one more would.
            others = max(1, len(self._world.jellies) - len(self._world.players))
            count = int(count / others + dice.between(0, 1))
        up = complex(*(jelly.support.normal if burst.grounded and jelly.support else jelly.up))
        gravity = complex(*jelly.gravity)
        if down is not None:  # a creature may be on the far side of a planet
            up, gravity = -complex(*down), complex(*down) * abs(gravity)
        side, growth = dice.pick((-1, 1)), math.sqrt(scale)
        for index in range(count):
            if burst.aim:
                turn, vigour = side * (-1) ** index * dice.between(*burst.aim), dice.between(0.4, 1)
            else:
                turn = math.tau * (index + dice.between(0, 0.6)) / count
                vigour = dice.between(0.65, 1)
            heading = up * cmath.rect(1.0, turn)
            start = complex(*position) + heading * burst.start * scale * strength
            velocity = heading * burst.speed * vigour * (0.5 + strength / 2) * growth
            is_hoop = burst.shape == ParticleShape.HOOP
            size = burst.size * (scale * strength if is_hoop else scale**0.7)
            size *= dice.between(0.55, 1) if burst.count > 2 else 1
            pull, colour = gravity * burst.weight, self._colour(jelly, burst)
            self._alive.append(_Particle(burst, start, velocity, pull, colour, size))

    def draw(self, frame: Frame, behind: bool = False) -> None:
        """Those that go in front of everything, or those that go behind the jellies."""
        sprites = []  # drawn last, so that there are two batches in all
        for particle in self._alive:
            burst = particle.burst
            if burst.behind != behind or (burst.festive and self.style.reduced_motion):
                continue
            at = particle.position + particle.velocity * (TICK * (frame.blend - 1))
            if burst.sprite:
                sprites.append((particle, at))
            else:
                _draw(frame.canvas, particle, at.real, at.imag)
        for particle, at in sprites:
            _draw(frame.canvas, particle, at.real, at.imag)

    def outfit_of(self, jelly: Jelly) -> Outfit:
        return outfit_in(self._world, jelly.player, self.style.outfit)

    def _bursts_of(self, event: Event, jelly: Jelly) -> list[Burst]:
        if event.soft and event.kind == EventKind.SQUELCH:
            return [debris_of(self._world, event.soft)]
        ground = jelly.support or jelly.plan.jumped_from
        is_dusty = not (ground and ground.soft)
        return [burst for burst in bursts.bursts_of(event) if is_dusty or not burst.is_dust]

    def _colour(self, jelly: Jelly, burst: Burst) -> Colour:
        tint_of = self.outfit_of(jelly).tint_of
        match self._dice.pick(burst.colours):
            case Tint.OWN:
                return tint_of(jelly.members[0])
            case Tint.PALE:
                return mix(tint_of(jelly.members[0]), WHITE, 0.85)
            case Tint.FAMILY:
                pieces = self._world.pieces_of(jelly.player) or [jelly]
                return tint_of(self._dice.pick(self._dice.pick(pieces).members))
            case Tint.CREATURE:  # with no creature
                return WHITE
            case colour:
                return colour

    def _leave_trail(self, jelly: Jelly) -> None:
        if jelly.wet > 0.8 and self._dice.chance(0.01 + jelly.velocity.length / 110):
            self.emit(jelly, bursts.WAKE, jelly.centre)
        elif jelly.melted and jelly.support and self._dice.chance(jelly.velocity.length / 50):
            self.emit(jelly, bursts.DRIP, jelly.centre - jelly.velocity.normalized() * jelly.scale)

    def _pop_bubbles(self, world: World) -> None:
        bubbles = [p for p in self._alive if p.burst.shape == ParticleShape.BUBBLE]
        if bubbles:
            places = np.array([(bubble.position.real, bubble.position.imag) for bubble in bubbles])
            under = np.zeros(len(bubbles), bool)
            for pool in {p for at in places.tolist() for p in world.water.pools_near(at, 0.0)}:
                under |= pool.depths_at(*places.T)[0] > 0
            for bubble, is_under in zip(bubbles, under.tolist(), strict=True):
                bubble.life *= is_under


def draw_still(canvas: Canvas, burst: Burst, at: complex, colour: Colour) -> None:
    """One particle in the middle of its life, as a sample."""
    _draw(canvas, _Particle(burst, at, 0j, 0j, colour, burst.size, life=0.5), at.real, at.imag)


def _draw(canvas: Canvas, particle: _Particle, x: float, y: float) -> None:
    life, colour, sprite = particle.life, particle.colour, particle.burst.sprite
    radius, tumble = particle.size * min(1.0, life * 2.2), life * 9 + particle.size * 200
    match particle.burst.shape:
        case ParticleShape.DROP:
            long = 1 + min(0.9, abs(particle.velocity) / 16)
            heading = math.atan2(particle.velocity.imag, particle.velocity.real)
            canvas.oval(x, y, 2 * radius * long, 2 * radius / math.sqrt(long), colour, heading)
        case ParticleShape.PUFF:
            canvas.disc(x, y, radius * min(1.0, 0.4 + (1 - life) * 3), colour)
        case ParticleShape.HOOP:
            radius = particle.size * (1.05 - 0.7 * life * life)
            line = 0.03 + 0.08 * particle.size * life
            canvas.disc(x, y, radius, faded(colour, min(1.0, life * 2)), outline=line)
        case ParticleShape.BUBBLE:
            canvas.disc(x, y, radius, colour, outline=0.04)
        case ParticleShape.CHIP:
            flutter = 0.9 + 0.6 * math.sin(tumble * 2)
            canvas.box(x, y, 2 * radius, radius * flutter, colour, radius=0.04, angle=tumble)
        case ParticleShape.LEAF:
            rocking = math.sin(tumble)
            canvas.oval(x + 0.2 * rocking, y, 2 * radius, 0.85 * radius, colour, 0.8 * rocking)
        case ParticleShape.SPRITE:
            radius *= min(1.0, 0.4 + (1 - life) * 6)
            canvas.sprite(sprite, x, y, 2 * radius, angle=canvas.view.angle, tint=colour)
        case ParticleShape.TUMBLING_SPRITE:
            canvas.sprite(sprite, x, y, 2 * radius, angle=tumble, tint=colour)
