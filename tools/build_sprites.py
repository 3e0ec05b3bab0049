"""Rebuilds `sprites/` from the drawings in `tools/art`."""

from game import assets
from game.level.model import WORLDS
from tools.art.drawings import DRAWINGS
from tools.art.tileset import tileset_picture

if __name__ == "__main__":
    for drawing in DRAWINGS:
        drawing().picture().save(assets.SPRITES / f"{drawing.__name__}.png", optimize=True)
    for world in WORLDS:
        tileset_picture(world).save(assets.TILESETS / f"{world}.png")
