"""The soap bubble that keeps a new jelly safe, or carries a stray one home."""

import functools
import math

from game.render.colours import INK, WHITE, faded
from game.render.ui.faces.sketch import Oval, Page, Pencil, Sketch
from game.render.world.effects import bursts
from game.render.world.effects.particles import Particles
from game.render.world.frame import Frame
from game.sim.jelly.state import Jelly, Role

_WARNING_TICKS = 20  # it swells and thins for this long before its time is up
_BLOWING_TICKS = 10
_STRAYING = 0.93  # share of a nudge that is left after a tick


class BubbleDrawer:
    def __init__(self, jelly: Jelly) -> None:
        self._jelly = jelly
        self.aside = 0j  # tiles; how far other bubbles have nudged it off its course
        self._age = _BLOWING_TICKS * self.is_there  # ticks; 0 while there is none

    def advance(self, particles: Particles) -> None:
        self.aside *= _STRAYING if self._jelly.is_floating else 0.6
        if self.is_there:
            self._age += 1
        elif self._jelly.alive:
            self.pop(particles)
        else:
            self._age = 0

    def make_way(self, other: "BubbleDrawer") -> None:
        """The simulation lets bubbles pass through each other. They are shown as a bunch."""
        ours, theirs = self._jelly, other._jelly
        way = complex(*ours.centre - theirs.centre) + self.aside - other.aside + 0.01j
        overlap = bursts.BUBBLE_RADIUS * (ours.scale + theirs.scale) - abs(way)
        if overlap > 0:
            nudge = way / (abs(way) + 1e-9) * overlap * (0.14 + 0.03j)  # askew, to break up a row
            lift = complex(*ours.up) * abs(nudge) * 0.5  # clear of the leader that they come to
            self.aside, other.aside = self.aside + nudge + lift, other.aside - nudge + lift

    def pop(self, particles: Particles) -> None:
        if self._age:
            centre = self._jelly.centre + (self.aside.real, self.aside.imag)
            particles.emit(self._jelly, bursts.POP, centre)
        self._age = 0

    def add_to(self, page: Page, frame: Frame, centre: complex, scale: float) -> None:
        if not self.is_there:
            return
        jelly, strain = self._jelly, 0.0
        radius, quiver = bursts.BUBBLE_RADIUS * scale, 0.02 * math.sin(frame.idle_time * 5)
        if jelly.is_floating:
            radius *= 1 - 0.4 * max(0.0, 1 - (self._age + frame.blend) / _BLOWING_TICKS) ** 2
            quiver *= 3
        elif jelly.bubble:
            left = jelly.bubble.last_tick - frame.world.tick + 1 - frame.blend
            strain = max(0.0, min(1.0, 1 - left / _WARNING_TICKS))
        oval = Oval.round(centre, radius * (1 + 0.14 * strain), frame.view.angle)
        page.add(_film(round(1 - 0.55 * strain, 2)), oval.part(0j, 1 + quiver, 1 - quiver))

    @property
    def is_there(self) -> bool:
        """Only a leader shows that it is safe: a crowd of bubbles would hide it."""
        jelly = self._jelly
        is_safe = jelly.alive and jelly.bubble is not None and jelly.role is Role.LEADING
        return is_safe or jelly.is_floating


@functools.cache
def _film(strength: float) -> Sketch:
    pencil = Pencil()
    pencil.oval(0j, 2, 2, faded(bursts.FILM, 0.16 * strength), outline=0.33)  # clear of the body
    pencil.oval(0j, 2.06, 2.06, faded(INK, 0.3 * strength), outline=0.045)  # for a pale sky
    pencil.oval(0j, 2, 2, faded(bursts.FILM, 0.35 * strength), outline=0.15)
    pencil.oval(0j, 2, 2, faded(WHITE, 0.95 * strength), outline=0.045)
    for angle, length in ((2.23, 0.42), (1.75, 0.13)):
        at = 0.8 * complex(math.cos(angle), math.sin(angle))
        pencil.oval(at, length, 0.1, faded(WHITE, 0.9 * strength), angle=angle + math.pi / 2)
    return pencil.sketch()
