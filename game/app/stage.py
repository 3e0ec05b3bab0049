"""A run together with its picture."""

from collections.abc import Mapping

from game.level.model import Level
from game.render.canvas import Canvas
from game.render.hud import draw_hud
from game.render.scene import Scene
from game.render.style import Style
from game.sim.command import Command
from game.sim.events import Event
from game.sim.run import Run


class Stage:
    def __init__(self, canvas: Canvas, level: Level, style: Style) -> None:
        self._canvas = canvas
        self.level = level
        self.run = Run(level)
        self.scene = Scene(canvas, self.run.world, style)

    def restart(self) -> None:
        self.run = Run(self.level)
        self.scene.start(self.run.world)

    def tick(self, command: Command) -> list[Event]:
        events = self.run.step(command)
        self.scene.advance(self.run.world, events)
        return events

    def draw(self, blend: float, buttons: Mapping[str, str], debug: bool = False) -> None:
        self.scene.draw(blend, buttons, debug)
        draw_hud(self._canvas, self.run.world)
