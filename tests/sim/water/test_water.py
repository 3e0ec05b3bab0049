import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.level.things import Crate, Raft, Rock
from game.sim.command import IDLE, Command
from game.sim.step import step
from game.sim.tuning.world import WaterTuning
from game.sim.water.columns import Columns
from tests.scenes import RIGHT, hold, pond, surface_of, throw, watch, world_from, y_of

LEVEL = 9  # of a default pond


def click(world, x, y=LEVEL):
    return step(world, Command(pointer=(x, y)))


def body_of(world, index=0):
    return world.toys[index].body


def test_there_are_four_columns_to_a_tile_and_no_waves_unless_asked_for():
    still, wavy = pond(), pond(waves=0.5)
    assert len(surface_of(still)) == 80
    assert not np.any(watch(still, IDLE, 200, surface_of))
    assert 0.03 < np.abs(watch(wavy, IDLE, 600, surface_of)).max() < 0.35


def test_a_click_makes_a_crater_a_rebound_and_ripples_that_reflect():
    world = pond()
    assert [event.kind for event in click(world, 12)] == ["splash"]
    world.water.droplets.clear()
    history = np.array(watch(world, IDLE, 100, surface_of))
    assert history[:15, 24].min() < -0.2
    assert history[15:50, 24].max() > 0.05
    arrivals = [(np.abs(history[:, column]) > 0.03).argmax() for column in (32, 44, 56)]
    assert arrivals[0] < arrivals[1] < arrivals[2]
    # Equally far from the splash, the side with a bank behind it hears it twice.
    assert np.abs(history[70:, 12]).max() > 2 * np.abs(history[70:, 36]).max()


def test_a_click_on_dry_land_does_nothing():
    assert click(pond(), 3, 5) == click(pond(), 12, 14) == []


def test_volume_is_kept_and_an_empty_pool_sleeps_within_ten_seconds():
    world = pond(things=(Rock(15, 30, radius=2, vy=-60, density=8),), settle=30)
    assert np.abs(surface_of(world)).max() > 0.5
    hold(world, IDLE, 150)
    assert abs(surface_of(world).mean()) < 0.02
    hold(world, IDLE, 440)
    assert world.water.stirred == []


@given(
    st.builds(
        WaterTuning,
        st.floats(0.001, 0.1),
        st.floats(0.005, 0.2),
        st.floats(0, 0.5),
        st.floats(0, 0.15),
    ),
    st.lists(st.floats(-50, 50), min_size=12, max_size=12),
    st.booleans(),
)
def test_no_allowed_setting_blows_up(tuning, kicks, ring):
    columns = Columns([12], np.full(12, -1e9), np.full(12, 1e9), ring)  # no limits to hide behind
    columns.stir(np.array(kicks))
    for _ in range(3000):
        columns.step(tuning)
    assert np.abs(columns.height).max() < 1


def test_an_unstable_setting_is_refused():
    with pytest.raises(ValueError, match="spread"):
        WaterTuning(spread=0.9)


def test_water_never_rises_through_a_ceiling():
    picture = "S.######\n#.......\n" + "#~~~~~~#\n" * 5 + "########"
    world = world_from(picture, things=(Rock(4, 2, 1, vy=90, density=5),), settle=0)
    for tick in range(120):
        step(world, Command(pointer=(2.5, 5)) if tick % 2 else IDLE)
        assert surface_of(world)[4:].max() <= 1


def test_splashes_grow_with_speed_and_size():
    def crater(radius, speed):
        world = pond(things=(Rock(15, LEVEL + radius + 0.2, radius, vy=-speed),), settle=0)
        seen = watch(world, IDLE, 25, lambda w: (-surface_of(w).min(), len(w.water.droplets)))
        return np.max(seen, axis=0)

    assert (crater(0.4, 5) < crater(0.4, 15)).all()
    assert (crater(0.4, 15) < crater(1.2, 15)).all()


def test_droplets_ripple_where_they_land():
    wet, dry = pond(), pond()
    for world in (wet, dry):
        click(world, 16)
    dry.water.droplets.clear()
    hold(wet, IDLE, 50)
    hold(dry, IDLE, 50)
    assert wet.water.droplets == []
    assert 0.01 < np.abs(surface_of(wet) - surface_of(dry)).max() < 0.3


@pytest.mark.parametrize("radius", [0.3, 0.5, 1.5])
@pytest.mark.parametrize(("density", "height"), [(0.5, 0.0), (0.25, 0.404)])
def test_a_rock_floats_where_archimedes_says(radius, density, height):
    # A quarter of a disc's area lies beyond a chord that is 0.404 radii from its centre.
    world = pond(things=(Rock(15, 11, radius, density=density),), settle=900)
    assert body_of(world).position.y - LEVEL == pytest.approx(
        height * radius, abs=0.03 * 2 * radius
    )


def test_a_dense_rock_sinks():
    assert body_of(pond(things=(Rock(15, 11, density=2),), settle=200)).position.y < 1.6


def test_floating_things_ride_the_real_waves_and_then_come_to_rest():
    things = (Rock(9, 9, density=0.5), Rock(11, 12, 0.1, density=0.05), Crate(15, 12), Raft(21, 12))
    world = pond(things=things, settle=1000)
    assert world.water.stirred == []
    poses = world.physics.state[:, :3].copy()
    hold(world, IDLE, 600)
    assert (
        np.abs(world.physics.state[world.loose.all.rows, 1] - poses[world.loose.all.rows, 1]).max()
        < 0.01
    )
    click(world, 6.5)
    assert np.ptp(watch(world, IDLE, 90, lambda w: body_of(w).position.y)) > 0.08


def test_a_plank_tips_under_the_jelly_and_rights_itself():
    world = pond(things=(Raft(16, 9.2),), settle=120)
    throw(world, (17.7, 10.5))
    hold(world, IDLE, 200)
    assert body_of(world).angle < -0.1
    assert y_of(world) > LEVEL + 0.3
    throw(world, (2.5, 10))
    hold(world, IDLE, 400)
    assert abs(body_of(world).angle) < 0.01


def test_swimming_leaves_a_wake():
    world = pond(width=40)
    throw(world, (9, LEVEL))
    hold(world, IDLE, 200)
    hold(world, RIGHT, 90)
    here = int((world.leader.centre.x - 6) * 4)
    assert surface_of(world)[here : here + 6].max() > 0.1
    assert surface_of(world)[here - 10 : here].min() < -0.1


def test_a_far_calm_pool_is_never_looked_at(monkeypatch):
    world = pond(things=(Raft(20, 9.2),), settle=600)
    for owner, name in (
        (world.water.pools[0], "depths_at"),
        (world.water.pools[0].columns, "step"),
    ):
        monkeypatch.setattr(owner, name, lambda *_: pytest.fail("it did work"))
    assert hold(world, IDLE, 60) == []


def test_of_many_pools_over_one_another_only_those_near_are_found():
    water = world_from("S\n" + "#~~#~~#\n#######\n" * 150, settle=0).water
    for x, y, margin in (2, 100.5, 0), (3.5, 7, 4), (1, 200, 0), (9, 50, 3), (9, 50, 3.1):
        boxes = ((pool, *pool.bounds) for pool in water.pools)
        wanted = [
            pool
            for pool, left, bottom, right, top in boxes
            if left - margin < x < right + margin and bottom - margin < y < top + margin
        ]
        assert water.pools_near((x, y), margin) == wanted
