"""What to do with a replay that has been opened."""

from game.app.menus.menu import Menu
from game.app.menus.widgets import row
from game.app.views.navigation import Flow
from game.render.colours import CREAM, GOLD
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened
from game.render.maps.map_picture import thumbnail
from game.render.ui.hud import clock_text, level_title
from game.replay.model import Replay


class ReplayChoice(Menu):
    def __init__(self, flow: Flow, replay: Replay) -> None:
        race = ("Race it", lambda: flow.play(replay.level, replay.ghost))
        super().__init__(row(150, race, ("Watch", lambda: flow.watch(replay)), ("Back", self.back)))
        self._flow = flow
        self._title = shortened(level_title(replay.level), 44, 1180)
        self._time = clock_text(replay.ghost.ticks) + ", assisted" * replay.assisted
        self._picture = self.window.easel.texture(thumbnail(replay.level, (1080, 440)))

    def back(self) -> None:
        self._flow.level_select("Replays")

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        canvas.text(self._title, WIDTH / 2, 620, 44, CREAM)
        canvas.picture(self._picture, WIDTH / 2, 440, 220)
        canvas.text(self._time, WIDTH / 2, 260, 52, GOLD)
