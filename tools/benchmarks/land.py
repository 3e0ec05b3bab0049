"""Very large levels: their first frame, their memory, and the building of their land in play."""

import dataclasses
import functools
import resource
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import numpy as np

from game.level.catalogue import find_level
from game.level.formats.toml_format import level_to_toml
from game.level.grid import Cell, Grid
from game.level.limits import MAX_CELLS, MAX_ROWS
from game.level.model import Level
from game.level.things import Rock
from tools.benchmarks.launching import launched
from tools.benchmarks.remote import Remote
from tools.benchmarks.table import Row
from tools.benchmarks.windows import Jellynaut

_CAMPAIGN = "meadow-6"
_MOST_MEMORY = 600e6
_RUNNING, _FASTEST = 12.0, 40.0  # tiles/s
_TURNS = 5


def cave(width: int = 1000, height: int = 300) -> Level:
    """Winding chambers, about half rock."""
    y, x = np.ogrid[:height, :width]
    waves = np.sin(x * 0.13 + 2 * np.sin(y * 0.09)) + np.sin(y * 0.21 + 2 * np.sin(x * 0.05))
    is_rock = (waves + 0.5 * np.sin(x * 0.31 + y * 0.27) > 0) | (y < 3) | (y >= height - 3)
    return _with_room_to_start("Cave", np.where(is_rock, ord(Cell.GROUND), ord(Cell.AIR)))


def rocky_cave() -> Level:
    level = cave()
    air = [(x + 0.5, y + 0.5) for x, y in level.grid.find(Cell.AIR)]
    return dataclasses.replace(level, things=tuple(Rock(*at) for at in air[:: len(air) // 3000]))


def noise(width: int, height: int) -> Level:
    """Each cell is thrown for by itself, which makes the most outline that a map can have."""
    cells = np.frombuffer(b"......####=/\\^", np.uint8)
    return _with_room_to_start("Noise", np.random.default_rng(1).choice(cells, (height, width)))


def _with_room_to_start(name: str, codes: np.ndarray) -> Level:
    floor = (len(codes) - 1) // 2
    codes[floor, :12], codes[floor + 1 : floor + 6, :12] = ord(Cell.GROUND), ord(Cell.AIR)
    codes[floor + 1, 3], codes[floor + 1, 11] = ord(Cell.START), ord(Cell.GOAL)
    return Level(name, "meadow", Grid(tuple(row.tobytes().decode() for row in codes.astype("B"))))


def big_load() -> Iterator[Row]:
    """From a file. Each turn has a cave of another width, so that nothing of it is cached."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"cave-{turn}.toml") for turn in range(_TURNS)]
        usual = Path("levels", f"{_CAMPAIGN}.toml").read_text()
        for turn, path in enumerate(paths):
            path.write_text(level_to_toml(cave(1000 + turn)))
            path.with_stem(f"usual-{turn}").write_text(usual)
        pairs = [(str(path), str(path.with_stem(f"usual-{n}"))) for n, path in enumerate(paths)]
        with Remote(Jellynaut) as game:
            loads = [
                [game.load(functools.partial(find_level, f))[0] for f in pair] for pair in pairs
            ]
        launches = [[launched("level", file)[0] for file in pair] for pair in pairs[:3]]
    for what, turns in ("Load", loads), ("Launch", launches):
        big, small = map(median, zip(*turns, strict=True))
        yield Row(f"{what} to first frame, 1000x300 cave", big, _CAMPAIGN, small, 2)


def big_memory() -> Iterator[Row]:
    """The most that a process holds, from its launch to the end of a sweep across the level."""
    makers = {"1000x300 cave": cave}
    sizes = (200, 1000), (2000, 1000), (MAX_CELLS // MAX_ROWS, MAX_ROWS), (MAX_CELLS // 2, 2)
    for width, height in sizes:
        makers[f"{width}x{height} noise"] = functools.partial(noise, width, height)
    makers["cave with 3,000 rocks"] = rocky_cave
    for name, make in makers.items():
        with Remote(_Measured) as game:
            game.sweep(make, 8 * _FASTEST, 150)
            yield Row(
                f"Peak memory, {name}", game.peak_memory(), "the limit", _MOST_MEMORY, 1, "MB"
            )


def new_land() -> Iterator[Row]:
    """Each frame counts at the least of three sweeps, which leaves out the machine's own stalls."""
    for name, make in ("cave", cave), ("noise", functools.partial(noise, 1000, 300)):
        for speed in _RUNNING, _FASTEST:
            with Remote(_Measured) as game:
                sweeps = [game.sweep(make, speed, 300) for _ in range(3)]
            frames = np.min(sweeps, axis=0)[1:]
            what = f"Slowest frame in new {name}, {speed:.0f} tiles/s"
            yield Row(what, frames.max(), "its median", np.median(frames), 2)


class _Measured(Jellynaut):
    def sweep(self, make_level: functools.partial[Level], speed: float, count: int) -> list[float]:
        self.stand_in(level := make_level())
        return self.fly((16, level.grid.height / 2), speed, count)

    def peak_memory(self) -> int:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
