import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from game.level.ground.parcels import Parcel

_ALONG = np.arange(0, 1500, 0.5)
WAVE = shapely.LineString(np.stack((_ALONG, 90 * np.sin(_ALONG / 40)), axis=1)).buffer(6)
PARCEL = Parcel(WAVE)


@given(st.integers(-20, 1500), st.integers(-110, 90), st.integers(1, 200), st.integers(1, 60))
def test_a_parcel_answers_as_its_whole_region_does(x, y, width, height):
    box = x, y, x + width, y + height
    wanted = WAVE.intersection(shapely.box(*box))
    assert PARCEL.within(box).symmetric_difference(wanted).area == pytest.approx(0, abs=1e-6)
    xs, ys = np.mgrid[x : x + width + 1, y : y + height + 1 : 3].astype(float)
    assert (PARCEL.holds(xs, ys) == shapely.contains_xy(WAVE, xs, ys)).all()


def test_a_small_box_is_answered_from_a_small_part():
    for x in range(0, 1500, 37):
        part = PARCEL.near((x, -20, x + 40, 20))
        assert shapely.get_num_coordinates(part) < shapely.get_num_coordinates(WAVE) / 8
