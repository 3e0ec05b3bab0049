import numpy as np
from PIL import Image

from game import assets
from game.level.model import WORLDS
from game.render.gfx.atlas import Atlas
from tools.art.drawings import DRAWINGS
from tools.art.tileset import tileset_picture


def test_the_sprites_are_what_their_drawings_make():
    assert {path.stem for path in assets.SPRITES.glob("*.png")} == {d.__name__ for d in DRAWINGS}
    for drawing in DRAWINGS:
        with Image.open(assets.SPRITES / f"{drawing.__name__}.png") as saved:
            difference = np.asarray(saved, float) - np.asarray(drawing().picture())
        assert np.abs(difference).mean() < 1, drawing.__name__


def test_the_tilesets_are_what_their_drawing_makes():
    for world in WORLDS:
        with Image.open(assets.TILESETS / f"{world}.png") as saved:
            difference = np.asarray(saved, float) - np.asarray(tileset_picture(world))
        assert np.abs(difference).mean() < 1, world


def test_no_two_sprites_overlap_in_the_atlas():
    atlas = Atlas(assets.SPRITES)
    sheet, regions = atlas.sheet(1), atlas.regions
    uses = np.zeros(sheet.size[::-1], np.uint8)
    for region in regions.values():
        left, top, right, bottom = np.rint(np.multiply(region.corners, sheet.size * 2)).astype(int)
        assert right < sheet.width
        assert bottom < sheet.height
        uses[top:bottom, left:right] += 1
    assert uses.max() == 1
