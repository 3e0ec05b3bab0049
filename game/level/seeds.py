"""Seeds, and the random numbers that come from them."""

import bisect
import datetime
import hashlib
import itertools
import random
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_TEXTURES = "bouncy chewy creamy fizzy fluffy glossy gooey runny silky sticky wobbly zesty"
_FLAVOURS = "apple cherry cocoa ginger guava honey lemon lime mango melon mint peach plum toffee"
_DISHES = "cobbler crumble custard flan fudge jam mousse pudding sorbet sundae tart trifle"


def normalise_seed(text: str) -> str:
    # Bytes that are not text reach us as lone surrogates, which no file or font accepts.
    text = text.encode(errors="replace").decode()
    folded = unicodedata.normalize("NFC", text.strip()).casefold()
    return unicodedata.normalize("NFC", folded)


def fresh_seed() -> str:
    """A seed that is easy to say aloud."""
    return " ".join(random.choice(words.split()) for words in (_TEXTURES, _FLAVOURS, _DISHES))


def daily_seed() -> str:
    return f"daily {datetime.datetime.now(datetime.UTC):%Y-%m-%d}"


class Dice:
    """A stream of random numbers, named by its arguments, the same on every machine.

    It uses `Random.random` alone: Python promises not to change that, but not its other methods.
    """

    def __init__(self, *name: str | int) -> None:
        digest = hashlib.sha256("\0".join(map(str, name)).encode()).digest()
        self._random = random.Random(int.from_bytes(digest)).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random()

    def roll(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self._random() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(0, len(options) - 1)]

    def weighted(self, options: Sequence[T], weights: Sequence[float]) -> T:
        totals = list(itertools.accumulate(weights))
        return options[bisect.bisect(totals, self._random() * totals[-1], hi=len(totals) - 1)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
