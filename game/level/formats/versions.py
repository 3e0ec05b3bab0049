"""The versions of the level format, which TOML files and Tiled maps share."""

from game.file_format import FileFormat, Table
from game.level.formats.fields import Complain, number_advice
from game.text_file import quoted

# Upgrades and defaults go by part, as in {"level": {"waves": 0.5}} or {"rock": {"radius": 1}}.
# The classes' own defaults are format 1's for good: fingerprints and the generator rely on them.
FORMAT = FileFormat(latest=1)
WRITTEN_VERSION = 1  # the oldest that will do, so that older copies of the game can play it


def read_version(version: object, complain: Complain) -> int:
    if version is None:
        complain("format", f"'format' is missing; start the file with: format = {FORMAT.latest}")
    if type(version) is not int or version < 1:
        cause = f"format must be {FORMAT.latest}, not {quoted(version)}"
        complain("format", cause + number_advice(version))
    if fault := FORMAT.too_new(version):
        complain("format", fault)
    return version


def upgraded(part: str, keys: Table, version: int) -> Table:
    """`part` is "level" for the keys of the level as a whole, or else the kind of an object."""
    return dict(FORMAT.upgraded({part: keys}, version)[part])
