"""How the music is kept small: as a rounded spectrum, which unpacks a moment at a time.

A loop is cut into blocks that overlap by half, and each becomes its cosines (the MDCT, as in MP3
and Vorbis). Each band of those is rounded to a step that follows its own loudness, so the error
hides under the notes. A file is the count of samples, each band's step and the rounded cosines,
deflated. pyglet reads no packed format on every system, and this needs only numpy.
"""

import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game import assets
from game.app.audio.samples import RATE, Samples

_HOP = 512  # samples from each block to the next. Longer ones would smear a drum's stroke
_WIDTHS = np.repeat((4, 8, 16, 32), (16, 8, 8, 8))  # cosines to a band: about as the ear has them
_FINEST = 2e-4  # step; its hiss is 85 dB under full scale
_STEPS = (_FINEST * 2 ** (np.arange(256) / 4)).astype(np.float32)
_COUNT_BYTES = 4
# A band's step is this share of its strength, at most, which leaves the error 25 dB under it. Loud
# bands get a smaller share, by a power of their strength, since pure notes hide the least.
_COARSEST, _LOUD, _CARE = 0.2, 0.01, 0.75
_MOST = 127  # steps either way, in a byte

_MOMENTS, _LINES = np.arange(2 * _HOP), np.arange(_HOP)
_WINDOW = np.sin(np.pi / 2 * np.sin(np.pi * (_MOMENTS + 0.5) / (2 * _HOP)) ** 2)  # Vorbis's
# With these turns before and after it, an FFT gives the cosines.
_MOMENT_TURNS = _WINDOW * np.exp(-0.5j * np.pi * _MOMENTS / _HOP) * np.sqrt(2 / _HOP)
_LINE_TURNS = np.exp(-1j * np.pi * (_LINES + 0.5) * (_HOP + 1) / (2 * _HOP))


def pack(loop: NDArray[np.float64], grain: float = 0.0) -> bytes:
    """`grain` is the finest step for a layer, whose faintest parts are hidden by its band."""
    starts = np.arange(_blocks_in(len(loop))) * _HOP - _HOP
    blocks = loop.take(starts[:, None] + _MOMENTS, mode="wrap")
    cosines = (np.fft.fft(blocks * _MOMENT_TURNS)[:, :_HOP] * _LINE_TURNS).real
    edges = np.cumsum(_WIDTHS) - _WIDTHS
    strengths = np.sqrt(np.add.reduceat(cosines**2, edges, axis=1) / _WIDTHS)
    # An error is spread over its block, so it must also hide in the quiet before a stroke.
    strengths = np.minimum(strengths, np.roll(strengths, 1, axis=0))
    wanted = _COARSEST * np.minimum(strengths, _LOUD * (strengths / _LOUD) ** _CARE)
    least = np.maximum.reduceat(np.abs(cosines), edges, axis=1) / _MOST
    least = np.maximum(least, grain)
    grades = np.maximum(np.searchsorted(_STEPS, wanted) - 1, np.searchsorted(_STEPS, least))
    rounded = np.rint(cosines / _STEPS[grades].repeat(_WIDTHS, axis=1))
    # By pitch and then by time, which puts like numbers together.
    body = grades.T.astype(np.uint8).tobytes() + rounded.T.astype(np.int8).tobytes()
    deflater = zlib.compressobj(strategy=zlib.Z_RLE)
    return deflater.compress(len(loop).to_bytes(_COUNT_BYTES) + body) + deflater.flush()


class PackedLoop:
    def __init__(self, packed: bytes) -> None:
        data = zlib.decompress(packed)
        self._count = int.from_bytes(data[:_COUNT_BYTES])
        rows = np.frombuffer(data, np.uint8, offset=_COUNT_BYTES)
        rows = rows.reshape(len(_WIDTHS) + _HOP, _blocks_in(self._count))
        self._grades, self._rounded = rows[: len(_WIDTHS)].T, rows[len(_WIDTHS) :].view(np.int8).T

    def __len__(self) -> int:
        return self._count

    def read(self, start: int, count: int) -> Samples:
        """From anywhere, going round as often as it takes."""
        parts = []
        while count:
            start %= self._count
            parts.append(self._unpack(start, min(count, self._count - start)))
            start, count = 0, count - len(parts[-1])
        return np.concatenate(parts, dtype=np.float32)

    def _unpack(self, start: int, count: int) -> NDArray[np.float64]:
        rows = slice(start // _HOP, _blocks_in(start + count))
        cosines = self._rounded[rows] * _STEPS[self._grades[rows]].repeat(_WIDTHS, axis=1)
        blocks = (np.fft.fft(cosines * _LINE_TURNS, 2 * _HOP) * _MOMENT_TURNS).real
        joined = blocks[:-1, _HOP:] + blocks[1:, :_HOP]
        return np.asarray(joined.ravel()[start % _HOP :][:count])


def music_file(name: str, layer: int = 0) -> Path:
    """Layer 0 is the band, and the others join it in turn."""
    return assets.SOUNDS / (f"music_{name}_{layer}.mdct" if layer else f"music_{name}.mdct")


def load_music(name: str, layer: int = 0) -> PackedLoop:
    """From `sounds/`. One that is lost or damaged is silence."""
    try:
        return PackedLoop(music_file(name, layer).read_bytes())
    except (OSError, ValueError, zlib.error):
        return PackedLoop(pack(np.zeros(RATE)))


def _blocks_in(count: int) -> int:
    """Every sample is in two."""
    return -(-count // _HOP) + 1
