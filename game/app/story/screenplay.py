"""A scene as its file gives it: shots, each a level to play on and a list of timed cues."""

import functools
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NoReturn

from game import assets
from game.errors import UserError
from game.level.formats.fields import read_table
from game.level.formats.files import load_level
from game.level.model import Level
from game.level.things import Between, Coordinate
from game.text_file import read_text

_SETS = assets.LEVELS / "story"
Seconds = Annotated[float, Between(0, 60)]
Pair = tuple[Coordinate, Coordinate]
Ease = Literal["smooth", "in", "out", "even"]


@dataclass(frozen=True)
class Cue:
    at: Seconds = 0.0  # from the start of its shot
    # Names with spaces between: a jelly's number, of which the hero's is 0; `camera`; or a prop's
    # look, with anything after a dot to tell two apart. Each comes on stage when it is first named.
    who: str = "camera"
    stagger: Seconds = 0.0  # from each of those to the next
    spread: Pair = (0.0, 0.0)  # and added to `to`
    times: Annotated[int, Between(1, 99)] = 1
    every: Seconds = 0.0
    over: Seconds = 0.0  # how long a move, a shake or a press lasts

    # Moves. A jelly that is moved is out of the physics until it lands.
    on: str = ""  # what it rides from now, and `to` and `turn` are measured from; or `stage`
    to: Pair | None = None
    turn: Coordinate | None = None  # degrees
    size: Coordinate | None = None  # the camera's is the height of its view
    ease: Ease = "smooth"
    arc: Coordinate = 0.0  # tiles that it rises on the way
    shake: Coordinate = 0.0  # tiles
    lands: bool = False  # at the end of the move, with the speed that it then has
    front: bool | None = None  # a prop is drawn over the jellies
    gone: bool = False

    # Acting
    press: str = ""  # buttons, and `left` or `right`, with spaces between
    hop: Coordinate = 0.0  # tiles high
    mood: str = ""  # as in `moods.py`; or `own`
    gaze: Pair | None = None
    merge: bool = False  # into the hero

    effect: str = ""  # as in `effects.py`
    pour: Seconds = 0.0  # the kin who were rescued leap out of it, over this long
    sound: str = ""
    pitch: Coordinate = 1.0


@dataclass(frozen=True)
class Shot:
    set: str  # a level in `levels/story`
    seconds: Seconds
    cues: list[Cue]
    music: str = ""  # with none, the last goes on
    flash: bool = False  # it begins white

    def timeline(self) -> list[Cue]:
        """In order, and each for one name and one time."""
        return sorted((one for cue in self.cues for one in _singly(cue)), key=lambda cue: cue.at)


@dataclass(frozen=True)
class _File:
    shot: list[Shot]


@functools.cache
def shots_of(scene_id: str) -> list[Shot]:
    path = _SETS / "scenes" / f"{scene_id}.toml"

    def complain(key: str, cause: str) -> NoReturn:
        raise UserError(f"{path}: {cause}")

    return read_table(_File, tomllib.loads(read_text(path)), complain).shot


@functools.cache
def set_named(name: str) -> Level:
    return load_level(_SETS / f"{name}.toml")


def _singly(cue: Cue) -> Iterator[Cue]:
    for index, name in enumerate(cue.who.split()):
        to = cue.to and (cue.to[0] + cue.spread[0] * index, cue.to[1] + cue.spread[1] * index)
        for time in range(cue.times):
            yield replace(cue, who=name, to=to, at=cue.at + cue.stagger * index + cue.every * time)
