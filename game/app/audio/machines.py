"""What machines sound like. One that the player has set off is heard from any distance."""

import math
from dataclasses import replace

from pymunk import Vec2d

from game.app.audio.drones import Drone
from game.app.audio.placing import nearness_of, pan_of, presence_of
from game.app.audio.sounds import Cue
from game.level import machines, things
from game.level.things import Thing
from game.render.gfx.cameras import CameraView
from game.render.world.machines.gates import is_sliding
from game.render.world.machines.news.tidings import SWITCHES, Tidings
from game.sim.events import Event, EventKind
from game.sim.machines.gates import GateToy
from game.sim.machines.machine import Machine
from game.sim.machines.motor import Motor
from game.sim.machines.senders import TimerToy
from game.sim.tuning import TICK_RATE
from game.sim.world import World

# For on and for off, in place of the files in `SOUNDS`. "" is silence.
_SWITCHINGS: dict[type, tuple[str, str]] = {
    machines.Lever: ("throw", "throw_back"),
    machines.Float: ("bob_up", "bob_down"),
    machines.Zone: ("ping", "pong"),
    machines.Timer: ("wind_up", "ding"),
    machines.Wheel: ("ping", "pong"),
    things.Target: ("", ""),  # it has a jingle of its own
}
_STARTINGS: dict[type, tuple[str, str]] = {
    machines.Gate: ("unlatch", "unlatch"),
    machines.Spout: ("tap_on", "tap_off"),
    machines.Drain: ("tap_on", "tap_off"),
}
_RUNNINGS: dict[type, str] = {
    machines.Fan: "whirr",
    machines.Conveyor: "trundle",
    machines.Wheel: "groan",
}
_USUAL_BELT = 5.0  # tiles/s
_AFAR = 0.45  # the share of its volume that news keeps, however far off it is
_ROUTINE = 0.55  # and that what the player did not cause has, in the picture
_USUAL_GATE, _GATE_DEEPENING = 4.0, -0.14  # square tiles, and a power of the area
_HEARD_AFAR = 10 * TICK_RATE  # the last ticks of a timer
# While it has over so many ticks left, a timer ticks once in so many.
_BEATS = (10 * TICK_RATE, 60), (3 * TICK_RATE, 30), (TICK_RATE, 15), (0, 6)


class MachineSounds:
    """Follows one world."""

    def __init__(self, world: World) -> None:
        self._world, self.tidings = world, Tidings(world)
        timers = (toy for toy in world.signals.machines if isinstance(toy, TimerToy))
        # A clock would never stop.
        self._timers = [timer for timer in timers if timer.when and not timer.spec.hidden]
        self._motors = [toy for toy in world.signals.machines if isinstance(toy, Motor)]

    def follow(self, events: list[Event], view: CameraView) -> None:
        """Call after every tick, before the rest."""
        self.tidings.follow(events, view)

    def nearness(self, event: Event, view: CameraView) -> float:
        toy = self.tidings.toy_of(event)
        return self._nearness(toy, view) if toy else nearness_of(event.position, view)

    def ticking(self, view: CameraView) -> Cue | None:
        """Of the timer that has least time left. It quickens, and rises."""
        running = (toy for toy in self._timers if toy.is_sending and not toy.is_powered)
        heard = (toy for toy in running if self._timer_nearness(toy, view))
        if not (toy := min(heard, key=lambda toy: toy.ticks_left, default=None)):
            return None
        stage, beat = next((n, b) for n, (least, b) in enumerate(_BEATS) if toy.ticks_left > least)
        count, offbeat = divmod(toy.ticks_left, beat)
        if offbeat:
            return None
        pitch = (0.85 if count % 2 else 1.0) * (0.9 + 0.1 * stage)
        volume = self._timer_nearness(toy, view) * (0.7 + 0.1 * stage)
        return Cue("tock", volume, pitch, _pan(toy, view))

    def drones(self, view: CameraView) -> list[Drone]:
        gates = (toy for toy in self._world.signals.busy if isinstance(toy, GateToy))
        found = [
            Drone("rumble", self._nearness(toy, view), _pitch_of(toy.spec), _pan(toy, view))
            for toy in gates
            if is_sliding(toy)
        ]
        motors = (toy for toy in self._motors if toy.awake and toy.effort)
        return found + [_drone_of(toy, view) for toy in motors]

    def _nearness(self, toy: Machine[Thing], view: CameraView) -> float:
        near = nearness_of(Vec2d(*toy.position), view)
        return max(near, _AFAR) if self.tidings.is_news(toy) else near * _ROUTINE

    def _timer_nearness(self, toy: TimerToy, view: CameraView) -> float:
        if toy.ticks_left > _HEARD_AFAR:
            return nearness_of(Vec2d(*toy.position), view) * _ROUTINE
        return self._nearness(toy, view)


def in_machine_s_voice(cue: Cue, kind: EventKind, spec: Thing) -> Cue:
    if machines.is_hidden(spec):
        return replace(cue, name="")
    table = _SWITCHINGS if kind in SWITCHES else _STARTINGS
    if isinstance(spec, machines.Timer) and not spec.when:
        return replace(cue, name="tock", pitch=1.0 if kind == EventKind.SWITCH_ON else 0.8)
    if kind != EventKind.CLANG and type(spec) in table:
        cue = replace(cue, name=table[type(spec)][kind in (EventKind.SWITCH_OFF, EventKind.STOP)])
    return replace(cue, pitch=cue.pitch * _pitch_of(spec))


def _drone_of(toy: Motor[Thing], view: CameraView) -> Drone:
    """It rises as it gets up to speed, and swells as the listener comes to it."""
    spec, place = toy.spec, Vec2d(*toy.position)
    pitch = 0.6 + 0.4 * toy.effort
    if isinstance(spec, machines.Conveyor):
        pitch *= (abs(spec.speed) / _USUAL_BELT) ** 0.35
    volume = math.sqrt(toy.effort) * presence_of(place, view, toy.extent) * (pitch > 0)
    return Drone(_RUNNINGS[type(spec)], volume, pitch, pan_of(place, view), fade=0.3)


def _pitch_of(spec: Thing) -> float:
    if isinstance(spec, machines.Gate):
        return float(max(0.6, (spec.width * spec.height / _USUAL_GATE) ** _GATE_DEEPENING))
    return 0.7 if isinstance(spec, machines.Drain) else 1.0


def _pan(toy: Machine[Thing], view: CameraView) -> float:
    return pan_of(Vec2d(*toy.position), view)
