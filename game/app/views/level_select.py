"""The campaign's levels, and the ways into a seeded one."""

import dataclasses
import functools

from game.app.flow import Flow
from game.app.menu import Menu
from game.app.widgets import Button, Card
from game.level.catalogue import campaign
from game.level.generator.generate import generate
from game.level.model import Level, Recipe
from game.level.seeds import daily_seed, fresh_seed
from game.render.canvas import WIDTH, Canvas
from game.render.colours import CREAM
from game.render.map_picture import thumbnail

_COLUMNS = 4


class LevelSelect(Menu):
    def __init__(self, flow: Flow, last_level: Level | None, options: Recipe) -> None:
        def play_random() -> None:
            flow.play(generate(dataclasses.replace(options, seed=fresh_seed())))

        levels = list(campaign().values())
        cards = [
            Card(
                level.name,
                functools.partial(flow.play, level),
                WIDTH / 2 + (index % _COLUMNS - (min(_COLUMNS, len(levels)) - 1) / 2) * 296,
                (500 if len(levels) > _COLUMNS else 420) - index // _COLUMNS * 200,
                272,
                176,
            )
            for index, level in enumerate(levels)
        ]
        ways = (
            ("Random seed", play_random),
            ("Type a seed", flow.seed_entry),
            ("Today's level", lambda: flow.play(generate(Recipe(daily_seed())))),
            ("Back", flow.title),
        )
        buttons = [
            Button(*way, WIDTH / 2 + (i - 1.5) * 296, 130, 272) for i, way in enumerate(ways)
        ]
        super().__init__([*cards, *buttons])
        self._flow = flow
        for card, level in zip(cards, levels, strict=True):
            card.picture = self.window.easel.texture(thumbnail(level, (504, 244)))
        if last_level in levels:
            self.focus = cards[levels.index(last_level)]

    def back(self) -> None:
        self._flow.title()

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        canvas.text("Pick a level", WIDTH / 2, 650, 48, CREAM)
