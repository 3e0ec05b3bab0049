"""Gems, and the stars hidden off the route."""

import math

from pymunk import Vec2d

from game.render.colours import CREAM, GOLD, WHITE, faded
from game.render.gfx import mesh
from game.render.world.frame import Frame
from game.sim.tuning import TICK
from game.sim.world import World

_STAR_HEIGHT = 1.75
_FAREWELL_SECONDS = 0.8


class Prizes:
    def __init__(self, world: World) -> None:
        self._since_taken = dict.fromkeys(world.progress.stars_taken, math.inf)  # seconds, by star

    def advance(self, world: World) -> None:
        taken = self._since_taken
        self._since_taken = {i: taken.get(i, 0.0) + TICK for i in world.progress.stars_taken}

    def draw(self, frame: Frame) -> None:
        canvas, progress, time = frame.canvas, frame.world.progress, frame.idle_time
        gems = [gem for gem in frame.in_view(progress.gems) if gem not in progress.gems_taken]
        for x, y in gems if frame.style.shows_rich_effects else ():
            canvas.disc(x, y, 0.5, faded(GOLD, 0.4), blur=1.2)
        for x, y in gems:
            phase = time * 3 + x * 0.7
            bob, turn = 0.08 * math.sin(phase), 0.9 + 0.1 * math.cos(phase * 1.3)
            x += frame.sway(x, y)
            canvas.sprite("gem", x, y + bob, 0.95, angle=frame.view.angle, stretch=turn)
        for index, (x, y) in enumerate(progress.stars):
            if index not in progress.stars_taken and frame.view.sees(x, y, 3):
                _draw_waiting_star(frame, Vec2d(x, y + 0.12 * math.sin(time * 2)))

    def draw_taken(self, frame: Frame) -> None:
        """A star leaps up, twirls and shrinks away, in front of everything."""
        for index, seconds in self._since_taken.items():
            if (share := seconds / _FAREWELL_SECONDS) < 1:
                rise = Vec2d(0, 2.6 * (1 - (1 - share) ** 3)).rotated(frame.view.angle)
                x, y = rise + frame.world.progress.stars[index]
                size = _STAR_HEIGHT * (1 + 0.6 * math.sin(share * math.pi)) * (1 - share**6)
                turns = 0.0 if frame.style.reduced_motion else min(1, share * 1.6)
                twirl = math.cos(turns * math.tau)
                frame.canvas.sprite("star", x, y, size, angle=frame.view.angle, stretch=twirl)


def _draw_waiting_star(frame: Frame, centre: Vec2d) -> None:
    canvas, time = frame.canvas, frame.idle_time
    canvas.triangles(mesh.sunburst(centre, 2.2, time * 0.4, faded(CREAM, 0.5)))
    size, rock = _STAR_HEIGHT * (1 + 0.04 * math.sin(time * 4)), 0.18 * math.sin(time * 2.6)
    canvas.sprite("star", *centre, size, angle=frame.view.angle + rock)
    for index in range(3):
        x, y = centre + Vec2d(1.3, 0).rotated(index * math.tau / 3 - time * 1.2)
        canvas.sprite("sparkle", x, y, 0.45 + 0.15 * math.sin(time * 5 + index * 2), tint=WHITE)
