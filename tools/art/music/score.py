"""A small notation for tunes, and the playing of it into a loop.

A line is bars between `|`. A word is a note and, after `:`, its length in eighths (1 if left out).
A note is a name (`F#5`), a rest (`-`), or something taken from the chord of the moment: `R` and
`F` are the root and fifth in the bass, `1` to `6` climb through the chord, and `X` is all of it,
or a drum's stroke. `x` is the same, softly. A line shorter than its section repeats.
"""

import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tools.art.music.instruments import Instrument
from tools.art.synth import RATE, Signal, band, decibels, loudness, reverberation

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Semitones above the root. Chords of four notes leave the root to the bass.
_CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "6": (4, 7, 9),
    "m6": (3, 7, 9),
    "7": (4, 7, 10),
    "m7": (3, 7, 10),
    "maj7": (4, 7, 11),
}
# The bass and the chords each keep to one octave, so their voices move by small steps.
_LOWEST_BASS, _LOWEST_CHORD = 40, 55  # MIDI notes
_STRUM = 0.011  # seconds between the notes of a chord
_LOUDNESS = -16.5  # dB, for every loop before any layer joins it
_KNEE, _PEAK = 0.72, 0.92
_DUCK = 128  # samples to each side of a peak


@dataclass(frozen=True)
class Player:
    instrument: Instrument
    level: float  # dB beside the others, while it plays
    room: float = 0.25  # how much of it goes to the reverberation
    octave: int = 0
    echo: int = 0  # eighths between repeats


@dataclass(frozen=True)
class Section:
    chords: str  # a bar with two chords gives half to each
    lines: dict[Player, str]


@dataclass(frozen=True)
class Song:
    tempo: float  # quarter notes a minute
    bar: int  # eighths
    key: int  # semitones from the C major or A minor in which it is written
    room: float  # seconds of reverberation
    sections: tuple[Section, ...]
    swing: float = 0.0  # the share of an eighth by which every second one is late
    layers: tuple[tuple[Player, ...], ...] = ()  # those who join in, with each kin or phase
    grain: float = 6e-3  # of its packed layers; this hiss is 55 dB under full scale
    peak: float = _PEAK  # of the band and its layers together, before they are packed

    @property
    def eighths(self) -> int:
        return sum(len(section.chords.split("|")) for section in self.sections) * self.bar

    @property
    def samples_per_eighth(self) -> int:
        return round(30 / self.tempo * RATE / 32) * 32  # a round length keeps the FFTs quick

    def seconds_at(self, eighth: int) -> float:
        return (eighth + self.swing * (eighth % 2)) * self.samples_per_eighth / RATE


@dataclass(frozen=True)
class Note:
    player: Player
    start: int  # eighths
    length: int
    pitches: tuple[int, ...]
    force: float
    chord: str


def notes_of(song: Song) -> Iterator[Note]:
    start = 0
    for section in song.sections:
        bars = [bar.split() for bar in section.chords.split("|")]
        chords = [bar[i * len(bar) // song.bar] for bar in bars for i in range(song.bar)]
        for player, line in section.lines.items():
            at = 0
            for written in itertools.islice(itertools.cycle(line.split("|")), len(bars)):
                for word, length in _words(written, song.bar):
                    if word != "-":
                        accent = 1.0 if at % song.bar == 0 else 0.8 if at % 2 else 0.9
                        force = accent * (0.6 if word == "x" else 1.0)
                        pitches = _pitches(word, chords[at])
                        yield Note(player, start + at, length, pitches, force, chords[at])
                    at += length
        start += len(chords)


def chord_notes(chord: str) -> tuple[int, list[int]]:
    """Its root in the bass, and its voicing."""
    root, kind = _split_name(chord)
    voicing = sorted(_folded(root + step, _LOWEST_CHORD) for step in _CHORDS[kind])
    return _folded(root, _LOWEST_BASS), voicing


def render(song: Song) -> list[Signal]:
    """The band, and then each layer. What rings past the end joins the start, with no seam."""
    stems = stems_of(song)
    layers = [_mixed(song, {each: stems.pop(each) for each in layer}) for layer in song.layers]
    parts = np.array([_mixed(song, stems), *layers])
    parts *= decibels(_LOUDNESS - float(np.median(loudness(parts[0], 3.0))))
    return list(parts * _ducking(parts, song.peak)) if layers else [_rounded(parts[0])]


def _mixed(song: Song, stems: dict[Player, Signal]) -> Signal:
    wet = reverberation(sum(stem * player.room for player, stem in stems.items()), song.room)
    mix = band(sum(stems.values()) + wet, 35, 9000)
    treble = band(mix, 1800, 9000)  # each instrument is mellow, and together they are dull
    return mix + 0.9 * treble


def _ducking(parts: Signal, peak: float) -> Signal:
    """A smooth gain that keeps the band under its peak, however many layers have joined it."""
    room = peak / np.maximum(peak, np.abs(parts.cumsum(axis=0)).max(axis=0))
    least = sliding_window_view(np.pad(room, _DUCK, "wrap"), 2 * _DUCK + 1).min(axis=1)
    window = np.hanning(2 * _DUCK + 1)
    return np.convolve(np.pad(least, _DUCK, "wrap"), window / window.sum(), "valid")


def _rounded(mix: Signal) -> Signal:
    over = np.maximum(0, np.abs(mix) - _KNEE)  # round off the few peaks where accents meet
    return np.asarray(
        mix - np.sign(mix) * (over - np.tanh(over / (_PEAK - _KNEE)) * (_PEAK - _KNEE))
    )


def stems_of(song: Song) -> dict[Player, Signal]:
    size = song.eighths * song.samples_per_eighth
    dice = np.random.default_rng(0)
    sound_of = functools.cache(lambda instrument, note, seconds: instrument(note, seconds))
    stems: dict[Player, Signal] = {}
    for note in notes_of(song):
        player = note.player
        if player not in stems:
            stems[player] = np.zeros(size)
        start = song.seconds_at(note.start)
        held = round(song.seconds_at(note.start + note.length) - start, 3)
        start += dice.uniform(0, 0.006)  # exact time and force sound like a machine
        force = note.force * dice.uniform(0.9, 1.05)
        sounds = [
            sound_of(player.instrument, pitch + song.key + 12 * player.octave, held)
            for pitch in note.pitches
        ]
        is_drum = all(sound is sounds[0] for sound in sounds)
        for index, sound in enumerate(sounds[:1] if is_drum else sounds):
            first = round((start + index * _STRUM) * RATE)
            stems[player][np.arange(first, first + len(sound)) % size] += sound * force
    return {player: _balanced(song, player, stem) for player, stem in stems.items()}


def _balanced(song: Song, player: Player, stem: Signal) -> Signal:
    if player.echo:
        gap, dull = player.echo * song.samples_per_eighth, band(stem, 200, 2000)
        stem = stem + sum(np.roll(dull, gap * n) * 0.35**n for n in (1, 2, 3))
    levels = loudness(stem, 0.4)
    playing = levels[levels > levels.max() - 15]
    return stem * decibels(player.level - float(np.percentile(playing, 70)))


def _words(bar: str, eighths: int) -> list[tuple[str, int]]:
    parts = [word.partition(":") for word in bar.split()]
    words = [(word, int(length or 1)) for word, _, length in parts]
    if sum(length for _, length in words) != eighths:
        raise ValueError(f"the bar {bar.strip()!r} is not {eighths} eighths long")
    return words


def _pitches(word: str, chord: str) -> tuple[int, ...]:
    root, voicing = chord_notes(chord)
    if word in ("X", "x"):
        return tuple(voicing)
    if word in ("R", "F"):
        return (root if word == "R" else _folded(root + 7, _LOWEST_BASS),)
    if word.isdigit():
        octave, index = divmod(int(word) - 1, len(voicing))
        return (voicing[index] + 12 * octave,)
    step, octave_name = _split_name(word)
    return (step + 12 * (int(octave_name) + 1),)


def _split_name(name: str) -> tuple[int, str]:
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note or a chord")
    return _LETTERS[match[1]] + _ACCIDENTALS[match[2]], match[3]


def _folded(note: int, lowest: int) -> int:
    return lowest + (note - lowest) % 12
