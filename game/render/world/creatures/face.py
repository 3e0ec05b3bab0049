"""The parts of a creature's face, which all show its mood in the same way."""

import cmath
import math

from game.level.creatures import Creature
from game.render.colours import CREAM, GOLD, HAZARD_TIP, INK, WHITE, Colour, rgb
from game.render.world.creatures.brush import Brush
from game.render.world.frame import Frame
from game.sim.creatures.creature import CreatureToy, Mood
from game.sim.jelly.state import Role
from game.sim.tuning import TICK

_INTEREST = 16.0  # tiles, within which its eyes follow a jelly
_BLINK_TICKS, _BLINK_EVERY = 7, 190
_FIERCE = Mood.WARNING, Mood.ACTING
_THROAT, _TONGUE = rgb("4a0f2e"), rgb("e8506e")


def seconds_in_mood(frame: Frame, toy: CreatureToy[Creature]) -> float:
    return (toy.mood_ticks + frame.blend) * TICK


def recoil(seconds: float) -> float:
    """From 1 at the moment of a jolt, through a few wobbles, to 0."""
    return math.exp(-seconds * 6) * math.cos(seconds * 26)


def gaze_of(frame: Frame, brush: Brush, interest: float = _INTEREST) -> complex:
    """The way to the nearest of the players' jellies, in the brush's axes, or 0 if none is near."""
    jellies = (j for j in frame.world.jellies if j.role is not Role.LOST and j.alive)
    places = (complex(*jelly.centre) for jelly in jellies)
    here = brush.axes.centre
    place = min(places, key=lambda each: abs(each - here), default=here)
    way, nearness = brush.local(place), (interest - abs(place - here)) / 2
    return way / max(1.0, abs(way)) * max(0.0, min(1.0, nearness))


def draw_eyes(
    frame: Frame, toy: CreatureToy[Creature], brush: Brush, skin: Colour, apart: float = 1.05
) -> None:
    """Two, of radius 1 and `apart` to each side, so give it a small brush. Its lids are `skin`."""
    gaze, mood = gaze_of(frame, brush), toy.mood
    is_blinking = is_blinking_in(frame, toy)
    for side in (-1, 1):
        eye = brush.moved(side * apart).mirrored(side)  # its x runs outward
        draw_eye(eye, mood, complex(gaze.real * side, gaze.imag), skin, frame.time, is_blinking)


def is_blinking_in(frame: Frame, toy: CreatureToy[Creature]) -> bool:
    return (frame.world.tick + round(toy.spec.x * 37)) % _BLINK_EVERY < _BLINK_TICKS


def draw_eye(
    eye: Brush, mood: Mood, gaze: complex, skin: Colour, time: float, is_blinking: bool
) -> None:
    if mood is Mood.DAZED:
        _draw_rolling_eye(eye, time * 9)
    elif mood is Mood.HOLDING:
        draw_shut_eye(eye, skin, arch=0.55)
    elif is_blinking and mood not in _FIERCE:
        draw_shut_eye(eye, skin)
    else:
        _draw_open_eye(eye, gaze, skin, mood)


def draw_shut_eye(eye: Brush, skin: Colour, arch: float = -0.4) -> None:
    """Arched upward it is smug, and downward asleep."""
    is_dark = sum(skin[:3]) < 1.2
    lash = [complex(x * 0.75, arch * (0.6 - x * x)) for x in (-1, -0.5, 0, 0.5, 1)]
    eye.line(lash, 0.4, CREAM if is_dark else INK)


def draw_mouth(brush: Brush, gape: float, smile: float = 0.3, has_fangs: bool = False) -> None:
    """From x = -1 to 1. `gape` runs from 0, a line that curves up by `smile`, to 1."""
    if gape < 0.1:
        brush.line([complex(x, smile * x * x) for x in (-1, -0.5, 0, 0.5, 1)], 0.24, INK)
    else:
        brush.oval(-0.7j * gape, 2.2, 1.9 * gape + 0.2, INK)
        brush.oval(-0.7j * gape, 1.95, 1.9 * gape - 0.05, _THROAT)
        brush.oval(-1.25j * gape, 1.1, 0.6 * gape, _TONGUE)
    for side in (-0.5, 0.5) if has_fangs else ():
        brush.oval(complex(side, -0.2), 0.38, 0.7, WHITE)


def draw_signs(frame: Frame, toy: CreatureToy[Creature], crown: Brush) -> None:
    """Over its head: rays of alarm through a warning, and stars while it is dazed."""
    if toy.mood is Mood.WARNING:
        seconds = seconds_in_mood(frame, toy)
        reach = min(1.0, seconds * 10) * (1 + 0.1 * math.sin(frame.idle_time * 22))
        for width, colour in ((0.27, CREAM), (0.15, HAZARD_TIP)):
            for turn, length in ((-0.6, 0.35), (0.0, 0.5), (0.6, 0.35)):
                way = cmath.rect(1.0, turn) * 1j
                crown.line([way * 0.75 - 0.5j, way * (0.75 + length * reach) - 0.5j], width, colour)
    elif toy.mood is Mood.DAZED:
        draw_stars(frame, crown)


def draw_stars(frame: Frame, crown: Brush) -> None:
    for star in range(3):
        turn = frame.time * 6 + star * math.tau / 3
        crown.disc(complex(0.7 * math.cos(turn), 0.25 + 0.14 * math.sin(turn)), 0.13, GOLD)


def _draw_open_eye(eye: Brush, gaze: complex, skin: Colour, mood: Mood) -> None:
    is_fierce = mood in _FIERCE
    eye.oval(0j, 2.25, 2.6, INK)
    eye.oval(0j, 2.0, 2.35, WHITE)
    pupil = gaze * 0.42 - 0.2j * (mood is not Mood.IDLE)
    if is_fierce:
        eye.disc(pupil, 0.55, HAZARD_TIP)
        eye.disc(pupil, 0.26, INK)
        eye.line([-0.9 + 0.72j, 0.75 + 1.35j], 1.0, skin)
        eye.line([-1.0 + 0.15j, 1.05 + 0.92j], 0.3, INK)
        return
    eye.disc(pupil, 0.56, INK)
    eye.disc(pupil + 0.17 + 0.22j, 0.17, WHITE)
    if mood is Mood.RESTING:
        eye.oval(0.75j, 2.3, 1.3, skin)
        eye.line([-0.95 + 0.22j, 0.95 + 0.22j], 0.26, INK)


def _draw_rolling_eye(eye: Brush, turn: float) -> None:
    eye.oval(0j, 2.25, 2.45, INK)
    eye.oval(0j, 2.0, 2.2, WHITE)
    eye.line([cmath.rect(0.1 * step, turn + step * 1.05) for step in range(8)], 0.22, INK)
