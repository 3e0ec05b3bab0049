"""The end of the campaign: the jelly comes home."""

import math

from pymunk import Vec2d

from game.app.input.bindings import Source
from game.app.menus.menu import Menu, MenuServices
from game.app.menus.widgets import row
from game.app.play.campaign import tally
from game.app.saves.profile import Profile
from game.app.views.navigation import Navigation
from game.level.seeds import Dice
from game.render.colours import CREAM, GOLD, INK, JELLY, WHITE, faded, mix, rgb
from game.render.gfx.cameras import HEIGHT, WIDTH
from game.render.gfx.canvas import Canvas

_HOME, _RADIUS = Vec2d(WIDTH / 2, -900), 1150.0
_SOIL, _GRASS = rgb("7a2f8f"), rgb("ff8fcf")
_LANDING, _REUNION = 4.0, 5.0  # seconds from the start
# Degrees from the top of the planet, and height in layout units.
_FAMILY = ((-23, 46), (-19, 78), (-14.5, 58), (-10, 96), (12, 88), (16.5, 44), (20.5, 66), (24, 38))


class Ending(Menu):
    def __init__(self, go_to: Navigation, services: MenuServices, profile: Profile) -> None:
        ways = ("Levels", go_to.level_select), ("Seeds", lambda: go_to.level_select("Seeds"))
        super().__init__(services, row(80, *ways, ("Title", go_to.title)))
        self._go_to, self._tally = go_to, tally(profile)
        self._seconds = 0.0
        dice = Dice("ending")
        self._stars = [[dice.between(0, most) for most in (WIDTH, HEIGHT, 1)] for _ in range(110)]

    @property
    def is_ready(self) -> bool:
        """After the landing, so that a hasty press cannot skip the end."""
        return self._seconds > _LANDING

    def back(self) -> None:
        self._go_to.title()

    def update_behind(self, seconds: float) -> None:
        if self._seconds < _REUNION <= self._seconds + seconds:
            self.services.audio.play("record")
        self._seconds += seconds

    def on_menu(self, action: str, source: Source) -> None:
        if self.is_ready:
            super().on_menu(action, source)
        elif action in ("confirm", "start", "back", "escape"):
            self._seconds = _LANDING

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.veil(rgb("22104f"))
        for x, y, size in self._stars:
            canvas.disc(x, y, 0.8 + 1.6 * size, faded(CREAM, 0.3 + 0.6 * size))
        self._draw_rocket(canvas)
        for angle, height in _FAMILY:
            self._draw_jelly(canvas, angle, height)
        canvas.disc(*_HOME, _RADIUS, _GRASS)
        canvas.disc(*_HOME, _RADIUS - 22, _SOIL)
        for angle, depth, radius in ((-21, 96, 34), (-12, 72, 18), (9, 78, 24), (22, 110, 42)):
            canvas.disc(*_on_home(angle, -depth), radius, mix(_SOIL, INK, 0.25))
        self._draw_words(canvas)

    def _draw_rocket(self, canvas: Canvas) -> None:
        left = max(0.0, 1 - self._seconds / _LANDING) ** 2
        middle, lean = _on_home(0, 92) + Vec2d(-420 * left * left, 620 * left), 0.7 * left
        if left:
            fire = middle + Vec2d(0, -100).rotated(lean)
            canvas.oval(*fire, 44, 96 + 10 * math.sin(self._seconds * 30), GOLD, lean)
            canvas.oval(*fire, 24, 60, CREAM, lean)
        canvas.sprite("rocket", *middle, 200, angle=lean)
        out = min(1.0, (self._seconds - _LANDING) / (_REUNION - _LANDING))
        if out < 0:
            canvas.sprite("icon", *(middle + Vec2d(0, 18).rotated(lean)), 48, angle=lean)
        elif out < 1:
            place = _on_home(6 * out, 110 - 76 * out + 400 * out * (1 - out))
            canvas.sprite("icon", *place, 48 + 28 * out, angle=-math.tau * out)
        else:
            self._draw_jelly(canvas, 6, 76)

    def _draw_jelly(self, canvas: Canvas, angle: float, height: float) -> None:
        is_calm = self.services.style.reduced_motion
        glad = 0.0 if is_calm else min(1.0, max(0.1, self._since(_LANDING)))
        hop = abs(math.sin(self._seconds * (2.2 + 60 / height) + angle))
        squash = 1 - glad * 0.25 * max(0.0, 1 - hop * 4)
        place = _on_home(angle, height * squash * 0.42 + glad * hop * 44)
        tint = WHITE if angle == 6 else mix(WHITE, mix(JELLY, GOLD, angle % 3 / 3), 0.25)
        lean = -math.radians(angle)
        canvas.sprite("icon", *place, height * squash, angle=lean, stretch=squash**-2, tint=tint)

    def _draw_words(self, canvas: Canvas) -> None:
        done = self._tally
        figures = f"{done.finished} of {done.levels} levels      {done.prizes}"
        is_all = done.stars_taken == done.stars
        onward = "Every star is home too." if is_all else "There are still stars out there."
        lines = (
            ("Home at last", 76, GOLD),
            (figures, 28, CREAM),
            (f"{onward} Thank you for playing!", 24, CREAM),
        )
        for index, (text, size, colour) in enumerate(lines):
            strength = min(1.0, self._since(_REUNION + 0.8 * index))
            canvas.text(text, WIDTH / 2, (640, 560, 512)[index], size, faded(colour, strength))

    def _since(self, moment: float) -> float:
        return max(0.0, self._seconds - moment)


def _on_home(degrees: float, height: float) -> Vec2d:
    return _HOME + Vec2d(0, _RADIUS + height).rotated_degrees(-degrees)
