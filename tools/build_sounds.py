"""Rebuilds `sounds/` from the recipes in `tools/art`."""

from game import assets
from game.app.audio.packing import music_file, pack
from tools.art import effects, score
from tools.art.songs import SONGS
from tools.art.synth import save

if __name__ == "__main__":
    for effect in effects.LOUDNESS:
        save(assets.SOUNDS / f"{effect.__name__}.wav", effects.render(effect))
    for song in SONGS:
        for voice, part in enumerate(score.render(song())):
            music_file(song.__name__, voice).write_bytes(pack(part, is_masked=voice > 0))
