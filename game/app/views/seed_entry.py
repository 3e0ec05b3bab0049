"""Typing a seed, on a real keyboard or on the one shown."""

import functools
from collections.abc import Callable

from arcade import key

from game.app.bindings import Source
from game.app.flow import Flow
from game.app.menu import Menu
from game.app.widgets import Button, Choice
from game.level.generator.generate import generate
from game.level.model import DIFFICULTIES, WORLDS, Recipe
from game.level.seeds import fresh_seed, normalise_seed
from game.render.canvas import WIDTH, Canvas
from game.render.colours import CREAM, INK, JELLY, faded
from game.render.lettering import shortened, text_width

_ROWS = ("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-_.'")
_LONGEST = 60  # characters
_LENGTHS = {150: "Short", 300: "Medium", 600: "Long", 1500: "Epic"}
_SIDE = 1000  # x of the column of options


class SeedEntry(Menu):
    def __init__(self, flow: Flow, start: Recipe) -> None:
        self._flow = flow
        self.text = ""
        self._lengths = sorted({*_LENGTHS, start.length})
        self._world = self._choice(
            "World", 0, [w.title() for w in WORLDS], WORLDS.index(start.world)
        )
        levels = [str(number) for number in DIFFICULTIES]
        self._difficulty = self._choice("Difficulty", 1, levels, start.difficulty - 1)
        names = [_LENGTHS.get(length, str(length)) for length in self._lengths]
        self._length = self._choice("Length", 2, names, self._lengths.index(start.length))
        self._go = Button("Play", self._play, _SIDE, 180, 400, 64)
        keys = [
            Button(
                letter, functools.partial(self._type, letter), 110 + 68 * x, 400 - 64 * y, 58, 54
            )
            for y, row in enumerate(_ROWS)
            for x, letter in enumerate(row)
        ]
        tools: tuple[tuple[str, Callable[[], None]], ...] = (
            ("Space", functools.partial(self._type, " ")),
            ("Delete", self._delete),
            ("Surprise", self._surprise),
            ("Back", self.back),
        )
        keys += [Button(*tool, 161 + 170 * x, 144, 160, 54) for x, tool in enumerate(tools)]
        super().__init__([self._go, self._world, self._difficulty, self._length, *keys])
        if self.window.controls.using_pad:
            self.focus = keys[10]
        self._listening = False

    def back(self) -> None:
        self._flow.level_select()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self._listening = True  # by now the key that opened this screen has sent its letter

    def on_menu(self, action: str, source: Source) -> None:
        is_letter = isinstance(source, int) and key.SPACE <= source <= key.Z
        if action == "start":
            self._play()
        elif not is_letter:
            super().on_menu(action, source)

    def on_text(self, text: str) -> None:
        if self._listening and text.isprintable():
            self._type(text)
            self.focus = self._go

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self._delete()

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        canvas.text("Any words make a level", WIDTH / 2, 650, 48, CREAM)
        canvas.box(WIDTH / 2, 530, 1120, 84, CREAM, radius=26)
        shown = shortened(self.text or "Type a seed, or leave it to chance", 40, 1040)
        canvas.text(shown, 116, 530, 40, INK if self.text else faded(INK, 0.4), "left")
        caret = 118 + text_width(shown, 40) if self.text else 108
        canvas.line((caret, 510), (caret, 550), 4, JELLY)

    def _choice(self, label: str, row: int, options: list[str], index: int) -> Choice:
        return Choice(label, lambda: None, _SIDE, 400 - 68 * row, 400, 54, options, index)

    def _type(self, text: str) -> None:
        self.text = (self.text + text)[:_LONGEST]

    def _delete(self) -> None:
        self.text = self.text[:-1]

    def _surprise(self) -> None:
        self.text = fresh_seed()

    def _play(self) -> None:
        seed = normalise_seed(self.text) or fresh_seed()
        world, length = WORLDS[self._world.index], self._lengths[self._length.index]
        self._flow.play(generate(Recipe(seed, world, DIFFICULTIES[self._difficulty.index], length)))
