"""Every command and flag."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.app.match.standings import ROUNDS, USUAL_ROUNDS
from game.errors import UserError
from game.level.model import DIFFICULTIES, LENGTHS, PLAYERS, SEEDED_WORLDS
from game.text_file import quoted, suggest

_COMMANDS = {
    "levels": "list the campaign and the levels for two, or the examples",
    "simulate": "run an input script and print a trace",
    "solve": "let the autopilot play a level, or a range of seeds",
    "export": "write a level as .toml, as .tmx or .tmj for Tiled, or as a .png map",
    "capture": "write real game frames as .png or .gif",
    "replay": "watch a saved run, or check its time",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def parse(words: list[str]) -> argparse.Namespace:
    if words and not words[0].startswith("-"):
        command, words = words[0], words[1:]
        if command not in _COMMANDS:
            raise UserError(f"unknown command {quoted(command)}; {suggest(command, _COMMANDS)}")
        parser = _Parser(f"jellynaut {command}", description=_COMMANDS[command], allow_abbrev=False)
    else:
        command, parser = "play", _play_parser()
    parser.set_defaults(command=command)
    about_mute = "play no sound" if command in ("play", "replay") else argparse.SUPPRESS
    parser.add_argument("--mute", action="store_true", help=about_mute)
    _add_flags(parser, command)
    return parser.parse_args(words)


def _add_flags(parser: _Parser, command: str) -> None:
    if command == "replay":
        _add_replay(parser)
    elif command == "levels":
        parser.add_argument("--examples", action="store_true", help="list the example levels")
    else:
        source = _add_level(parser)
    if command in ("play", "solve", "capture"):
        usually = "one, and friends join" if command == "play" else "as few as the level needs"
        about_players = f"how many play; default: {usually}"
        parser.add_argument("--players", type=_within(PLAYERS), metavar="1..4", help=about_players)
    if command == "solve":
        _add_solve(parser, source)
    if command == "simulate":
        parser.add_argument("--inputs", type=Path, metavar="FILE", required=True, help="the script")
    if command == "export":
        parser.add_argument("--force", action="store_true", help="replace the file if it exists")
    if command == "capture":
        _add_capture(parser)
    if command in ("export", "capture"):
        parser.add_argument("-o", "--output", type=Path, metavar="FILE", required=True)


def _play_parser() -> _Parser:
    listing = "\n".join(f"  {name:10}{summary}" for name, summary in _COMMANDS.items())
    parser = _Parser(
        "jellynaut",
        description="Roll, stick and melt a jelly home. With no level, it opens the menu.",
        epilog=f"other commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"jellynaut {__version__}")
    parser.add_argument("--fullscreen", action="store_true", help="start in fullscreen")
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="save the run as a script, or a .jelly replay"
    )
    parser.add_argument("--ghost", type=Path, metavar="FILE", help="race against a replay")
    parser.add_argument("--autoplay", action="store_true", help="watch the autopilot play")
    parser.add_argument(
        "--race",
        type=_within(ROUNDS),
        nargs="?",
        const=USUAL_ROUNDS,
        metavar="ROUNDS",
        help=f"two to four players race for points; default: {USUAL_ROUNDS} rounds",
    )
    return parser


def _add_level(parser: _Parser) -> "argparse._MutuallyExclusiveGroup":
    group = parser.add_argument_group("which level")
    source = group.add_mutually_exclusive_group()
    source.add_argument("--seed", help="any text, or a level's code")
    source.add_argument("--level", metavar="ID_OR_FILE", help="a level's id, or a level file")
    source.add_argument("--daily", action="store_true", help="today's level, the same for everyone")
    about_layer = "with a Tiled map: say what a layer is, as in Walls=ground; can be repeated"
    group.add_argument("--layer", action="append", default=[], metavar="NAME=USE", help=about_layer)
    group.add_argument("--world", type=str.lower, choices=SEEDED_WORLDS, help="default: meadow")
    group.add_argument(
        "--difficulty", type=_within(DIFFICULTIES), metavar="1..5", help="default: 2"
    )
    lengths = f"{LENGTHS[0]} to {LENGTHS[-1]:,}; default: 300"
    group.add_argument("--length", type=_within(LENGTHS), metavar="TILES", help=lengths)
    return source


def _add_solve(parser: _Parser, source: "argparse._MutuallyExclusiveGroup") -> None:
    add = parser.add_argument
    source.add_argument("--seeds", type=_span, metavar="A-B", help="every seed from A to B")
    add("--spread", action="store_true", help="with --seeds: vary the difficulty")
    add("--stars", action="store_true", help="take the detours, and need every star")
    add("--late", type=_within(range(10**9)), metavar="SEED", help="react 0 to 6 ticks late")
    add("-o", "--output", type=Path, metavar="FILE", help="write the winning script")


def _add_replay(parser: _Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .jelly file")
    parser.add_argument("--verify", action="store_true", help="run it again, with no window")
    parser.add_argument("--fullscreen", action="store_true", help="start in fullscreen")


def _add_capture(parser: _Parser) -> None:
    add = parser.add_argument
    add("--inputs", type=Path, metavar="FILE", help="default: the autopilot plays")
    add("--at", type=_span, metavar="TICK[-TICK]", required=True)
    heights = "default: 720, or 360 for a .gif"
    add("--height", type=_within(range(90, 2161)), metavar="PIXELS", help=heights)


def _within(allowed: range) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (re.fullmatch(r"\d{1,9}", text.strip(), re.ASCII) and int(text) in allowed):
            span = f"from {allowed[0]:,} to {allowed[-1]:,}"
            raise argparse.ArgumentTypeError(f"must be a whole number {span}, not {quoted(text)}")
        return int(text)

    return whole_number


def _span(text: str) -> range:
    found = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", text.strip(), re.ASCII)
    span = found and range(int(found[1]), int(found[2] or found[1]) + 1)
    if not span:
        raise argparse.ArgumentTypeError(f"must be like 60 or 60-120, not {quoted(text)}")
    return span
