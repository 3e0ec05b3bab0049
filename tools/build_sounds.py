"""Rebuilds `sounds/` from the recipes in `tools/art`."""

from game import assets
from tools.art.effects import PEAKS
from tools.art.synth import save

if __name__ == "__main__":
    for effect, peak in PEAKS.items():
        save(assets.SOUNDS / f"{effect.__name__}.wav", effect(), peak)
