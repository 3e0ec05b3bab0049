"""The players' colours and marks are told apart by any eye."""

import itertools

import numpy as np
import pytest

from game.level.model import PLAYERS
from game.render.players import badge_of, draw_mark
from tests.render.studio import UNPAINTED

_TO_XYZ = np.array(((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505)))
# What each eye makes of linear red, green and blue: the model of Machado and others, in full.
EYES = {
    "usual": np.eye(3),
    "no red": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "no green": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "no blue": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
    "grey": _TO_XYZ[[1, 1, 1]],
}


def lab(colour, eye):
    seen = np.clip(np.array(EYES[eye]) @ ((np.array(colour[:3]) + 0.055) / 1.055) ** 2.4, 0, 1)
    x, y, z = np.cbrt(_TO_XYZ @ seen / _TO_XYZ.sum(axis=1))
    return np.array((116 * y - 16, 500 * (x - y), 200 * (y - z)))


@pytest.mark.parametrize("eye", EYES)
def test_the_colours_are_far_apart(eye):
    seen = [lab(badge_of(number).colour, eye) for number in PLAYERS]
    nearest = min(np.linalg.norm(a - b) for a, b in itertools.combinations(seen, 2))
    assert nearest > (11 if eye == "grey" else 30)


def test_the_marks_differ_in_outline_alone_at_their_smallest(studio):
    def outline(number):
        picture = studio.painting(lambda: draw_mark(studio.canvas, number, 40, 40, 28))
        return np.abs(picture - UNPAINTED[:3]).max(axis=-1) > 0.25

    for a, b in itertools.combinations(map(outline, PLAYERS), 2):
        assert (a ^ b).sum() > 0.15 * (a | b).sum()
