"""The scenes that may be seen again."""

from collections.abc import Callable
from functools import partial

from game.app.menus.menu import Menu, MenuServices
from game.app.menus.widgets import Button
from game.app.saves.profile import Profile
from game.app.story.programme import SCENE_IDS, TITLES, seeable
from game.render.colours import CREAM, faded
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas

_TOP, _ROW, _WIDTH = 545, 72, 440


class SceneList(Menu):
    def __init__(
        self,
        services: MenuServices,
        profile: Profile,
        show: Callable[[str], None],
        leave: Callable[[], None],
    ) -> None:
        self._seeable, self._leave = seeable(profile), leave
        buttons = [
            Button(TITLES[each], partial(show, each), WIDTH / 2, _y_of(each), _WIDTH)
            for each in self._seeable
        ]
        super().__init__(services, [*buttons, Button("Back", leave, WIDTH / 2, 90, 216)])

    def back(self) -> None:
        self._leave()

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        canvas.text("The story so far", WIDTH / 2, 640, 56, CREAM)
        for y in (_y_of(each) for each in SCENE_IDS if each not in self._seeable):
            canvas.box(WIDTH / 2, y, _WIDTH, 60, faded(CREAM, 0.12), radius=25)
            canvas.text("Still to come", WIDTH / 2, y, 24, faded(CREAM, 0.6))


def _y_of(scene_id: str) -> float:
    return _TOP - _ROW * SCENE_IDS.index(scene_id)
