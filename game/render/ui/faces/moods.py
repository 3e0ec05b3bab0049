"""The expressions that any face can wear."""

from enum import Enum, auto
from typing import NamedTuple


class Eyes(Enum):
    OPEN = auto()
    WIDE = auto()
    HALF = auto()
    SHUT = auto()
    SMILING = auto()
    SCREWED = auto()


class Mouth(Enum):
    SMILE = auto()
    STRAIGHT = auto()
    FROWN = auto()
    WOBBLY = auto()
    ROUND = auto()
    GRIN = auto()
    GAPING = auto()
    STRAINING = auto()  # its tongue is out with the effort
    PUFFED = auto()


class Mood(NamedTuple):
    eyes: Eyes = Eyes.OPEN
    mouth: Mouth = Mouth.SMILE
    brows: float = 0.0  # 1 slopes them up to the middle in worry, and -1 down in resolve

    def blinking(self) -> "Mood":
        return self._replace(eyes=Eyes.SHUT) if self.eyes in (Eyes.OPEN, Eyes.HALF) else self


CONTENT = Mood()
GLEEFUL = Mood(mouth=Mouth.GRIN)
DELIGHTED = Mood(Eyes.SMILING, Mouth.GRIN)
BLISSFUL = Mood(Eyes.SMILING)
ALARMED = Mood(Eyes.WIDE, Mouth.ROUND)
FRIGHTENED = Mood(Eyes.WIDE, Mouth.WOBBLY, 1)
JARRED = Mood(Eyes.SCREWED)
STRAINING = Mood(mouth=Mouth.STRAINING)
WINCING = Mood(Eyes.SCREWED, Mouth.WOBBLY, 1)
SHAKEN = Mood(mouth=Mouth.WOBBLY, brows=1)
FORLORN = Mood(mouth=Mouth.FROWN, brows=1)
CRYING_OUT = Mood(Eyes.SHUT, Mouth.GAPING, 1)
HOLLERING = Mood(Eyes.SMILING, Mouth.GAPING)
PATIENT = Mood(Eyes.HALF, Mouth.STRAIGHT)
ASLEEP = Mood(Eyes.SHUT, Mouth.ROUND)
HURRYING = Mood(mouth=Mouth.STRAINING, brows=-1)
PUFFING = Mood(Eyes.SCREWED, Mouth.PUFFED)
SQUASHED = Mood(Eyes.OPEN, Mouth.PUFFED, 1)
HEAVING = Mood(Eyes.SCREWED, Mouth.STRAINING, -1)
GAPING = Mood(Eyes.WIDE, Mouth.GAPING)
GULPING = Mood(Eyes.SHUT, Mouth.PUFFED)
