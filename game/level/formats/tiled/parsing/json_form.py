"""Tiled's JSON, with a line number for each part."""

import collections
import itertools
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from game.errors import UserError
from game.level.formats.tiled.parsing.node import Node, Table
from game.text_file import quoted

_ORDER = "@order"  # how many objects closed before this one did
STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACE = re.compile(STRING.pattern + "|([{}])")


def parse_json(text: str, path: Path) -> Node:
    closed = itertools.count()

    def line_of(table: Mapping[str, Any]) -> int:
        offset = next(itertools.islice(_openings(text), table.get(_ORDER, 0), None), 0)
        return text.count("\n", 0, offset) + 1

    def table_of(pairs: list[tuple[str, object]]) -> Table:
        table = dict(pairs)
        is_repeated = len(table) < len(pairs)
        table[_ORDER] = next(closed)
        if is_repeated:
            ((key, _),) = collections.Counter(key for key, _ in pairs).most_common(1)
            Node(table, path, line_of).fail(f"{quoted(key)} is given twice")
        return table

    try:
        root = json.loads(text, object_pairs_hook=table_of)
    except json.JSONDecodeError as error:
        place = f"{path}, line {error.lineno}, column {error.colno}"
        raise UserError(f"{place}: not valid JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise UserError(f"{path}: not valid JSON: a value is too big") from None
    return Node(root if isinstance(root, dict) else {}, path, line_of)


def _openings(text: str) -> Iterator[int]:
    """Where each object opens, in the order in which they close."""
    unclosed = []
    for found in _BRACE.finditer(text):
        if found[1] == "{":
            unclosed.append(found.start())
        elif found[1]:
            yield unclosed.pop()


def to_json(table: Table) -> bytes:
    """With a line for each layer and each object, so that a change makes a small diff."""
    text = json.dumps(table, separators=(",", ":"), allow_nan=False)
    return (text.replace('{"id":', '\n{"id":') + "\n").encode()
