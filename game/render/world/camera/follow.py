"""Eases the view after everyone who is in play, and hands it over smoothly when that changes."""

import math
import operator

from game.level.bosses import Boss
from game.render.gfx.cameras import CameraView
from game.render.style import Style
from game.render.world.camera.easing import Chaser, EasedValue
from game.render.world.camera.framing import Framing
from game.render.world.camera.shot import Shot
from game.render.world.camera.tracker import Tracker
from game.render.world.limelight import is_alone, noticed
from game.sim.events import FORMINGS, Event, EventKind
from game.sim.jelly.state import Jelly
from game.sim.rules.forming import respawn_point
from game.sim.world import World

_ZOOM_SECONDS, _TURN_SECONDS = 0.9, 0.25
_HANDOVER_SECONDS, _TURN_HANDOVER_SECONDS = 1.8, 2.2
_LEAST_SPEED, _FASTEST_TURN = 5.0, 4.0  # tiles and radians a second that an aim can always move by
_VEIL_TICKS = 14  # to darken before a cut, and to clear after it
_NEAR_EDGE = 4.0  # tiles inside the view, within which a flag counts as out of it
_JOLTS = {EventKind.DIE: 0.1, EventKind.SLAM: 0.14, EventKind.BREAK: 0.16}  # tiles
_BOSS_JOLTS = {EventKind.REST: 0.35, EventKind.DAZE: 0.25, EventKind.DEFEAT: 0.5}
_PARTS = operator.attrgetter("x", "y", "height", "angle")


class FollowCamera:
    _before: CameraView  # as of the last two ticks
    _now: CameraView

    def __init__(self, world: World, style: Style) -> None:
        self._style = style
        self._trackers: dict[Jelly, Tracker] = {}
        self._subject, self._was_alone = _subject(world), is_alone(world)
        self._shake = 0.0  # tiles
        self._angle = Chaser(0.0)
        self._is_due_to_cut = False
        self.veil = 0.0  # from 0 to 1: how dark the picture is, to hide a cut
        self.aim: CameraView | None = None  # to ease toward, in place of the players
        self._cut_to_players(world, 0.0)

    def follow(self, world: World, events: list[Event]) -> None:
        """Move on by one tick."""
        if self._is_due_to_cut and _subject(world):
            self._is_due_to_cut, self.veil, self._subject = False, 1.0, _subject(world)
            self._cut_to_players(world, self._now.angle)
            return
        self._hand_over(world, events)
        darkest = 1 - (world.front.respawn_wait - 1) / _VEIL_TICKS if self._is_due_to_cut else 0.0
        self.veil = max(0.0, darkest, self.veil - 1 / _VEIL_TICKS)
        shots = self._shots(world, events)
        if self.aim:
            x, y, height, angle = _PARTS(self.aim)
            height = self._height.toward(height, _ZOOM_SECONDS)
            across = up = _ZOOM_SECONDS
        else:
            own = self._height.toward(max(shot.height for shot in shots.values()), _ZOOM_SECONDS)
            x, y, height = self._framing.frame([*shots.values()], shots[_front(world)], own)
            across, up = (0.16, 0.24) if world.level.has_down else (0.3, 0.3)  # seconds of easing
            is_turning = self._style.rotating_camera and is_alone(world)  # each has their own down
            angle = world.front.right.angle if is_turning else 0.0
        angle = self._angle.settled + math.remainder(angle - self._angle.settled, math.tau)
        shake = max((self._shake * 0.84, *(_jolt(world, event) for event in events)))
        self._shake = 0.0 if self._style.reduced_motion else shake
        self._before = self._now
        self._now = CameraView(
            self._x.toward(x, across),
            self._y.toward(y, up) + self._shake * math.sin(world.tick * 1.5),
            height,
            self._angle.toward(angle, _TURN_SECONDS),
        )

    def put(self, view: CameraView, is_cut: bool = False) -> None:
        """In place of where this tick has taken it."""
        self._x, self._y, self._angle = map(Chaser, (view.x, view.y, view.angle))
        self._height = EasedValue(view.height)
        self._before, self._now = view if is_cut else self._before, view

    def glide_from(self, view: CameraView) -> None:
        """For a fresh camera that takes over from another, at rest."""
        self.put(view, is_cut=True)
        self._x.hand_over(_HANDOVER_SECONDS, _LEAST_SPEED)
        self._y.hand_over(_HANDOVER_SECONDS, _LEAST_SPEED)
        self._angle.hand_over(_TURN_HANDOVER_SECONDS, _FASTEST_TURN)

    def view(self, blend: float) -> CameraView:
        pairs = zip(_PARTS(self._before), _PARTS(self._now), strict=True)
        return CameraView(*(before + (now - before) * blend for before, now in pairs))

    @property
    def pull_back(self) -> float:
        """The view's height, as a multiple of what it would be if the players were together."""
        return self._now.height / self._height.value

    def _cut_to_players(self, world: World, angle: float) -> None:
        self._trackers, self._framing = {}, Framing(world.level)
        shots = self._shots(world, [])
        own = max(shot.height for shot in shots.values())
        x, y, height = self._framing.frame([*shots.values()], shots[_front(world)], own)
        self._x, self._y, self._height = Chaser(x), Chaser(y), EasedValue(own)
        self._before = self._now = CameraView(x, y, height, angle)

    def _shots(self, world: World, events: list[Event]) -> dict[Jelly, Shot]:
        """Bubbles have none, since they come to the view."""
        known = self._trackers
        self._trackers = {each: known.get(each) or Tracker(world, each) for each in noticed(world)}
        return {jelly: tracker.shot(world, events) for jelly, tracker in self._trackers.items()}

    def _hand_over(self, world: World, events: list[Event]) -> None:
        """For one, it races back to the flag. For friends it glides, or cuts if that is far."""
        subject, alone = _subject(world), is_alone(world)
        has_moved = any(e.kind in FORMINGS and e.jelly in self._trackers for e in events)
        if (subject != self._subject or has_moved) and not (alone and self._was_alone):
            is_flag_near = subject or self._now.sees(
                *respawn_point(world, world.front), -_NEAR_EDGE
            )
            self._is_due_to_cut = not is_flag_near
            seconds = math.inf if self._is_due_to_cut else _HANDOVER_SECONDS
            fastest = _LEAST_SPEED + max(jelly.velocity.length for jelly in noticed(world))
            self._x.hand_over(seconds, fastest)
            self._y.hand_over(seconds, fastest)
        if alone != self._was_alone:
            self._angle.hand_over(_TURN_HANDOVER_SECONDS, _FASTEST_TURN)
        self._subject, self._was_alone = subject, alone


def _front(world: World) -> Jelly:
    watched = noticed(world)
    return world.front if world.front in watched else watched[0]


def _subject(world: World) -> tuple[Jelly, ...]:
    """All that the aim depends on which can change at a stroke. It is empty if all are out."""
    return () if _front(world).is_gone else (_front(world), *noticed(world))


def _jolt(world: World, event: Event) -> float:
    """One player's thud must not spoil another's jump. A boss's is everybody's."""
    is_own = is_alone(world) and event.jelly is world.front
    is_shared = isinstance(event.creature, Boss)
    return max(is_own * _JOLTS.get(event.kind, 0.0), is_shared * _BOSS_JOLTS.get(event.kind, 0.0))
