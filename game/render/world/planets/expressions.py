"""A planet's face in each mood, as a sketch on a planet of radius 1."""

import functools
import math
from enum import Enum, auto
from typing import NamedTuple

from game.render.colours import CREAM, INK, Colour, faded, mix, rgb
from game.render.ui.faces.sketch import Pencil, Sketch

_BLUSH, _TONGUE = rgb("f29a80"), rgb("d9786b")
_LINE = 0.036
_SIDES = -1, 1
_MOUTH = -0.17j


class Mood(Enum):
    ASLEEP = auto()
    DROWSY = auto()
    BLINKING = auto()
    WATCHING = auto()
    AGAPE = auto()  # at a jelly that flies by
    TICKLED = auto()  # by one that runs on it
    WINCING = auto()
    PUFFING = auto()
    PINCHED = auto()
    GLARING = auto()
    FUMING = auto()


class Character(NamedTuple):
    """What sets one planet's face apart from the next."""

    eye: float = 0.125  # its radius
    apart: float = 0.23  # from the middle to an eye; with 0 there is only one
    has: str = ""

    @property
    def eyes(self) -> list[tuple[int, complex]]:
        """Each one's side and place."""
        return [(side, side * self.apart + 0.1j) for side in (_SIDES if self.apart else (1,))]


PLAIN = Character()
CHARACTERS = (
    Character(0.135, 0.24, "lashes"),
    Character(0.1, 0.2, "moustache"),
    Character(0.11, 0.22, "spectacles"),
    Character(0.115, 0.28, "freckles"),
    Character(0.14, 0.17, "teeth"),
    Character(0.1, 0.24, "eyebrows"),
    Character(0.19, 0.0),
)


@functools.cache
def expression(character: Character, mood: Mood, flesh: Colour) -> Sketch:
    face = _Face(character, mood, flesh)
    face.cheeks()
    for side, at in character.eyes:
        face.eye(side, at)
        face.brow(side, at)
    face.mouth()
    face.extras()
    return face.sketch()


@functools.cache
def snore(flesh: Colour) -> Sketch:
    pencil = Pencil()
    pencil.line([-1 + 1j, 1 + 1j, -1 - 1j, 1 - 1j], 0.55, mix(flesh, CREAM, 0.75))
    return pencil.sketch()


class _Face(Pencil):
    def __init__(self, character: Character, mood: Mood, flesh: Colour) -> None:
        super().__init__()
        self._who, self._mood, self._flesh = character, mood, flesh
        # Neither is pure, so that the jelly's eyes are the brightest and hazards the darkest.
        self._ink, self._white = mix(flesh, INK, 0.85), mix(flesh, CREAM, 0.8)

    def cheeks(self) -> None:
        for side in _SIDES:
            if self._mood is Mood.PUFFING:
                at = side * 0.33 - 0.19j
                self.oval(at - 0.02j, 0.45, 0.42, mix(self._flesh, INK, 0.4))
                self.oval(at, 0.44, 0.4, mix(self._flesh, _BLUSH, 0.75))
                self.oval(at - 0.08 + 0.09j, 0.11, 0.06, self._white, angle=0.6)
            elif self._mood is Mood.PINCHED:
                hollow = [side * (0.24 + 0.1 * t * t) + (0.13 * t - 0.2) * 1j for t in _steps(4)]
                self.line(hollow, _LINE * 0.8, self._ink)
            else:
                self.oval(side * 0.38 - 0.1j, 0.19, 0.11, faded(_BLUSH, 0.55))

    def eye(self, side: int, at: complex) -> None:
        mood, size = self._mood, self._who.eye
        if mood in (Mood.ASLEEP, Mood.BLINKING):
            self._arc(at, size, size * 0.55)
        elif mood in (Mood.WINCING, Mood.PINCHED):
            tips = [side * 0.8 + 0.65j, -side * 0.7, side * 0.8 - 0.55j]
            self.line([at + tip * size for tip in tips], _LINE * 1.2, self._ink)
        else:
            self._open_eye(side, at, size)
        if self._who.has == "lashes" and mood not in (Mood.WINCING, Mood.PINCHED):
            is_shut = mood in (Mood.ASLEEP, Mood.BLINKING)
            for way in (0.85 - 0.25j, 0.4 - 0.5j) if is_shut else (0.92 + 0.55j, 0.6 + 0.98j):
                lash = complex(side * way.real, way.imag) * size
                self.line([at + lash, at + lash + 0.05 * lash / abs(lash)], 0.024, self._ink)

    def _open_eye(self, side: int, at: complex, size: float) -> None:
        mood = self._mood
        is_wide, is_cross = mood in (Mood.AGAPE, Mood.PUFFING), mood in (Mood.GLARING, Mood.FUMING)
        tall = size * (2.6 if is_wide else 1.1 if mood is Mood.DROWSY else 1.7 if is_cross else 2.3)
        pupil = min(tall * 0.85, size * (0.8 if is_wide or is_cross else 1.15))
        self.oval(at, size * 2 + 0.03, tall + 0.03, self._ink)
        self.oval(at, size * 2, tall, self._white)
        roving = (min(size * 2, tall) - pupil) / 2
        self.oval(at, pupil, pupil, self._ink, roving=roving)
        self.oval(at + pupil * (-0.17 + 0.2j), pupil / 3, pupil / 3, self._white, roving=roving)
        if mood is Mood.DROWSY:
            self._arc(at + size * 0.25j, size * 1.05, -size * 0.2, _LINE * 1.5)
        elif is_cross:
            ends = -side * 1.2 + 0.35j, side * 1.2 + (1.5j if mood is Mood.FUMING else 1.15j)
            self.line([at + end * size for end in ends], 0.085, self._ink)

    def brow(self, side: int, eye: complex) -> None:
        mood, size = self._mood, self._who.eye
        lift = 0.07 * (mood in (Mood.AGAPE, Mood.PUFFING, Mood.TICKLED))
        slant = 0.035 * side * (mood in (Mood.WINCING, Mood.PINCHED))
        at = eye + (size * 1.15 + 0.075 + lift) * 1j
        if self._who.has == "eyebrows":
            for step in (-1, 0, 1):
                tuft = at + step * complex(0.07, -0.015 * side - slant)
                self.oval(tuft, 0.13, 0.1 - 0.015 * step * side, self._white)
        elif lift or slant:
            self.line(
                [at - 0.07 + slant * 1j, at + 0.012j, at + 0.07 - slant * 1j], 0.028, self._ink
            )

    def mouth(self) -> None:
        match self._mood:
            case Mood.ASLEEP:
                self.oval(_MOUTH - 0.04j, 0.08, 0.09, self._ink)
            case Mood.PUFFING | Mood.PINCHED:
                self.oval(_MOUTH - 0.03j, 0.11, 0.13, self._ink)
                self.oval(_MOUTH - 0.03j, 0.045, 0.06, _TONGUE)
            case Mood.AGAPE:
                self.oval(_MOUTH - 0.08j, 0.17, 0.22, self._ink)
                self.oval(_MOUTH - 0.135j, 0.11, 0.07, _TONGUE)
            case Mood.TICKLED:
                rim = [_MOUTH + 0.16 * t - 0.17j * math.sqrt(1 - t**4) for t in _steps(8)]
                self.line([*rim, rim[0]], _LINE, self._ink)
                self.line([_MOUTH - 0.07 - 0.08j, _MOUTH + 0.07 - 0.08j], 0.19, self._ink)
                self.line([_MOUTH - 0.13 - 0.02j, _MOUTH + 0.13 - 0.02j], 0.06, self._ink)
                self.oval(_MOUTH - 0.12j, 0.17, 0.085, _TONGUE)
            case Mood.WINCING | Mood.FUMING:
                self._gritted_teeth()
            case Mood.GLARING:
                self._arc(_MOUTH - 0.13j, 0.19, -0.09, _LINE * 1.4)
            case _:
                self._smile()

    def _smile(self) -> None:
        if self._who.has == "teeth":
            for x in (-0.034, 0.034):
                self.line([_MOUTH + x - 0.1j, _MOUTH + x - 0.135j], 0.06, self._white)
        self._arc(_MOUTH, 0.1 if self._mood is Mood.DROWSY else 0.16, 0.08)

    def _gritted_teeth(self) -> None:
        at = _MOUTH - 0.07j
        for width, colour in ((0.17, self._ink), (0.115, self._white)):
            self.line([at - 0.14, at + 0.14], width, colour)
        for x in (-0.1, 0, 0.1):
            self.line([at + x - 0.06j, at + x + 0.06j], 0.018, self._ink)

    def extras(self) -> None:
        who = self._who
        for side, eye in who.eyes:
            if who.has == "moustache":
                self.oval(side * 0.125 - 0.125j, 0.28, 0.115, self._white, angle=-side * 0.25)
                self.oval(side * 0.265 - 0.13j, 0.11, 0.05, self._white, angle=side * 0.8)
            elif who.has == "spectacles":
                self.oval(eye, 0.39, 0.39, self._ink, outline=0.028)
                self.line([0.13j, side * 0.035 + 0.12j], 0.028, self._ink)
            elif who.has == "freckles":
                for x, y in ((0.33, -0.08), (0.43, -0.085), (0.38, -0.135)):
                    self.oval(complex(side * x, y), 0.028, 0.028, self._ink)

    def _arc(self, at: complex, reach: float, dip: float, width: float = _LINE) -> None:
        self.line([at + reach * t - dip * (1 - t * t) * 1j for t in _steps(6)], width, self._ink)


def _steps(count: int) -> list[float]:
    """From -1 to 1."""
    return [2 * step / count - 1 for step in range(count + 1)]
