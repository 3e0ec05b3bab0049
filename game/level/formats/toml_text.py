"""TOML text: parsing it within bounds, and finding the line that a complaint is about."""

import itertools
import re
import tomllib
from dataclasses import dataclass
from typing import Any, NoReturn

from game.errors import UserError
from game.level.limits import MAX_CELLS, MAX_OBJECTS, too_many
from game.text_file import invisible_in

# tomllib takes many seconds over 8 MB, or over one long dotted key, so the text is measured first.
# The fullest level within the limits stays under each of these.
MAX_PARTS = 120_000  # lines, and values, outside the map
_MAX_BARE = 3_000_000  # characters outside quotes and comments
_MAX_ESCAPABLE = MAX_CELLS + 500_000  # characters in double quotes, which are read one by one

_TEXT_OR_COMMENT = re.compile(
    r"('{3}(?s:.*?)(?:'{3,5}|\Z)|'[^'\n]*+'?|#.*"
    r'|"{3}(?s:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?)'
)
# A point, as in [[0, 1], [2, 3]], starts with a number.
_HEADER = re.compile(r"^[ \t]*+\[[ \t\[]*+[^-+\d\s]", re.M)
_ARRAY_HEADER = re.compile(r"\[\[[ \t]*+[^-+\d\s]")
_OVERGROWN = re.compile(r'(?:\.[ \t]*+[\w"-]++[ \t]*+){8}|(?<!\w)\w{400}')
# In double quotes, a ramp at the end of a row would silently join that row to the next.
_JOINED_ROW = re.compile(r'map\s*=\s*"""(?:[^"\\]++|\\\S)*+(\\)\s', re.IGNORECASE)
_RAMP_ADVICE = "put the map between ''' marks, where a \\ is only a ramp"
_SLIPS = (
    (r"^\s*```", "delete the ``` lines round it"),
    (r"^[ .#=~^*/SGC]*\\", _RAMP_ADVICE),
    (r"=\s*[-+]?\d+,\d", "write decimals with a point, as in 4.5"),
    ("[\u2018\u2019\u201c\u201d]", "use straight quotes, not curly ones"),
    (r"=\s*(True|False|TRUE|FALSE)\b", "write true and false in small letters"),
    (r"(\w+)\s*=[\s\[]*(?!true|false)([^\W\d][\w ]*)\b", r'put words in quotes, as in \1 = "\2"'),
    (r"(^|[=\[,])\s*\(\s*-?\d", "write each point in square brackets, as in [3, 4.5]"),
    (r"\d\s*\]\s*\[", "put a comma between points"),
    (r"[=\[,]\s*-?\.\d", "start a number with a digit, as in 0.5"),
    (r"^\s*\w+\s*:", "write key = value"),
    (r"^\s*[.#~^*/\\=SGC ]{3,}$", "a map goes between two ''' marks"),
)


@dataclass(frozen=True)
class TomlText:
    """tomllib keeps no line numbers, so complaints search for their key."""

    name: str
    text: str

    def parse(self) -> dict[str, Any]:
        if not self.text.strip():
            self._fail(None, "the file is empty")
        self._check_size()
        if joined := _JOINED_ROW.search(self.text):
            self._fail(joined.start(1), _RAMP_ADVICE)
        try:
            return tomllib.loads(self.text)
        except (ValueError, RecursionError) as error:
            cause, _, place = str(error).rpartition(" (at ")
            if not cause:
                self._fail(None, "not valid TOML: a value is too big")
            if cause == "Expected \"'''\"":
                self._fail(self.text.rfind("'''"), "not valid TOML: this ''' is never closed")
            message = f"{self.name}, {place.rstrip(')')}: not valid TOML: {cause[:100]}"
            raise UserError(message + self._advice(place)) from None

    def complain(self, key: str, cause: str) -> NoReturn:
        self._fail(self._find(key), cause)

    def complain_under(self, table: str, key: str, cause: str) -> NoReturn:
        start = self._find(table)
        self._fail(self._find(key, start or 0) or start, f"under [{table}], {cause}")

    def complain_in_map(self, row: int, column: int, cause: str) -> NoReturn:
        key = self._find("map") or 0
        first_row = self._line(key) + bool(re.compile(r".*('''|\"\"\")\n").match(self.text, key))
        raise UserError(f"{self.name}, line {first_row + row}, column {column + 1}: {cause}")

    def complain_in_table(self, kind: str, index: int, key: str, cause: str) -> NoReturn:
        headers = re.finditer(rf"^[ \t]*\[\[[ \t]*{kind}[ \t]*\]\]", self.text, re.I | re.M)
        if header := next(itertools.islice(headers, index, None), None):
            after = _HEADER.search(self.text, header.end())
            offset = self._find(key, header.end(), after.start() if after else None) or header.end()
        else:
            offset = self._find(kind) or 0
            braces = re.compile(r"(#.*)|{").finditer(self.text, offset)
            starts = (found.start() for found in braces if not found[1])
            offset = next(itertools.islice(starts, index, None), offset)
        self._fail(offset, f"{kind} {index + 1}: {cause}")

    def _check_size(self) -> None:
        pieces = _TEXT_OR_COMMENT.split(self.text, MAX_PARTS + 1)
        bare, texts = '"'.join(pieces[::2]), pieces[1::2]
        if (tables := len(_ARRAY_HEADER.findall(bare)) + bare.count("{")) > MAX_OBJECTS:
            self._fail(None, too_many(tables, MAX_OBJECTS, "objects"))
        parts = max(len(texts), *map(bare.count, "\n,.[="))
        escapable = sum(len(text) for text in texts if text[0] == '"')
        if parts > MAX_PARTS or len(bare) > _MAX_BARE or escapable > _MAX_ESCAPABLE:
            limit = f"the limit is {MAX_PARTS:,} lines or values"
            self._fail(None, f"too much besides the map; {limit}")
        if found := _OVERGROWN.search(bare):
            self._fail(self.text.find(found[0].partition('"')[0]), "a key or a number is too long")

    def _advice(self, place: str) -> str:
        if not (found := re.match(r"line (\d+), column (\d+)", place)):
            return ""
        row, column = map(int, found.groups())
        line = self.text.split("\n", row)[row - 1]
        # In quotes or a comment, one does no harm unless the reader has stopped at it.
        if invisible := invisible_in(line[column - 1 : column] + _TEXT_OR_COMMENT.sub("", line)):
            return f"; this line has {invisible}"
        slips = ((re.search(slip, line[:200]), advice) for slip, advice in _SLIPS)
        return next((f"; {slip.expand(advice)}" for slip, advice in slips if slip), "")

    def _find(self, key: str, start: int = 0, end: int | None = None) -> int | None:
        name = re.escape(key[:100])
        pattern = re.compile(rf"^[ \t\[]*+[\"']?{name}[\"']?[ \t]*[=.\]]", re.I | re.M)
        found = pattern.search(self.text, start, end or len(self.text)) if key else None
        return found.start() if found else None

    def _line(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def _fail(self, offset: int | None, cause: str) -> NoReturn:
        where = self.name if offset is None else f"{self.name}, line {self._line(offset)}"
        raise UserError(f"{where}: {cause}")
