import dataclasses
import gc

import numpy as np
import pytest
from pymunk import Vec2d

from game.level.catalogue import find_level
from game.level.generator.generate import generate
from game.level.model import LIGHTS, SEEDED_WORLDS, WORLDS, Recipe
from game.level.things import Planet, Star
from game.render.gfx.gpu import StaticMesh
from game.render.maps.map_picture import thumbnail
from game.sim.command import Command
from game.sim.events import EventKind
from tests.render.studio import UNPAINTED, drawn, lightness
from tests.scenes import RIGHT

PLAIN = "..S" + "." * 40 + "G\n" + ("#" * 44 + "\n") * 4


def pinkness(picture):
    red, green, blue = np.moveaxis(picture, -1, 0)
    return ((red > 0.8) & (green < 0.4) & (blue > 0.5)).sum()


@pytest.mark.parametrize("world", WORLDS)
def test_each_light_looks_different_and_the_floor_shows_in_grey(studio, world):
    skies = []
    for light in LIGHTS:
        picture = studio.load(drawn(PLAIN, world, light=light, down=True)).picture()
        skies.append(picture[studio.within(0, 8, 32, 20)].mean(axis=0))
        grey = lightness(picture)
        lip, earth = (np.median(grey[studio.within(6, y, 30, y + 0.1)]) for y in (3.9, 2.6))
        assert lip - earth > 0.25, light
    gaps = np.abs(np.array(skies)[:, None] - skies).max(axis=2) + np.eye(len(LIGHTS))
    assert gaps.min() > 0.06


@pytest.mark.parametrize("name", ["meadow-3", "meadow-4", "orbit-8"])
def test_every_pixel_is_painted_all_through_a_level(studio, name):
    level = find_level(name)
    studio.load(level)
    for hint in level.route[:: len(level.route) // 10]:
        if not any(p.height_of(Vec2d(hint.x, hint.y)) < 1 for p in studio.world.sky.planets):
            studio.stage.move_jelly(Vec2d(hint.x, hint.y))
            assert not (studio.picture() == UNPAINTED[:3]).all(axis=2).any(), hint


@pytest.mark.parametrize("name", ["meadow-6", "lagoon-8"])
def test_boxes_look_the_same_as_ordinary_triangles(studio, monkeypatch, name):
    level = find_level(name)
    studio.load(level)
    for hint in level.route[:: len(level.route) // 5]:
        studio.stage.move_jelly(Vec2d(hint.x, hint.y))
        quick = studio.picture()
        with monkeypatch.context() as patch:
            patch.setitem(studio.canvas._programs, "boxes", studio.canvas._programs["mesh"])
            differing = np.abs(studio.picture() - quick).max(axis=2) > 2.5 / 255
        assert differing.mean() < 0.002, hint  # a pixel on an edge may fall either way


def test_the_jelly_bursts_and_is_whole_again_at_once(studio):
    studio.load(drawn(PLAIN)).play(40)
    whole = pinkness(studio.picture())
    studio.play(1, Command(retry=True))
    studio.play(10)
    picture = studio.picture()
    assert pinkness(picture[~studio.within(1.4, 4, 3.6, 6)]) > whole / 2
    studio.play(70)
    assert pinkness(studio.picture()) == pytest.approx(whole, rel=0.15)


def test_a_star_takes_its_leave_and_is_back_after_a_restart(studio):
    studio.style.high_contrast = True
    studio.load(drawn(PLAIN, things=[Star(8, 5)]))

    def gold(bottom):
        seen = studio.picture()[studio.within(7, bottom, 9, bottom + 2)]
        return (np.abs(seen - (1, 0.82, 0.25)).max(axis=1) < 0.05).mean()

    assert gold(4) > 0.1
    while EventKind.STAR not in studio.play(1, RIGHT):
        pass
    studio.play(32)
    assert gold(6.5) > 0.1
    studio.play(40)
    assert gold(4) == gold(6.5) == 0
    studio.stage.restart()
    assert gold(4) > 0.1


def test_a_planet_shows_its_spin_and_a_still_one_shows_none(studio):
    planets = [Planet(x, 0, 4, field=8, spin=spin) for x, spin in ((0, 0), (11, 60))]
    level = drawn(".", "orbit", planets, start=(0, 5), goal=(11, -4.5))
    studio.load(dataclasses.replace(level, grid=dataclasses.replace(level.grid, rows=())))
    studio.play(240)
    before = studio.picture()
    studio.play(30)
    changed, (x, y) = np.abs(studio.picture() - before).max(axis=2) > 0.05, studio.places()
    assert changed[np.hypot(x, y) < 3].mean() < 0.03
    assert changed[np.hypot(x - 11, y) < 3].mean() > 0.15


def test_a_long_level_draws_no_more_than_a_short_one(studio, monkeypatch):
    counts, draw = [], StaticMesh.draw

    def counting(self, program, spans):
        counts[-1] += sum(map(len, spans))
        draw(self, program, spans)

    monkeypatch.setattr(StaticMesh, "draw", counting)
    for length in (60, 1500):
        counts.append(0)
        studio.load(drawn("..S" + "." * length + "G\n" + ("#" * (length + 4) + "\n") * 9)).picture()
    assert 0 < counts[1] < 1.1 * counts[0]


def test_dropped_scenes_leave_no_gl_objects(studio):
    def alive():
        studio.stage = None
        gc.collect()
        studio.ctx.gc()
        stats = studio.ctx.stats
        kinds = stats.buffer, stats.vertex_array, stats.geometry, stats.texture, stats.program
        return [made - freed for made, freed in kinds]

    levels = [generate(Recipe("leak", world, length=60)) for world in SEEDED_WORLDS]
    studio.load(levels[0]).picture()
    before = alive()
    for level in levels:
        studio.load(level).picture()
    assert alive() == before


ODD_LEVELS = {
    "one row": drawn("SG"),
    "one column": drawn("S G #"),
    "all water": drawn("SG ~~ ~~", "lagoon"),
    "sealed": drawn("###### #....# #.S.G# ######", light="night"),
    "loose ramps": drawn("S/\\.\\/=^G ./.\\.=..."),
    "a map in space": drawn("S..G ####", "orbit", [Planet(2, -9, 3)]),
    "tiny and huge planets": drawn(
        ".", "orbit", [Planet(0, -200, 200, ocean=3), Planet(6, 8, 0.5)], start=(0, 5), goal=(9, 9)
    ),
}


@pytest.mark.parametrize("level", ODD_LEVELS.values(), ids=ODD_LEVELS)
def test_odd_levels_are_drawn_whole_in_every_style(studio, level):
    studio.load(level).play(2)
    for style in ("reduced_motion", "rich", "high_contrast"):
        setattr(studio.style, style, True)
        picture = studio.picture()
        assert pinkness(picture) > 50
        assert not (picture == UNPAINTED[:3]).all(axis=2).any()
    for whole in (False, True):
        assert thumbnail(level, (270, 110), whole).size == (270, 110)
