"""From starting Python to a window that answers. Run as a module, this is the child's side."""

import functools
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.benchmarks.table import Row


def resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def launch() -> Iterator[Row]:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game is compiled, as arcade is
    launched("game")  # fills the disk cache, and compiles what Python has not yet
    turns = [(launched("game")[0], launched("bare")[0]) for _ in range(3)]
    ours, bare = map(median, zip(*turns, strict=True))
    yield Row("Launch to a menu that answers", ours, "bare arcade window", bare, 2)


@functools.cache
def bare_window() -> tuple[float, int]:
    return launched("bare")


def launched(*which: str) -> tuple[float, int]:
    """The seconds that it took, and the bytes that it then held."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "tools.benchmarks.launching", *which]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        held = int(child.stdout.readline())
        return time.perf_counter() - started, held


def _report() -> None:
    print(resident_bytes(), flush=True)
    os._exit(0)


def _open_bare() -> None:
    import arcade

    class Bare(arcade.Window):
        def on_draw(self) -> None:
            self.clear()

        def flip(self) -> None:
            super().flip()
            self.ctx.finish()
            _report()

    Bare(1280, 720, antialiasing=False)
    arcade.run()


def _open_game() -> None:
    """The real command, until a frame has been shown and a key has moved the menu's focus."""
    import pyglet

    from game.cli.main import main

    def try_key(_: float) -> None:
        window = next(iter(pyglet.app.windows))
        if window.diagnostics.frame_seconds:
            window.ctx.finish()
            before = window.current_view.focus
            window.on_key_press(pyglet.window.key.DOWN, 0)
            window.on_key_release(pyglet.window.key.DOWN, 0)
            if window.current_view.focus != before:
                _report()

    pyglet.clock.schedule_interval(try_key, 0.002)
    pyglet.clock.schedule_once(lambda _: sys.exit("the menu never answered"), 60)
    main([])


def _open_level(name: str) -> None:
    """The real command, until the level's first frame has been shown."""
    import pyglet

    from game.cli.main import main

    def look(_: float) -> None:
        window = next(iter(pyglet.app.windows))
        if window.diagnostics.frame_seconds:
            window.ctx.finish()
            _report()

    pyglet.clock.schedule_interval(look, 0.002)
    main(["--level", name])


if __name__ == "__main__":
    {"bare": _open_bare, "game": _open_game, "level": _open_level}[sys.argv[1]](*sys.argv[2:])
