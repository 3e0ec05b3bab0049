"""Home: a planet to play on with the kin, with no clock and no records."""

from game.app.input.bindings import Source
from game.app.menus.menu import Menu, MenuServices
from game.app.menus.play_screen import PlayScreen
from game.app.menus.roll_call import BANNER_OVER_BAR, draw_call_for_friends, draw_seats
from game.app.menus.widgets import column
from game.app.play.drivers import HumanDriver
from game.app.play.tick_clock import TickClock
from game.app.shell.notices import SEATING
from game.app.story.household import Household, rescued
from game.app.views.navigation import Navigation
from game.app.views.play import PlayServices
from game.render.colours import CREAM, INK, faded
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.ui.prompts import draw_prompt, prompt_width
from game.replay.model import FULL_SPEED

_LIFT_OFF_TICKS = 90
_GAMES = "Hold {split} for a hug, and tap it to let go.  The rocket goes to the map"
_NOBODY = "Nobody is home yet.  The rocket goes to the map"


class Home(PlayScreen):
    def __init__(self, go_to: Navigation, services: PlayServices, menus: MenuServices) -> None:
        super().__init__(services.canvas, services.controls)
        self._go_to, self._services, self._menus = go_to, services, menus
        kin = rescued(services.profile)
        services.controls.close_ranks()
        parts = services.canvas, services.style, services.audio
        self.household = Household(*parts, kin, players=services.controls.seats)
        self.stage = self.household.stage
        self._driver = HumanDriver(services.controls, self.stage)
        self._clock = TickClock()

    def pause(self) -> None:
        self._go_to.return_to(HomePause(self._go_to, self._menus, self))

    def on_update(self, delta_time: float) -> None:
        run, speed = self.stage.run, self._services.profile.settings.speed
        for _ in range(self._clock.ticks_in(delta_time, speed / FULL_SPEED)):
            self.household.tick(*(() if run.won else self._driver.commands()))
        self.pause_button.update(delta_time)
        if (end := run.world.progress.finish_tick) and run.world.tick > end + _LIFT_OFF_TICKS:
            self._go_to.world_map()

    def on_draw(self) -> None:
        canvas, names = self._services.canvas, self._services.controls.everyones_names
        canvas.begin()
        self.stage.scene.draw(self._clock.blend, names)
        if self.household.is_resting:
            hint = _GAMES if self.household.residents.everyone else _NOBODY
            width = prompt_width(hint, 20, names)
            canvas.box(WIDTH / 2, 34, width + 40, 44, faded(INK, 0.78), radius=22)
            draw_prompt(canvas, hint, (WIDTH - width) / 2, 34, 20, names, CREAM, INK)
        draw_call_for_friends(canvas, self._controls.seating, needed=1, y=BANNER_OVER_BAR)
        self.pause_button.draw(canvas)


class HomePause(Menu):
    own_topic = SEATING
    is_still = True

    def __init__(self, go_to: Navigation, services: MenuServices, home: Home) -> None:
        self._go_to, self._home = go_to, home
        items = (
            ("Resume", self.back),
            ("Options", lambda: go_to.options(self)),
            ("Map", go_to.world_map),
            ("Title", go_to.title),
        )
        super().__init__(services, column(420, WIDTH / 2, *items))

    def back(self) -> None:
        self._go_to.return_to(self._home)

    def on_menu(self, action: str, source: Source) -> None:
        super().on_menu("back" if action == "start" else action, source)

    def update_behind(self, seconds: float) -> None:
        """The world stands still."""

    def draw_scenery(self, canvas: Canvas) -> None:
        self._home.stage.scene.draw(1.0, buttons=None)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        count = len(self._home.household.residents.everyone)
        canvas.text("Home", WIDTH / 2, 600, 64, CREAM)
        canvas.text(f"{count} kin rescued", WIDTH / 2, 520, 28, CREAM)
        draw_seats(canvas, self.services.controls.seating, self.services.notices.about(SEATING))
