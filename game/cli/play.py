"""`jellynaut`: open the window."""

import argparse
import contextlib
import sys
from pathlib import Path

from game.app.game import Game
from game.app.match.match import FEWEST_RACERS
from game.app.views.play import Play
from game.cli.hosting import host
from game.cli.which_level import level_file, optional_level, required_level
from game.errors import UserError
from game.level.fingerprint import fingerprint
from game.level.formats.files import LevelFile
from game.level.model import Level
from game.replay.file import SUFFIX, ReplayFile, replay_text
from game.replay.model import Ghost
from game.replay.script import MAX_TICKS, script_text
from game.sim.run import Run
from game.text_file import MAX_FILE_BYTES, check_writable, write_file


def run(arguments: argparse.Namespace) -> int:
    _check_race(arguments)
    level, rival = _level_and_rival(arguments)
    source = level_file(arguments)
    recorder = _Recorder(arguments.record)

    def begin(game: Game) -> None:
        game.window.controls.seat(arguments.players or 1)
        if arguments.race:
            begin_race(game, arguments.race, level, source)
            return
        if level is None:
            game.title()
            return
        on_win = recorder.save_early if arguments.record else None
        game.play(level, rival, autoplay=arguments.autoplay, source=source, on_win=on_win)
        recorder.play = game.playing

    status = None
    try:
        status = host(arguments, begin)
    finally:
        try:
            recorder.save()
        except UserError as error:
            if status == 0:
                raise
            print(f"jellynaut: {error}", file=sys.stderr)  # the first trouble sets the status
    return status


def _check_race(arguments: argparse.Namespace) -> None:
    if not arguments.race:
        return
    for flag in ("autoplay", "ghost", "record"):
        if getattr(arguments, flag):
            raise UserError(f"--race cannot go with --{flag}")
    if arguments.players == 1:
        raise UserError("--race needs two players or more")


def begin_race(game: Game, rounds: int, level: Level | None, source: LevelFile | None) -> None:
    """With a level and the players given, there is nothing left to ask in the lobby."""
    game.plan.rounds = rounds
    if level:
        game.plan.choose(level, source)
    if level and len(game.window.controls.seats) >= FEWEST_RACERS:
        game.plan.is_on = True
        game.play_round(game.plan.begin())
    else:
        game.lobby()


def _level_and_rival(arguments: argparse.Namespace) -> tuple[Level | None, Ghost | None]:
    if not arguments.ghost:
        needs_level = arguments.record or arguments.autoplay
        return required_level(arguments) if needs_level else optional_level(arguments), None
    replay = ReplayFile.open(arguments.ghost).replay()
    level = optional_level(arguments) or replay.level
    if fingerprint(level) != fingerprint(replay.level):
        raise UserError(f"{arguments.ghost}: it is a run of another level; give --ghost alone")
    return level, replay.ghost


class _Recorder:
    """Keeps the first winning run, or else the last attempt."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.play: Play | None = None
        self._winner: str | None = None
        if path:
            check_writable(path, overwrite=True)

    def save_early(self, won: Run) -> None:
        with contextlib.suppress(UserError):  # `save` tries again at the end, and reports it
            self._winner = self._winner or self._text(won)
            self.save()

    def save(self) -> None:
        if self._path and self.play:
            write_file(self._path, (self._winner or self._text(self.play.stage.run)).encode())

    def _text(self, run: Run) -> str:
        if not (self._path and self._path.suffix.lower() == SUFFIX):
            if len(run.rows) > MAX_TICKS:
                print(f"jellynaut: {self._path} holds only the first hour", file=sys.stderr)
            text = script_text(run.rows[:MAX_TICKS], run.world.tuning)
            if len(text) > MAX_FILE_BYTES:  # or it could never be opened
                print(f"jellynaut: {self._path} holds only what fits in a script", file=sys.stderr)
            return text[: text.rindex("\n", 0, MAX_FILE_BYTES) + 1]
        if not (self.play and self.play.race.finish):
            raise UserError(f"{self._path}: not written, because a replay needs a finished run")
        if self.play.race.finish.replay.ghost.ticks > MAX_TICKS:
            raise UserError(f"{self._path}: not written, because a replay holds at most an hour")
        return replay_text(self.play.race.finish.replay)
