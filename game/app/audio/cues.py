"""Which sounds a tick of play calls for, how loud, how high and from which side."""

import math
import random
from dataclasses import dataclass, replace

from pymunk import Vec2d

from game.app.audio.samples import semitones
from game.render.gfx.cameras import CameraView
from game.sim.events import FORMINGS, Event, EventKind
from game.sim.tuning import TICK
from game.sim.world import World


@dataclass(frozen=True)
class Cue:
    name: str
    volume: float = 1.0
    pitch: float = 1.0
    pan: float = 0.0
    delay: float = 0.0  # seconds


@dataclass(frozen=True)
class Sound:
    """How a kind of event is heard."""

    name: str  # of its file
    scatter: float = 0.0  # semitones either way, so that no two are alike
    local: bool = False  # not heard from far outside the picture
    bigger: tuple[tuple[float, str], ...] = ()  # files, after the strength at which each takes over


SOUNDS = {
    EventKind.JUMP: Sound("jump", 1.5),
    EventKind.LAND: Sound("land_soft", 1.5, bigger=((0.4, "land"), (0.8, "land_hard"))),
    EventKind.STICK: Sound("stick", 2.0),
    EventKind.MELT: Sound("melt", 1.5),
    EventKind.SPLASH: Sound("splash_small", 2.0, True, ((0.3, "splash"), (0.75, "splash_big"))),
    EventKind.CORK: Sound("cork", 1.0),
    EventKind.BOUNCE: Sound("bounce", 1.5),
    EventKind.BREAK: Sound("crumble", 2.0, local=True),
    EventKind.SLAM: Sound("slam", 1.0),
    EventKind.GEM: Sound("gem"),
    EventKind.STAR: Sound("star"),
    EventKind.CHECKPOINT: Sound("checkpoint"),
    EventKind.TARGET: Sound("target"),
    EventKind.RECALL: Sound("recall", local=True),
    EventKind.DIE: Sound("die", 1.0),
    EventKind.RESPAWN: Sound("respawn", 0.5),
    EventKind.RESCUE: Sound("recall"),
    EventKind.RESTART: Sound("restart"),
    EventKind.WIN: Sound("win"),
}

_WIDEST_PAN = 0.7  # a sound in one ear alone is tiring on headphones
_EARSHOT = 12.0  # tiles beyond the edge of the picture
_CROWD_SECONDS = 0.5  # how long a sound goes on making the next of its kind quieter
_SHORTEST_GAP = 4  # ticks; two of a kind any closer are heard as one, only louder
# Semitones up a pentatonic scale, which has no wrong notes. A long run circles the top four.
_GEM_RUN, _GEM_TOP = (-5, -3, 0, 2, 4, 7, 9, 12), (9, 7, 9, 12)
_GEM_RUN_TICKS = 90  # a longer gap between gems starts the run again
_GEM_SPACING, _LONGEST_GEM_WAIT = 4, 16  # ticks; gems taken together still ring in turn
_CRAWL_STRIDE, _SWIM_STRIDE = 1.3, 3.5  # tiles between sounds


class Listener:
    """Follows one world."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._dice = random.Random()
        self._crowds: dict[EventKind, tuple[int, float, float]] = {}  # last tick, strength, size
        self._gems, self._gem_tick = 0, -_GEM_RUN_TICKS
        self._was_stuck = self._was_melted = self._was_safe = False
        self._travelled = 0.0

    def cues(self, events: list[Event], view: CameraView) -> list[Cue]:
        loudest_first = sorted(events, key=lambda e: -e.strength * _nearness(e.position, view))
        cues = [self._cue_for(event, view) for event in loudest_first]
        cues.append(self._body_cue(view))
        targets = any(event.kind == EventKind.TARGET for event in events)
        if targets and not self.world.progress.shut_targets:
            cues.append(Cue("unlock", delay=0.3))
        return [cue for cue in cues if cue]

    def _cue_for(self, event: Event, view: CameraView) -> Cue | None:
        sound = SOUNDS[event.kind]
        is_local = sound.local or event.jelly not in (None, self.world.leader)
        nearness = _nearness(event.position, view) if is_local else 1.0
        if not nearness:
            return None
        name = [sound.name, *(name for least, name in sound.bigger if event.strength >= least)][-1]
        # These happen before the camera has arrived.
        centred = event.kind in (*FORMINGS, EventKind.RESTART)
        cue = Cue(name, pan=0.0 if centred else pan_of(event.position, view))
        if event.kind == EventKind.GEM:
            return self._next_in_run(cue)
        share = self._share_of_crowd(event.kind, event.strength * nearness)
        volume = (0.35 + 0.65 * event.strength) * nearness * share
        return replace(cue, volume=volume, pitch=self._scatter(sound.scatter)) if share else None

    def _share_of_crowd(self, kind: EventKind, strength: float) -> float:
        """Less for each of a quick series, so that twenty are about as loud as two."""
        tick = self.world.tick
        last_tick, last_strength, crowd = self._crowds.get(kind, (tick, 0.0, 0.0))
        if tick - last_tick < _SHORTEST_GAP and strength < 2 * last_strength:
            return 0.0
        crowd *= math.exp((last_tick - tick) * TICK / _CROWD_SECONDS)
        self._crowds[kind] = tick, strength, crowd + strength
        return 1 / math.sqrt(1 + crowd)

    def _next_in_run(self, cue: Cue) -> Cue | None:
        tick = self.world.tick
        due = max(tick, self._gem_tick + _GEM_SPACING)
        if due - tick > _LONGEST_GEM_WAIT:
            return None
        index = self._gems if tick < self._gem_tick + _GEM_RUN_TICKS else 0
        self._gems, self._gem_tick = index + 1, due
        beyond = index - len(_GEM_RUN)
        note = _GEM_RUN[index] if beyond < 0 else _GEM_TOP[beyond % len(_GEM_TOP)]
        volume = 1 - 0.02 * max(0, note)  # the ear is keener up there
        return replace(cue, volume=volume, pitch=semitones(note), delay=(due - tick) * TICK)

    def _body_cue(self, view: CameraView) -> Cue | None:
        """The small noises of moves that raise no event."""
        jelly = self.world.leader
        was_stuck, was_melted, was_safe = self._was_stuck, self._was_melted, self._was_safe
        self._was_stuck, self._was_melted = jelly.stuck, jelly.melted
        self._was_safe = jelly.bubble is not None
        if not jelly.alive or self.world.progress.won:
            self._was_stuck = self._was_melted = False
            return None
        if was_safe and not jelly.bubble:
            name = "pop"
        elif was_stuck and not jelly.stuck:
            name = "peel"
        elif was_melted and not jelly.melted:
            name = "firm"
        elif jelly.stuck and jelly.support:
            name = self._stride("crawl", jelly.velocity - jelly.support.velocity, _CRAWL_STRIDE)
        elif jelly.swimming:
            name = self._stride("bubbles", jelly.velocity - jelly.carried_velocity, _SWIM_STRIDE)
        else:
            return None
        return Cue(name, pitch=self._scatter(3), pan=pan_of(jelly.centre, view)) if name else None

    def _stride(self, name: str, velocity: Vec2d, stride: float) -> str:
        if velocity.length > 1.5:  # tiles/s; bobbing on the spot is silent
            self._travelled += velocity.length * TICK
        if self._travelled < stride:
            return ""
        self._travelled = 0.0
        return name

    def _scatter(self, reach: float) -> float:
        return semitones(self._dice.uniform(-reach, reach))


def pan_of(point: Vec2d, view: CameraView) -> float:
    return _WIDEST_PAN * max(-1.0, min(1.0, _on_screen(point, view).x / (view.width / 2)))


def _nearness(point: Vec2d, view: CameraView) -> float:
    x, y = _on_screen(point, view)
    outside = max(0.0, abs(x) - view.width / 2, abs(y) - view.height / 2)
    return max(0.0, 1 - outside / _EARSHOT)


def _on_screen(point: Vec2d, view: CameraView) -> Vec2d:
    """Tiles right of and above the middle of the picture, however it is turned."""
    return (point - (view.x, view.y)).rotated(-view.angle)
