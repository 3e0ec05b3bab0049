"""A jelly that shows off an outfit, to and fro on a strip of meadow."""

import dataclasses
import itertools
from collections.abc import Iterator

from game.app.play.stage import Stage
from game.app.play.tick_clock import TickClock
from game.level.grid import Grid
from game.level.model import Level
from game.render.gfx.cameras import CameraView
from game.render.gfx.canvas import Canvas
from game.render.style import Style
from game.sim.command import IDLE, Command
from game.sim.events import Event, EventKind

_MIDDLE, _FLOOR = 20, 8  # tiles
_ROWS = (*["#" * 60] * _FLOOR, f"{'.' * _MIDDLE}S".ljust(56, ".") + "G...", *["." * 60] * 8)
_VIEW = CameraView(_MIDDLE + 0.5, _FLOOR - 0.45, 10.5)  # which leaves the lower half to the soil
_STROLL = 3.0  # tiles to each side, where it begins to stop


class Catwalk:
    def __init__(self, canvas: Canvas, style: Style) -> None:
        self.style = dataclasses.replace(style)  # its own, so that trying on changes nothing else
        self.stage = Stage(canvas, Level("Wardrobe", "meadow", Grid(_ROWS), ()), self.style)
        self.stage.scene.camera.put(_VIEW, is_cut=True)
        self._clock, self._commands = TickClock(), self._routine()

    def update(self, seconds: float) -> None:
        for _ in range(self._clock.ticks_in(seconds)):
            self.stage.tick(next(self._commands))
            self.stage.scene.camera.put(_VIEW)

    def draw(self) -> None:
        self.stage.scene.draw(self._clock.blend, buttons=None)

    def celebrate(self) -> None:
        world = self.stage.run.world
        prize = Event(EventKind.STAR, world.leader.centre, jelly=world.leader)
        self.stage.scene.advance(world, [prize])
        self.stage.scene.camera.put(_VIEW)

    def _routine(self) -> Iterator[Command]:
        jelly = self.stage.run.world.leader
        for lap, way in enumerate(itertools.cycle((1, -1))):
            yield from [IDLE] * 45
            while (past := (jelly.centre.x - _VIEW.x) * way) < _STROLL:
                yield Command(x=way, jump=-2.0 < past < -1.2 and not self.style.reduced_motion)
            yield from [IDLE] * 40
            if lap % 3 == 2:
                yield from [Command(melt=True)] * 45
