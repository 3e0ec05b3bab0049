"""Loading arcade quietly, and saying so plainly if this machine cannot."""

import contextlib
import gc
import os
from collections.abc import Iterator

from game.errors import UserError


def load_arcade(with_sound: bool) -> None:
    if not with_sound:
        os.environ["PYGLET_AUDIO"] = "silent"
    try:
        with silenced_stderr():
            import arcade  # noqa: F401
            import pyglet.media

            pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
    except ImportError as error:
        raise UserError(f"a system library is missing: {error}") from None


@contextlib.contextmanager
def uncollected() -> Iterator[None]:
    """For imports, which make little garbage and would be searched for it again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextlib.contextmanager
def silenced_stderr() -> Iterator[None]:
    """Sound and graphics drivers complain straight to the descriptor, past Python."""
    saved = os.dup(2)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
