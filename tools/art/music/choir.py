"""The kin's own voices, which are instruments like any in the band."""

import numpy as np

from tools.art.music.instruments import Instrument, sung
from tools.art.synth import Signal, eased, hertz, noise, struck, times_of, tone

# The first two resonances of a small mouth, in Hz.
_OO, _OH, _AH, _EE, _HUM = (380, 950), (560, 1050), (900, 1450), (370, 2700), (290, 600)
_BREADTH, _OVERTONES = 170, 12  # Hz across a resonance


def _vowel(pitch: Signal, note: int, resonances: tuple[int, int]) -> Signal:
    partials = hertz(note) * np.arange(1, _OVERTONES + 1)
    lift = sum(1 / (1 + ((partials - middle) / _BREADTH) ** 2) for middle in resonances)
    levels = (lift + 0.01) / np.arange(1, _OVERTONES + 1) ** 0.8
    return tone(pitch, tuple(levels / np.linalg.norm(levels)))


def _syllable(
    start: tuple[int, int], end: tuple[int, int], seconds_to_turn: float, decay: float
) -> Instrument:
    """The mouth goes from one shape to the other, which is heard as a consonant and a vowel."""

    def sing(note: int, seconds: float) -> Signal:
        pitch = sung(note, seconds + 0.03, 0.04, 0.009)
        time = times_of(pitch)
        first = np.exp(-time / seconds_to_turn)
        sound = _vowel(pitch, note, start) * first + _vowel(pitch, note, end) * (1 - first)
        return eased(sound * np.exp(-time / decay), min(0.15, decay / 25), 0.07)

    return sing


doo = _syllable(_EE, _OO, 0.02, 0.3)
bom = _syllable(_OH, _HUM, 0.12, 0.35)
la = _syllable(_HUM, _AH, 0.035, 0.9)
dee = _syllable(_OO, _EE, 0.02, 0.2)
ooh = _syllable(_HUM, _OO, 0.2, 4.0)
yay = _syllable(_AH, _EE, 0.25, 0.6)


def whistle(note: int, seconds: float) -> Signal:
    return eased(tone(sung(note, seconds + 0.03, 0.06, 0.012), (1, 0.03)), 0.03, 0.08)


def cluck(note: int, seconds: float) -> Signal:
    """A tongue, in a mouth that is tuned to the note."""
    hollow = struck(tone(sung(note, 0.12, 0.25, 0.0), (1, 0.3)), 0.025, 0.002)
    return hollow + 0.25 * struck(noise(0.12, 900, 2600, seed=14), 0.006, 0.002)
