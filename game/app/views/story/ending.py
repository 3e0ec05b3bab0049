"""The closing tally, over the home that the player has filled."""

from dataclasses import replace

from game.app.campaign.tally import Tally, level_tally
from game.app.menus.menu import Menu, MenuServices
from game.app.menus.widgets import row
from game.app.play.tick_clock import TickClock
from game.app.saves.profile import Profile
from game.app.story.household import EVERYONE, Household, rescued
from game.app.views.navigation import Navigation
from game.level.catalogue import campaign_ids
from game.render.colours import CREAM, GOLD, faded
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas

_VIEW = replace(EVERYONE, y=5.0, height=56.0)  # leaves room for the words, and the buttons
_READY_SECONDS, _LINE_SECONDS = 1.0, 0.4


class Ending(Menu):
    def __init__(self, go_to: Navigation, services: MenuServices, profile: Profile) -> None:
        ways = ("Home", go_to.home), ("Map", go_to.world_map), ("Title", go_to.title)
        super().__init__(services, row(70, *ways))
        self._go_to, self._profile = go_to, profile
        self._tally, self._uncounted = Tally(), list(campaign_ids())
        canvas, style, audio = services.canvas, services.style, services.audio
        self._household = Household(canvas, style, audio, rescued(profile), _VIEW)
        self._clock = TickClock()
        self._seconds = self._counted_at = 0.0

    @property
    def is_ready(self) -> bool:
        """Not at once, so that the presses which skipped the last scene do not skip this."""
        return self._seconds > _READY_SECONDS

    def on_show_view(self) -> None:
        self.services.audio.play_music("home")

    def back(self) -> None:
        self._go_to.world_map()

    def update_behind(self, seconds: float) -> None:
        self._seconds += seconds
        if self._uncounted:  # one a frame, since to read them all takes half a second
            self._tally += level_tally(self._profile, self._uncounted.pop(0))
            self._counted_at = self._seconds
        for _ in range(self._clock.ticks_in(seconds)):
            self._household.tick()

    def draw_behind(self, canvas: Canvas) -> None:
        self._household.stage.scene.draw(self._clock.blend, buttons=None)
        done = self._tally
        figures = f"{done.finished} of {done.levels} levels      {done.prizes}"
        if done.kin_home < done.kin:
            onward = "Some of the family are still out there."
        elif done.stars_taken < done.stars:
            onward = "Everyone is home, but there are still stars out there."
        else:
            onward = "Everyone is home, and every star too."
        since = self._seconds - self._counted_at
        for text, y, size, colour, age in (
            ("Home at last", 674, 56, GOLD, self._seconds),
            (figures, 618, 28, CREAM, since),
            (f"{onward} Thank you for playing!", 576, 22, CREAM, since - _LINE_SECONDS),
        ):
            if age > 0:
                canvas.text(text, WIDTH / 2, y, size, faded(colour, min(1.0, age / _LINE_SECONDS)))
