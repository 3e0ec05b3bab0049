"""An object in a fresh process of its own, so that it has its own window, caches and memory."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from typing import Any

_built: list[Any] = []  # in the child


class Remote:
    """Methods called on this run on the object, and return what it returns."""

    def __init__(self, kind: type) -> None:
        self._process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        self._process.submit(_build, kind).result()

    def __getattr__(self, name: str) -> Any:
        return lambda *arguments: self._process.submit(_call, name, arguments).result()

    def __enter__(self) -> "Remote":
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.close()
        finally:
            self._process.shutdown()


def _build(kind: type) -> None:
    _built.append(kind())


def _call(name: str, arguments: tuple[Any, ...]) -> Any:
    return getattr(_built[0], name)(*arguments)
