"""The sounds of company. All end on C, which the game moves to each player's own note."""

from tools.art.foley import tack
from tools.art.recipes.kin import EE, OO, syllable
from tools.art.synth import Signal, eased, glide, hertz, layered, tone


def hello() -> Signal:
    return layered(
        (0, 0.6 * syllable(64, 0.07, OO)),
        (0.07, 0.75 * syllable(67, 0.07, EE)),
        (0.14, syllable(72, 0.17, EE)),
    )


def goodbye() -> Signal:
    """It sinks into each note, where a greeting rises."""
    return layered((0, syllable(67, 0.11, EE, 1.1)), (0.12, 0.9 * syllable(60, 0.18, OO, 1.2)))


def board() -> Signal:
    """A hatch shuts on a whoop."""
    return layered((0, syllable(72, 0.2, EE, 0.5)), (0.17, 0.7 * tack(320)))


def count() -> Signal:
    """A plain pip, which no jelly or prize makes."""
    return eased(tone(glide(hertz(72), hertz(72), 0.16, 1), (1, 0.1, 0.35, 0, 0.12)), 0.004, 0.06)
