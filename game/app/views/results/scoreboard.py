"""The figures of a finished go, in three columns: prizes, time and medals."""

import math

from game.app.views.play import Play
from game.render.colours import CREAM, GOLD, INK, WHITE, faded
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened
from game.render.style import Style
from game.render.ui.badges import draw_medal, draw_stars
from game.render.ui.hud import clock_text, lead_text
from game.replay.medals import medal_for, medal_times
from game.sim.tuning import TICK_RATE

TOP = 340
_MIDDLE, _WIDTH = 240, 1080
_SIDE = 370  # from the middle to a side column's
_POP_SECONDS = 0.35
_MOST_STARS = 5


class Scoreboard:
    def __init__(self, play: Play, style: Style) -> None:
        self._play, self._style = play, style
        self._progress = play.stage.run.world.progress
        self._ticks = play.replay.ghost.ticks if play.replay else self._progress.finish_tick or 0
        self.medal_age = 0.0  # seconds

    @property
    def medal(self) -> str | None:
        """It may come late, when the autopilot has been timed."""
        return None if self._play.tag else medal_for(self._ticks, self._play.race.par)

    def draw(self, canvas: Canvas) -> None:
        plate = WIDTH / 2, _MIDDLE, _WIDTH, 2 * (TOP - _MIDDLE)
        canvas.box(*plate, faded(INK, 0.92), radius=26)
        canvas.box(
            *plate, faded(WHITE, 1 if self._style.high_contrast else 0.2), radius=26, outline=3
        )
        self._draw_prizes(canvas, WIDTH / 2 - _SIDE)
        self._draw_time(canvas, WIDTH / 2)
        self._draw_medals(canvas, WIDTH / 2 + _SIDE)

    def _draw_prizes(self, canvas: Canvas, x: float) -> None:
        progress, kin = self._progress, self._play.stage.level.kin_count
        gems, all_gems, home = len(progress.gems_taken), len(progress.gems), len(progress.kin_home)
        figures = [("Kin home", f"{home} / {kin}", home == kin)] if kin else []
        figures.append(("Gems", f"{gems} / {all_gems}", gems == all_gems))
        crew = self._play.logbook.deeds.values()  # in company, few splats send everyone back
        splats = sum(each.splats for each in crew) if len(crew) > 1 else progress.deaths
        figures.append(("Splats", str(splats), not splats))
        stars = min(len(progress.stars), _MOST_STARS)
        size, step = min(56 if kin else 72, 260 / max(1, stars)) * bool(stars), 37 if kin else 44
        top = _MIDDLE + (size + step * len(figures)) / 2
        draw_stars(canvas, x - stars * size / 2, top - size / 2, size, stars, progress.stars_taken)
        for index, (label, value, is_perfect) in enumerate(figures):
            y = top - size - step * (index + 0.5)
            canvas.text(label, x - 125, y, 25, CREAM, "left")
            canvas.text(value, x + 125, y, 27, GOLD if is_perfect else CREAM, "right")

    def _draw_time(self, canvas: Canvas, x: float) -> None:
        play, finish = self._play, self._play.race.finish
        lines = [(f"{play.tag} time".strip().capitalize(), 22, CREAM)]
        lines.append((clock_text(self._ticks), 62, CREAM))
        if finish and play.race.counts:
            if finish.is_best:
                lines.append(("New best!" if finish.best_before else "First finish!", 26, GOLD))
            elif finish.best_before:
                lines.append((f"Best {clock_text(finish.best_before)}", 24, CREAM))
            if finish.rival:
                words = shortened(lead_in_words(finish.lead, finish.rival.name), 23, 430)
                lines.append((words, 23, lead_text(-finish.lead)[1]))
        y = _MIDDLE + sum(size + 10 for _, size, _ in lines) / 2
        for words, size, colour in lines:
            canvas.text(words, x, y - (size + 10) / 2, size, colour)
            y -= size + 10

    def _draw_medals(self, canvas: Canvas, x: float) -> None:
        race = self._play.race
        if race.par is None:
            excuse = "Timing the autopilot…" if race.awaits_par else "No medals for this run"
            canvas.text(excuse, x, _MIDDLE, 24, faded(CREAM, 0.7))
            return
        pop = 0 if self._style.reduced_motion else min(1.0, self.medal_age / _POP_SECONDS)
        for index, (medal, most) in enumerate(medal_times(race.par).items()):
            y, is_won = _MIDDLE + 57 * (1 - index), medal == self.medal
            if is_won:
                canvas.box(x, y, 284, 58, GOLD, radius=20, outline=3)
            size = 36 + round(4 * is_won * math.sin(pop * math.pi)) * 4
            draw_medal(canvas, medal, x - 106, y + 3, size)
            colour = GOLD if is_won else faded(CREAM, 0.8)
            canvas.text(medal.title(), x - 72, y, 25, colour, "left")
            canvas.text(clock_text(most, 0), x + 122, y, 25, colour, "right")


def lead_in_words(ticks: int, name: str) -> str:
    gap = f"{round(abs(ticks) / TICK_RATE, 2):g} s {'ahead of' if ticks > 0 else 'behind'}"
    return f"{gap if ticks else 'Level with'} {name or 'the ghost'}"
