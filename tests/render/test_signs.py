"""Signs in a real scene. One is legible if its own picture is on the screen, pixel for pixel."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from pymunk import Vec2d

from game.level.catalogue import find_level
from game.level.ground.shapes import Shape
from game.level.things import Planet, Sign
from game.pilot.autopilot import Autopilot
from game.render.gfx import cameras
from game.render.gfx.canvas import Canvas
from game.render.ui.hud import draw_split, draw_tag
from game.render.ui.placard import Placard
from game.render.ui.prompts import with_buttons
from game.render.world.props.sign_places import EM
from game.sim.command import Command
from tests.render.studio import HEIGHT, WIDTH, drawn
from tests.render.test_scene import pinkness
from tools.benchmarks.scenes import signs

BUTTONS = {"jump": "Space", "stick": "X", "grow": "E", "shrink": "Q", "move": "← →"}
WORDS = "Hold {jump} to leap"
PLAIN = "..S" + "." * 40 + "G\n" + ("#" * 44 + "\n") * 4


def screen(studio, buttons=BUTTONS):
    """With all that the HUD can show."""

    def draw():
        studio.stage.draw(1.0, buttons)
        draw_split(studio.canvas, 60, None, 1.0)
        draw_tag(studio.canvas, "The autopilot gave up")

    return studio.painting(draw)


def place_of(picture, text=WORDS, buttons=BUTTONS):
    """The column and row of the sign's middle, or None unless all of its words show."""
    plate = Placard(with_buttons(text, buttons)).paint(EM * HEIGHT / cameras.HEIGHT)
    wanted = np.asarray(plate)[::-1][2:-2, 8:-8, :3] / 255  # without its corners
    height, width, _ = wanted.shape
    rows = sliding_window_view(picture[: 1 - height + height // 2, :, 1][height // 2 :], width, 1)
    misses = np.abs(rows[..., ::5] - wanted[height // 2, ::5, 1]).max(axis=2)
    for row, column in np.argwhere(misses < 0.02):
        if np.abs(picture[row : row + height, column : column + width] - wanted).max() < 0.02:
            return column + width // 2, row + height // 2
    return None


def in_world(studio, place):
    column, row = place
    return Vec2d(*(axis[row, column] for axis in studio.places()))


def test_a_sign_in_the_open_is_where_the_level_puts_it_and_follows_the_buttons(studio):
    studio.load(drawn(PLAIN, things=[Sign(14, 9, WORDS)]))
    assert (in_world(studio, place_of(screen(studio))) - (14, 9)).length < 0.15
    pad = BUTTONS | {"jump": "Cross"}
    assert place_of(screen(studio, pad), buttons=pad)
    assert not place_of(screen(studio, pad))
    assert not place_of(studio.picture())


@pytest.mark.parametrize("x", [6, 16, 26])
@pytest.mark.parametrize("below_top", [0, 1, 2.2])
def test_the_hud_covers_no_sign(studio, x, below_top):
    top = studio.load(drawn(PLAIN)).view.y + studio.view.height / 2
    studio.load(drawn(PLAIN, things=[Sign(x, top - below_top, WORDS)]))
    assert place_of(screen(studio))


def test_a_lowered_sign_does_not_cover_the_next_and_one_far_overhead_stays_away(studio):
    top = studio.load(drawn(PLAIN)).view.y + studio.view.height / 2
    texts = {"First": top - 0.5, "Second": top - 2.5, "Far overhead": top + 3}
    picture = screen(studio.load(drawn(PLAIN, things=[Sign(14, y, t) for t, y in texts.items()])))
    assert [bool(place_of(picture, text)) for text in texts] == [True, True, False]


def test_a_sign_in_the_floor_rises_out_of_it(studio):
    studio.load(drawn(PLAIN, things=[Sign(14, 3.5, WORDS)]))
    assert 4.7 < in_world(studio, place_of(screen(studio))).y < 6


def test_a_sign_deep_in_a_wall_is_over_the_wall_and_under_the_jelly(studio):
    wall = "." * 8 + "#" * 30 + "\n"
    rows = wall * 12 + "..S....." + "#" * 30 + "G\n" + ("#" * 44 + "\n") * 4
    studio.load(drawn(rows, things=[Sign(11, 5, WORDS)])).play(30)
    assert place_of(screen(studio))
    studio.stage.move_jelly(Vec2d(7, 5))
    studio.play(30)
    assert not place_of(screen(studio))
    assert pinkness(screen(studio)) > 0.95 * pinkness(studio.picture())


@pytest.mark.parametrize("is_rotating", [False, True])
def test_a_sign_makes_way_for_a_growing_planet(studio, is_rotating):
    studio.style.rotating_camera = is_rotating
    things = Planet(0, 0, 3, field=14, min_radius=2, max_radius=6.5), Sign(0, -5.5, WORDS)
    studio.load(drawn("", "orbit", things, start=(1, 4), goal=(60, 0))).play(60)
    for _ in range(12):
        assert place_of(screen(studio))
        studio.play(15, Command(grow=True))
    (planet,) = studio.world.sky.planets
    assert planet.radius > 6.4
    if not is_rotating:
        assert in_world(studio, place_of(screen(studio))).length > planet.radius + 1


def test_the_grown_planet_of_orbit_7_leaves_its_sign_legible(studio):
    studio.load(find_level("orbit-7"))
    pilot = Autopilot(studio.world)
    for _ in range(900):
        studio.stage.tick(pilot.command())
    assert max(planet.radius for planet in studio.world.sky.planets) > 8
    assert place_of(screen(studio), "{shrink} lets the moon out to the ring")


def test_with_no_room_above_a_planet_a_sign_keeps_off_the_jellys_way(studio):
    studio.load(find_level("orbit-1")).play(60)
    place = in_world(studio, place_of(screen(studio), "{move} Roll all the way round"))
    assert place.length < studio.world.sky.planets[0].radius - 2


def test_a_heap_of_signs_is_painted_once_and_fills_little_more_than_the_screen(studio, monkeypatch):
    painted, filled = [], []
    paint, prints = Placard.paint, Canvas.prints

    def counting_paint(placard, pixels):
        painted.append(placard)
        return paint(placard, pixels)

    def counting_prints(canvas, batch):
        filled.extend((r - x) * (t - y) for each in batch for x, y, r, t in each.parts)
        prints(canvas, batch)

    monkeypatch.setattr(Placard, "paint", counting_paint)
    monkeypatch.setattr(Canvas, "prints", counting_prints)
    studio.load(signs(100))
    for _ in range(10):
        filled.clear()
        studio.play(3)
        screen(studio)
    assert 5 < len(painted) == len(set(painted)) < 50
    assert 0.5 < sum(filled) / (WIDTH * HEIGHT) < 1.3


@pytest.mark.parametrize(
    ("points", "wanted"),
    [
        (((6, 4), (15, 8), (24, 4)), lambda at: at.y > 8),
        (
            ((16, 4), (16.3, 4), (16.3, 30), (16, 30)),
            lambda at: at.x < 12.5 and abs(at.y - 7) < 0.2,
        ),
    ],
    ids=["a hill", "a thin wall"],
)
def test_a_sign_moves_clear_of_a_shape(studio, points, wanted):
    studio.load(drawn(PLAIN, things=[Sign(14, 7, WORDS)], shapes=(Shape(points),)))
    assert wanted(in_world(studio, place_of(screen(studio))))


def test_a_sign_deep_in_a_shape_is_drawn_over_it(studio):
    rock = Shape(((5, 0), (40, 0), (40, 30), (5, 30)))
    studio.load(drawn(PLAIN, things=[Sign(16, 7, WORDS)], shapes=(rock,)))
    assert (in_world(studio, place_of(screen(studio))) - (16, 7)).length < 0.15


def test_a_sign_in_a_cut_stays_there(studio):
    cave = Shape(((8, 1), (20, 1), (20, 9), (8, 9)), cut=True)
    studio.load(drawn(PLAIN, things=[Sign(14, 3, WORDS)], shapes=(cave,)))
    assert (in_world(studio, place_of(screen(studio))) - (14, 3)).length < 0.15


def test_a_sign_leaves_the_jelly_room_to_pass_over_a_shaped_planet(studio):
    bar = Shape(((-9, -1), (9, -1), (9, 0), (-9, 0)), field=6)
    level = drawn("", "orbit", [Sign(0, -2.2, WORDS)], start=(0, 1), goal=(60, 0), shapes=(bar,))
    studio.load(level).play(30)
    assert in_world(studio, place_of(screen(studio))).y < -3.3
