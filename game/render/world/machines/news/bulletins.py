"""Pointers to machines that act out of sight. Each holds a little picture of what is happening."""

import functools
from dataclasses import dataclass

from pymunk import Vec2d

from game.level import machines
from game.level.things import NOT, Thing, When
from game.render.colours import CREAM, faded
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.style import Style
from game.render.ui.pointers import Pointer, way_to
from game.render.world.limelight import nearest_to
from game.render.world.machines.gates import is_sliding
from game.render.world.machines.liveries import Livery, shown_of
from game.render.world.machines.news.miniatures import draw_miniature
from game.render.world.machines.news.tidings import Tidings
from game.render.world.machines.wiring.badges import Badge, draw_badges
from game.sim.events import Event, EventKind
from game.sim.machines.gates import GateToy
from game.sim.machines.machine import Machine
from game.sim.machines.senders import TimerToy
from game.sim.tuning import TICK
from game.sim.world import World

MOST_BULLETINS = 4
_RADIUS = 40  # layout units
_SHOWN_TICKS, _SWELLING_TICKS = 130, 9
_LINGERING_TICKS = 50  # after something slow has finished


@dataclass
class _Bulletin:
    toy: Machine[Thing] | None  # or else it is of the rocket
    word: str
    ticks_left: int = _SHOWN_TICKS
    age: int = 0


class Bulletins:
    def __init__(self, world: World, liveries: dict[str, Livery], style: Style) -> None:
        self._world, self._liveries, self._style = world, liveries, style
        self._tidings = Tidings(world)
        self._shown: dict[tuple[str, type], _Bulletin] = {}  # one for each signal and kind
        self._was_goal_open = world.is_goal_open

    def advance(self, events: list[Event], view: CameraView) -> None:
        if not self._liveries:
            return
        world, tidings = self._world, self._tidings
        for bulletin in self._shown.values():
            bulletin.age += 1
            is_going_on = (
                bulletin.toy and tidings.is_news(bulletin.toy) and _is_under_way(bulletin.toy)
            )
            bulletin.ticks_left = max(
                bulletin.ticks_left - 1, _LINGERING_TICKS if is_going_on else 0
            )
        self._shown = {key: each for key, each in self._shown.items() if each.ticks_left}
        tidings.follow(events, view)
        toys = (tidings.toy_of(event) for event in events if _is_telling(event))
        news = [toy for toy in toys if toy and tidings.is_news(toy)]
        for toy in sorted(news, key=lambda toy: -_distance_to(world, toy)):
            if way_to(self._place_of(toy, view), view)[1] or isinstance(toy, TimerToy):
                self._post(toy, toy.sends or self._word_for(toy.when))
        if world.is_goal_open != self._was_goal_open and tidings.is_goal_news():
            self._post(None, self._word_for(world.level.goal_when))
        self._was_goal_open = world.is_goal_open

    def pointers(self, view: CameraView, blend: float) -> list[Pointer]:
        found = []
        for bulletin in () if self._world.progress.won else self._shown.values():
            way, strength = way_to(self._place_of(bulletin.toy, view), view)
            size = min(1.0, min(bulletin.age + blend, bulletin.ticks_left) / _SWELLING_TICKS)
            seconds = 0.0 if self._style.reduced_motion else (bulletin.age + blend) * TICK
            picture = functools.partial(self._draw, bulletin, view.angle, seconds)
            if strength and not _is_held_wound(bulletin.toy):
                radius = _RADIUS * min(1.0, 3 * strength) * size * (2 - size)
                found.append(Pointer(complex(*way), radius, picture=picture))
        return found[-MOST_BULLETINS:]

    def _word_for(self, when: When) -> str:
        return (shown_of(when, self._liveries) or when)[0]

    def _post(self, toy: Machine[Thing] | None, word: str) -> None:
        """It takes the place of any like it, so of twenty gates only the nearest is shown."""
        key = word, type(toy and toy.spec)
        older = self._shown.pop(key, None)
        self._shown[key] = _Bulletin(toy, word, age=older.age if older else 0)

    def _place_of(self, toy: Machine[Thing] | None, view: CameraView) -> Vec2d:
        """The part of it that is nearest to the middle of the view."""
        if not toy:
            return self._world.progress.goal
        axes = toy.stance.moved_to(Vec2d(*toy.position))
        x, y = axes.resolve(Vec2d(view.x, view.y) - axes.origin)
        across, up = toy.width / 4, toy.height / 4  # a sliver at the edge is not enough
        return axes.at(max(-across, min(across, x)), max(-up, min(up, y)))

    def _draw(
        self,
        bulletin: _Bulletin,
        view_angle: float,
        seconds: float,
        canvas: Canvas,
        at: complex,
        radius: float,
    ) -> None:
        toy, word = bulletin.toy, bulletin.word
        livery = self._liveries[word.removeprefix(NOT)]
        with canvas.placed(at.real, at.imag, scale=radius):
            if toy:
                draw_miniature(canvas, toy, livery.colour, view_angle, seconds)
            else:
                tint = faded(CREAM, 1.0 if self._world.is_goal_open else 0.4)
                canvas.sprite("rocket", 0, 0, 1.6, tint=tint)
            holds, is_struck = self._world.signals.allow((word,)), word.startswith(NOT)
            if livery.source:
                draw_badges(canvas, [Badge(-0.72, 0.76, livery, holds, is_struck, 0.46)])


def _distance_to(world: World, toy: Machine[Thing]) -> float:
    return nearest_to(world, place := Vec2d(*toy.position)).centre.get_distance(place)


def _is_telling(event: Event) -> bool:
    if machines.is_hidden(event.machine):
        return False
    if isinstance(event.machine, machines.Timer):
        return event.kind == EventKind.SWITCH_ON
    return event.kind in (EventKind.START, EventKind.STOP)


def _is_under_way(toy: Machine[Thing]) -> bool:
    """Its pointer stays until it has done."""
    if isinstance(toy, GateToy):
        return is_sliding(toy)
    return isinstance(toy, TimerToy) and toy.is_sending


def _is_held_wound(toy: Machine[Thing] | None) -> bool:
    """A timer has nothing to show until it begins to run down."""
    return isinstance(toy, TimerToy) and toy.is_powered
