import cmath
import itertools

from hypothesis import given
from hypothesis import strategies as st
from pymunk import Vec2d

from game.render.gfx.cameras import HEIGHT, WIDTH
from game.render.ui.hud import HUD_BOTTOM
from game.render.ui.pointers import Pointer, spread_out
from tests.render.studio import drawn
from tests.render.test_kin import PLAIN, tap, tinted

MIDDLE = complex(WIDTH / 2, HEIGHT / 2)
ANGLES = st.floats(-3.2, 3.2)


@given(ANGLES, st.lists(st.floats(-0.2, 0.2) | ANGLES, max_size=7))
def test_pointers_keep_apart_and_on_the_screen(way, turns):
    shown = [Pointer(cmath.rect(1, way), 34), *(Pointer(cmath.rect(1, way + t), 22) for t in turns)]
    placed = list(zip(shown, spread_out(shown), strict=True))
    for (a, here), (b, there) in itertools.combinations(placed, 2):
        assert abs(here - there) > 0.85 * (a.radius + b.radius)  # they touch round a corner
    for pointer, at in placed:
        assert 2 * pointer.radius < at.real < WIDTH - 2 * pointer.radius
        assert 2 * pointer.radius < at.imag < HUD_BOTTOM - pointer.radius
        assert ((at - MIDDLE) / pointer.way).real > 0


@given(ANGLES)
def test_a_lone_pointer_is_in_line_with_its_target(angle):
    (at,) = spread_out([Pointer(cmath.rect(1, angle), 22)])
    assert abs(cmath.phase((at - MIDDLE) / cmath.rect(1, angle))) < 1e-6


def test_a_piece_has_a_pointer_in_its_tint_once_it_is_out_of_sight(studio):
    def at_the_left_edge():
        picture = studio.painting(lambda: studio.stage.draw(1.0, {}))
        return tinted(picture[60:290, :60], 1).sum()

    studio.style.high_contrast = True
    studio.load(drawn(PLAIN, size=2))
    tap(studio, y=-1)
    assert at_the_left_edge() == 0
    studio.world.leader.body.place(Vec2d(50, 5))
    studio.play(40)
    assert at_the_left_edge() > 100
