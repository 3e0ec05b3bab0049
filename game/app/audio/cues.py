"""Which sounds a tick of play calls for, how loud, how high and from which side."""

import random
from collections import Counter, defaultdict
from dataclasses import replace

from pymunk import Vec2d

from game.app.audio.ambience import Ambience
from game.app.audio.crowds import Crowd, Turns
from game.app.audio.drones import Drone
from game.app.audio.hum import planet_drones
from game.app.audio.machines import MachineSounds, in_machine_s_voice
from game.app.audio.placing import nearness_of, pan_of
from game.app.audio.samples import semitones
from game.app.audio.sounds import SOUNDS, Cue, in_creature_s_voice, in_soft_s_voice, in_voice
from game.app.audio.streams import StreamSounds
from game.app.audio.tunes import Tunes
from game.level.things import Thing
from game.render.gfx.cameras import CameraView
from game.sim.events import FORMINGS, Event, EventKind
from game.sim.jelly.player import HERO
from game.sim.jelly.state import Role
from game.sim.tuning import TICK
from game.sim.world import World

_CRAWL_STRIDE, _SWIM_STRIDE = 1.3, 3.5  # tiles between sounds
_PIECE_VOLUME, _LOST_VOLUME = 0.42, 0.14  # shares of the leader's
_CHORUS_SPACING, _CHORUS_WAIT = 2, 6  # ticks, so four are heard of any that come together
_HEFT = 0.25  # a power of the size; a big jelly's soft landing is a small one's hard one
_IMPACTS = EventKind.LAND, EventKind.SLAM
_CUSHIONED = 0.55  # share of their volume on soft ground, which leaves room for its squelch
_ANSWER_SECONDS = 0.1
_SHRINKINGS = (EventKind.SPLIT, EventKind.HURT, EventKind.DIE)


class Listener:
    """Follows one world."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._dice = random.Random()
        self._tunes = Tunes()
        self._machines = MachineSounds(world)
        self._streams = StreamSounds(world)
        self._ambience = Ambience(world.level.world)
        self._was_goal_open = world.is_goal_open
        self._crowds: defaultdict[str, Crowd] = defaultdict(Crowd)
        # Apart from those, so that no number of small jellies makes the leader quieter.
        self._choruses: defaultdict[tuple[EventKind, bool], tuple[Crowd, Turns]] = defaultdict(
            lambda: (Crowd(), Turns(_CHORUS_SPACING, _CHORUS_WAIT))
        )
        self._members_before = world.leader.members
        self._was_stuck = self._was_melted = self._was_safe = False
        self._travelled = 0.0

    def cues(self, events: list[Event], view: CameraView) -> list[Cue]:
        """The minor ones last, to take what room is left."""
        self._machines.follow(events, view)
        loudest_first = sorted(
            _without_last_bawl(events), key=lambda e: -e.strength * nearness_of(e.position, view)
        )
        cues = self._growth_cues(events, view)  # first, or the gulps would leave holes in the run
        cues += [*(self._cue_for(event, view) for event in loudest_first), self._body_cue(view)]
        cues += [self._machines.ticking(view), self._unlocking(events)]
        cues.append(self._ambience.call(self.world.tick))
        self._members_before = self.world.leader.members
        return sorted(filter(None, cues), key=lambda cue: cue.is_minor)

    def drones(self, view: CameraView) -> list[Drone]:
        """Call after `cues`."""
        hum, bed = planet_drones(self.world, view), self._ambience.drones()
        return [*hum, *bed, *self._machines.drones(view), *self._streams.drones(view)]

    def _unlocking(self, events: list[Event]) -> Cue | None:
        """When the goal is opened by a target's own doing, or by a signal that the player set."""
        was_open, self._was_goal_open = self._was_goal_open, self.world.is_goal_open
        by_target = any(event.kind == EventKind.TARGET and not event.machine for event in events)
        by_signal = not was_open and self._machines.tidings.is_goal_news()
        return (
            Cue("unlock", delay=0.3) if self._was_goal_open and (by_target or by_signal) else None
        )

    def _cue_for(self, event: Event, view: CameraView) -> Cue | None:
        if event.machine and event.kind != EventKind.TARGET:
            return self._machine_cue(event, event.machine, view)
        sound, leader = SOUNDS[event.kind], self.world.leader
        jelly = event.jelly or leader
        is_chorus = sound.voiced and not sound.is_news and jelly is not leader
        is_local = sound.local or is_chorus or jelly.player is not leader.player
        nearness = nearness_of(event.position, view) if is_local else 1.0
        if not nearness:
            return None
        cue = self._plain_cue(event, view)
        cue = replace(cue, volume=cue.volume * nearness)
        if event.kind == EventKind.GEM:
            return self._tunes.gem(cue, self.world.tick)
        if event.kind == EventKind.CHIRP:
            return self._tunes.chirp(cue, jelly.members[0], self.world.tick)
        if is_chorus:
            return self._in_chorus(cue, event, jelly.role is Role.LOST)
        return self._in_crowd(cue, event.kind, event.strength * nearness)

    def _machine_cue(self, event: Event, spec: Thing, view: CameraView) -> Cue | None:
        nearness = self._machines.nearness(event, view)
        cue = in_machine_s_voice(self._plain_cue(event, view), event.kind, spec)
        if not (nearness and cue.name):
            return None
        # An actor answers a tick after its switch, and would not be heard apart from it.
        delay = _ANSWER_SECONDS * (event.kind in (EventKind.START, EventKind.STOP))
        cue = replace(cue, volume=cue.volume * nearness, delay=delay)
        return self._in_crowd(cue, cue.name, nearness)

    def _plain_cue(self, event: Event, view: CameraView) -> Cue:
        """As it would be if it were near, and alone."""
        sound, members = SOUNDS[event.kind], self._voice_of(event)
        heft = 1 if sound.is_news else len(members) ** _HEFT
        # These happen before the camera has arrived.
        centred = event.kind in (*FORMINGS, EventKind.RESTART)
        cue = Cue(
            sound.file_for(event.strength * heft),
            volume=0.35 + 0.65 * event.strength,
            pitch=self._scatter(sound.scatter),
            pan=0.0 if centred else pan_of(event.position, view),
        )
        support = event.jelly and event.jelly.support
        if event.kind in _IMPACTS and support and support.soft:
            cue = replace(cue, volume=cue.volume * _CUSHIONED)
        if event.creature:
            return in_creature_s_voice(cue, event.kind, event.creature.traits.voice)
        if event.soft:
            return in_soft_s_voice(cue, event.soft.spec)
        return in_voice(cue, members) if sound.voiced else cue

    def _voice_of(self, event: Event) -> tuple[int, ...]:
        """A big jelly bursts with a big one's voice, though it is small by the end of the tick."""
        if event.jelly is self.world.leader and event.kind in _SHRINKINGS:
            return self._members_before
        return event.jelly.members if event.jelly else (HERO,)

    def _in_crowd(self, cue: Cue, kind: str, strength: float) -> Cue | None:
        crowd, tick = self._crowds[kind], self.world.tick
        if crowd.drowns(tick, strength):
            return None
        return replace(cue, volume=cue.volume * crowd.join(tick, strength))

    def _in_chorus(self, cue: Cue, event: Event, is_lost: bool) -> Cue | None:
        """Softly, and each a moment after the last, so that they are heard as several."""
        crowd, turns = self._choruses[event.kind, is_lost]
        if (delay := turns.take(self.world.tick)) is None:
            return None
        share = crowd.join(self.world.tick, event.strength)
        share *= _LOST_VOLUME if is_lost else _PIECE_VOLUME
        return replace(cue, volume=cue.volume * share, delay=delay + TICK, is_minor=True)

    def _growth_cues(self, events: list[Event], view: CameraView) -> list[Cue | None]:
        """A note for each merge. Several in one tick climb to the size that they end at."""
        merges = Counter(
            event.jelly for event in events if event.jelly and event.kind == EventKind.MERGE
        )
        return [
            self._tunes.growth(size, pan_of(jelly.centre, view), self.world.tick)
            for jelly, count in merges.items()
            for size in range(max(1, jelly.size - count) + 1, jelly.size + 1)
        ]

    def _body_cue(self, view: CameraView) -> Cue | None:
        """The small noises of moves that raise no event. Only the leader's are heard."""
        jelly = self.world.leader
        was_stuck, was_melted, was_safe = self._was_stuck, self._was_melted, self._was_safe
        self._was_stuck, self._was_melted = jelly.is_holding_on, jelly.melted
        self._was_safe = jelly.bubble is not None
        if not jelly.alive or self.world.progress.won:
            self._was_stuck = self._was_melted = False
            return None
        if was_safe and not jelly.bubble:
            name = "pop"
        elif was_stuck and not self._was_stuck:
            name = "peel"
        elif was_melted and not jelly.melted:
            name = "firm"
        elif jelly.stuck and jelly.support:
            name = self._stride("crawl", jelly.velocity - jelly.support.velocity, _CRAWL_STRIDE)
        elif jelly.grip:
            name = self._stride("crawl", jelly.up * jelly.grip.speed, _CRAWL_STRIDE)
        elif jelly.swimming:
            name = self._stride("bubbles", jelly.velocity - jelly.carried_velocity, _SWIM_STRIDE)
        else:
            return None
        cue = Cue(name, pitch=self._scatter(3), pan=pan_of(jelly.centre, view))
        return in_voice(cue, jelly.members) if name else None

    def _stride(self, name: str, velocity: Vec2d, stride: float) -> str:
        if velocity.length > 1.5:  # tiles/s; bobbing on the spot is silent
            self._travelled += velocity.length * TICK
        if self._travelled < stride:
            return ""
        self._travelled = 0.0
        return name

    def _scatter(self, reach: float) -> float:
        return semitones(self._dice.uniform(-reach, reach))


def _without_last_bawl(events: list[Event]) -> list[Event]:
    """A boss has one mouth, and does not bawl over its own defeat."""
    beaten = [event.creature for event in events if event.kind == EventKind.DEFEAT]
    return [e for e in events if e.kind != EventKind.DAZE or e.creature not in beaten]
