"""A run together with its picture."""

from collections.abc import Callable, Mapping

from pymunk import Vec2d

from game.level.grid import Point
from game.level.model import Level
from game.render.gfx.canvas import Canvas
from game.render.style import Style
from game.render.ui.hud import draw_hud
from game.render.ui.party import draw_ways_out
from game.render.ui.pointers import draw_pointers
from game.render.world.creatures.boss.bar import draw_boss_bar
from game.render.world.scene import Scene
from game.sim.bosses.state import bosses_in
from game.sim.command import Command, Seats
from game.sim.events import Event
from game.sim.rules.spawning import gather
from game.sim.run import Run
from game.sim.tuning import TODAY, Tuning


class Stage:
    def __init__(
        self, canvas: Canvas, level: Level, style: Style, tuning: Tuning = TODAY, players: Seats = 1
    ) -> None:
        self.canvas = canvas
        self.level = level
        self._style = style
        self.run = Run(level, tuning, players)
        self.scene = Scene(canvas, self.run.world, style)

    def restart(self, players: Seats | None = None) -> None:
        """By default with those who are playing now."""
        old = self.run.world
        self.run = Run(self.level, old.tuning, players or old.seats)
        self.scene.start(self.run.world)

    def move_jelly(self, place: Vec2d) -> bool:
        """Form the players somewhere other than the start, unless that is solid or off the map."""
        world, grid = self.run.world, self.level.grid
        off_map = self.level.has_down and not (0 < place.x < grid.width and place.y > 0)
        if off_map or self.level.terrain.is_inside(*place):
            return False
        gather(world, place)
        self.scene.start(world)
        return True

    def tick(self, *commands: Command) -> list[Event]:
        events = self.run.step(*commands)
        self.scene.advance(self.run.world, events)
        return events

    def wait(self) -> None:
        """A tick for the picture alone: clouds drift and the jelly blinks, in a world at rest."""
        self.scene.advance(self.run.world, [])

    def to_world(self, pointer: Point) -> Point:
        """What lies under a point of the window, as of the latest tick."""
        return self.canvas.cameras.unproject(pointer, self.scene.camera.view(1.0))

    def draw(
        self,
        blend: float,
        buttons: Mapping[str, str],
        debug: bool = False,
        buttons_of: Callable[[int], Mapping[str, str]] | None = None,
    ) -> None:
        """`buttons` are everybody's, for signs. Each player may have its own, by number."""
        self.scene.draw(blend, buttons, debug)
        view = self.scene.camera.view(blend)
        draw_pointers(self.canvas, self.run.world, view, self.scene.bulletins.pointers(view, blend))
        riders = self.scene.cast.riders(self.run.world, blend)
        draw_ways_out(self.canvas, view, riders, buttons_of or (lambda _: buttons))
        draw_hud(self.canvas, self.run.world, self._style.reduced_motion)
        for boss in bosses_in(self.run.world):
            draw_boss_bar(self.canvas, boss)
