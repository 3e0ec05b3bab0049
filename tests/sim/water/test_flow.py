"""Where running water goes."""

import itertools
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.level.basins import WaterLimitError
from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.limits import MAX_WATER_COLUMNS
from game.level.machines import Drain, Gate, Spout
from game.level.model import Level
from game.level.things import Block
from game.level.waterways.layout import waterways_of
from game.sim.water.flow import falls
from tests.bowls import bowl, level_with
from tests.sim.water.streams import (
    level_at,
    random_cave,
    run,
    settle,
    stream_from,
    stream_of,
    volume_in,
    worst_step,
)

DAM = "\n".join(["~" * 10 + "." * 50] * 8 + ["#" * 60])
TOWER = "\n".join(["...#~~~~~#..."] * 8 + ["...###.###..."] + ["." * 13] * 8 + ["#" * 13])
SHELF = "\n".join(["~" * 12 + "." * 12] * 2 + ["#" * 12 + "." * 12] * 8 + ["#" * 24])
TANKS = "\n".join(["~" * 8 + "." * 9] * 6 + ["#" * 17])


def front_of(stream):
    return stream.flow.network.x[stream.flow.volume > 0.1].max() + 1


def test_a_broken_dam_runs_as_a_wave_with_a_steep_front_and_ends_level():
    stream = run(stream_from(DAM), 1)
    before = front_of(stream)
    assert 18 < before < 32
    assert level_at(stream, before - 4, 2) > 2
    assert 6 < front_of(run(stream, 1)) - before < 16
    settle(stream, 40)
    for x in 0, 30, 59:
        assert level_at(stream, x, 2) == pytest.approx(1 + 80 / 60, abs=0.01)


def test_water_levels_out_through_a_flooded_passage_and_hides_none_there():
    rows = ["~~~##########..."] * 10 + ["~~~##########~~~"] * 2 + ["~" * 16, "#" * 16]
    stream = stream_from("\n".join(rows))
    settle(stream, 40)
    assert level_at(stream, 1, 5) == pytest.approx(9, abs=0.01)
    assert level_at(stream, 14, 5) == pytest.approx(9, abs=0.01)


def test_a_deep_pool_under_a_roof_begins_at_rest():
    rows = ["~~~#########"] * 20 + ["~" * 12] * 4 + ["#" * 12]
    stream = stream_from("\n".join(rows))
    assert settle(stream) == 1
    assert level_at(stream, 1, 5) == pytest.approx(25, abs=1e-6)


def test_a_fall_takes_time_and_lands_away_from_its_cliff():
    stream = run(stream_from(SHELF), 0.4)
    assert volume_in(stream, 12, 0, 24, 5) == 0
    assert run(stream, 0.6).falls.parcels[falls.X].max() > 14
    assert volume_in(stream, 12, 0, 24, 5) > 1
    assert stream.volume == pytest.approx(24)


def test_a_shelf_is_left_dry():
    stream = run(stream_from(SHELF), 30)
    assert [level_at(stream, x, 9.5) for x in range(12)] == [None] * 12


def test_a_little_water_on_a_wide_floor_is_a_puddle_and_no_film():
    stream = stream_from("\n".join(["." * 40 + "~" + "." * 40, "#" * 81]))
    settle(stream)
    depths = stream.flow.volume[stream.flow.volume > stream.flow.tuning.dry]
    assert np.median(depths) > 0.05
    assert depths.sum() > 0.95


def test_a_basin_fills_before_it_spills():
    picture = "......#......\n" * 3 + "#" * 13
    stream = run(stream_from(picture, things=(Spout(2, 6, rate=3),)), 5)
    assert volume_in(stream, 7, 0, 13, 4) == 0
    assert level_at(run(stream, 4), 2, 2) == pytest.approx(4.7, abs=0.5)
    assert volume_in(stream, 7, 0, 13, 4) > 2
    assert stream.volume == pytest.approx(27)


def test_water_stands_over_the_hole_that_it_drains_by_and_runs_slower_as_it_sinks():
    stream = run(stream_from(TOWER), 1)
    assert level_at(stream, 6, 12) == pytest.approx(level_at(stream, 4, 12), abs=0.4)
    held = [volume_in(run(stream, 1), 4, 10, 9, 20) for _ in range(3)]
    assert held[0] - held[1] > held[1] - held[2] > 2


def test_water_that_is_drawn_in_the_air_falls_from_there():
    stream = run(stream_from("..~~~..\n" * 3 + ".......\n" * 12 + "#######"), 0.3)
    assert volume_in(stream, 0, 0, 7, 5) == 0
    settle(stream)
    assert level_at(stream, 0, 2) == pytest.approx(1 + 9 / 7, abs=0.01)


def test_water_leaves_by_the_bottom_of_the_map():
    stream = stream_from("~~~~..\n~~~~..\n####..")
    settle(stream)
    assert stream.volume < 0.01


def test_water_that_is_drawn_in_the_last_row_has_a_floor():
    stream = stream_from("~~~#..\n~~~###")
    settle(stream)
    assert stream.volume == pytest.approx(6)


@pytest.mark.parametrize("drains", [1, 2])
def test_taps_pass_their_rates_while_they_are_on(drains):
    spout, drain = Spout(2, 9, rate=3, when=("a",)), Drain(10, 1, rate=2, when=("b",))
    stream = run(stream_from(TANKS, things=(spout, *[drain] * drains)), 2)
    assert stream.volume == pytest.approx(48)
    stream.taps.set_running(spout, True)
    assert run(stream, 2).volume == pytest.approx(54)
    stream.taps.set_running(spout, False)
    settle(stream)
    stream.taps.set_running(drain, True)
    assert run(stream, 3).volume == pytest.approx(54 - 6 * drains, abs=1e-3)
    assert stream.taps.rate_of(drain) == pytest.approx(2, abs=1e-3)
    settle(stream)
    assert stream.flow.volume.min() >= 0
    assert stream.volume < 0.01


def test_a_drain_up_a_wall_keeps_the_level_there():
    stream = stream_from(TANKS.replace(".", "~"), things=(Drain(0.5, 4, rate=20),))
    settle(stream)
    assert level_at(stream, 12, 2) == pytest.approx(4, abs=0.25)


@pytest.mark.parametrize("x", [3.7, 4, 9, 9.3])
def test_a_tap_on_the_face_of_a_wall_or_just_in_it_opens_that_way(x):
    picture = "...#.....#...\n" * 4 + "...#~~~~~#...\n" * 2 + "#" * 13
    for tap, held in (Spout(x, 2, rate=2), 14), (Drain(x, 1, rate=2), 6):
        stream = run(stream_from(picture, things=(tap,)), 2)
        assert volume_in(stream, 4, 0, 9, 5) == pytest.approx(held, abs=0.1)


@pytest.mark.parametrize(("vy", "is_under"), [(0, True), (6, False)])
def test_a_spout_in_a_slab_pours_from_the_side_that_it_faces(vy, is_under):
    stream = run(stream_from("###\n...\n...\n###", things=(Spout(1.5, 3.5, 1, vy=vy),)), 2)
    assert (volume_in(stream, 0, 0, 3, 3) > 0) == is_under


@pytest.mark.parametrize("rate", [20, 50, 200])
def test_a_big_spout_keeps_its_rate_over_a_low_map_and_raises_no_spike(rate):
    stream = stream_from("G" + "." * 59 + "\n" + "#" * 60, things=(Spout(30, 12, rate),))
    run(stream, 1)
    for _ in range(20):
        assert np.abs(np.diff(run(stream, 0.1).flow.head)).max() < 1 + rate / 50
    assert stream.volume == pytest.approx(rate * 3)


def test_a_big_fall_is_not_spread_through_a_gate():
    stream = run(stream_from("#" * 12, things=(Spout(4.5, 9, 40), Gate(5.5, 11, 1, 20))), 1)
    assert volume_in(stream, 0, 0, 5, 30) > 10
    assert volume_in(stream, 5, 0, 12, 30) == 0


def test_a_spout_stops_well_over_the_map():
    stream = stream_from("G.\n##", things=(Spout(1, 3, 20),))
    settle(stream)
    assert level_at(stream, 1, 5) == pytest.approx(3 + stream.flow.tuning.spout_head, abs=1)


def test_a_jet_stays_in_a_map_that_has_no_pipes():
    stream = stream_from("#\n.\n.\n#", things=(Spout(0.5, 2, 1, vx=9, vy=9),))
    assert not len(stream.flow.speed)
    assert run(stream, 1).volume == pytest.approx(1)
    assert volume_in(stream, 0, 0, 1, 3) > 0.5


def test_the_void_under_the_ground_has_no_columns_unless_water_can_get_there():
    assert len(stream_from(TANKS).flow.network) == 17
    shelf = Shape(((0, -3), (4, -3), (4, -2), (0, -2)))
    stream = stream_from("~~~...\n##.###", shapes=(shelf,))
    settle(stream)
    assert stream.volume < 0.01


def test_water_inside_a_barrier_has_no_surface():
    stream = stream_from(TANKS.replace(".", "~"), things=(Gate(8, 5, 2, 8), Block(3, 2)))
    assert [(line[0, 0] // 1, line[-1, 0] // 1) for line in stream.stretches()] == [(0, 6), (9, 16)]


def test_a_spout_in_a_sealed_room_stops_when_that_is_full():
    stream = stream_from("######\n#....#\n#....#\n######", things=(Spout(2, 2.5, rate=10),))
    settle(stream)
    assert stream.volume == pytest.approx(8.5, abs=0.5)


@pytest.mark.parametrize("rate", [4, 30])
def test_a_spout_in_a_flooded_passage_keeps_its_rate_until_a_gate_shuts_it_in(rate):
    rows = ["~" * 14 + "#" * 6] * 3 + ["~" * 20] * 3 + ["#" * 20]
    gate = Gate(14.5, 2.5, 1, 3)
    stream = stream_from("\n".join(rows), things=(Spout(18, 2, rate), gate))
    assert run(stream, 1).volume == pytest.approx(102)
    stream.flow.set_open(gate, 1.0)
    assert run(stream, 3).volume == pytest.approx(102 + 3 * rate, rel=0.01)
    stream.flow.set_open(gate, 0.0)
    held = run(stream, 1).volume
    assert run(stream, 1).volume == pytest.approx(held)


def test_a_passage_that_loses_its_pressure_makes_no_wild_current():
    rows = ["~~" + "#" * 10 + "." * 20] * 40 + ["~" * 11 + "." * 21] * 2 + ["#" * 32]
    stream = stream_from("\n".join(rows), things=(gate := Gate(11.5, 2, 1, 2),))
    stream.flow.set_open(gate, 1.0)
    network = stream.flow.network
    in_passage = (network.roof == 3) & (network.x < 11)
    for tick in range(1, 120):
        stream.step(tick)
        assert np.abs(stream.flow.rise[in_passage]).max() < stream.flow.tuning.fastest


def test_water_round_a_barrier_that_is_off_the_grid_begins_whole_and_at_rest():
    stream = stream_from(TANKS.replace(".", "~"), things=(Block(5.5, 2.2, 1, 1), Block(9, 4.4)))
    assert stream.volume == pytest.approx(102)
    assert settle(stream) == 1


@pytest.mark.parametrize(
    "barrier",
    [
        Gate(8.5, 4, 1, 6),
        Gate(9, 4, 1, 6),
        Gate(9, 4.1, 0.5, 6),
        Gate(10, 4, 6.5, 0.5, angle=80),
        Block(9, 4, 2, 6),
    ],
    ids=["in a tile", "between two", "thin and ill fitted", "aslant", "block"],
)
def test_a_barrier_holds_water_until_it_opens(barrier):
    stream = run(stream_from(TANKS, things=(barrier,)), 5)
    assert volume_in(stream, 11, 0, 17, 9) == 0
    stream.flow.set_open(barrier, 1.0)
    settle(stream)
    assert level_at(stream, 15, 2) == pytest.approx(1 + 48 / 17, abs=0.01)


def test_a_hole_with_two_plugs_needs_both_out_and_stops_when_one_is_back():
    plugs = Block(6.5, 9.5, 1, 1), Gate(6.5, 9.5, 3, 1)
    stream = stream_from(TOWER, things=plugs)
    stream.flow.set_open(plugs[0], 1.0)
    assert volume_in(run(stream, 2), 4, 10, 9, 20) == pytest.approx(40)
    stream.flow.set_open(plugs[1], 1.0)
    left = volume_in(run(stream, 1), 4, 10, 9, 20)
    stream.flow.set_open(plugs[1], 0.0)
    assert volume_in(run(stream, 2), 4, 10, 9, 20) == pytest.approx(left)
    assert left < 35


def test_water_runs_down_a_curve_and_fills_it_to_its_own_volume():
    wet = list(itertools.product(range(19, 25), range(16, 20)))
    stream = stream_of(level_with([bowl()], wet))
    settle(stream)
    (surface,) = stream.stretches()
    assert np.ptp(surface[:, 1]) < 0.01
    x, y = np.meshgrid(np.arange(10, 38, 0.05), np.arange(8, surface[0, 1], 0.02))
    is_held = ~level_with([bowl()], []).terrain.are_inside(x, y) & (np.hypot(x - 24, y - 20) < 9)
    assert is_held.sum() * 0.05 * 0.02 == pytest.approx(24, rel=0.05)


def test_no_wall_is_too_thin_to_hold_water_and_a_mark_fills_up_to_a_gate():
    wall = Shape(((24.1, 10), (24.2, 10), (24.2, 21), (24.1, 21)))
    for parting in (
        {"shapes": [bowl(), wall]},
        {"shapes": [bowl()], "things": (Gate(24, 15, 1, 12),)},
    ):
        things = (*parting.get("things", ()), Drain(2, 1))
        stream = stream_of(replace(level_with(parting["shapes"], [(20, 17)]), things=things))
        settle(stream, 10)
        assert level_at(stream, 22, 16) == pytest.approx(18, abs=0.01)
        assert level_at(stream, 26, 16) is None


def test_only_water_that_moves_is_stepped():
    lake = "#" + "~" * 2000 + "#"
    rows = [lake + "." * 10] * 3 + ["#" * 2012]
    stream = run(stream_from("\n".join(rows), things=(Spout(2008, 5), Drain(2003, 1))), 3)
    (reach,) = stream.sleep.reaches
    assert reach.columns.stop - reach.columns.start < 50


def test_a_wave_wakes_the_water_ahead_of_it():
    rows = ["~" * 6 + "." * 114] * 4 + ["~" * 120] * 4 + ["#" * 120]
    stream = stream_from("\n".join(rows))
    settle(stream)
    assert np.ptp(stream.flow.head[stream.flow.volume > 0]) < 0.03


def test_water_that_is_put_back_runs_the_same_course():
    stream = run(stream_from(TOWER), 1)
    saved = stream.save()
    first = run(stream, 2).flow.head.copy()
    settle(stream)
    stream.restore(saved)
    assert run(stream, 2).flow.head.tolist() == first.tolist()


def test_flags_share_the_water_that_has_not_moved_between_them():
    rows = ["#" + "~" * 3000 + "#" + "." * 10] * 3 + ["#" * 3012]
    stream = run(stream_from("\n".join(rows), things=(Spout(3008, 5),)), 2)
    first, second = stream.save(), run(stream, 1).save()
    shared = [a is b for a, b in zip(first.of_columns, second.of_columns, strict=True)]
    assert shared == [True] * (len(shared) - 1) + [False]
    assert len(shared) > 5


def test_too_many_columns_are_refused():
    grid = Grid(("#" * (MAX_WATER_COLUMNS + 1),))
    with pytest.raises(WaterLimitError, match="100,000"):
        waterways_of(Level("Wide", "meadow", grid, things=(Spout(1, 3),)))


@settings(max_examples=14)
@given(st.integers(0, 10**6))
@example(91)  # a film crept round a loop
@example(344)  # and rang a full column
def test_in_any_cave_water_is_kept_and_ends_level_and_still(seed):
    level = random_cave(seed)
    stream = stream_of(level)
    flow, volume = stream.flow, stream.volume
    for tenth in range(30):
        run(stream, 0.1)
        for gate in level.things[:2]:
            flow.set_open(gate, min(1.0, tenth / 20))
        assert np.isfinite(flow.of_columns).all()
        assert np.isfinite(flow.of_pipes).all()
        assert flow.volume.min() >= 0
        assert stream.volume == pytest.approx(volume, rel=1e-9)
    settle(stream)
    assert stream.volume == pytest.approx(volume, rel=1e-9)
    assert worst_step(stream) < 0.03
    assert (flow.volume - (flow.network.roof - flow.network.floor)).clip(0).sum() < volume / 1000
