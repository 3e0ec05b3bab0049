"""Running water, by its pixels."""

import dataclasses

import numpy as np
import pytest
import shapely
from pymunk import Vec2d

from game.level.ground.shapes import Shape
from game.level.machines import Drain, Gate, Spout
from game.render.gfx.cameras import CameraView
from game.render.world.inhabitants.haunts import Habitat
from game.render.world.water.looks import bore_of
from game.render.world.water.running import patches
from game.render.world.water.running.drawer import StreamDrawer
from game.render.world.water.running.trapezoids import trapezoids
from game.sim.command import Command
from tests.bowls import bowl
from tests.render.studio import UNPAINTED, drawn, lightness

PASSES = "draw_behind", "draw_in_front", "draw_over_land"
VIEW = CameraView(18, 9.5, 18)


def running(rows, things=(), **more):
    """Its jelly is out of sight, on a shelf over the map's far end."""
    rows = [row.ljust(40, "#") + "#" * 20 for row in rows]
    more = {"start": (56, len(rows) + 1), "goal": (59, 60), "water_as_drawn": True} | more
    return drawn("\n".join(rows), things=things, **more)


def box(*things, height=12, **more):
    return running(["#" + "." * 38] * height + ["#"], things, **more)


def dam(**more):
    return running(["#" + "." * 38] * 4 + ["#" + "~" * 9 + "." * 29] * 8 + ["#"], **more)


def cave(seed):
    is_rock = np.random.default_rng(seed).random((18, 36)) < 0.43
    for _ in range(2):
        padded = np.pad(is_rock, 1, constant_values=True)
        is_rock = np.lib.stride_tricks.sliding_window_view(padded, (3, 3)).sum(axis=(2, 3)) > 4
    cells = np.where(is_rock, "#", np.where(np.arange(18)[:, None] < 9, "~", "."))
    return running(["#" + "".join(row) for row in cells] + ["#"])


def painted(studio, passes=PASSES):
    """The pixels that these passes change."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(StreamDrawer, "hides_below", lambda *_: -np.inf)
        picture = studio.picture()
        for name in passes:
            patch.setattr(StreamDrawer, name, lambda *_: None)
        return np.abs(studio.picture() - picture).max(axis=2) > 0


def ground_of(studio):
    return studio.world.level.terrain.within((-5, -5, 70, 40))


def depths(studio):
    x, y = studio.places()
    return studio.world.water.stream.depths_at(x.ravel(), y.ravel())[0].reshape(x.shape)


def test_trapezoids_fill_their_polygons_exactly():
    ring = shapely.Point(3, 3).buffer(2.1).difference(shapely.Point(3.4, 3).buffer(1))
    polygons = np.array((ring, shapely.Polygon(((-2, 0), (1.1, 5), (0, 1), (0.3, -4)))))
    (x, floor, roof), polygon = trapezoids(polygons, 4)
    areas = np.diff(x)[:, 0] * (roof - floor).mean(axis=1)
    assert np.bincount(polygon, areas) == pytest.approx(shapely.area(polygons), abs=0.01)
    assert np.diff(x).max() <= 0.25
    assert shapely.contains_xy(polygons[polygon], x.mean(1), (floor + roof).mean(1) / 2).all()


@pytest.mark.parametrize(("world", "is_high_contrast"), [("lagoon", False), ("meadow", True)])
def test_at_rest_it_looks_like_a_still_pool(studio, world, is_high_contrast):
    studio.style.high_contrast, studio.style.reduced_motion = is_high_contrast, True
    level = running(["#" + "." * 38] * 2 + ["#" + "~" * 38] * 15 + ["#"], world=world)
    stream, pool = [
        studio.load(dataclasses.replace(level, water_as_drawn=runs)).aim(VIEW).picture()
        for runs in (True, False)
    ]
    # Their edges are smoothed in different ways, so each pixel may lie between its neighbours.
    around = np.array([np.roll(pool, rows, axis=0) for rows in (-1, 0, 1)])
    differences = np.abs(stream - stream.clip(around.min(axis=0), around.max(axis=0))).max(axis=2)
    assert (differences[studio.within(2, 4, 34, 18)] > 0.02).mean() < 0.003


HOLDERS = {  # a level, and the air in it that must stay dry
    "a thin bowl": (
        running(
            ["#" + "." * 38] * 3
            + ["#" + "." * 22 + "~" + "." * 15]
            + ["#" + "." * 38] * 17
            + ["#"],
            [Drain(38, 1)],
            shapes=(bowl(smooth=True, wall=0.2),),
            water_as_drawn=False,
        ),
        None,
    ),
    "a thin slanting wall": (
        dam(shapes=(Shape(((12, 0), (12.25, 0), (17.25, 14), (17, 14))),)),
        shapely.Polygon(((12.3, 0), (39, 0), (39, 14), (17.3, 14))),
    ),
    "a thin gate": (dam(things=[Gate(12.2, 7, 0.5, 12)]), shapely.box(12.5, 0, 39, 14)),
    "a slanting gate": (
        dam(things=[Gate(16, 6, 0.6, 16, angle=-35)]),
        shapely.Polygon(((12.25, 0), (39, 0), (39, 12), (20.65, 12))),
    ),
}


@pytest.mark.parametrize("name", HOLDERS)
def test_it_meets_what_holds_it_and_never_shows_past_it(studio, name):
    level, dry = HOLDERS[name]
    studio.load(level).aim(VIEW if dry else CameraView(24, 15, 18)).play(600)
    (x, y), is_painted, flow = studio.places(), painted(studio), studio.world.water.stream.flow
    surface = np.median(flow.head[flow.volume > 1])
    gates = [shapely.box(it.x - 0.4, it.y - 9, it.x + 0.4, it.y + 9) for it in level.all(Gate)]
    gates = [shapely.affinity.rotate(it, level.things[0].angle or 0) for it in gates]
    solid = shapely.union_all([ground_of(studio).buffer(0.12), *gates])
    parts = shapely.get_parts(shapely.box(0, 0, 40, surface - 0.3).difference(solid))
    deepest = flow.volume.argmax()
    is_water = shapely.contains_xy(parts, flow.network.x[deepest] + 0.5, surface - 1)
    assert is_painted[shapely.contains_xy(parts[is_water][0], x, y)].mean() > 0.97
    assert not is_painted[
        shapely.contains_xy(dry or shapely.union_all(parts[~is_water]), x, y)
    ].any()


@pytest.mark.parametrize("seed", [3, 8])
def test_a_cave_is_full_where_it_is_flooded_and_no_pixel_is_left_unpainted(studio, seed):
    studio.load(cave(seed)).aim(VIEW)
    for ticks in 1, 20, 30, 60, 500:
        studio.play(ticks)
        assert not (studio.picture() == UNPAINTED[:3]).all(axis=2).any()
    studio.style.high_contrast = True  # in which nothing stands in front of the water
    is_air = ~shapely.contains_xy(ground_of(studio).buffer(0.2), *studio.places())
    is_painted, depth = painted(studio), depths(studio)
    assert is_painted[is_air & (depth > 0.2)].all()
    assert not is_painted[is_air & (depth < -0.5)].any()


def test_a_flood_has_no_steps_and_foams_at_its_front(studio):
    studio.load(dam()).aim(VIEW).play(30)
    (x, y), is_painted = studio.places(), painted(studio)
    tops = np.where(is_painted, y, 0).max(axis=0)[(x[0] > 2) & (x[0] < 9)]
    assert tops[0] - tops[-1] > 1
    assert np.abs(np.diff(tops)).max() < 0.11
    is_foam = is_painted & (lightness(studio.picture()) > 0.9)
    front = x[depths(studio) > 0.3].max()
    assert is_foam[(x > front - 3) & (x < front)].sum() > 2 * is_foam[(x > 2) & (x < 5)].sum()


def test_the_surface_moves_between_ticks(studio):
    studio.style.high_contrast = True
    studio.load(dam()).aim(VIEW).play(25)
    tops = []
    for blend in 0.0, 0.5, 1.0:
        picture = studio.painting(lambda blend=blend: studio.stage.scene.draw(blend, None))
        tops.append((picture[..., 2] > 0.2)[studio.within(2, 5, 6, 12)].sum())
    assert tops[0] > tops[1] > tops[2]


def test_a_fall_is_unbroken_and_thins_but_a_trickle_is_drops(studio):
    studio.style.high_contrast = True
    studio.load(box(Spout(10.5, 17, rate=6), Spout(25.5, 17, rate=0.2))).aim(VIEW).play(70)
    (x, y), is_painted = studio.places(), painted(studio)
    rows = (y[:, 0] > 6) & (y[:, 0] < 16)
    fall, trickle = (is_painted[rows][:, np.abs(x[0] - at) < 1].sum(1) for at in (10.5, 25.5))
    assert fall.min() > 6
    assert fall[:40].mean() < 0.85 * fall[-40:].mean()
    assert np.count_nonzero(np.diff(trickle > 0)) > 8


def test_the_hatches_of_a_hole_make_one_fall(studio):
    rows = ["#" + "." * 9 + "#" + "~" * 15 + "#" + "." * 12] * 5
    rows += ["#" + "." * 9 + "#" * 7 + "..." + "#" * 7 + "." * 12] + ["#" + "." * 38] * 11 + ["#"]
    studio.load(running(rows)).aim(VIEW).play(50)
    assert painted(studio)[studio.within(17.8, 7, 19.2, 14)].all()


def test_a_jelly_is_seen_to_be_in_a_fall(studio):
    studio.load(box(Spout(18.5, 12, rate=3), start=(18.5, 2))).aim(VIEW).play(43)
    x, y = studio.world.leader.centre
    assert painted(studio, ["draw_in_front"])[
        studio.within(x - 0.1, y + 0.2, x + 0.1, y + 0.5)
    ].all()


def test_a_wall_stays_wet_for_a_while_and_then_dries(studio):
    studio.load(dam()).aim(CameraView(16, 9.5, 18)).play(120)
    wall = studio.within(0.6, 5, 0.9, 6)
    assert painted(studio, ["draw_over_land"])[wall].all()
    studio.play(600)
    assert not painted(studio, ["draw_over_land"])[wall].any()


def test_a_tall_wall_goes_on_drying_after_the_water_has_gone_to_sleep(studio):
    rows = ["#" + "." * 7] + ["#~~~...."] * 14 + ["####...."]
    studio.load(running(rows)).aim(CameraView(16, 9.5, 18)).play(60)
    assert painted(studio, ["draw_over_land"]).any()
    studio.play(1000)
    assert not painted(studio, ["draw_over_land"]).any()


def test_retry_leaves_no_trace_of_the_flood(studio):
    studio.load(dam()).aim(VIEW).play(90)
    beyond = studio.within(13, 0, 34, 18)
    assert painted(studio)[beyond].any()
    studio.play(1, Command(retry=True))
    while not studio.world.water.stream.times_restored:
        studio.play(1)
    assert not painted(studio)[beyond].any()


def test_what_is_in_it_wavers_only_while_it_is_there(studio):
    frames = []
    studio.load(dam()).stage.scene.behind_jelly = frames.append
    for ticks, expected in (0, [True, False]), (300, [False, True]):
        studio.play(ticks)
        studio.picture()
        assert [frames[-1].is_wet(5, 7), frames[-1].is_wet(25, 1)] == expected


def test_no_inhabitant_is_seen_out_of_its_element(studio):
    habitats = set()
    for name in "abcdef":
        studio.load(dataclasses.replace(dam(world="lagoon"), name=name)).aim(VIEW).play(240)
        for group in studio.stage.scene.inhabitants.shown:
            habitats.add(group.haunt.habitat)
            for animal in (it for it in group.animals if it.faded < 1 and it.gone < 1):
                point, _ = group.haunt.locate(animal.place)
                depth, _ = studio.world.water.stream.depth_at(Vec2d(point.real, point.imag + 0.05))
                assert (depth > 0.2) != (group.haunt.habitat is Habitat.LAND)
    assert habitats >= {Habitat.LAND, Habitat.OPEN_WATER}


@pytest.mark.parametrize("is_reduced", [False, True])
def test_a_fall_throws_spray_unless_motion_is_reduced(studio, is_reduced):
    studio.style.reduced_motion = is_reduced
    studio.load(box(Spout(18.5, 12, rate=8), Drain(18.5, 1, rate=8))).aim(VIEW).play(40)
    is_aside = studio.within(0, 2.4, 17.5, 9) | studio.within(19.5, 2.4, 40, 9)
    thrown = 0
    for _ in range(5):
        studio.play(15)
        thrown += painted(studio, ["draw_in_front"])[is_aside].sum()
    assert (thrown == 0) == is_reduced


def test_water_out_of_sight_is_never_worked_on(studio, monkeypatch):
    monkeypatch.setattr(patches, "staves_in", None)
    studio.load(dam(start=(56, 90))).aim(CameraView(18, 80, 18)).play(20)
    assert not painted(studio).any()


def test_a_jet_leaves_no_wider_than_its_spout(studio):
    spout = Spout(12, 10, rate=24, vx=8)
    studio.load(box(spout, Drain(30, 1, rate=40))).aim(VIEW).play(40)
    is_painted, lip = painted(studio), 10 + bore_of(spout) / 2
    assert is_painted[studio.within(12.2, 9.8, 12.5, 10.1)].all()
    assert not is_painted[studio.within(11, lip + 0.2, 13, 13)].any()


def test_the_surface_line_does_not_cross_a_shut_gate(studio):
    studio.load(dam(things=[Gate(10.5, 7, 1, 12)])).aim(VIEW).play(30)
    is_painted = painted(studio)
    assert is_painted[studio.within(9, 8, 9.8, 8.8)].all()
    assert not is_painted[studio.within(10.15, 2, 10.85, 10)].any()
