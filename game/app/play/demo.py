"""The autopilot at play behind the menus, with a jelly for everybody who is seated."""

from game.app.play.stage import Stage
from game.app.play.tick_clock import TickClock
from game.level.generator.generate import generate
from game.level.model import Recipe
from game.pilot.crew import Crew
from game.render.gfx.canvas import Canvas
from game.render.style import Style

_RECIPE = Recipe("welcome", difficulty=2, length=400)
_CURTAIN_TICKS = 100


class Demo:
    """Its level is built when a menu first shows it."""

    def __init__(self, canvas: Canvas, style: Style) -> None:
        self._canvas, self._style = canvas, style
        self._stage: Stage | None = None
        self._crew: Crew | None = None
        self._clock = TickClock()

    @property
    def stage(self) -> Stage:
        if not self._stage:
            self._stage = Stage(self._canvas, generate(_RECIPE), self._style)
            self._clock = TickClock()
        return self._stage

    def release(self) -> None:
        """It is a whole level's worth of memory."""
        self._stage = self._crew = None

    def update(self, seconds: float, seats: tuple[int, ...]) -> None:
        stage = self.stage
        if tuple(stage.run.world.seats) != seats:
            stage.restart(seats)
            self._crew = None
        for _ in range(self._clock.ticks_in(seconds)):
            self._crew = self._crew or Crew(stage.run.world)
            stage.tick(*self._crew.commands())
            world = stage.run.world
            over = world.tick > (world.progress.finish_tick or world.tick) + _CURTAIN_TICKS
            if over or self._crew.gave_up:
                stage.restart()
                self._crew = None

    def draw(self) -> None:
        self.stage.scene.draw(self._clock.blend, buttons=None)
