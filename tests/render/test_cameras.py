import numpy as np
import pytest
from pymunk import Vec2d

from game.render.colours import WHITE
from game.render.gfx.cameras import UI_VIEW, CameraView


@pytest.mark.parametrize("size", [(640, 360), (640, 800), (900, 300)])
@pytest.mark.parametrize("view", [UI_VIEW, CameraView(1400, -30, 18), CameraView(9, 4, 30, 2.0)])
def test_what_is_drawn_under_the_pointer_is_what_it_unprojects_to(studio, size, view):
    canvas, ctx = studio.canvas, studio.ctx
    target = ctx.framebuffer(color_attachments=[ctx.texture(size)])
    place = Vec2d(view.x + view.height / 4, view.y - view.height / 5)
    with target.activate():
        canvas.begin()
        canvas.fill((0, 0, 0, 1))
        canvas.use_camera(view)
        with canvas.placed(*place, angle=np.pi / 2, scale=view.height / 20):
            canvas.disc(2, 0, 0.5, WHITE)
    red = np.frombuffer(target.read(components=4), np.uint8)[::4].reshape(size[::-1])
    pointer = np.argwhere(red > 127).mean(axis=0)[::-1] + 0.5
    expected = place + (0, view.height / 10)
    assert canvas.cameras.unproject(pointer, view) == pytest.approx(expected, abs=view.height / 500)
