"""What a seed is like, at any difficulty and length."""

from dataclasses import dataclass
from enum import Enum, auto

from game.level.model import LIGHTS
from game.level.seeds import Dice


class SlopeStyle(Enum):
    """How the land gets from one height to another."""

    ROLLING = auto()
    PEAKED = auto()
    TERRACED = auto()


@dataclass(frozen=True)
class Character:
    light: str
    waves: float
    slopes: SlopeStyle
    ruggedness: int  # tiles; the tallest single slope
    relief: float  # from 0 to 1; how far the way strays from level, or from straight
    stride: int  # tiles from a high point to the next low one
    caves: float  # the chance that a set piece starts a cavern
    bottomless: bool  # low gorges have no floor
    bulk: int  # twice the least radius of a plain planet
    zigzag: int  # degrees that a chain of planets swings to each side in turn


def character_of(seed: str, world: str) -> Character:
    dice = Dice("character", seed, world)
    return Character(
        light=dice.weighted(LIGHTS, (4, 2, 2, 1)),
        waves=dice.roll(1, 7) / 10 if world == "lagoon" else 0.0,
        slopes=dice.pick((SlopeStyle.ROLLING, *SlopeStyle)),
        ruggedness=dice.roll(3, 7),
        relief=dice.between(0.3, 1),
        stride=dice.pick((60, 90, 150, 150, 300)),
        caves=dice.pick((0, 0, 0.2, 0.7)),
        bottomless=dice.chance(0.6),
        bulk=dice.roll(8, 10),
        zigzag=dice.pick((0, 0, 12, 24)),
    )


class Undulation:
    """Runs from high to low and back, between 0 and 1, at uneven strides.

    It is made of straight lines, which every platform works out alike.
    """

    def __init__(self, dice: Dice, stride: int) -> None:
        self._dice, self._stride = dice, stride
        first = float(dice.chance(0.5))
        self._behind = self._ahead = (0.0, first)

    def at(self, distance: float) -> float:
        """`distance` must never go back."""
        while distance >= self._ahead[0]:
            self._behind = passed, height = self._ahead
            shortfall = self._dice.between(0, 0.25)
            passed += self._stride * self._dice.between(0.7, 1.3)
            self._ahead = passed, shortfall if height > 0.5 else 1 - shortfall
        (start, low), (end, high) = self._behind, self._ahead
        return low + (high - low) * (distance - start) / (end - start)
