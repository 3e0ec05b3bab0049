"""Which sounds a tick of play calls for, how loud, how high and from which side."""

import math
import random
from collections import Counter, defaultdict
from dataclasses import replace

from game.app.audio.ambience import Ambience
from game.app.audio.bodies import BodyNoises
from game.app.audio.crowds import Crowd, Turns
from game.app.audio.drones import Drone
from game.app.audio.hum import planet_drones
from game.app.audio.machines import MachineSounds, in_machine_s_voice
from game.app.audio.placing import nearness_of, pan_of
from game.app.audio.samples import semitones
from game.app.audio.sounds import SOUNDS, Cue, in_creature_s_voice, in_soft_s_voice, in_voice
from game.app.audio.streams import StreamSounds
from game.app.audio.tunes import Tunes, countdown
from game.level.things import Thing
from game.render.gfx.cameras import CameraView
from game.sim.events import FORMINGS, Event, EventKind
from game.sim.jelly.player import HERO
from game.sim.jelly.state import Role
from game.sim.tuning import TICK
from game.sim.world import World

_PIECE_VOLUME, _LOST_VOLUME = 0.42, 0.14  # shares of the leader's
_CHORUS_SPACING, _CHORUS_WAIT = 2, 6  # ticks, so four are heard of any that come together
# Powers of the number of players, for the volume of each: of its moves, and of its small noises.
_SHARING, _SHARING_NOISES = -0.3, -0.5
_HEFT = 0.25  # a power of the size; a big jelly's soft landing is a small one's hard one
_IMPACTS = EventKind.LAND, EventKind.SLAM
_CUSHIONED = 0.55  # share of their volume on soft ground, which leaves room for its squelch
_ANSWER_SECONDS = 0.1
_SPOKEN_OVER = {EventKind.JOIN: EventKind.FLOAT, EventKind.POP: EventKind.RESPAWN}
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
        self._bodies = {leader: BodyNoises(leader) for leader in world.leaders}
        self._this_tick: Counter[EventKind] = Counter()  # the players' sounds of each kind

    def cues(self, events: list[Event], view: CameraView) -> list[Cue]:
        """The minor ones last, to take what room is left."""
        self._machines.follow(events, view)
        self._this_tick.clear()
        loudest_first = sorted(
            _without_doubles(events), key=lambda e: -e.strength * nearness_of(e.position, view)
        )
        cues = self._growth_cues(events, view)  # first, or the gulps would leave holes in the run
        cues += [*(self._cue_for(event, view) for event in loudest_first), *self._body_cues(view)]
        cues += [self._machines.ticking(view), self._unlocking(events)]
        cues.append(self._ambience.call(self.world.tick))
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
        sound, jelly = SOUNDS[event.kind], event.jelly or self.world.front
        is_chorus = sound.voiced and not sound.is_news and jelly.role is not Role.LEADING
        is_local = sound.local or is_chorus or jelly.role is Role.LOST
        nearness = nearness_of(event.position, view) if is_local else 1.0
        if not nearness:
            return None
        cue = self._plain_cue(event, view)
        cue = replace(cue, volume=cue.volume * nearness)
        if event.kind == EventKind.GEM:
            return self._tunes.gem(cue, self.world.tick)
        if event.kind == EventKind.CHIRP:
            return self._tunes.chirp(cue, jelly.members[0], self.world.tick)
        if event.kind == EventKind.COUNT:
            tick = self.world.tick
            return countdown(cue, (self.world.progress.launch_tick or tick) - tick)
        if is_chorus:
            return self._in_chorus(cue, event, jelly.role is Role.LOST)
        if sound.voiced:
            return self._among_players(
                cue, event.kind, jelly.player.number, event.strength * nearness
            )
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
        player = (event.jelly or self.world.front).player.number
        return in_voice(cue, members, player) if sound.voiced else cue

    def _voice_of(self, event: Event) -> tuple[int, ...]:
        """A big jelly bursts with a big one's voice, though it is small by the end of the tick."""
        if event.jelly in self._bodies and event.kind in _SHRINKINGS:
            return self._bodies[event.jelly].members
        return event.jelly.members if event.jelly else (HERO,)

    def _in_crowd(self, cue: Cue, kind: str, strength: float) -> Cue | None:
        crowd, tick = self._crowds[kind], self.world.tick
        if crowd.drowns(tick, strength):
            return None
        return replace(cue, volume=cue.volume * crowd.join(tick, strength))

    def _among_players(self, cue: Cue, kind: EventKind, number: int, strength: float) -> Cue | None:
        """Each has a crowd of its own, so that nobody's jump is drowned by a friend's."""
        if not SOUNDS[kind].is_news:
            cue = replace(cue, volume=cue.volume * len(self.world.players) ** _SHARING)
        if not (heard := self._in_crowd(cue, f"{kind} {number}", strength)):
            return None
        ahead, self._this_tick[kind] = self._this_tick[kind], self._this_tick[kind] + 1
        return replace(
            heard, volume=heard.volume / math.sqrt(1 + ahead), delay=ahead * _CHORUS_SPACING * TICK
        )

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

    def _body_cues(self, view: CameraView) -> list[Cue | None]:
        """Only the leaders' are heard."""
        world, known = self.world, self._bodies
        self._bodies = {leader: known.get(leader) or BodyNoises(leader) for leader in world.leaders}
        cues: list[Cue | None] = []
        for leader, body in self._bodies.items():
            if name := body.follow(world.progress.won):
                volume = len(world.players) ** _SHARING_NOISES
                cue = Cue(name, volume, self._scatter(3), pan_of(leader.centre, view))
                cues.append(in_voice(cue, leader.members, leader.player.number))
        return cues

    def _scatter(self, reach: float) -> float:
        return semitones(self._dice.uniform(-reach, reach))


def _without_doubles(events: list[Event]) -> list[Event]:
    """A boss does not bawl over its own defeat, and a join or a pop has one sound."""
    beaten = [event.creature for event in events if event.kind == EventKind.DEFEAT]
    unsaid = [(_SPOKEN_OVER[e.kind], e.jelly) for e in events if e.kind in _SPOKEN_OVER]
    return [
        event
        for event in events
        if (event.kind != EventKind.DAZE or event.creature not in beaten)
        and (event.kind, event.jelly) not in unsaid
    ]
