import gc

import pytest
from PIL import Image

from game.render.gfx.texture_cache import TextureCache
from tests.render.studio import drawn


class Painter:
    def __init__(self, side):
        self.side, self.count = side, 0

    def __call__(self, _):
        self.count += 1
        return Image.new("L", (self.side, self.side))


def textures_alive(ctx):
    for _ in range(2):  # an old framebuffer goes first, and then its texture
        gc.collect()
        ctx.gc()
    made, freed = ctx.stats.texture
    return made - freed


def test_however_much_a_frame_draws_it_is_painted_once(studio):
    cache, paint = TextureCache(studio.ctx), Painter(8)
    for _ in range(4):
        cache.begin_frame()
        for number in range(500):
            cache.get(paint, number)
    assert paint.count == 500


@pytest.mark.parametrize(("side", "most_kept"), [(8, 128), (1000, 16)])
def test_what_is_no_longer_drawn_is_kept_within_bounds(studio, side, most_kept):
    cache, paint, before = TextureCache(studio.ctx), Painter(side), textures_alive(studio.ctx)
    for number in range(2 * most_kept):
        cache.get(paint, number)
        cache.begin_frame()
    cache.begin_frame()
    assert textures_alive(studio.ctx) - before == most_kept
    cache.get(paint, most_kept)
    assert paint.count == 2 * most_kept


def test_the_clock_leaves_nothing_behind_and_pushes_nothing_out(studio):
    studio.load(drawn("S....G ######"))
    paint, cache = Painter(8), studio.canvas.painted

    def tenths(count):
        for _ in range(count):
            studio.play(6)
            studio.painting(lambda: studio.stage.draw(1.0, {}))

    cache.get(paint, "a menu's label")
    tenths(3)
    before = textures_alive(studio.ctx)
    tenths(140)
    assert textures_alive(studio.ctx) == before
    cache.get(paint, "a menu's label")
    assert paint.count == 1
