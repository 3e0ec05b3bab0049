"""Dust, droplets and sparkles. They draw on their own random stream, apart from play."""

import math
from dataclasses import dataclass

import numpy as np
from pymunk import Vec2d

from game.level.seeds import Dice
from game.render.colours import (
    CREAM,
    GOLD,
    JELLY,
    JELLY_RIM,
    WHITE,
    WOOD,
    WOOD_LIGHT,
    Colour,
    faded,
    rgb,
)
from game.render.frame import Frame
from game.sim.events import Event, EventKind
from game.sim.tuning import TICK
from game.sim.world import World

_MOST = 300


@dataclass(frozen=True)
class Burst:
    count: int
    colours: tuple[Colour, ...]
    speed: float  # tiles/s, at most
    size: float
    seconds: float
    weight: float = 0.0  # share of gravity
    drag: float = 4.0  # /s
    flat: bool = False  # spreads along the ground
    ring: bool = False  # a growing hoop instead of a dot
    bubble: bool = False  # lasts only while it is under water


_DUST = (faded(CREAM, 0.85),)
_CONFETTI = (GOLD, JELLY, CREAM, rgb("4fd8e8"), rgb("8bd450"))
_FIZZ = Burst(22, (faded(WHITE, 0.75),), 9, 0.17, 1.8, weight=-0.3, bubble=True)
_TRAIL = Burst(1, _FIZZ.colours, 2, 0.14, 1.5, weight=-0.3, bubble=True)
_BURSTS = {
    EventKind.SPLASH: [_FIZZ],
    EventKind.CORK: [_FIZZ],
    EventKind.JUMP: [Burst(6, _DUST, 5, 0.17, 0.35, flat=True)],
    EventKind.LAND: [Burst(16, _DUST, 11, 0.22, 0.45, flat=True)],
    EventKind.STICK: [Burst(6, (JELLY_RIM,), 5, 0.09, 0.3)],
    EventKind.MELT: [Burst(7, (JELLY,), 7, 0.1, 0.35, weight=0.5)],
    EventKind.GEM: [
        Burst(8, (GOLD, CREAM), 7, 0.11, 0.45),
        Burst(1, (CREAM,), 0, 0.9, 0.3, ring=True),
    ],
    EventKind.CHECKPOINT: [Burst(22, _CONFETTI, 13, 0.12, 0.9, weight=0.2)],
    EventKind.DIE: [
        Burst(26, (JELLY, JELLY, JELLY_RIM), 17, 0.26, 0.7, weight=0.6, drag=1.5),
        Burst(1, (JELLY_RIM,), 0, 2.2, 0.3, ring=True),
    ],
    EventKind.SLAM: [Burst(14, _DUST, 20, 0.26, 0.4, flat=True)],
    EventKind.BOUNCE: [Burst(1, (CREAM,), 0, 1.6, 0.3, ring=True)],
    EventKind.BREAK: [Burst(16, (WOOD_LIGHT, WOOD), 15, 0.3, 0.7, weight=0.8, drag=1.5)],
    EventKind.TARGET: [Burst(40, _CONFETTI, 16, 0.16, 1.2)],
    EventKind.RECALL: [Burst(1, (GOLD,), 0, 2.2, 0.5, ring=True)],
    EventKind.RESPAWN: [Burst(1, (JELLY_RIM,), 0, 1.8, 0.35, ring=True)],
    EventKind.WIN: [Burst(70, _CONFETTI, 22, 0.15, 1.6, weight=0.2, drag=2.5)],
}


@dataclass
class _Particle:
    burst: Burst
    position: Vec2d
    velocity: Vec2d
    pull: Vec2d
    colour: Colour
    size: float
    life: float = 1.0  # share left


class Particles:
    def __init__(self) -> None:
        self._dice = Dice("particles")
        self._alive: list[_Particle] = []

    def advance(self, world: World, events: list[Event]) -> None:
        for particle in self._alive:
            particle.velocity += (particle.pull - particle.velocity * particle.burst.drag) * TICK
            particle.position += particle.velocity * TICK
            particle.life -= TICK / particle.burst.seconds
        self._pop_bubbles(world)
        jelly = world.jelly
        if jelly.wet > 0.8 and self._dice.chance(0.04 + jelly.velocity.length / 16):
            self.emit(world, _TRAIL, jelly.centre)
        self._alive = [particle for particle in self._alive[-_MOST:] if particle.life > 0]
        for event in events:
            for burst in _BURSTS.get(event.kind, ()):
                self.emit(world, burst, event.position, event.strength)

    def emit(self, world: World, burst: Burst, position: Vec2d, strength: float = 1.0) -> None:
        dice, jelly = self._dice, world.jelly
        for _ in range(math.ceil(burst.count * strength)):
            if burst.flat:
                heading = jelly.up.rotated(dice.pick((-1, 1)) * dice.between(1.05, 1.5))
            else:
                heading = jelly.up.rotated(dice.between(0, math.tau))
            velocity = heading * burst.speed * dice.between(0.35, 1) * (0.5 + strength / 2)
            size = burst.size * (1 if burst.ring else dice.between(0.55, 1))
            start = position + heading * (0.0 if burst.ring else 0.5)
            if burst.bubble:
                start, velocity = (
                    start + jelly.down * 0.6,
                    velocity + jelly.down * burst.speed * strength,
                )
            pull, colour = jelly.gravity * burst.weight, dice.pick(burst.colours)
            self._alive.append(_Particle(burst, start, velocity, pull, colour, size))

    def _pop_bubbles(self, world: World) -> None:
        bubbles = [particle for particle in self._alive if particle.burst.bubble]
        if bubbles:
            places, under = (
                np.array([bubble.position for bubble in bubbles]),
                np.zeros(len(bubbles), bool),
            )
            for pool in world.water.pools_near(bubbles[-1].position, 12.0):
                under |= pool.sound(places)[0] > 0
            for bubble, is_under in zip(bubbles, under.tolist(), strict=True):
                bubble.life *= is_under

    def draw(self, frame: Frame) -> None:
        for particle in self._alive:
            x, y = particle.position + particle.velocity * (TICK * (frame.blend - 1))
            life = particle.life
            if particle.burst.ring:
                radius = particle.size * (1.05 - life * life)
                frame.canvas.disc(x, y, radius, faded(particle.colour, life), outline=0.1)
            else:
                radius, wall = particle.size * min(1.0, life * 1.8), 0.045 * particle.burst.bubble
                frame.canvas.disc(x, y, radius, particle.colour, outline=wall)
