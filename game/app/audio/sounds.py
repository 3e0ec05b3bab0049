"""What each kind of event sounds like, and each jelly."""

from dataclasses import dataclass, replace

from game.app.audio.samples import semitones
from game.level.creatures import Voice
from game.level.softs.soft import Look, Soft
from game.sim.events import EventKind
from game.sim.jelly.player import HERO


@dataclass(frozen=True)
class Cue:
    """One playing of a file."""

    name: str
    volume: float = 1.0
    pitch: float = 1.0
    pan: float = 0.0
    delay: float = 0.0  # seconds
    is_minor: bool = False  # it is left out sooner than crowd another


@dataclass(frozen=True)
class Sound:
    """How a kind of event is heard."""

    name: str  # of its file
    scatter: float = 0.0  # semitones either way, so that no two are alike
    local: bool = False  # not heard from far outside the picture
    bigger: tuple[tuple[float, str], ...] = ()  # files, after the strength at which each takes over
    voiced: bool = False  # made by a jelly's body, so it tells of its size and of who it is
    is_news: bool = False  # though voiced, it matters as much from a piece as from the leader

    def file_for(self, strength: float) -> str:
        return [self.name, *(name for least, name in self.bigger if strength >= least)][-1]


_LANDINGS = (0.4, "land"), (0.8, "land_hard")
_SPLASHES = (0.3, "splash"), (0.75, "splash_big")

SOUNDS = {
    EventKind.JUMP: Sound("jump", 1.5, voiced=True),
    EventKind.LAND: Sound("land_soft", 1.5, bigger=_LANDINGS, voiced=True),
    EventKind.STICK: Sound("stick", 2.0, voiced=True),
    EventKind.MELT: Sound("melt", 1.5, voiced=True),
    EventKind.SPLASH: Sound("splash_small", 2.0, local=True, bigger=_SPLASHES, voiced=True),
    EventKind.CORK: Sound("cork", 1.0, voiced=True),
    EventKind.BOUNCE: Sound("bounce", 1.5, voiced=True),
    EventKind.BREAK: Sound("crumble", 2.0, local=True),
    EventKind.SLAM: Sound("slam", 1.0, voiced=True),
    EventKind.SQUELCH: Sound("squelch", 1.5, local=True),
    EventKind.GRAB: Sound("grab", 1.5, voiced=True),
    EventKind.RUSTLE: Sound("rustle", 2.5, local=True),
    EventKind.CREAK: Sound("creak", 1.5, voiced=True),
    EventKind.GEM: Sound("gem"),
    EventKind.STAR: Sound("star"),
    EventKind.CHECKPOINT: Sound("checkpoint"),
    EventKind.TARGET: Sound("target"),
    EventKind.RECALL: Sound("recall", local=True),
    EventKind.MERGE: Sound("gulp", 1.0, voiced=True, is_news=True),
    EventKind.SPLIT: Sound("plop", 1.0, bigger=((0.75, "burst"),), voiced=True, is_news=True),
    EventKind.HURT: Sound("yelp", 1.0, voiced=True, is_news=True),
    EventKind.CALL: Sound("call", 0.3, voiced=True),
    EventKind.CHIRP: Sound("chirp", local=True),
    EventKind.FLOAT: Sound("waft", 1.0, voiced=True, is_news=True),
    **{EventKind(key): Sound(name, 0.7, local=True) for key, name in Voice().files.items()},
    EventKind.SWITCH_ON: Sound("press"),
    EventKind.SWITCH_OFF: Sound("unpress"),
    EventKind.START: Sound("spin_up", 0.5),
    EventKind.STOP: Sound("spin_down", 0.5),
    EventKind.CLANG: Sound("clang", 0.7),
    EventKind.JOIN: Sound("hello", voiced=True, is_news=True),
    EventKind.LEAVE: Sound("goodbye", voiced=True, is_news=True),
    EventKind.POP: Sound("cork", 0.5, voiced=True, is_news=True),
    EventKind.BOARD: Sound("board", voiced=True, is_news=True),
    EventKind.COUNT: Sound("count"),
    EventKind.DIE: Sound("die", 1.0, voiced=True),
    EventKind.RESPAWN: Sound("respawn", 0.5, voiced=True),
    EventKind.RESCUE: Sound("recall"),
    EventKind.RESTART: Sound("restart"),
    EventKind.WIN: Sound("win"),
}

SQUELCHES: dict[Look, str] = {
    "pudding": "squelch",
    "leaf": "swish",
    "stalk": "twang",
    "trampoline": "boing",
    "fruit": "thud",
    "balloon": "rub",
    "plug": "squidge",
    "planet": "wub",
}
_USUAL_AREA = 8.0  # square tiles, of a soft body that sounds as its file does
_SOFT_DEEPENING = -0.15  # a power of the area
_SOFT_PITCHES = 0.6, 1.4  # lower would be lost on a laptop, and higher shrill

# Semitones above C, on the pentatonic scale, so that any few kin make a chord.
_KIN_NOTES = 7, 4, 12, 9, 2, 14, 0, -3
# By number; lost kin have 0. They are farther apart than any sound's scatter, and make a chord.
_PLAYER_NOTES = 0, 0, -3, 7, 4
# Powers of the size. A real body would fall 18 semitones by size 8, out of a laptop's range; this
# falls 8, and gains 2 dB.
_DEEPENING, _SWELLING = -0.22, 0.11


def note_of(member: int) -> int:
    return 0 if member == HERO else _KIN_NOTES[(member - 1) % len(_KIN_NOTES)]


def in_creature_s_voice(cue: Cue, kind: EventKind, voice: Voice) -> Cue:
    return replace(cue, name=voice.files.get(kind, cue.name), pitch=cue.pitch * voice.pitch)


def in_soft_s_voice(cue: Cue, soft: Soft) -> Cue:
    lowest, highest = _SOFT_PITCHES
    pitch = max(lowest, min(highest, (soft.polygon.area / _USUAL_AREA) ** _SOFT_DEEPENING))
    return replace(cue, name=SQUELCHES[soft.shown_as], pitch=cue.pitch * pitch)


def in_voice(cue: Cue, members: tuple[int, ...], player: int = 1) -> Cue:
    """As a jelly of these members makes it. Half a kin's note keeps a thud from being a squeak."""
    size = len(members)
    pitch = semitones(note_of(members[0]) / 2 + _PLAYER_NOTES[player]) * size**_DEEPENING
    return replace(cue, pitch=cue.pitch * pitch, volume=cue.volume * size**_SWELLING)
