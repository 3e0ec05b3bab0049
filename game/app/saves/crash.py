"""The log that is left behind by an error that no one expected."""

import contextlib
import datetime
import platform
import tempfile
import traceback
from pathlib import Path

from game import __version__
from game.app.saves.folder import home
from game.level.formats.toml_format import level_to_toml
from game.level.model import Level
from game.replay.script import script_text
from game.sim.run import Run


def write_crash_log(error: BaseException, level: Level | None, run: Run | None) -> Path | None:
    """Returns where it went, or None if nowhere could be written to."""
    parts = [
        f"Jellynaut {__version__}, Python {platform.python_version()}, {platform.platform()}\n",
        "".join(traceback.format_exception(error)),
    ]
    if level:
        parts += ["==== level ====", level_to_toml(level)]
    if run and run.world.level is level:  # or the error came while the next was being built
        parts += ["==== inputs ====", script_text(run.rows, run.world.tuning)]
    stamp = f"crash-{datetime.datetime.now(datetime.UTC):%Y%m%d-%H%M%S}-"
    for folder in (home() / "crashes", None):  # None is the system's temporary folder
        with contextlib.suppress(OSError):
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(
                "wb", prefix=stamp, suffix=".log", dir=folder, delete=False
            ) as log:
                log.write("\n".join(parts).encode(errors="replace"))
            return Path(log.name)
    return None
