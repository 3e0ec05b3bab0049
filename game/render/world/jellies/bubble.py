"""The soap bubble that keeps a new jelly safe, carries a stray one home, or takes a leaver away."""

import cmath
import functools
import math
from dataclasses import dataclass

from game.render.colours import INK, WHITE, Colour, faded
from game.render.outfit import KITS
from game.render.ui.faces import moods
from game.render.ui.faces.hero import add_hero
from game.render.ui.faces.sketch import Oval, Page, Pencil, Sketch
from game.render.world.effects import bursts
from game.render.world.effects.particles import Particles
from game.render.world.frame import Frame
from game.sim.jelly.player import Player
from game.sim.jelly.state import Jelly, Role

_WARNING_TICKS = 20  # it swells and thins for this long before its time is up
_BLOWING_TICKS, _FAREWELL_TICKS = 10, 60
_SMALL, _SHRINKING = (
    0.8,
    0.15,
)  # a size 1 player's share of its width, and of the way there in a tick
_STRAYING = 0.93  # share of a nudge that is left after a tick


class BubbleDrawer:
    def __init__(self, jelly: Jelly) -> None:
        self._jelly = jelly
        self.aside = 0j  # tiles; how far other bubbles have nudged it off its course
        self.share = (
            1.0  # of its jelly's width: a player's is drawn small, to hide less of the play
        )
        self.age = _BLOWING_TICKS * self.is_there  # ticks; 0 while there is none

    def advance(self, particles: Particles) -> None:
        self.aside *= _STRAYING if self._jelly.is_floating else 0.6
        jelly = self._jelly
        is_small = jelly.is_floating and jelly.role is Role.LEADING
        shrunk = self.share + (_SMALL * jelly.scale**-0.6 - self.share) * _SHRINKING
        self.share = shrunk if is_small else 1.0
        if self.is_there:
            self.age += 1
        elif self._jelly.alive:
            self.pop(particles)
        else:
            self.age = 0

    def make_way(self, other: "BubbleDrawer") -> None:
        """The simulation lets bubbles pass through each other. They are shown as a bunch."""
        ours, theirs = self._jelly, other._jelly
        way = complex(*ours.centre - theirs.centre) + self.aside - other.aside + 0.01j
        overlap = bursts.BUBBLE_RADIUS * (
            ours.scale * self.share + theirs.scale * other.share
        ) - abs(way)
        if overlap > 0:
            nudge = way / (abs(way) + 1e-9) * overlap * (0.14 + 0.03j)  # askew, to break up a row
            lift = complex(*ours.up) * abs(nudge) * 0.5  # clear of the leader that they come to
            self.aside, other.aside = self.aside + nudge + lift, other.aside - nudge + lift

    def pop(self, particles: Particles) -> None:
        if self.age:
            centre = self._jelly.centre + (self.aside.real, self.aside.imag)
            particles.emit(self._jelly, bursts.POP, centre)
        self.age = 0

    def add_to(self, page: Page, frame: Frame, centre: complex, scale: float) -> None:
        if not self.is_there:
            return
        jelly, strain = self._jelly, 0.0
        radius, quiver = bursts.BUBBLE_RADIUS * scale, 0.02 * math.sin(frame.idle_time * 5)
        if jelly.is_floating:
            radius *= 1 - 0.4 * max(0.0, 1 - (self.age + frame.blend) / _BLOWING_TICKS) ** 2
            quiver *= 3
        elif jelly.bubble:
            left = jelly.bubble.last_tick - frame.world.tick + 1 - frame.blend
            strain = max(0.0, min(1.0, 1 - left / _WARNING_TICKS))
        oval = Oval.round(centre, radius * (1 + 0.14 * strain), frame.view.angle)
        page.add(
            _film(round(1 - 0.55 * strain, 2), _tint_of(frame, jelly)),
            oval.part(0j, 1 + quiver, 1 - quiver),
        )

    @property
    def is_there(self) -> bool:
        """Only a leader shows that it is safe: a crowd of bubbles would hide it."""
        jelly = self._jelly
        is_safe = jelly.alive and jelly.bubble is not None and jelly.role is Role.LEADING
        return is_safe or jelly.is_floating


@dataclass
class Farewell:
    """A player who has left floats off, so that nobody takes it for a splat."""

    player: Player
    start: complex
    up: complex
    ticks: int = 0

    @property
    def is_over(self) -> bool:
        return self.ticks >= _FAREWELL_TICKS

    def add_to(self, page: Page, frame: Frame) -> None:
        share = min(1.0, (self.ticks + frame.blend) / _FAREWELL_TICKS)
        sway = 0.3 * math.sin(share * 11) * (not frame.style.reduced_motion)
        at, size = self.start + self.up * complex(6 * share**1.6, sway), 1 - share**4 + 1e-3
        outfit, lean = frame.outfit_of(self.player), cmath.phase(self.up / 1j) - sway
        add_hero(page, outfit, moods.DELIGHTED, Oval.round(at, 0.9 * size, lean))
        page.add(
            _film(1.0, outfit.dye.top),
            Oval.round(at, bursts.BUBBLE_RADIUS * size, frame.view.angle),
        )


def _tint_of(frame: Frame, jelly: Jelly) -> Colour:
    outfit = frame.outfit_of(jelly.player)
    return outfit.dye.top if jelly.is_floating and outfit.colour in KITS else bursts.FILM


@functools.cache
def _film(strength: float, tint: Colour) -> Sketch:
    pencil = Pencil()
    pencil.oval(0j, 2, 2, faded(tint, 0.16 * strength), outline=0.33)  # clear of the body
    pencil.oval(0j, 2.06, 2.06, faded(INK, 0.3 * strength), outline=0.045)  # for a pale sky
    pencil.oval(0j, 2, 2, faded(tint, 0.35 * strength), outline=0.15)
    pencil.oval(0j, 2, 2, faded(WHITE, 0.95 * strength), outline=0.045)
    for angle, length in ((2.23, 0.42), (1.75, 0.13)):
        at = 0.8 * complex(math.cos(angle), math.sin(angle))
        pencil.oval(at, length, 0.1, faded(WHITE, 0.9 * strength), angle=angle + math.pi / 2)
    return pencil.sketch()
