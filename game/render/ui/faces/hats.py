"""The hats. Each is in tiles from the top of a size 1's head, and is given its outline later."""

import cmath
import functools
import math
from collections.abc import Callable

import numpy as np

from game.render.colours import CREAM, GOLD, INK, WHITE, Colour, faded, rgb
from game.render.ui.faces.sketch import Pencil, Sketch, outlined

_OUTLINE = 0.045
_RED, _ORANGE, _AMBER = rgb("f5476b"), rgb("ff9a2e"), rgb("e8a317")
_GREEN, _LEAF, _TEAL = rgb("3fb04b"), rgb("94e04f"), rgb("1fc9bd")
_SKY, _BLUE, _VIOLET = rgb("6fd3ff"), rgb("3d6bf0"), rgb("7a52e8")
_STRAW, _PINK, _STEEL = rgb("ffdf8f"), rgb("ffa8d4"), rgb("b4c4dc")


def _block(pencil: Pencil, foot: complex, top: complex, widths: complex, colour: Colour) -> None:
    """A cone or a drum. The parts of `widths` are those at its foot and at its top."""
    count = math.ceil(max(widths.real, widths.imag) / 0.09)
    for share in np.linspace(-0.5, 0.5, count + 1):
        pencil.line([foot + widths.real * share, top + widths.imag * share], 0.13, colour)


def _dome(pencil: Pencil, foot: complex, width: float, height: float, colour: Colour) -> None:
    """The upper half of an oval: its arch, and the rows that fill that."""
    arch = [cmath.rect(1.0, turn) for turn in np.linspace(0, math.pi, 13)]
    points = [foot + complex(at.real * (width / 2 - 0.1), at.imag * (height - 0.1)) for at in arch]
    pencil.line(points, 0.2, colour)
    for left, right in zip(points[:5], points[::-1], strict=False):
        pencil.line([left, right], 0.2, colour)


def _band(pencil: Pencil, at: complex, width: float, girth: float, colour: Colour) -> None:
    """It sags a little, as if it went round."""
    pencil.line(
        [at + complex(x * width / 2, 0.04 * x * x) for x in (-1, -0.4, 0.4, 1)], girth, colour
    )


def _sprout(pencil: Pencil) -> None:
    pencil.line([0j, 0.03 + 0.25j, 0.45j], 0.11, _GREEN)
    for at, length, angle in ((-0.28 + 0.56j, 0.6, -0.45), (0.33 + 0.66j, 0.74, 0.6)):
        pencil.oval(at, length, length * 0.55, _LEAF, angle=angle, roving=0.06)
    pencil.line([-0.3 + 0.57j, 0.43j, 0.36 + 0.68j], 0.045, _GREEN)


def _party(pencil: Pencil) -> None:
    _block(pencil, 0.02j, 0.95j, 0.68 + 0j, _TEAL)
    for left, right in ((-0.3 + 0.17j, 0.23 + 0.33j), (-0.16 + 0.52j, 0.12 + 0.62j)):
        pencil.line([left, right], 0.13, GOLD)
    for x in (-0.34, -0.17, 0.0, 0.17, 0.34):
        pencil.oval(complex(x, 0.25 * x * x - 0.05), 0.22, 0.2, CREAM)
    pencil.oval(1.05j, 0.3, 0.3, GOLD, roving=0.1)


def _bobble(pencil: Pencil) -> None:
    pencil.oval(0.72j, 0.42, 0.42, CREAM, roving=0.16)
    _dome(pencil, 0.04j, 1.16, 0.56, _BLUE)
    pencil.line([complex(0.13 * n, 0.24 + 0.09 * (n % 2)) for n in range(-3, 4)], 0.06, _SKY)
    _band(pencil, -0.04j, 1.04, 0.26, CREAM)
    for x in (-0.42, -0.21, 0.0, 0.21, 0.42):
        pencil.line([x - 0.08j, x + 0.03j], 0.04, _STEEL)


def _toadstool(pencil: Pencil) -> None:
    pencil.oval(-0.02j, 1.4, 0.28, _STRAW)
    _dome(pencil, 0.12j, 1.66, 0.66, _RED)
    for at, size in (
        (-0.45 + 0.3j, 0.26),
        (0.02 + 0.54j, 0.3),
        (0.5 + 0.3j, 0.22),
        (0.1 + 0.2j, 0.15),
    ):
        pencil.oval(at, size, size * 0.8, CREAM)


def _boater(pencil: Pencil) -> None:
    pencil.oval(0j, 1.8, 0.26, _STRAW)
    _block(pencil, 0.1j, 0.42j, 0.78 + 0.72j, _STRAW)
    pencil.line([-0.38 + 0.15j, 0.38 + 0.15j], 0.17, _BLUE)
    for petal in range(6):
        pencil.oval(0.34 + 0.26j + cmath.rect(0.15, petal * math.tau / 6), 0.17, 0.17, WHITE)
    pencil.oval(0.34 + 0.26j, 0.17, 0.17, _ORANGE)


def _bunny(pencil: Pencil) -> None:
    for side in (-1, 1):
        at, angle = complex(0.33 * side, 0.5), math.pi / 2 - 0.22 * side
        pencil.oval(at, 1.15, 0.4, CREAM, angle=angle, roving=0.05)
        pencil.oval(at + 0.02j, 0.78, 0.19, _PINK, angle=angle, roving=0.07)
    pencil.line([-0.52 - 0.1j, -0.22 + 0.02j, 0.22 + 0.02j, 0.52 - 0.1j], 0.15, _TEAL)


def _propeller(pencil: Pencil) -> None:
    pencil.line([0.4j, 0.72j], 0.07, _STEEL)
    _dome(pencil, 0j, 1.1, 0.5, _BLUE)
    _block(pencil, 0j, 0.42j, 0.34 + 0.06j, GOLD)
    _band(pencil, -0.07j, 1.06, 0.14, _RED)
    for side, colour in ((-1, _LEAF), (1, _ORANGE)):
        pencil.oval(0.74j, 0.5, 0.16, colour, roving=0.3 * side)
    pencil.oval(0.76j, 0.15, 0.15, CREAM)


def _viking(pencil: Pencil) -> None:
    for side in (-1, 1):
        horn = [
            complex(x * side, y) for x, y in ((0.5, 0.16), (0.73, 0.27), (0.84, 0.5), (0.8, 0.74))
        ]
        for index, girth in enumerate((0.28, 0.2, 0.11)):
            pencil.line(horn[index : index + 2], girth, CREAM)
    _dome(pencil, 0.02j, 1.1, 0.54, _STEEL)
    pencil.oval(-0.25 + 0.34j, 0.24, 0.1, faded(WHITE, 0.8), angle=0.7)
    pencil.line([0j, 0.5j], 0.15, _AMBER)
    _band(pencil, -0.05j, 1.04, 0.2, _AMBER)
    for x in (-0.44, -0.22, 0.0, 0.22, 0.44):
        pencil.oval(x - 0.035j, 0.08, 0.08, CREAM)


def _wizard(pencil: Pencil) -> None:
    pencil.oval(0j, 1.7, 0.28, _VIOLET)
    _block(pencil, 0.08j, -0.04 + 0.88j, 0.76 + 0.12j, _VIOLET)
    pencil.line([-0.05 + 0.88j, -0.2 + 1.04j], 0.22, _VIOLET)
    pencil.line([-0.2 + 1.06j, -0.46 + 0.98j], 0.14, _VIOLET)
    pencil.line([-0.37 + 0.16j, 0.37 + 0.16j], 0.13, GOLD)
    pencil.oval(0.5j, 0.3, 0.3, CREAM)
    pencil.oval(0.07 + 0.54j, 0.24, 0.24, _VIOLET)  # which leaves a new moon
    pencil.oval(-0.54 + 0.88j, 0.2, 0.2, GOLD, roving=0.08)


def _crown(pencil: Pencil) -> None:
    pencil.oval(0.26j, 0.86, 0.5, _RED)
    for foot, tip in ((-0.27, -0.55 + 0.55j), (0.27, 0.55 + 0.55j), (0.0, 0.7j)):
        _block(pencil, foot + 0.06j, tip, 0.3 + 0j, GOLD)
        pencil.oval(tip + 0.04j, 0.2, 0.2, CREAM)
    _band(pencil, -0.02j, 0.86, 0.2, _AMBER)
    pencil.oval(0.24j, 0.17, 0.24, _TEAL)


HATS: dict[str, Callable[[Pencil], None]] = {
    "sprout": _sprout,
    "party": _party,
    "bobble": _bobble,
    "toadstool": _toadstool,
    "boater": _boater,
    "bunny": _bunny,
    "propeller": _propeller,
    "viking": _viking,
    "wizard": _wizard,
    "crown": _crown,
}


@functools.cache
def hat_sketch(name: str, rim: Colour = INK) -> Sketch:
    pencil = Pencil()
    HATS[name](pencil)
    return outlined(pencil.sketch(), _OUTLINE, rim)


def dangle_of(name: str, swing: complex = 0j, seconds: float = 0.0) -> complex:
    """The gaze to draw it with, which moves its loose parts: they swing, but a propeller turns."""
    return complex(math.cos(seconds * 16)) if name == "propeller" else swing
