"""The goal. The family hops aboard, and the rocket crouches and takes off."""

import math

from pymunk import Vec2d

from game.render.colours import CREAM, GOLD, HAZARD_TIP, WHITE, faded
from game.render.gfx import mesh
from game.render.ui.faces import moods
from game.render.ui.faces.hero import add_hero
from game.render.ui.faces.sketch import Oval, Page
from game.render.world.effects import bursts
from game.render.world.effects.particles import Particles
from game.render.world.frame import Frame
from game.render.world.props.boarding import LAST_ARRIVAL, Boarding
from game.sim.toys.stance import Stance
from game.sim.world import World

_HEIGHT = 4.0
_PORTHOLE = 0.59 * _HEIGHT
_BOARDING_TICKS, _CROUCH_TICKS = 20, 16
_CLIMB = 0.004  # tiles/tick^2, halved
# The tick after the win at which each goes off, and where from the pad.
_FIREWORKS = {22: (-4.5, 5.5), 34: (4.0, 6.5), 48: (-2.5, 8.0), 62: (6.0, 4.5)}


class Rocket:
    def __init__(self, world: World) -> None:
        goal = world.progress.goal
        holder = world.sky.nearest_of_any_shape(goal)
        is_on_planet = holder and (holder.pull_on(goal) or not world.level.has_down)
        self._up = holder.up_at(goal) if holder and is_on_planet else Vec2d(0, 1)
        self._pad = goal - self._up * 0.55
        self._ticks = 0  # since the win
        self._lift_off = _BOARDING_TICKS + _CROUCH_TICKS  # the tick
        self._family: Boarding | None = None

    @property
    def porthole(self) -> Vec2d:
        return self._pad + self._up * _PORTHOLE

    @property
    def hatch(self) -> Stance:
        """Where it wears the badges of the signals that it waits for."""
        return Stance.facing(self.porthole, self._up)

    def boarded(self, blend: float) -> float:
        """How far the jelly has got on its way in, from 0 to 1."""
        return min(1.0, self._since_win(blend) / _BOARDING_TICKS)

    def advance(self, world: World, particles: Particles) -> None:
        self._ticks += world.progress.won
        if self._ticks == 1 and world.progress.kin_home:
            self._family = Boarding(world, complex(*self._pad))
            self._lift_off = LAST_ARRIVAL + _CROUCH_TICKS // 2
        if 0 <= self._ticks - self._lift_off + 8 < 90 and self._ticks % 2:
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
        is_open, flight = (
            frame.world.is_goal_open or frame.world.progress.won,
            ticks - self._lift_off,
        )
        if is_open and flight < 0:
            glow = faded(CREAM, 0.4 * (1 - ticks / self._lift_off))
            canvas.triangles(mesh.sunburst(self.porthole, 4.2, frame.idle_time * 0.25, glow))
        hull = self._hull(ticks)
        wide, tall = abs(hull.right), abs(hull.up)
        if flight > 0:
            length = min(1.0, flight / 8) * (2.4 + 0.3 * math.sin(frame.idle_time * 30)) * tall
            for colour, size in ((HAZARD_TIP, 1.0), (GOLD, 0.75), (CREAM, 0.45)):
                flame = foot + up * (0.6 - length * size / 2)
                canvas.oval(*flame, size * wide, length * size, colour, angle)
        tint, middle = faded(WHITE, 1.0 if is_open else 0.35), foot + up * (_HEIGHT * tall / 2)
        canvas.sprite(
            "rocket", *middle, _HEIGHT * tall, angle=angle, stretch=wide / tall, tint=tint
        )
        if ticks >= _BOARDING_TICKS:
            page, seat = Page(), Oval.round(hull.at(_PORTHOLE * 1j), 0.4 * wide, angle)
            add_hero(page, frame.style.outfit, moods.GLEEFUL, seat)
            page.draw(canvas)

    def draw_family(self, frame: Frame) -> None:
        """In front of everything, since they may leap through the ground."""
        if self._family:
            ticks = self._since_win(frame.blend)
            self._family.draw(frame, self._hull(ticks), ticks)

    def _hull(self, ticks: float) -> Oval:
        """From its foot, and squashed as it crouches and springs."""
        flight = ticks - self._lift_off
        crouch = min(1.0, max(0.0, 1 + flight / _CROUCH_TICKS))
        tall = 1 - 0.16 * (crouch if flight < 0 else math.exp(-flight / 12) * math.cos(flight / 3))
        up = complex(*self._up) * (self._family.rocket_size(ticks) if self._family else 1.0)
        return Oval(complex(*self._foot(ticks)), up * -1j * tall**-0.6, up * tall)

    def _since_win(self, blend: float) -> float:
        return max(0.0, self._ticks - 1 + blend)

    def _foot(self, ticks: float) -> Vec2d:
        return self._pad + self._up * (_CLIMB * max(0.0, ticks - self._lift_off) ** 2)
