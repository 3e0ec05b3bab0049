"""Rebuilds `sprites/` from the drawings in `tools/art`."""

from game import assets
from tools.art.drawings import DRAWINGS

if __name__ == "__main__":
    for drawing in DRAWINGS:
        drawing().picture().save(assets.SPRITES / f"{drawing.__name__}.png", optimize=True)
