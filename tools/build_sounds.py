"""Rebuilds `sounds/` from the recipes in `tools/art`: those that are named, or else all."""

import argparse

from game import assets
from game.app.audio.packing import music_file, pack
from tools.art import effects
from tools.art.music import score
from tools.art.music.songs import SONGS
from tools.art.synth import save


def main() -> None:
    recipes = {effect.__name__: effect for effect in effects.LOUDNESS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="an effect or a song")
    for name in parser.parse_args().names or [*recipes, *SONGS]:
        if name in recipes:
            save(assets.SOUNDS / f"{name}.wav", effects.render(recipes[name]))
        elif name in SONGS:
            song = SONGS[name]()
            for layer, part in enumerate(score.render(song)):
                music_file(name, layer).write_bytes(pack(part, song.grain if layer else 0.0))
        else:
            parser.error(f"no effect or song is called {name!r}")


if __name__ == "__main__":
    main()
