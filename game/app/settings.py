"""The player's options, and the file that remembers them."""

import dataclasses
import os
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, NoReturn

import platformdirs
import tomli_w

from game.errors import UserError
from game.level.fields import lower_keys, read_table
from game.level.text_file import read_text, write_file
from game.level.things import Between

FORMAT = 1
Volume = Annotated[int, Between(0, 10)]


@dataclass
class Settings:
    music: Volume = 6
    effects: Volume = 8
    quality: Literal["auto", "low", "high"] = "auto"
    orbit_camera: Literal["upright", "rotating"] = "upright"
    orbit_controls: Literal["screen", "clockwise"] = "screen"


class SettingsFile:
    """A file that cannot be read is never written over: the game plays on with the defaults."""

    def __init__(self) -> None:
        home = os.environ.get("JELLYNAUT_HOME") or platformdirs.user_data_dir("jellynaut", False)
        self._path = Path(home) / "settings.toml"
        self.settings = Settings()
        self.problem = ""
        self._writable = True
        try:
            if os.path.exists(self._path):  # noqa: PTH110 (Path.exists raises on a locked folder)
                self.settings = self._load()
        except UserError as error:
            self.problem, self._writable = str(error), False

    def save(self) -> None:
        if not self._writable:
            return
        text = tomli_w.dumps({"format": FORMAT, **dataclasses.asdict(self.settings)})
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_file(self._path, text.encode())
        except (OSError, UserError) as error:
            self.problem = f"options are not being saved: {error}"

    def _load(self) -> Settings:
        try:
            table = lower_keys(tomllib.loads(read_text(self._path)), self._complain)
        except (ValueError, RecursionError) as error:
            self._complain("", f"not valid TOML: {error}")
        if table.pop("format", None) != FORMAT:
            self._complain(
                "format", f"it is not format {FORMAT}; a newer Jellynaut may have saved it"
            )
        return read_table(Settings, table, self._complain)

    def _complain(self, key: str, cause: str) -> NoReturn:
        raise UserError(f"{self._path}: {cause}")
