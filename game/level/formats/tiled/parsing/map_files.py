"""Opening a map and the files that it names, all within one allowance."""

import functools
import re
import stat
from pathlib import Path

from game.errors import UserError
from game.level.formats.tiled.parsing.json_form import STRING, parse_json
from game.level.formats.tiled.parsing.node import Node
from game.level.formats.tiled.parsing.xml_form import XmlParser
from game.text_file import decode, quoted, read_text

MAX_FILES = 200
MAX_MAP_BYTES = 12 * 1024 * 1024  # of all of them together; the fullest level takes 10.5 MB
MAX_PARTS = 120_000  # XML elements or JSON objects; the fullest level has about 100,000
_VALUES_IN_A_PART = 6  # on average, at most

_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")
_REMOTE = re.compile(r"[a-z][a-z0-9+.-]+:|[/\\]{2}|[/\\]\?\?", re.IGNORECASE)  # or a network share


def _tiles_of(tileset: Node) -> dict[int, Node]:
    return {tile.whole("id"): tile for tile in tileset.children("tiles")}


class MapFiles:
    def __init__(self) -> None:
        self._bytes_left, self._parts_left = MAX_MAP_BYTES, float(MAX_PARTS)
        self._opened: dict[Path, Node | None] = {}
        self.tiles_of = functools.cache(_tiles_of)  # however many templates name one tileset

    def open_map(self, path: Path) -> Node:
        return self._parse(read_text(path, MAX_MAP_BYTES), path)

    def follow(self, node: Node, key: str) -> Node | None:
        """The tileset or template that a key names, unless there is no such file."""
        name = node.text(key)
        if _REMOTE.match(name):
            node.fail(f"{quoted(name)} is not a file on this machine, and nothing is fetched")
        if not name.lower().endswith(_SUFFIXES):
            node.fail(f"{quoted(name)} is not a tileset or a template ({', '.join(_SUFFIXES)})")
        path = node.path.parent / name.replace("\\", "/")
        if path not in self._opened:
            if len(self._opened) >= MAX_FILES:
                node.fail(f"the map names more files than the limit of {MAX_FILES}")
            text = self._read(path, node, name)
            self._opened[path] = None if text is None else self._parse(text, path)
        return self._opened[path]

    def _read(self, path: Path, node: Node, name: str) -> str | None:
        try:
            # A pipe or a device could be read for ever, and even opening one can act on it.
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):
                node.fail(f"{quoted(name)} is not an ordinary file")
            if status.st_size > self._bytes_left:
                limit = f"the limit of {MAX_MAP_BYTES >> 20} MB"
                node.fail(f"with {quoted(name)}, the map is larger than {limit}")
            with path.open("rb") as file:
                return decode(file.read(status.st_size), str(path))
        except FileNotFoundError:
            return None
        except (OSError, ValueError) as error:  # the second is for a name that no file can have
            cause = error.strerror if isinstance(error, OSError) else "a bad name"
            node.fail(f"cannot read {quoted(name)}: {cause}")

    def _parse(self, text: str, path: Path) -> Node:
        """Counting marks is far quicker than parsing, and bounds what parsing will cost."""
        is_xml = text.lstrip().startswith("<")
        if not text.strip():
            raise UserError(f"{path}: the file is empty")
        if not (is_xml or text.lstrip().startswith(("{", "["))):
            raise UserError(f"{path}, line 1: not a Tiled file, which is XML or JSON")
        if is_xml:
            parts, values = text.count("<") - text.count("</"), text.count("=")
        else:
            values = (text.count('"') - text.count('\\"')) // 3
            bare = STRING.sub("", text) if values < _VALUES_IN_A_PART * MAX_PARTS else ""
            parts = bare.count("{") + bare.count("[")
        self._bytes_left -= len(text)
        self._parts_left -= max(parts, values / _VALUES_IN_A_PART)
        if self._parts_left < 0:
            raise UserError(f"{path}: the map has more parts than the limit of {MAX_PARTS:,}")
        return XmlParser(path).parse(text) if is_xml else parse_json(text, path)
