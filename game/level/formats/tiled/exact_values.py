"""Values that Tiled would spoil, carried past it.

Tiled saves positions to six digits, and XML cannot hold every character. Where that matters, the
property `exact` pairs what the map shows with the true value. Editing the first drops the second.
"""

import json
import re
from collections.abc import Mapping

from game.level.formats.tiled.parsing.node import Node

EXACT = "exact"
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def as_position(pixels: float) -> float:
    """Rounded so that saving it again changes nothing."""
    rounded = float(f"{round(pixels, 4):.6g}")
    return int(rounded) if rounded.is_integer() else rounded


def as_property(value: object) -> object:
    if isinstance(value, str):
        return _UNSHOWABLE.sub(" ", value).strip()
    return float(f"{value:.14g}") if isinstance(value, float) else value


def corrections(shown: Mapping[str, object], true: Mapping[str, object]) -> dict[str, object]:
    """The property to add, if any is needed."""
    pairs = {key: [value, true[key]] for key, value in shown.items() if value != true[key]}
    return {EXACT: json.dumps(pairs)} if pairs else {}


def corrected(values: Mapping[str, object], node: Node) -> dict[str, object]:
    """The values, with their `exact` property applied and taken out."""
    text = values.get(EXACT) or "{}"
    try:
        if not isinstance(text, str) or len(text) > 10_000 + 100 * len(values):  # a shape's points
            raise ValueError
        pairs = json.loads(text).items()
        changes = {key: true for key, (shown, true) in pairs if values.get(key, ...) == shown}
    except (ValueError, TypeError, AttributeError, RecursionError):
        node.fail(f"the property {EXACT!r} has been changed; delete it")
    return {key: value for key, value in {**values, **changes}.items() if key != EXACT}
