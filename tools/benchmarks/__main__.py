"""Measures the game beside its yardsticks, in one run. The exit status is 1 if any is missed."""

import argparse
import contextlib
import importlib
import os
import sys
import tempfile
from collections.abc import Iterator

from game.errors import UserError
from game.level.catalogue import find_level
from game.level.model import SEEDED_WORLDS
from tests.display import virtual_display
from tools.benchmarks.table import HEADING, Row

# Each is a function in a module, which is imported only once there is a display to connect to.
_ONCE = {"tick": "ticks", "kin": "ticks", "softs": "ticks", "water": "ticks", "orbit": "ticks"}
_ONCE |= {"flow": "flow_ticks", "party-tick": "party", "party-frame": "frames"}
_ONCE |= {"launch": "launching", "paused": "frames", "signs": "frames", "picture": "maps"}
_ONCE |= {"big-load": "land", "big-memory": "land", "new-land": "land"}
_ONCE |= {"curved-tick": "ticks", "curved-frame": "frames"}
_ONCE |= {"flood-frame": "frames", "world-map": "frames"}
_EACH_WORLD = {"generate": "ticks", "long-tick": "ticks"}
_EACH_WORLD |= {"frame": "frames", "restart": "frames", "long-frame": "frames"}
_MODULES = _ONCE | _EACH_WORLD
_NO_WINDOW = "ticks", "flow_ticks", "maps", "party"


def main() -> int:
    parser = argparse.ArgumentParser("tools/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(_MODULES)}")
    parser.add_argument(
        "--world", choices=SEEDED_WORLDS, help="only this world, where there is a choice"
    )
    parser.add_argument("--level", help="for frame: this id or file, and not the busiest levels")
    parser.add_argument(
        "--frames", type=int, default=10**4, help="with --level: stop after so many"
    )
    parser.add_argument(
        "--cpu",
        action="store_true",
        help="on a busy machine: time frames by the CPU that they use, on all threads",
    )
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in _MODULES]:
        parser.error(f"no benchmark is called {unknown[0]!r}; choose from {', '.join(_MODULES)}")
    try:
        options.found = options.level and find_level(options.level)
    except UserError as error:
        parser.error(str(error))

    os.environ["BENCH_CPU"] = "1" if options.cpu else ""  # the windows are in other processes
    names, missed = options.names or list(_MODULES), 0
    with _workbench(needs_display=any(_MODULES[name] not in _NO_WINDOW for name in names)):
        print(HEADING)
        for name in names:
            for row in _rows(name, options):
                print(row, flush=True)
                missed += not row.met
    print(f"{missed} missed" if missed else "All met")
    return int(missed > 0)


def _rows(name: str, options: argparse.Namespace) -> Iterator[Row]:
    module = importlib.import_module(f"tools.benchmarks.{_MODULES[name]}")
    benchmark = getattr(module, name.replace("-", "_"))
    if name == "frame" and options.found:
        yield from module.whole_run(options.level, options.found, max(1, options.frames))
    elif name in _ONCE:
        yield from benchmark()
    else:
        for world in [options.world] if options.world else SEEDED_WORLDS:
            yield from benchmark(world)


@contextlib.contextmanager
def _workbench(needs_display: bool) -> Iterator[None]:
    """A fresh home, the software renderer, and sound that is mixed as usual but goes nowhere."""
    with contextlib.ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        os.environ.update(JELLYNAUT_HOME=home, LIBGL_ALWAYS_SOFTWARE="1", ALSOFT_DRIVERS="null")
        if needs_display and not os.environ.get("DISPLAY"):
            os.environ["DISPLAY"] = stack.enter_context(virtual_display())
        yield


if __name__ == "__main__":
    sys.exit(main())
