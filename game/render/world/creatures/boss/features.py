"""What every look is drawn from: how the boss is acting, and the parts that show it."""

import cmath
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.render.colours import CREAM, INK, WHITE, Colour, mix, rgb
from game.render.world.creatures import face
from game.render.world.creatures.brush import Brush, Lump
from game.render.world.softs.coat import line_for
from game.sim.creatures.creature import Mood

RIM = 0.014  # half widths
SIDES = -1, 1
_THROAT, _TONGUE, _PLASTER = rgb("3a0a26"), rgb("e8506e"), rgb("f7d9a8")
_SWEAT = rgb("bfeeff")
_BROWS = {Mood.IDLE: 0.3, Mood.WARNING: 0.6, Mood.ACTING: 0.6, Mood.RESTING: -0.3}  # radians


class Act(NamedTuple):
    flesh: Colour
    lit: Callable[[Colour], Colour] = lambda colour: colour
    mood: Mood = Mood.IDLE
    facing: float = 1.0  # from -1 to 1
    gaze: complex = 0.4 + 0j
    gape: float = 0.0  # from 0 to 1
    stride: float = 0.0  # radians through its legs' cycle
    time: float = 0.0  # seconds
    is_blinking: bool = False
    phase: int = 0  # it is the worse for wear in each
    is_beaten: bool = False

    @property
    def is_fierce(self) -> bool:
        return self.mood in (Mood.WARNING, Mood.ACTING)

    def sway(self, rate: float, delay: float = 0.0) -> float:
        """From -1 to 1; faster when it is roused or flailing."""
        return math.sin(self.time * rate * (1 if self.mood is Mood.IDLE else 2.5) - delay)


def curl(
    root: complex, way: complex, bend: float, growth: float = 0.0, steps: int = 8
) -> list[complex]:
    """It sets off along `way` and is as long, and turns by `bend`, and `growth` more at its tip."""
    points, step = [root], way / steps
    for number in range(steps):
        step *= cmath.rect(1.0, (bend + 3 * growth * (number / steps) ** 2) / steps)
        points.append(points[-1] + step)
    return points


def draw_limbs(
    brush: Brush, limbs: Sequence[Sequence[complex]], widths: tuple[float, float], colour: Colour
) -> None:
    """With one rim round them all."""
    for grown, paint in (RIM, line_for(colour)), (0.0, colour):
        for points in limbs:
            brush.limb(points, widths, paint, grown)


def draw_lumps(brush: Brush, lumps: Sequence[Lump], colour: Colour) -> None:
    brush.lumps(lumps, line_for(colour), RIM)
    brush.lumps(lumps, colour)


def draw_eyes(brush: Brush, act: Act, lids: Colour, apart: float, brows: Colour = INK) -> None:
    """Of radius 1, so give it a small brush."""
    for side in SIDES:
        eye = brush.moved(side * apart).mirrored(side)
        if act.is_beaten:
            eye.oval(0j, 2.25, 2.45, INK)
            eye.oval(0j, 2.0, 2.2, WHITE)
            for slope in SIDES:
                eye.line([-0.5 - 0.5j * slope, 0.5 + 0.5j * slope], 0.3, INK)
        else:
            gaze = complex(act.gaze.real * side, act.gaze.imag)
            face.draw_eye(eye, act.mood, gaze, lids, act.time, act.is_blinking)
        if not act.is_fierce:  # whose lids scowl enough
            slant = cmath.rect(0.95, _BROWS.get(act.mood, -0.4))
            eye.line([1.45j - slant, 1.45j + slant], 0.42, brows)


def draw_maw(
    brush: Brush, act: Act, teeth: int = 0, depth: float = 1.0, lips: Colour = INK
) -> None:
    """From x = -1 to 1, with `teeth` in each jaw. Shut, it smirks, or droops if it has been hit."""
    if act.gape < 0.12:
        bend = -0.22 if act.mood in (Mood.DAZED, Mood.RESTING) else 0.2
        lip = [complex(x / 4, bend * (x / 4) ** 2) for x in range(-4, 5)]
        if act.is_beaten or act.mood is Mood.RESTING:
            loll = 0.25 - 0.03j * act.sway(4)
            draw_limbs(brush, [[loll - 0.12j, loll + 0.05 - 0.38j]], (0.36, 0.36), _TONGUE)
        for number in range(teeth):
            x = 0.8 * (2 * (number + 0.5) / teeth - 1)
            _draw_tooth(brush, complex(x, bend * x * x), 1j if number % 2 else -1j, 1.4 / teeth)
        brush.line(lip, 0.09, lips)
        return
    height = 0.15 + 1.2 * act.gape * depth
    middle = -0.32j * height
    brush.oval(middle, 2.14, height + 0.14, lips)
    brush.oval(middle, 2.0, height, _THROAT)
    brush.oval(middle - 0.3j * height, 1.05, height * 0.38, _TONGUE)
    for number in range(teeth):
        x = 0.8 * (2 * (number + 0.5) / teeth - 1)
        for jaw in SIDES:
            gum = middle + complex(x, jaw * height / 2 * math.sqrt(1 - x * x))
            _draw_tooth(brush, gum, -1j * jaw * min(1.0, height * 1.3), 1.4 / teeth)


def draw_wear(brush: Brush, act: Act) -> None:
    """A plaster for each phase that it has lost, and then sweat."""
    for place, turn in ((-0.42 + 0.2j, 0.6), (-0.62 - 0.14j, -0.3))[: act.phase]:
        cross = brush.moved(complex(place.real * act.facing, place.imag), turn)
        draw_limbs(cross, [[-0.1, 0.1], [-0.1j, 0.1j]], (0.07, 0.07), act.lit(_PLASTER))
    if act.phase > 1 or act.mood is Mood.RESTING:
        for number in range(2):
            fall = (act.time * 0.9 + number / 2) % 1
            place = complex(
                act.facing * (0.1 + 0.75 * number) - 0.25 * act.facing, 0.36 - 0.2 * fall
            )
            brush.oval(place, 0.05 * (1 - fall * fall), 0.09 * (1 - fall * fall), _SWEAT)


def paler(colour: Colour, share: float) -> Colour:
    return mix(colour, CREAM, share)


def darker(colour: Colour, share: float) -> Colour:
    return mix(colour, INK, share)


def _draw_tooth(brush: Brush, gum: complex, way: complex, width: float) -> None:
    points = [gum + way * width * share for share in (0.15, 0.45, 0.72, 0.95)]
    brush.limb(points, (width * 0.62, width * 0.2), INK, 0.02)
    brush.limb(points, (width * 0.62, width * 0.2), WHITE)
