"""Measure what it costs to refuse each oversized file: `python -m tools.refusals`."""

import tempfile
import time
import tracemalloc
from pathlib import Path

from game.errors import UserError
from game.level.formats.files import load_level
from game.replay.script import load_script
from tests.level.oversized import CASES


def refuse(path: Path) -> str:
    try:
        (load_script if path.suffix == ".txt" else load_level)(path)
    except UserError as error:
        return str(error).removeprefix(str(path))
    raise SystemExit(f"{path.name} was not refused")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, (text, _) in CASES.items():
            path = Path(folder, name)
            path.write_text(text(), encoding="utf-8")
            began = time.process_time()
            message = refuse(path)
            seconds = time.process_time() - began
            tracemalloc.start()  # in a run of its own, because tracing is slow
            refuse(path)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            print(f"{name:16}{seconds:5.2f} s CPU {peak / 1e6:4.0f} MB  {message[:80]}", flush=True)


if __name__ == "__main__":
    main()
