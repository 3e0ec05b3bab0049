"""What stands on the land: plants, spikes, gems, flags and the rocket home."""

import bisect
import math
from collections.abc import Iterator, Sequence
from typing import TypeVar

from pymunk import Transform, Vec2d

from game.level.grid import Cell
from game.render.colours import CREAM, GOLD, INK, JELLY, WHITE, faded, mix
from game.render.frame import Frame
from game.sim.events import Event, EventKind
from game.sim.tuning import TICK
from game.sim.world import World

Placed = TypeVar("Placed", bound=tuple[float, ...])

_ROCKET_HEIGHT = 4.0
BOARDING_SECONDS = 0.35


class Props:
    def __init__(self, world: World) -> None:
        grid = world.level.grid
        self._spikes = sorted(grid.find(Cell.SPIKES))
        holder = world.sky.nearest(world.progress.goal)
        if holder and world.level.has_down and not holder.pull_on(world.progress.goal):
            holder = None
        self._skyward = holder.up_at(world.progress.goal) if holder else Vec2d(0, 1)
        self._flag_raised = 0.0
        self.seconds_since_win = 0.0

    def advance(self, world: World, events: list[Event]) -> None:
        reached = any(event.kind == EventKind.CHECKPOINT for event in events)
        self._flag_raised = 0.0 if reached else self._flag_raised + (1 - self._flag_raised) * 0.12
        self.seconds_since_win += TICK * world.progress.won

    def draw(self, frame: Frame) -> None:
        canvas, world = frame.canvas, frame.world
        self._draw_flags(frame)
        for column, row in in_view(frame, self._spikes):
            angle = Vec2d(*world.level.grid.root_of(column, row)).angle + math.pi / 2
            canvas.sprite("spikes", column + 0.5, row + 0.5, 1.06, angle=angle)
        for x, y in in_view(frame, world.progress.gems):
            if (x, y) not in world.progress.taken:
                phase = frame.time * 3 + x * 0.7
                bob, turn = 0.08 * math.sin(phase), 0.9 + 0.1 * math.cos(phase * 1.3)
                canvas.sprite(
                    "gem", x + frame.sway(x, y), y + bob, 0.95, angle=frame.view.angle, stretch=turn
                )
        for index, (x, y) in enumerate(world.progress.stars):
            if index not in world.progress.stars_taken and frame.view.sees(x, y, 2):
                canvas.sprite("star", x, y, 1.5, angle=frame.view.angle)
        self._draw_rocket(frame)

    def _draw_flags(self, frame: Frame) -> None:
        progress = frame.world.progress
        for x, y in in_view(frame, progress.checkpoints):
            self._draw_flag(frame, Transform.translation(x + 0.5, y), (x, y) == progress.checkpoint)
        for planet in frame.world.sky.planets:
            if planet.flag_angle is not None and frame.view.sees(*planet.centre, planet.radius + 4):
                place = Transform.translation(*planet.flag_foot())
                place = place.rotated(planet.flag_up().angle - math.pi / 2)
                self._draw_flag(frame, place, planet is progress.checkpoint)

    def _draw_flag(self, frame: Frame, place: Transform, is_current: bool) -> None:
        canvas, raised = frame.canvas, self._flag_raised * is_current
        for index in range(14):
            ripple = math.sin(frame.time * 6 - index * 0.35) * 0.008 * index * (0.4 + raised)
            height = 1.3 + raised + ripple - (1 - raised) * index * 0.016
            cloth = place @ (0.24 + index * 0.07, height)
            canvas.disc(*cloth, 0.33 - index * 0.019, mix(CREAM, JELLY, raised))
        canvas.line(place @ (0, 0), place @ (0, 2.7), 0.2, INK)
        canvas.line(place @ (0, 0), place @ (0, 2.7), 0.08, CREAM)
        canvas.disc(*(place @ (0, 2.8)), 0.18, GOLD if raised else CREAM)

    def _draw_rocket(self, frame: Frame) -> None:
        canvas, progress, up = frame.canvas, frame.world.progress, self._skyward
        flight = max(0.0, self.seconds_since_win - BOARDING_SECONDS - 0.15)
        middle = progress.goal + up * (_ROCKET_HEIGHT / 2 - 0.55 + 9 * flight * flight)
        angle, pulse = up.angle - math.pi / 2, frame.time * 0.6 % 1
        if not frame.view.sees(*middle, 6):
            return
        if flight:
            length = 1.6 + 0.3 * math.sin(frame.time * 40)
            canvas.oval(*(middle - up * 1.7), 0.9, length * 1.5, GOLD, angle)
            canvas.oval(*(middle - up * 1.6), 0.5, length, CREAM, angle)
        elif not progress.shut_targets:
            canvas.disc(*middle, 1.8 + pulse * 1.4, faded(CREAM, 2 * pulse * (1 - pulse)), 0.12)
        tint = faded(WHITE, 0.35 if progress.shut_targets else 1.0)
        canvas.sprite("rocket", *middle, _ROCKET_HEIGHT, angle=angle, tint=tint)
        if self.seconds_since_win > BOARDING_SECONDS:
            canvas.sprite("icon", *(middle + up * 0.36), 0.95, angle=angle)


def in_view(frame: Frame, placed: Sequence[Placed]) -> Iterator[Placed]:
    """Of tuples that are sorted and begin with x and y, those on or near the screen."""
    view, (across, up) = frame.view, frame.view.reach
    first = bisect.bisect_left(placed, view.x - across - 2, key=lambda item: item[0])
    last = bisect.bisect_left(placed, view.x + across + 1, key=lambda item: item[0])
    return (item for item in placed[first:last] if abs(item[1] - view.y) < up + 3)
