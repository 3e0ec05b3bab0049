"""The first screen."""

import math

import arcade

from game.app.campaign.journey import Journey
from game.app.menus.menu import Menu, MenuServices
from game.app.menus.roll_call import draw_seats
from game.app.menus.widgets import Button
from game.app.saves.profile import Profile
from game.app.shell.notices import SEATING
from game.app.views.navigation import Navigation
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas


class Title(Menu):
    own_topic = SEATING
    footer = "{confirm} Choose"

    def __init__(self, go_to: Navigation, services: MenuServices, profile: Profile) -> None:
        has_played = Journey.of(profile).has_begun
        items = (
            ("Continue" if has_played else "Play", go_to.set_out),
            ("Levels", go_to.level_select),
            ("Seeds", lambda: go_to.level_select("Seeds")),
            ("Race", go_to.lobby),
            ("Options", lambda: go_to.options(self)),
            ("Quit", arcade.exit),
        )
        buttons = [Button(*item, 1040, 456 - 72 * row, 280) for row, item in enumerate(items)]
        super().__init__(services, buttons)
        self._seconds = 0.0

    def update_behind(self, seconds: float) -> None:
        super().update_behind(seconds)
        self._seconds += seconds
        self.services.controls.close_ranks()

    def draw_behind(self, canvas: Canvas) -> None:
        self.draw_scenery(canvas)
        wobble = math.sin(self._seconds * 7) * (0.004 + 0.07 * math.exp(-self._seconds * 2))
        wobble *= not self.services.style.reduced_motion
        canvas.sprite("logo", WIDTH / 2, 585, 180 * (1 + wobble), stretch=1 - 2 * wobble)
        draw_seats(canvas, self.services.controls.seating, self.services.notices.about(SEATING))
