"""Players' names, which may be anything that someone can type or put in a file."""

import re
import unicodedata

LONGEST_NAME = 40  # characters; a longer one in a replay is cut, and the replay still opens

_BREAKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
# Halves of characters, and the marks that would turn round the words after the name.
_UNFIT = re.compile("[\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")


def plain_name(text: str, longest: int = LONGEST_NAME) -> str:
    """On one line, in any script. One in which nothing can be seen is no name."""
    line = _BREAKS.sub(" ", _UNFIT.sub("", text[: 10 * longest])).strip()
    name = unicodedata.normalize("NFC", line)[:longest].rstrip()
    is_seen = any(unicodedata.category(sign) not in ("Cf", "Mn", "Zs") for sign in name)
    return name if is_seen else ""
