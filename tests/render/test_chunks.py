"""The land is built a chunk at a time, and nobody can tell."""

import dataclasses
import gc
import weakref

import numpy as np
import pytest

from game.level.catalogue import find_level
from game.level.grid import Grid
from game.render.gfx.cameras import CameraView
from game.render.world.land import chunk, chunks
from game.render.world.land.chunks import Chunks
from game.render.world.land.ground import Ground
from tests.render.lands import blob, jumble
from tests.render.studio import drawn, lightness

PLAIN = drawn("\n".join(["S" + "." * 2998 + "G", *["#" * 3000] * 5]))


def contents(built):
    return [
        ({name: layer.data for name, layer in it.layers.items()}, it.hiding.tolist())
        for it in built
    ]


def with_cells(level, left, bottom, picture):
    rows = list(level.grid.rows)
    for y, cells in enumerate(picture.split()[::-1], bottom):
        rows[y] = rows[y][:left] + cells + rows[y][left + len(cells) :]
    return dataclasses.replace(level, grid=Grid(tuple(rows)))


@pytest.mark.parametrize(
    ("level", "x", "y"),
    [(1, 32, 32), (2, 32, 32), (3, 32, 32), ("meadow-6", 32, 32), ("lagoon-2", 64, 30)],
)
def test_the_picture_is_the_same_wherever_chunks_meet(studio, monkeypatch, level, x, y):
    level = find_level(level) if isinstance(level, str) else jumble(level)
    pictures = []
    for size in chunk.SIZE, 3 * chunk.SIZE:  # the second has no border in view
        monkeypatch.setattr(chunk, "SIZE", size)
        pictures.append(studio.load(level).aim(CameraView(x, y, 20)).picture())
    # Where two plants overlap, either may be in front.
    assert np.count_nonzero(np.abs(pictures[0] - pictures[1]).max(axis=2) > 0.03) < 25


@pytest.mark.parametrize("kind", range(6))
def test_a_planets_markings_run_on_from_chunk_to_chunk(studio, monkeypatch, kind):
    others = (blob(200 + 20 * n, 0, 3, field=2) for n in range(kind))  # kinds are taken in turn
    shapes = *others, blob(32, 32, 13, 9, 5, 8, 12, 4, field=2)
    level = drawn("", "orbit", start=(0, 90), goal=(9, 90), shapes=shapes)
    monkeypatch.setattr(Ground, "draw_plants", lambda *_: None)
    pictures = []
    for size in chunk.SIZE, 3 * chunk.SIZE:
        monkeypatch.setattr(chunk, "SIZE", size)
        pictures.append(studio.load(level).aim(CameraView(32, 32, 20)).picture())
    assert np.abs(pictures[0] - pictures[1]).max() < 0.03
    assert np.ptp(lightness(pictures[0][studio.within(29, 29, 37, 35)])) > 0.1


def test_what_is_in_view_is_complete_however_the_camera_came(studio):
    level, view = find_level("meadow-6"), CameraView(90, 40, 60, 0.7)
    at_once = studio.load(level).aim(view).picture()
    studio.load(level)
    for x in 10, 170, 60, 61:  # each leaves some chunk half built
        studio.aim(CameraView(x, 70, 18)).picture()
    assert (studio.aim(view).picture() == at_once).all()


def test_at_full_speed_each_chunk_is_ready_before_it_is_seen(studio, monkeypatch):
    monkeypatch.setattr(chunks, "_SPARE_TIME", 0.0)  # as on the slowest machine
    land = Chunks(find_level("meadow-6"), studio.canvas.regions)
    for frame in range(-200, 200):
        view, ready = CameraView(16 + max(0, frame) * 40 / 60, 40, 18), [*land.built.values()]
        assert all(it in ready for it in land.in_view(view)) or frame == -200
        land.look_ahead(view)


def test_far_chunks_are_freed(studio, monkeypatch):
    monkeypatch.setattr(chunks, "_SPARE_CHUNKS", 4)
    studio.load(PLAIN).aim(CameraView(100, 6, 18)).picture()
    land = studio.stage.scene.ground.chunks
    first = weakref.ref(land.built[3, 0])
    gc.disable()  # as it all but is in play
    try:
        buffers = []
        for x in range(140, 700, 40):
            studio.aim(CameraView(x, 6, 18)).picture()
            buffers.append(studio.ctx.stats.buffer[0])  # all that were ever made
            assert len(land.built) <= 4 + 12
        assert first() is None
    finally:
        gc.enable()
    assert buffers[0] == buffers[-1]


@pytest.mark.parametrize(
    "change",
    [
        lambda level: with_cells(level, 47, 14, "=/ ##"),
        lambda level: dataclasses.replace(level, shapes=(blob(48, 15, 2),)),
        lambda level: dataclasses.replace(level, shapes=(blob(48, 16, 2, surface="slick"),)),
    ],
)
def test_a_small_change_rebuilds_one_chunk_to_what_a_fresh_build_gives(studio, change):
    level = drawn("\n".join(["S" + "." * 98 + "G", *["." * 100] * 20, *["#" * 100] * 14]))
    land, view = Chunks(level, studio.canvas.regions), CameraView(48, 16, 30)
    before = land.in_view(view)
    land.revise(changed := change(level))
    after = land.in_view(view)
    assert [it.window[:2] for it in after if it not in before] == [(32, 0)]
    assert contents(after) == contents(Chunks(changed, studio.canvas.regions).in_view(view))
    assert contents(after) != contents(before)


def test_a_change_reaches_far_chunks_if_it_lets_daylight_in(studio):
    rows = ["#" * 40] * 3 + ["#" + "." * 38 + "#"] * 70 + ["#SG" + "#" * 37]
    level, view = drawn("\n".join(rows)), CameraView(20, 10, 18)
    land = Chunks(level, studio.canvas.regions)
    before = land.in_view(view)
    land.revise(opened := with_cells(level, 5, 71, ("." * 30 + " ") * 3))
    after = contents(land.in_view(view))
    assert after == contents(Chunks(opened, studio.canvas.regions).in_view(view))
    assert after != contents(before)
