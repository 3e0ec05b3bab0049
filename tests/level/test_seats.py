import itertools
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.grid import Grid
from game.level.ground.seats import spike_seat, spike_width
from game.level.ground.shapes import Shape
from game.level.ground.terrain import Terrain


def terrain_with(spots, *shapes):
    rows = ("".join("^" if (x, y) in spots else "." for x in range(40)) for y in range(40))
    return Terrain(Grid(tuple(rows)), shapes)


def ends_of(terrain, spot):
    (x, y), (up_x, up_y) = spike_seat(terrain, spot)
    half = spike_width(terrain, spot) / 2
    return (x - up_y * half, y + up_x * half), (x + up_y * half, y - up_x * half)


@settings(max_examples=20)
@given(st.floats(6, 16), st.floats(0, 0.8))
def test_a_row_of_spikes_drawn_by_eye_round_a_hill_has_no_gaps_and_no_heaps(radius, above):
    round_it = [math.tau * step / 12 for step in range(12)]
    hill = Shape(
        tuple((20 + radius * math.cos(a), 20 + radius * math.sin(a)) for a in round_it), True
    )
    turns, reach = [3 - step / 200 for step in range(560)], radius + above * 0.5
    path = [(int(20 + reach * math.cos(a)), int(20 + reach * math.sin(a))) for a in turns]
    row = path[:1]
    for spot, after in itertools.pairwise(dict.fromkeys(path)):  # a pen's line cuts the corners
        if math.dist(row[-1], after) > 1.5:
            row.append(spot)
    terrain = terrain_with(row, hill)
    for spot, after in itertools.pairwise(row):
        assert math.dist(ends_of(terrain, spot)[1], ends_of(terrain, after)[0]) < 0.15
        assert math.dist(spike_seat(terrain, spot).foot, (20, 20)) == pytest.approx(radius, abs=0.1)


def test_spikes_on_the_two_sides_of_a_thin_wall_are_not_a_row():
    wall = Shape(((10, 2), (10.4, 2), (20.4, 30), (20, 30)))
    both = terrain_with([(14, 16), (15, 15)], wall)
    assert spike_seat(both, (14, 16)) == spike_seat(terrain_with([(14, 16)], wall), (14, 16))
    assert spike_width(both, (15, 15)) == 1
