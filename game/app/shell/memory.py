"""Tidying up between levels."""

import ctypes
import gc
import sys


def settle_memory() -> None:
    """Free the last level now, and keep the collector off this one: a full pass drops frames."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    # glibc would keep the room that building the level took.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
