"""Tiled's JSON, with a line number for each part."""

import collections
import json
import re
from collections.abc import Iterator
from pathlib import Path

from game.errors import UserError
from game.level.formats.tiled.parsing.node import LINE, Node, Table
from game.text_file import quoted

STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACE = re.compile(STRING.pattern + "|([{}])")


def parse_json(text: str, path: Path) -> Node:
    lines = _opening_lines(text)

    def table_of(pairs: list[tuple[str, object]]) -> Table:
        table = dict(pairs) | {LINE: next(lines)}
        if len(table) <= len(pairs):
            ((key, _),) = collections.Counter(key for key, _ in pairs).most_common(1)
            Node(table, path).fail(f"{quoted(key)} is given twice")
        return table

    try:
        root = json.loads(text, object_pairs_hook=table_of)
    except json.JSONDecodeError as error:
        place = f"{path}, line {error.lineno}, column {error.colno}"
        raise UserError(f"{place}: not valid JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise UserError(f"{path}: not valid JSON: a value is too big") from None
    return Node(root if isinstance(root, dict) else {}, path)


def _opening_lines(text: str) -> Iterator[int]:
    """The line on which each object opens, in the order in which they close."""
    unclosed, line, counted = [], 1, 0
    for found in _BRACE.finditer(text):
        if found[1] == "{":
            line, counted = line + text.count("\n", counted, found.start()), found.start()
            unclosed.append(line)
        elif found[1]:
            yield unclosed.pop()


def to_json(table: Table) -> bytes:
    """With a line for each layer and each object, so that a change makes a small diff."""
    text = json.dumps(table, separators=(",", ":"), allow_nan=False)
    return (text.replace('{"id":', '\n{"id":') + "\n").encode()
