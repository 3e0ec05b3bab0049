"""How a hat rides a jelly: it rocks, hops, is squashed by a roof, and slides out of harm's way."""

import cmath
import math
from dataclasses import dataclass

from game.render.colours import INK, WHITE
from game.render.ui.faces.hats import dangle_of, hat_sketch
from game.render.ui.faces.sketch import Oval, Page
from game.render.world.effects.bursts import BUBBLE_RADIUS
from game.render.world.frame import Frame
from game.render.world.jellies.skin import Flesh
from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK

_GROWTH = 0.75  # the power of its wearer's scale; a giant's hat is a little too small for it
_ASKEW = 1.75  # radians from whatever the jelly is stuck to, that the hat keeps
_CLEARANCE = 0.03  # tiles; more at the side of the body, where the eyes are nearer
_FLATTEST = 0.35  # share of its height
_EASING = 0.22  # share of the way that it settles in each tick


@dataclass
class _Spring:
    stiffness: float  # /s^2
    damping: float  # /s
    most: float
    value: float = 0.0
    speed: float = 0.0

    def advance(self, rest: float, kick: float) -> None:
        pull = (rest - self.value) * self.stiffness - self.speed * self.damping
        self.speed += kick + pull * TICK
        self.value += self.speed * TICK
        if abs(self.value) > self.most:
            self.value, self.speed = math.copysign(self.most, self.value), 0.0

    def at(self, blend: float) -> float:
        return self.value + self.speed * TICK * (blend - 1)


class Hat:
    """It is kept moving with or without one to draw, so that one can be put on at any moment."""

    def __init__(self, jelly: Jelly) -> None:
        self._jelly = jelly
        self._tilt = _Spring(150.0, 8.0, 0.6)  # radians
        self._hop = _Spring(210.0, 9.0, 0.45)  # tiles; when negative, it is squashed instead
        self._slide = _Spring(170.0, 22.0, math.pi)  # radians round the body, from its top
        self._room = 1.0  # share of its height
        self._perch = float(jelly.bubble is not None)  # 1 is on top of the bubble
        self._shown = 1.0  # share of its size; it is tucked away inside a creature

    def advance(self, jolt: complex, is_in_bubble: bool) -> None:
        """`jolt` is the body's change of velocity."""
        jelly = self._jelly
        right = complex(*jelly.right)
        velocity, jolt = complex(*jelly.velocity) / right, jolt / right
        is_airborne = jelly.alive and not (jelly.support or jelly.grip or jelly.afloat)
        self._tilt.advance(0.02 * velocity.real, 0.55 * jolt.real)
        self._hop.advance(0.022 * max(0.0, -velocity.imag) * is_airborne, -0.2 * jolt.imag)
        self._slide.advance(self._clear_place(), 0.0)
        self._room += (self._headroom() - self._room) * 2 * _EASING
        self._perch += (is_in_bubble - self._perch) * _EASING
        self._shown += ((jelly.hold is None) - self._shown) * _EASING

    def add_to(self, page: Page, frame: Frame, flesh: Flesh, lean: float, scale: float) -> None:
        if self._shown < 0.05:
            return
        blend, name, size = (
            frame.blend,
            frame.outfit_of(self._jelly.player).hat,
            scale**_GROWTH * self._shown,
        )
        vigour = 0.35 if frame.style.reduced_motion else 1.0
        tilt, hop = self._tilt.at(blend) * vigour, self._hop.at(blend) * vigour
        up = cmath.rect(1.0, lean + self._slide.at(blend) + 0.45 * tilt) * 1j
        seat, outward = flesh.edge_toward(up)
        on_bubble = flesh.bulk.centre + up * (BUBBLE_RADIUS * scale + 0.06)
        lift = max(0.0, hop) * self._room + _CLEARANCE * (1 + 2 * abs(self._slide.value))
        seat += (on_bubble - seat) * self._perch + up * lift * size
        axis = cmath.rect(size, cmath.phase(up + 0.7 * outward) + 0.4 * tilt)
        tall = self._room * (1 + min(0.0, hop))
        hat = Oval(seat, axis * -1j * tall**-0.25, axis * complex(tall, 0.35 * tilt * tall))
        dangle = dangle_of(name, complex(-2 * tilt, 2 * hop), frame.idle_time)
        page.add(hat_sketch(name, WHITE if frame.style.high_contrast else INK), hat, dangle)

    def _clear_place(self) -> float:
        """Under a ceiling it slips down behind, and stays on that side."""
        jelly = self._jelly
        if not (jelly.stuck and jelly.support):
            return 0.0
        surface = cmath.phase(-complex(*jelly.support.normal) / complex(*jelly.up))
        if abs(surface) > _ASKEW:
            return 0.0
        behind = self._slide.value if abs(self._slide.value) > 0.3 else jelly.facing
        return surface + math.copysign(_ASKEW, behind if abs(surface) < 0.5 else -surface)

    def _headroom(self) -> float:
        jelly = self._jelly
        up = jelly.up.rotated(self._slide.value)
        roofs = (each.gap for each in jelly.surfaces if jelly.alive and each.normal.dot(up) < -0.7)
        room = min(roofs, default=math.inf) / jelly.scale**_GROWTH
        return max(_FLATTEST, min(1 - 0.2 * jelly.melt, room))
