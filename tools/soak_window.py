"""Random keys, pad events, resizes and lost focus in the real window; then many level loads."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import pytest

from tests.display import virtual_display

_CENSUSES = 10
_MOST_GROWTH = 1.1  # of memory, from the first third of a part to its end


def soak(minutes: float, loads: int, seed: int, folder: Path) -> bool:
    # pyglet connects to its display while it is being imported.
    from tests.fake_pad import FakePad
    from tests.player import Player
    from tests.window_soak import VIEWS, Monkey, census, load_levels

    pad, is_flat = FakePad(folder, pytest.MonkeyPatch()), True
    with Player() as player:
        monkey = Monkey(player, pad, folder, seed)
        parts = {
            f"{minutes:g} minutes of random input": lambda: monkey.run(minutes * 60 / _CENSUSES),
            f"{loads} level loads": lambda: load_levels(player, loads // _CENSUSES),
        }
        for title, tenth in parts.items():
            print(title)
            counts = []
            for _ in range(_CENSUSES):
                tenth()
                counts.append(census(player))
                print(" ", counts[-1], flush=True)
            warm, last = counts[: _CENSUSES // 3 + 1], counts[-1]
            is_flat &= last.megabytes <= max(c.megabytes for c in warm) * _MOST_GROWTH
            is_flat &= last.gl_objects <= max(c.gl_objects for c in warm)
            is_flat &= last.sound_players <= max(c.sound_players for c in warm)
        monkey.close()
    print("acts on each screen:", dict(monkey.visits))
    print("all flat" if is_flat else "something grew")
    return is_flat and set(monkey.visits) == set(VIEWS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--loads", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with virtual_display() as display, tempfile.TemporaryDirectory() as folder:
        # OpenAL's null device mixes in real time and needs no sound card.
        os.environ.update(DISPLAY=display, JELLYNAUT_HOME=f"{folder}/home", ALSOFT_DRIVERS="null")
        passed = soak(options.minutes, options.loads, options.seed, Path(folder))
    sys.exit(not passed)
