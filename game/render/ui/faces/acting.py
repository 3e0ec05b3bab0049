"""Ways for a jelly to act. Each gives its bearing at a time, in seconds, and is telling at 0."""

import cmath
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.render.ui.faces import moods
from game.render.ui.faces.moods import Eyes, Mood, Mouth

_TURN_SECONDS, _CHANGE_SECONDS = 2.7, 0.25  # for each of several acts, and between two
_CROUCH = 0.36  # the share of a hop that is spent on the ground
_WOOZY = Mood(Eyes.WIDE, Mouth.WOBBLY)
_SMUG = Mood(Eyes.HALF, Mouth.GRIN, -1)
_SULKY = Mood(Eyes.HALF, Mouth.FROWN, 1)


class Bearing(NamedTuple):
    mood: Mood = moods.CONTENT
    gaze: complex = 0j
    rise: float = 0.0  # off the ground, in radii
    stretch: float = 0.0  # above 0 it is taller and thinner, and below 0 squashed
    lean: float = 0.0  # how far its top is to the right of its foot, in radii
    is_dizzy: bool = False


Act = Callable[[float], Bearing]


def rest(time: float) -> Bearing:
    return Bearing(stretch=0.04 * math.sin(time * 3), lean=0.08 * math.sin(time * 1.5))


def leap(time: float) -> Bearing:
    rise, stretch = hop(time / 0.9)
    mood = moods.DELIGHTED if rise else moods.GLEEFUL
    return Bearing(mood, 0.4j, rise, stretch, 0.25 * rise * math.sin(time * math.pi / 0.9))


def giggle(time: float) -> Bearing:
    mood = moods.DELIGHTED if time % 2.2 < 1.4 else moods.GLEEFUL
    return Bearing(mood, stretch=0.06 * math.sin(time * 9), lean=0.1 * math.sin(time * 2.5))


def gloat(time: float) -> Bearing:
    """At someone on its left."""
    rise, stretch = hop(time / 0.6)
    mood = _SMUG if time % 2.4 < 1.5 else moods.HOLLERING
    return Bearing(mood, -1, 0.35 * rise, 0.7 * stretch, 0.35 * math.cos(time * math.pi / 0.6))


def sulk(way: float) -> Act:
    """It turns that way, slumps, and now and then heaves a sigh and steals a look back."""

    def act(time: float) -> Bearing:
        sigh = max(0.0, -math.sin(time * 1.7)) ** 3
        gaze = complex(way * (0.8 - 1.7 * sigh), -0.5 * (1 - sigh))
        return Bearing(_SULKY, gaze, stretch=-0.26 + 0.2 * sigh, lean=way * 0.3 * (1 - sigh))

    return act


def pine(way: float) -> Act:
    """It leans and looks that way, and then back at the player."""

    def act(time: float) -> Bearing:
        look = max(0.0, min(1.0, 1.2 + 2 * math.cos((time - 0.7) * math.tau / _TURN_SECONDS)))
        gaze = complex(way, -0.3) * 0.95 * look
        return Bearing(moods.FORLORN, gaze, stretch=0.1 * look - 0.06, lean=0.4 * way * look)

    return act


def reel(time: float) -> Bearing:
    gaze, sway = cmath.rect(0.9, time * 7), math.cos(time * 3.5)
    return Bearing(_WOOZY, gaze, 0.0, 0.08 * math.sin(time * 7) - 0.05, 0.5 * sway, is_dizzy=True)


def in_turn(acts: Sequence[Act]) -> Act:
    """Round and round, coming to rest between one and the next."""

    def act(time: float) -> Bearing:
        turn, into = divmod(time, _TURN_SECONDS)
        now = acts[int(turn) % len(acts)](into)
        ease = min(1.0, min(into if turn else math.inf, _TURN_SECONDS - into) / _CHANGE_SECONDS)
        return now._replace(
            gaze=now.gaze * ease,
            rise=now.rise * ease,
            stretch=now.stretch * ease,
            lean=now.lean * ease,
        )

    return act if len(acts) > 1 else acts[0]


def hop(hops: float) -> tuple[float, float]:
    """Its rise and its stretch. It is at the top at each whole number."""
    phase = (hops + (1 + _CROUCH) / 2) % 1
    if phase < _CROUCH:
        return 0.0, 0.2 - 0.52 * math.sin(phase / _CROUCH * math.pi)
    speed = 1 - 2 * (phase - _CROUCH) / (1 - _CROUCH)
    return 1 - speed**2, 0.04 + 0.16 * speed**2
