import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.render.colours import WHITE
from game.render.gfx import mesh


def areas(corners):
    """Of each polygon; negative if it runs clockwise."""
    x, y = corners[..., 0], corners[..., 1]
    return (x * np.roll(y, -1, -1) - y * np.roll(x, -1, -1)).sum(axis=-1) / 2


@given(st.integers(3, 100), st.sampled_from([0.0, 0.02, 0.15]), st.floats(0.3, 3))
@example(32, 0.15, 1.0)
def test_a_fill_covers_its_outline_once(count, lumpiness, stretch):
    circle = mesh.circle(count)
    lumps = 1 + lumpiness * np.sin(5 * np.arctan2(circle[:, 1:], circle[:, :1]))
    outline = circle * lumps * (stretch, 1)
    triangles = mesh.fan(mesh.rail(outline, WHITE)).reshape(-1, 3, 8)
    assert np.abs(areas(triangles)).sum() == pytest.approx(areas(outline), rel=1e-4)
