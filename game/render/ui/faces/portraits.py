"""Sketches of one member's features in one mood, and of the little body that goes round them."""

import functools
import math

from game.render.colours import INK, WHITE, Colour, faded, kin_colour, mix, rgb
from game.render.ui.faces.features import Features, Mark, features_of
from game.render.ui.faces.moods import Eyes, Mood, Mouth
from game.render.ui.faces.sketch import Oval, Page, Pencil, Sketch

_TONGUE, _LIPS = rgb("ff7d9c"), rgb("f0306a")
_CHEEK = rgb("ffb3dd")
_EYE_WIDTH, _EYE_LEVEL = 0.49, 0.14
_MOUTH = -0.27j
_LINE = 0.075
_TURNING = 0.2  # how far the whole face moves with the gaze


def add_face(
    page: Page, member: int, mood: Mood, oval: Oval, gaze: complex = 0j, tint: Colour | None = None
) -> None:
    """It stays within the oval. `gaze` is in the oval's units, and no longer than 1."""
    page.add(
        _face(member, mood, tint or kin_colour(member)), oval.part(gaze * _TURNING, 1.0, 1.0), gaze
    )


def add_little_jelly(
    page: Page, member: int, mood: Mood, oval: Oval, gaze: complex = 0j, rim: Colour | None = None
) -> None:
    """A face on a body that fills the oval."""
    page.add(_body(member, rim or deep_colour(member)), oval)
    add_face(page, member, mood, oval.part(0j, 1.06, 1.06), gaze * 0.4)


@functools.lru_cache(maxsize=256)
def deep_colour(member: int) -> Colour:
    return mix(kin_colour(member), INK, 0.5)


@functools.lru_cache(maxsize=256)
def _body(member: int, rim: Colour) -> Sketch:
    pencil = Pencil()
    pencil.oval(0j, 2, 2, rim)
    pencil.oval(0j, 1.8, 1.8, kin_colour(member))
    return pencil.sketch()


@functools.lru_cache(maxsize=1024)
def _face(member: int, mood: Mood, tint: Colour) -> Sketch:
    pencil, features = Pencil(), features_of(member)
    for side in (-1, 1):
        _cheek(pencil, features, mood, side, tint)
    for x, size in features.eyes:
        at = complex(x, _EYE_LEVEL + 0.1 * (not x))
        _eye(pencil, features, mood.eyes, at, size * _EYE_WIDTH, tint)
        _brow(pencil, features, mood, at, size * _EYE_WIDTH)
    _mouth(pencil, features, mood.mouth)
    if Mark.MOUSTACHE in features.marks:
        for side in (-1, 1):
            pencil.oval(complex(0.2 * side, -0.17), 0.48, 0.22, INK, angle=-0.3 * side)
    return pencil.sketch()


def _cheek(pencil: Pencil, features: Features, mood: Mood, side: int, tint: Colour) -> None:
    if mood.mouth is Mouth.PUFFED:
        pencil.oval(complex(0.42 * side, -0.3), 0.62, 0.54, mix(tint, INK, 0.3))
        pencil.oval(complex(0.44 * side, -0.27), 0.58, 0.5, mix(tint, WHITE, 0.45))
        pencil.oval(complex(0.5 * side, -0.2), 0.18, 0.12, WHITE, angle=-0.5 * side)
    elif Mark.BLUSH in features.marks:
        pencil.oval(complex(0.58 * side, -0.25), 0.27, 0.16, faded(_CHEEK, 0.65))
    elif Mark.FRECKLES in features.marks:
        for x, y in ((0.48, -0.2), (0.64, -0.15), (0.58, -0.32)):
            pencil.oval(complex(x * side, y), 0.08, 0.08, mix(tint, _LIPS, 0.7))


def _eye(
    pencil: Pencil, features: Features, eyes: Eyes, at: complex, width: float, tint: Colour
) -> None:
    side, half = math.copysign(1, at.real), max(0.13, width * 0.33)
    if eyes is Eyes.SCREWED:
        outer, inner = at + half * side, at - half * side
        pencil.line([outer + 0.12j, inner, outer - 0.12j], _LINE * 1.1, INK)
    elif eyes in (Eyes.SHUT, Eyes.SMILING):
        sag = 0.09 if eyes is Eyes.SHUT else -0.15
        pencil.line(_arc(at + sag * 0.3j, half * 1.15, sag), _LINE * 1.1, INK)
    else:
        _open_eye(pencil, features, eyes, at, width, tint)
    if Mark.LASHES in features.marks:
        is_open = eyes in (Eyes.OPEN, Eyes.WIDE, Eyes.HALF)
        for root in (0.2 + 0.15j, 0.12 + 0.26j) if is_open else (half + 0j,):
            lash = complex(root.real * side, root.imag)
            pencil.line([at + lash, at + lash * 1.4], _LINE * 0.8, INK)
    if Mark.SPECTACLES in features.marks:
        pencil.oval(at, width + 0.13, width + 0.13, INK, outline=_LINE)


def _open_eye(
    pencil: Pencil, features: Features, eyes: Eyes, at: complex, width: float, tint: Colour
) -> None:
    is_wide, is_button = eyes is Eyes.WIDE, features.pupil == 1
    width = max(0.42, width * 1.15) if is_wide else width
    height = width * features.eye_height
    pupil = 0.36 if is_wide else features.pupil
    roving = width * (1 - pupil) * 0.45
    if is_wide or not is_button:
        pencil.oval(at, width, height, WHITE)
    has_lids = eyes is Eyes.HALF or (Mark.HEAVY_LIDS in features.marks and not is_wide)
    middle = at - height * 0.1j * has_lids
    pencil.oval(middle, width * pupil, height * pupil, INK, roving=roving)
    if has_lids:
        pencil.oval(at + height * 0.25j, width * 0.98, height * 0.56, mix(tint, INK, 0.22))
        edge = [at + complex(side * width / 2, height * 0.03) for side in (-0.95, 0.95)]
        pencil.line(edge, _LINE, INK)
    else:
        glint = width * pupil * 0.34
        pencil.oval(middle + glint * (-0.45 + 0.75j), glint, glint, WHITE, roving=roving)


def _brow(pencil: Pencil, features: Features, mood: Mood, eye: complex, width: float) -> None:
    is_bushy = Mark.BUSHY_BROWS in features.marks
    if not (is_bushy or mood.brows):
        return
    is_open = mood.eyes in (Eyes.OPEN, Eyes.WIDE, Eyes.HALF)
    lift = max(0.27, width * features.eye_height / 2 * is_open + 0.06 * mood.brows)
    weight = _LINE * (1.9 if is_bushy else 1.1)
    for side in (math.copysign(1, eye.real),) if eye.real else (-1, 1):
        at = complex(side * max(0.15, abs(eye.real) * 0.9), eye.imag + lift)
        inward = complex(-0.14 * side, 0.065 * mood.brows)
        pencil.line([at - inward, at + inward], weight, INK)


def _mouth(pencil: Pencil, features: Features, mouth: Mouth) -> None:
    half, marks = features.smile, features.marks
    match mouth:
        case Mouth.SMILE | Mouth.STRAINING:
            _smile(pencil, features, mouth is Mouth.STRAINING)
        case Mouth.STRAIGHT | Mouth.FROWN:
            sag = -0.11 * (mouth is Mouth.FROWN)
            _teeth(pencil, marks, _MOUTH - (0.2 * bool(sag) + sag + 0.03) * 1j)
            pencil.line(_arc(_MOUTH - 0.03j - 0.2j * bool(sag), 0.17, sag), _LINE, INK)
        case Mouth.WOBBLY:
            wave = [_MOUTH + complex(0.11 * n, -0.1 - 0.09 * (n % 2)) for n in range(-2, 3)]
            pencil.line(wave, _LINE, INK)
        case Mouth.ROUND:
            pencil.oval(_MOUTH - 0.14j, 0.2, 0.26, INK)
        case Mouth.PUFFED:
            pencil.oval(_MOUTH - 0.06j, 0.12, 0.14, INK)
        case Mouth.GRIN:
            wide, lip = 0.13 + half / 2, _MOUTH + 0.01j
            pencil.line([lip - wide + 0.02j, lip - 0.02j, lip + wide + 0.02j], 0.1, INK)
            pencil.line([lip - wide * 0.85, lip - 0.2j, lip + wide * 0.85], 0.15, INK)
            pencil.oval(lip - 0.14j, wide * 1.7, 0.34, INK)
            pencil.oval(lip - 0.21j, wide * 1.05, 0.14, _TONGUE)
            _teeth(pencil, marks, lip + 0.04j)
        case Mouth.GAPING:
            pencil.oval(_MOUTH - 0.17j, 0.5, 0.56, INK)
            pencil.oval(_MOUTH - 0.3j, 0.3, 0.22, _TONGUE)
            _teeth(pencil, marks, _MOUTH + 0.09j)


def _smile(pencil: Pencil, features: Features, is_straining: bool) -> None:
    half, marks = features.smile, features.marks
    corner, sag = _MOUTH - 0.04j, 0.03 + half * 0.35
    if is_straining or Mark.TONGUE in marks:
        pencil.oval(corner + complex(0.08, -sag - 0.08), 0.2, 0.26, _TONGUE, angle=0.4)
    _teeth(pencil, marks, corner - sag * 1j)
    if Mark.CAT_LIP in marks:
        for side in (-1, 1):
            pencil.line(_arc(_MOUTH + 0.08j + side * half / 2, half / 2, 0.1), _LINE, INK)
    elif Mark.LIPS in marks:
        pencil.oval(corner - 0.05j, 0.36, 0.24, _LIPS)
        pencil.line(_arc(corner - 0.02j, 0.14, 0.04), _LINE * 0.6, INK)
    else:
        pencil.line(_arc(corner, half, sag), _LINE * 0.9, INK)


def _teeth(pencil: Pencil, marks: tuple[Mark, ...], gum: complex) -> None:
    if Mark.BUCK_TEETH in marks:
        for x in (-0.07, 0.07):
            pencil.line([gum + x - 0.04j, gum + x - 0.13j], 0.125, WHITE)
    elif Mark.FANG in marks:
        pencil.oval(gum + 0.1 - 0.06j, 0.13, 0.22, WHITE)


def _arc(middle: complex, half_width: float, sag: float) -> list[complex]:
    """Its ends are level with `middle`."""
    return [middle + complex(x * half_width, sag * (x * x - 1)) for x in (-1, -0.55, 0, 0.55, 1)]
