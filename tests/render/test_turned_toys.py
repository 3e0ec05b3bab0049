"""A toy is drawn where it is, whichever way it is turned."""

from dataclasses import replace

import numpy as np
import pytest

from game.level.kinds import KINDS
from game.render.style import Style
from tests.render.studio import drawn

ROOM = "....S.............G\n" + "#" * 19
TURNED = "mushroom", "block", "ledge", "platform", "seesaw", "beetle"
KEYS = {"block": {"width": 4}, "beetle": {"width": 1, "speed": 0}, "seesaw": {"width": 4}}


@pytest.mark.parametrize("high_contrast", [False, True])
def test_a_toy_that_is_turned_on_its_side_is_drawn_taller_than_wide(studio, high_contrast):
    studio.style = Style(high_contrast=high_contrast, reduced_motion=True)
    studio.load(drawn(ROOM))
    bare, (x, y) = studio.picture(), studio.places()
    for kind in TURNED:
        toy, shapes = KINDS[kind](11, 6, **KEYS.get(kind, {})), []
        for angle in (0, 90):
            studio.load(drawn(ROOM, things=[replace(toy, angle=angle)]))
            changed = np.abs(studio.picture() - bare).max(axis=2) > (
                0.85 if high_contrast else 0.3
            )  # the line
            changed &= studio.within(8, 3.5, 14, 8.5)
            shapes.append(x[changed].std() / y[changed].std())
        assert shapes[0] > 1 > shapes[1], kind
