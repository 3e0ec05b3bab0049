"""How the level went, and what to play next."""

import dataclasses
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.menu import Menu
from game.app.widgets import Button
from game.level.catalogue import level_after
from game.level.generator.generate import generate
from game.level.seeds import fresh_seed
from game.render.canvas import WIDTH, Canvas
from game.render.colours import CREAM, GOLD, INK, faded
from game.render.hud import clock_text, level_title
from game.render.lettering import shortened

if TYPE_CHECKING:
    from game.app.views.play import Play


class Results(Menu):
    def __init__(self, play: "Play") -> None:
        items = [*_onward(play), ("Again", play.restart), ("Levels", play.flow.level_select)]
        left = WIDTH / 2 - (len(items) - 1) * 132
        super().__init__([Button(*item, left + 264 * i, 170, 240) for i, item in enumerate(items)])
        self._play = play

    def back(self) -> None:
        self._play.flow.level_select()

    def update_behind(self, seconds: float) -> None:
        self._play.advance(seconds)

    def paint_scenery(self, canvas: Canvas) -> None:
        self._play.stage.scene.draw(1.0, buttons=None)

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        progress = self._play.stage.run.world.progress
        canvas.text("Lift-off!", WIDTH / 2, 580, 80, GOLD)
        canvas.text(shortened(_description(self._play), 28, 1100), WIDTH / 2, 500, 28, CREAM)
        figures = (
            ("Time", clock_text(progress.finish_tick or 0), False),
            (
                "Gems",
                f"{progress.gems_taken} / {progress.gem_total}",
                progress.gems_taken == progress.gem_total,
            ),
            ("Splats", str(progress.deaths), not progress.deaths),
        )
        for index, (label, value, perfect) in enumerate(figures):
            x = WIDTH / 2 + (index - 1) * 264
            canvas.box(x, 345, 240, 160, faded(INK, 0.75), radius=26)
            canvas.text(label, x, 390, 26, CREAM)
            canvas.text(value, x, 325, 48, GOLD if perfect else CREAM)


def _description(play: "Play") -> str:
    level = play.stage.level
    recipe = level.recipe
    options = recipe and f", {recipe.world}, difficulty {recipe.difficulty}, length {recipe.length}"
    return level_title(level) + (options or "")


def _onward(play: "Play") -> list[tuple[str, Callable[[], None]]]:
    level, flow = play.stage.level, play.flow
    if recipe := level.recipe:
        fresh = dataclasses.replace(recipe, seed=fresh_seed())
        return [("New seed", lambda: flow.play(generate(fresh)))]
    following = level_after(level)
    return [("Next level", lambda: flow.play(following))] if following else []
