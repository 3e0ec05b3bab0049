"""The tiles of a layer, in each encoding that Tiled saves."""

import base64
import re
import zlib

import numpy as np
from numpy.typing import NDArray

from game.level.formats.tiled.parsing.node import Node
from game.text_file import quoted

Gids = NDArray[np.uint32]  # Tiled's numbers for tiles, with flips in the top four bits

# Before Python 3.11.5, a possessive group keeps a last repeat that only half matched.
_CSV = re.compile(r"\s*+\d{1,10}+(?:\s*+,\s*+\d{1,10}+)*+(?<=\d)", re.ASCII)
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def read_gids(layer: Node, chunk: Node, count: int) -> Gids:
    """A finite layer is its own chunk."""
    data, encoding = chunk.table.get("data"), layer.text("encoding", "csv")
    if encoding not in ("csv", "base64"):
        layer.fail(f"unknown encoding {quoted(encoding)}; save the map as CSV or Base64")
    if isinstance(data, str) and encoding == "base64":
        raw = _unpack(layer, data, 4 * count)
        _check_count(chunk, len(raw) / 4, count)
        return np.frombuffer(raw, "<u4")
    if isinstance(data, str):
        _check_count(chunk, data.count(",") + 1, count)
        gids = np.fromstring(data, np.int64, sep=",") if _CSV.fullmatch(data.rstrip()) else None
    elif isinstance(data, list):
        _check_count(chunk, len(data), count)
        gids = np.array(data) if set(map(type, data)) == {int} else None
    else:
        chunk.fail("it has no tile data")
    if gids is None or gids.min() < 0 or gids.max() >= 2**32:
        chunk.fail("its tiles must be whole numbers with commas between them")
    return gids.astype(np.uint32)


def _unpack(layer: Node, text: str, size: int) -> bytes:
    try:
        data = base64.b64decode(text.encode().translate(None, b" \t\n"), validate=True)
    except ValueError:
        layer.fail("its tile data is not valid Base64")
    if not (compression := layer.text("compression")):
        return data
    if compression not in ("zlib", "gzip"):
        advice = "in Map Properties, set Tile Layer Format to CSV, zlib or gzip"
        layer.fail(f"{quoted(compression)} compression is not supported; {advice}")
    stream = zlib.decompressobj(_ZLIB_OR_GZIP)
    try:
        raw = stream.decompress(data, size + 1)  # and no further, however much there is
    except zlib.error:
        layer.fail(f"its {compression} data is damaged")
    if len(raw) > size:
        layer.fail(f"it unpacks to more than the {size // 4:,} tiles that its size allows")
    if not stream.eof:
        layer.fail(f"its {compression} data is cut short")
    return raw


def _check_count(chunk: Node, found: float, count: int) -> None:
    if found != count:
        chunk.fail(f"it holds {found:,.0f} tiles, and its size calls for {count:,}")
