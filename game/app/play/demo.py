"""The autopilot at play behind the menus."""

from game.app.play.stage import Stage
from game.app.play.tick_clock import TickClock
from game.level.generator.generate import generate
from game.level.model import Recipe
from game.pilot.autopilot import Autopilot
from game.render.gfx.canvas import Canvas
from game.render.style import Style

_RECIPE = Recipe("welcome", difficulty=2, length=400)
_CURTAIN_TICKS = 100


class Demo:
    def __init__(self, canvas: Canvas, style: Style) -> None:
        self._stage = Stage(canvas, generate(_RECIPE), style)
        self._pilot = Autopilot(self._stage.run.world)
        self._clock = TickClock()

    def update(self, seconds: float) -> None:
        for _ in range(self._clock.ticks_in(seconds)):
            self._stage.tick(self._pilot.command())
            world = self._stage.run.world
            over = world.tick > (world.progress.finish_tick or world.tick) + _CURTAIN_TICKS
            if over or self._pilot.gave_up:
                self._stage.restart()
                self._pilot = Autopilot(self._stage.run.world)

    def draw(self) -> None:
        self._stage.scene.draw(self._clock.blend, buttons=None)
