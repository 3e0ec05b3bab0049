"""Poses as short text: each column's changes from row to row, compressed."""

import base64
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.level.limits import MAX_KIN
from game.level.model import PLAYERS, SIZES
from game.replay.model import ABOARD, MELT_STEPS, SHAPE_STEPS, Crowds, Pose
from game.replay.script import MAX_TICKS

COLUMNS = len(Pose._fields)
# Besides leaders: 17 minutes of one player in eight pieces. It keeps a replay quick to open.
MAX_CROWD_POSES = 2 * MAX_TICKS

_NUMBER = np.dtype("<i4")
_WIDEST = 1000 * SHAPE_STEPS
_RANGES = {
    "melt": (ABOARD, MELT_STEPS),
    "size": (SIZES[0], SIZES[-1]),
    "member": (0, MAX_KIN),
    "width": (0, _WIDEST),
    "height": (0, _WIDEST),
    "player": (PLAYERS[0], PLAYERS[-1]),
}

Columns = NDArray[np.int64]


def pack_poses(poses: Sequence[Pose]) -> str:
    return _pack(poses, COLUMNS)


def unpack_poses(text: str, columns: int) -> tuple[Pose, ...]:
    """Raises `ValueError` for damage. `columns` is how many of a pose's fields are stored."""
    poses = _poses(_unpack(text, columns, MAX_TICKS))
    if any(pose.member for pose in poses):  # the leader is always the hero
        raise ValueError
    return poses


def pack_crowds(crowds: Crowds) -> str:
    """One piece's rows after another's, since it changes little from tick to tick."""
    timed = ((tick, pose) for tick, crowd in crowds.items() for pose in crowd)
    rows = [(tick, *pose) for tick, pose in sorted(timed, key=lambda each: _place_of(*each))]
    return _pack(rows, 1 + COLUMNS) if rows else ""


def unpack_crowds(text: str, columns: int, leaders: Sequence[Pose]) -> Crowds:
    """Raises `ValueError` for damage. `leaders` are the poses that it goes with."""
    if not text:
        return {}
    table = _unpack(text, 1 + columns, MAX_CROWD_POSES + (len(PLAYERS) - 1) * len(leaders))
    if table[0].min() < 1 or table[0].max() > len(leaders):
        raise ValueError
    crowds: dict[int, tuple[Pose, ...]] = {}
    before = 0, 0, 0
    for tick, pose in zip(table[0].tolist(), _poses(table[1:]), strict=True):
        place = _place_of(tick, pose)
        if place <= before or place <= _place_of(tick, leaders[tick - 1]):  # so none comes twice
            raise ValueError
        crowds[tick], before = (*crowds.get(tick, ()), pose), place
    return crowds


def _place_of(tick: int, pose: Pose) -> tuple[int, int, int]:
    """In the order that crowds are stored in."""
    return pose.player, pose.member, tick


def _pack(rows: Sequence[tuple[int, ...]], columns: int) -> str:
    changes = np.diff(np.array(rows).reshape(-1, columns), axis=0, prepend=0)
    return base64.b64encode(zlib.compress(changes.T.astype(_NUMBER).tobytes())).decode()


def _unpack(text: str, columns: int, most_rows: int) -> Columns:
    stream, most = zlib.decompressobj(), most_rows * columns * _NUMBER.itemsize
    try:
        data = stream.decompress(base64.b64decode(text, validate=True), most + 1)
    except zlib.error:
        raise ValueError from None
    if not (stream.eof and data):
        raise ValueError
    return np.frombuffer(data, _NUMBER).reshape(columns, -1).cumsum(axis=1, dtype=np.int64)


def _poses(table: Columns) -> tuple[Pose, ...]:
    for name, column in zip(Pose._fields, table, strict=False):
        low, high = _RANGES.get(name, (-np.inf, np.inf))
        if column.min() < low or column.max() > high:
            raise ValueError
    return tuple(map(Pose, *table.tolist()))
