"""Values that Tiled would spoil, carried past it.

Tiled saves positions to six digits, and XML cannot hold every character. Where that matters, the
property `exact` pairs what the map shows with the true value. Editing the first drops the second.
"""

import json
import re
from collections.abc import Mapping

from game.level.formats.tiled.parsing.node import Node

EXACT = "exact"
_LONGEST = 10_000  # characters in a property that are worth reading
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_QUOTES = "\"'\u2018\u2019\u201c\u201d"


def as_position(pixels: float) -> float:
    """Rounded so that saving it again changes nothing."""
    rounded = float(f"{round(pixels, 4):.6g}")
    return int(rounded) if rounded.is_integer() else rounded


def as_property(value: object) -> object:
    if isinstance(value, str):
        return _UNSHOWABLE.sub(" ", value).strip()
    return float(f"{value:.14g}") if isinstance(value, float) else value


def as_text(value: object) -> object:
    """A list of signals, with commas between them. Tiled 1.8 has no property for a list."""
    return ", ".join(value) if isinstance(value, tuple) else value


def unquoted(signals: object) -> object:
    """Without the brackets and quotes that they would have in a text file."""
    if not isinstance(signals, str) or len(signals) > _LONGEST:
        return signals
    text = signals.strip()
    text = text[1:-1] if text.startswith("[") and text.endswith("]") else text
    return ", ".join(part.strip().strip(_QUOTES) for part in text.split(","))


def corrections(shown: Mapping[str, object], true: Mapping[str, object]) -> dict[str, object]:
    """The property to add, if any is needed."""
    pairs = {key: [value, true[key]] for key, value in shown.items() if value != true[key]}
    return {EXACT: json.dumps(pairs)} if pairs else {}


def corrected(values: Mapping[str, object], node: Node) -> dict[str, object]:
    """The values, with their `exact` property applied and taken out."""
    text = values.get(EXACT) or "{}"
    try:
        if not isinstance(text, str) or len(text) > _LONGEST + 100 * len(
            values
        ):  # a shape's points
            raise ValueError
        pairs = json.loads(text).items()
        changes = {key: true for key, (shown, true) in pairs if values.get(key, ...) == shown}
    except (ValueError, TypeError, AttributeError, RecursionError):
        node.fail(f"the property {EXACT!r} has been changed; delete it")
    return {key: value for key, value in {**values, **changes}.items() if key != EXACT}
