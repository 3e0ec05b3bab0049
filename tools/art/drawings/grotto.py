"""What grows and shines in the grotto, near and far, and what lies in its rock."""

import math

from tools.art.pen import Pen

_HALF, _SHADE = "#d5d9e6", "#a9b0cc"


def _prism(pen: Pen, x: float, y: float, lean: float, length: float, half: float) -> None:
    """One crystal, with a light face and a dark one."""
    cos, sin, shoulder = math.cos(lean), math.sin(lean), length - half * 1.3
    faces = {
        _SHADE: (
            (-half * 0.7, 0),
            (half * 0.7, 0),
            (half, shoulder),
            (0, length),
            (-half, shoulder),
        ),
        _HALF: ((-half * 0.7, 0), (half * 0.2, 0), (half * 0.3, shoulder), (-half, shoulder)),
        "white": ((-half, shoulder), (half * 0.3, shoulder - half * 0.3), (0, length)),
    }
    for colour, face in faces.items():
        pen.fill(
            [(x + a * cos + b * sin, y + b * cos - a * sin) for a, b in face], colour, half / 7
        )


def cluster() -> Pen:
    """Pale, to be tinted. Its crystals are stout and blunt, so that they are not taken for spikes."""
    pen = Pen(120, 200)
    for x, lean, length, half in ((46, -0.62, 62, 13), (74, 0.55, 70, 14), (59, -0.06, 96, 18)):
        _prism(pen, x, 0, lean, length, half)
    _prism(pen, 76, -4, 0.2, 34, 10)
    return pen


def halo() -> Pen:
    pen = Pen(100, 192)
    for radius, alpha in ((49, 0x48), (37, 0x90), (25, 0xE0)):
        pen.oval(50, 50, radius, f"#ffffff{alpha:02x}")
    return pen


def far_streak() -> Pen:
    pen = Pen(12, 96)
    pen.stroke([(6, 6), (6, 94)], 9, "white")
    return pen


DRAWINGS = (cluster, halo, far_streak)
