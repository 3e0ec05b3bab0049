"""Rebuilds `sounds/` from the recipes in `tools/art`."""

from game import assets
from game.app.audio.packing import pack
from tools.art import effects, score
from tools.art.songs import SONGS
from tools.art.synth import save

if __name__ == "__main__":
    for effect in effects.LOUDNESS:
        save(assets.SOUNDS / f"{effect.__name__}.wav", effects.render(effect))
    for song in SONGS:
        (assets.SOUNDS / f"music_{song.__name__}.mdct").write_bytes(pack(score.render(song())))
