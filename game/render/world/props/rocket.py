"""The goal. The jelly hops in at the porthole, and the rocket crouches and takes off."""

import math

from pymunk import Vec2d

from game.render.colours import CREAM, GOLD, HAZARD_TIP, WHITE, faded
from game.render.gfx import mesh
from game.render.world.effects import bursts
from game.render.world.effects.particles import Particles
from game.render.world.frame import Frame
from game.sim.world import World

_HEIGHT = 4.0
_PORTHOLE = 0.59 * _HEIGHT
_BOARDING_TICKS, _LIFT_OFF_TICKS = 20, 36
_CLIMB = 0.004  # tiles/tick^2, halved
# The tick after the win at which each goes off, and where from the pad.
_FIREWORKS = {22: (-4.5, 5.5), 34: (4.0, 6.5), 48: (-2.5, 8.0), 62: (6.0, 4.5)}


class Rocket:
    def __init__(self, world: World) -> None:
        goal = world.progress.goal
        holder = world.sky.nearest(goal)
        is_on_planet = holder and (holder.pull_on(goal) or not world.level.has_down)
        self._up = holder.up_at(goal) if holder and is_on_planet else Vec2d(0, 1)
        self._pad = goal - self._up * 0.55
        self._ticks = 0  # since the win

    @property
    def porthole(self) -> Vec2d:
        return self._pad + self._up * _PORTHOLE

    def boarded(self, blend: float) -> float:
        """How far the jelly has got on its way in, from 0 to 1."""
        return min(1.0, self._since_win(blend) / _BOARDING_TICKS)

    def advance(self, world: World, particles: Particles) -> None:
        self._ticks += world.progress.won
        if 0 <= self._ticks - _LIFT_OFF_TICKS + 8 < 90 and self._ticks % 2:
            particles.emit(world.leader, bursts.SMOKE, self._foot(self._ticks))
        if place := _FIREWORKS.get(self._ticks):
            at = self._pad + Vec2d(*place).rotated(self._up.angle - math.pi / 2)
            for burst in bursts.firework(self._ticks):
                particles.emit(world.leader, burst, at)

    def draw(self, frame: Frame) -> None:
        canvas, up, ticks = frame.canvas, self._up, self._since_win(frame.blend)
        foot, angle = self._foot(ticks), up.angle - math.pi / 2
        if not frame.view.sees(*foot, 8):
            return
        is_open, flight = not frame.world.progress.shut_targets, ticks - _LIFT_OFF_TICKS
        if is_open and flight < 0:
            glow = faded(CREAM, 0.4 * (1 - ticks / _LIFT_OFF_TICKS))
            canvas.triangles(mesh.sunburst(self.porthole, 4.2, frame.idle_time * 0.25, glow))
        if flight > 0:
            length = min(1.0, flight / 8) * (2.4 + 0.3 * math.sin(frame.idle_time * 30))
            for colour, size in ((HAZARD_TIP, 1.0), (GOLD, 0.75), (CREAM, 0.45)):
                flame = foot + up * (0.6 - length * size / 2)
                canvas.oval(*flame, size, length * size, colour, angle)
        crouch = min(1.0, max(0.0, 1 + flight / (_LIFT_OFF_TICKS - _BOARDING_TICKS)))
        tall = 1 - 0.16 * (crouch if flight < 0 else math.exp(-flight / 12) * math.cos(flight / 3))
        tint, middle = faded(WHITE, 1.0 if is_open else 0.35), foot + up * (_HEIGHT * tall / 2)
        canvas.sprite("rocket", *middle, _HEIGHT * tall, angle=angle, stretch=tall**-1.6, tint=tint)
        if ticks >= _BOARDING_TICKS:
            canvas.sprite("icon", *(foot + up * (_PORTHOLE * tall)), 0.85, angle=angle)

    def _since_win(self, blend: float) -> float:
        return max(0.0, self._ticks - 1 + blend)

    def _foot(self, ticks: float) -> Vec2d:
        return self._pad + self._up * (_CLIMB * max(0.0, ticks - _LIFT_OFF_TICKS) ** 2)
