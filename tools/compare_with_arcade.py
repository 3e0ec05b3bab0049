"""Times each part that the game makes for itself beside arcade's, at the same small job.

These are the figures in docs/architecture.md. The two sides take turns, in one window.
"""

import os

os.environ.update(LIBGL_ALWAYS_SOFTWARE="1", ALSOFT_DRIVERS="null")  # before arcade is imported

import contextlib
import importlib
import sys

from tests.display import virtual_display


def main() -> int:
    with contextlib.ExitStack() as stack:
        if not os.environ.get("DISPLAY"):
            os.environ["DISPLAY"] = stack.enter_context(virtual_display())
        importlib.import_module("tools.benchmarks.arcade_parts").compare()
    return 0


if __name__ == "__main__":
    sys.exit(main())
