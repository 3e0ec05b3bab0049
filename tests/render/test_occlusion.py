import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from game.render.gfx.occlusion import Uncovered

SIDE = 400
_starts, _lengths = st.integers(-100, SIDE), st.integers(80, 300)
boxes = st.builds(lambda x, y, w, h: (x, y, x + w, y + h), _starts, _starts, _lengths, _lengths)


def layers(boxes):
    counts = np.zeros((SIDE, SIDE), int)
    for left, bottom, right, top in np.maximum(boxes, 0).reshape(-1, 4):
        counts[bottom:top, left:right] += 1
    return counts


@given(st.lists(boxes, min_size=1, max_size=8), boxes)
def test_what_shows_is_each_uncovered_pixel_once_unless_it_is_a_sliver(covers, box):
    uncovered = Uncovered((0, 0, SIDE, SIDE))
    for cover in covers:
        uncovered.cover(cover)
    showing = layers([box]) * (layers(covers) == 0)
    if showing.sum() > layers([box]).sum() / 8:
        assert (layers(uncovered.within(box)) == showing).all()
    elif showing.sum() < layers([box]).sum() / 8:
        assert uncovered.within(box) == []
