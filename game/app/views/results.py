"""How the level went, and what to play next."""

import dataclasses
import math
from collections.abc import Callable

from game.app.menus.menu import Menu, MenuServices
from game.app.menus.widgets import row
from game.app.views.navigation import Navigation
from game.app.views.play import Play
from game.level.catalogue import campaign_ids, id_of, level_after
from game.level.codes import code_of
from game.level.generator.generate import generate
from game.level.seeds import fresh_seed
from game.render.colours import CREAM, GOLD, INK, faded
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened, text_width
from game.render.ui.badges import draw_kin_badge, draw_medal, draw_stars
from game.render.ui.hud import clock_text, lead_text, level_title
from game.replay.medals import medal_for, medal_times

Item = tuple[str, Callable[[], None]]

_PANELS, _PANEL_Y = (290, 640, 990), 350
_POP_SECONDS = 0.35
_DEAF_SECONDS = 0.4  # about as long as it takes to see that play is over
_MOST_STARS = 5
_KIN_Y, _KIN_ROOM, _FACE = 534, 800, 58  # the row of faces, its greatest width, and one's
_HEADING_LIFT = 52  # makes room for that row


class Results(Menu):
    def __init__(self, go_to: Navigation, services: MenuServices, play: Play) -> None:
        super().__init__(services, row(140, *_choices(go_to, play, self.copy)))
        self._go_to, self._play = go_to, play
        self._progress = play.stage.run.world.progress
        self._ticks = play.replay.ghost.ticks if play.replay else self._progress.finish_tick or 0
        self._age = self._medal_age = 0.0  # seconds
        finish = play.race.finish
        if finish and play.race.counts and finish.is_best and finish.best_before:
            self.services.audio.play("record")

    @property
    def is_ready(self) -> bool:
        """Jump is also the button that chooses, and the player may still be pressing it."""
        return self._age > _DEAF_SECONDS

    def back(self) -> None:
        self._go_to.level_select()

    def update_behind(self, seconds: float) -> None:
        self._age += seconds
        self._play.advance(seconds)
        if self._medal:
            if not self._medal_age:
                self.services.audio.play("medal")
            self._medal_age += seconds
        if self._play.follow_file(seconds):
            self._play.resume()

    def draw_scenery(self, canvas: Canvas) -> None:
        self._play.stage.scene.draw(1.0, buttons=None)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        level, finish = self._play.stage.level, self._play.race.finish
        title = level_title(level) + (f"    Code: {code_of(level.recipe)}" if level.recipe else "")
        lift = _HEADING_LIFT if level.kin_count else 0
        canvas.text("Lift-off!", WIDTH / 2, 620 + lift * 0.8, 76, GOLD)
        canvas.text(shortened(title, 26, 1180), WIDTH / 2, 540 + lift, 26, CREAM)
        if level.kin_count:
            self._draw_kin(canvas, level.kin_count)
        for x in _PANELS:
            canvas.box(x, _PANEL_Y, 326, 270, faded(INK, 0.8), radius=26)
        for x, draw in zip(
            _PANELS, (self._draw_loot, self._draw_time, self._draw_medals), strict=True
        ):
            draw(canvas, x)
        if finish and finish.kept_at:
            where = shortened(f"Replay to share: {finish.kept_at}", 17, 1200)
            canvas.text(where, WIDTH / 2, 78, 17, faded(CREAM, 0.8))

    @property
    def _medal(self) -> str | None:
        race = self._play.race
        return None if self._play.tag else medal_for(self._ticks, race.par)

    def _draw_kin(self, canvas: Canvas, count: int) -> None:
        """Who came home, hopping in turn, and an empty place for each who did not."""
        home = self._progress.kin_home
        is_all = len(home) == count
        words = "Everyone is home!" if is_all else f"{len(home)} of {count} home"
        step = min(_FACE, _KIN_ROOM / count)
        width = text_width(words, 26) + 16 + step * count
        left = (WIDTH - width) / 2
        canvas.box(WIDTH / 2 - 6, _KIN_Y, width + 40, 70, faded(INK, 0.8), radius=35)
        canvas.text(words, left, _KIN_Y, 26, GOLD if is_all else CREAM, "left")
        for member in range(1, count + 1):
            is_glad = member in home and not self.services.style.reduced_motion
            hop = max(0.0, math.sin(self._age * 6 - member * 0.9)) * step * 0.12 * is_glad
            x = left + width - step * (count - member + 0.5)
            draw_kin_badge(canvas, x, _KIN_Y + hop, step * 0.42, member, member in home)

    def _draw_loot(self, canvas: Canvas, x: float) -> None:
        progress = self._progress
        stars = min(len(progress.stars), _MOST_STARS)
        size = min(84.0, 290 / max(1, stars))
        draw_stars(canvas, x - stars * size / 2, 420, size, stars, progress.stars_taken)
        gems, all_gems = len(progress.gems_taken), len(progress.gems)
        figures = ("Gems", f"{gems} / {all_gems}"), ("Splats", str(progress.deaths))
        perfect = gems == all_gems, not progress.deaths
        for index, (label, value) in enumerate(figures):
            y = (325 if stars else 380) - 60 * index
            canvas.text(label, x - 130, y, 28, CREAM, "left")
            canvas.text(value, x + 130, y, 32, GOLD if perfect[index] else CREAM, "right")

    def _draw_time(self, canvas: Canvas, x: float) -> None:
        play, finish = self._play, self._play.race.finish
        canvas.text(f"{play.tag} time".strip().capitalize(), x, 440, 28, CREAM)
        canvas.text(clock_text(self._ticks), x, 365, 64, CREAM)
        if not (finish and play.race.counts):
            return
        if finish.is_best:
            canvas.text("New best!" if finish.best_before else "First finish!", x, 295, 28, GOLD)
        elif finish.best_before:
            canvas.text(f"Best {clock_text(finish.best_before)}", x, 295, 26, CREAM)
        if rival := play.race.rival:
            lead, colour = lead_text(self._ticks - rival.ticks)
            canvas.text(f"{lead} on the ghost", x, 255, 22, colour)

    def _draw_medals(self, canvas: Canvas, x: float) -> None:
        race = self._play.race
        if race.par is None:
            excuse = "Timing the autopilot…" if race.awaits_par else "No medals for this run"
            canvas.text(excuse, x, _PANEL_Y, 24, faded(CREAM, 0.7))
            return
        pop = 0 if self.services.style.reduced_motion else min(1.0, self._medal_age / _POP_SECONDS)
        for index, (medal, most) in enumerate(medal_times(race.par).items()):
            y, is_won = 432 - 80 * index, medal == self._medal
            if is_won:
                canvas.box(x, y - 3, 296, 76, GOLD, radius=22, outline=3)
            size = 48 + round(4 * is_won * math.sin(pop * math.pi)) * 4
            draw_medal(canvas, medal, x - 106, y, size)
            colour = GOLD if is_won else faded(CREAM, 0.8)
            canvas.text(medal.title(), x - 66, y - 3, 26, colour, "left")
            canvas.text(clock_text(most, 0), x + 128, y - 3, 26, colour, "right")


def _choices(go_to: Navigation, play: Play, copy: Callable[[str], None]) -> list[Item]:
    level, finish = play.stage.level, play.race.finish
    if replay := play.replay:
        race: Item = ("Race it", lambda: go_to.play(level, replay.ghost))
        return [race, ("Watch again", play.restart), ("Levels", go_to.level_select)]
    items: list[Item] = [("Again", play.restart), ("Levels", go_to.level_select)]
    if finish and play.race.counts:
        items.insert(1, ("Watch", lambda: go_to.watch(finish.replay)))
    if recipe := level.recipe:
        fresh = dataclasses.replace(recipe, seed=fresh_seed())
        items.insert(-1, ("Copy code", lambda: copy(code_of(recipe))))
        items.insert(0, ("New seed", lambda: go_to.play(generate(fresh))))
    elif following := level_after(level):
        items.insert(0, ("Next level", lambda: go_to.play(following)))
    elif id_of(level) == campaign_ids()[-1]:
        items.insert(0, ("Fly home", go_to.ending))
    return items
