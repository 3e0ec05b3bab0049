"""What to do with a replay that has been opened."""

from game.app.menus.menu import Menu, MenuServices
from game.app.menus.widgets import row
from game.app.views.navigation import Navigation
from game.render.colours import CREAM, GOLD
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened
from game.render.maps.map_picture import thumbnail
from game.render.ui.hud import by_line, clock_text, level_title
from game.replay.model import Replay


class ReplayChoice(Menu):
    def __init__(self, go_to: Navigation, services: MenuServices, replay: Replay) -> None:
        race = ("Race it", lambda: go_to.play(replay.level, replay.ghost))
        watch = ("Watch", lambda: go_to.watch(replay))
        super().__init__(services, row(150, race, watch, ("Back", self.back)))
        self._go_to = go_to
        self._title = shortened(level_title(replay.level), 44, 1180)
        self._time = clock_text(replay.ghost.ticks)
        self._time += f", {replay.players} players" * (replay.players > 1)
        self._time += ", assisted" * replay.assisted + by_line(replay.ghost.name)
        self._picture = services.canvas.texture(thumbnail(replay.level, (1080, 440)))

    def back(self) -> None:
        self._go_to.level_select("Replays")

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        canvas.text(self._title, WIDTH / 2, 620, 44, CREAM)
        canvas.picture(self._picture, WIDTH / 2, 440, 220)
        canvas.text(shortened(self._time, 52, 1180), WIDTH / 2, 260, 52, GOLD)
