"""`jellynaut capture`"""

import argparse
import io
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from game.app.game import Game
from game.app.play.film import film
from game.app.play.stage import Stage
from game.cli.libraries import silenced_stderr
from game.cli.which_level import required_level
from game.errors import UserError
from game.level.model import Level
from game.replay.script import MAX_TICKS, load_script
from game.sim.command import Row, Seats, seats_in
from game.sim.tuning import TODAY
from game.text_file import check_writable, write_file

_GIF_STRIDE, _GIF_MILLISECONDS = 3, 50  # GIF delays come in hundredths, so 60 Hz cannot be kept
_LONGEST_SPAN = 3600  # ticks; a GIF's frames are all held in memory


def run(arguments: argparse.Namespace) -> int:
    path, ticks = arguments.output, arguments.at
    is_gif = path.suffix.lower() == ".gif"
    if not is_gif and path.suffix.lower() != ".png":
        raise UserError(f"{path}: the name must end in .png or .gif")
    if ticks[-1] > MAX_TICKS or len(ticks) > _LONGEST_SPAN + 1:
        raise UserError(f"--at can reach tick {MAX_TICKS:,} and span {_LONGEST_SPAN:,} at most")
    level = required_level(arguments)
    script, tuning = load_script(arguments.inputs, level) if arguments.inputs else (None, TODAY)
    seats = _seats(arguments, level, script)
    check_writable(path, overwrite=True)
    height = arguments.height or (360 if is_gif else 720)
    with silenced_stderr():
        game = Game(muted=True, visible=False)
    stage = Stage(game.window.game_canvas, level, game.preferences.style, tuning, seats)
    ticks = ticks[::_GIF_STRIDE] if is_gif else ticks
    size = round(height * 16 / 9), height
    frames = film(stage, game.window.controls.button_names, script, ticks, size)
    if is_gif:
        _write_gif(path, frames)
    else:
        for tick, frame in zip(ticks, frames, strict=True):
            numbered = path.with_stem(f"{path.stem}-{tick:06}")
            _write(numbered if len(ticks) > 1 else path, frame, "png")
    game.window.close()
    return 0


def _seats(arguments: argparse.Namespace, level: Level, script: list[Row] | None) -> Seats:
    asked: int | None = arguments.players
    if not script:
        return asked or level.players
    if asked and asked != (width := len(script[0])):
        cause = f"it is a script for {width} player{'s' * (width > 1)}, and --players is {asked}"
        raise UserError(f"{arguments.inputs}: {cause}; leave --players out")
    return seats_in(script[0])


def _write_gif(path: Path, frames: Iterator[Image.Image]) -> None:
    first, *rest = (frame.quantize(255, Image.Quantize.FASTOCTREE) for frame in frames)
    options = {"save_all": True, "append_images": rest, "duration": _GIF_MILLISECONDS, "loop": 0}
    _write(path, first, "gif", **options)


def _write(path: Path, image: Image.Image, kind: str, **options: object) -> None:
    data = io.BytesIO()
    image.save(data, kind, **options)
    write_file(path, data.getvalue())
