"""Making a level from a seed or a code, on a real keyboard or on the one shown."""

import functools
from collections.abc import Callable

from arcade import key
from arcade.gl import Texture2D

from game.app.input.bindings import Source
from game.app.menus.menu import Menu, MenuServices
from game.app.menus.widgets import Button, Choice
from game.app.views.navigation import Navigation
from game.errors import UserError
from game.level.codes import code_of, recipe_in
from game.level.generator.generate import generate
from game.level.model import DIFFICULTIES, SEEDED_WORLDS, Recipe
from game.level.seeds import fresh_seed, normalise_seed
from game.render.colours import CREAM, GOLD, INK, JELLY, faded
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened, shortened_at_start, text_width
from game.render.gfx.shaping import starts_from_right
from game.render.maps.map_picture import thumbnail

_ROWS = ("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-_.'")
_LONGEST = 2000  # characters; a code spells other scripts out at length
_LENGTHS = {150: "Short", 300: "Medium", 600: "Long", 1500: "Epic"}
_SIDE = 1000  # x of the column of options
_PREVIEW = 1120, 170
_SETTLING_SECONDS = 0.15  # the preview waits for a pause in the typing


class SeedEntry(Menu):
    def __init__(self, go_to: Navigation, services: MenuServices, start: Recipe) -> None:
        self._go_to = go_to
        self.text = ""
        self._chance = fresh_seed()  # stands in while nothing is typed
        self._lengths: list[int] = []
        self._world = _choice("World", 0, [world.title() for world in SEEDED_WORLDS])
        self._difficulty = _choice("Difficulty", 1, [str(number) for number in DIFFICULTIES])
        self._length = _choice("Length", 2, [])
        self._take_options(start)
        self._play_button = Button("Play", self._play, _SIDE, 102, 400, 58)
        choices = [self._world, self._difficulty, self._length]
        sharing = [
            Button("Copy code", self._copy, _SIDE - 103, 168, 194, 46),
            Button("Paste", self._paste, _SIDE + 103, 168, 194, 46),
        ]
        keys = self._keyboard()
        super().__init__(services, [self._play_button, *choices, *sharing, *keys])
        if services.controls.using_pad:
            self.focus = keys[10]
        self._listening = False
        self._wanted: Recipe | None = None
        self._previewed: Recipe | None = None
        self._settled_seconds = 0.0
        self.preview: Texture2D | None = None

    @property
    def recipe(self) -> Recipe:
        """Raises `UserError` for a code that this version cannot make."""
        return recipe_in(self.text) or Recipe(
            normalise_seed(self.text) or self._chance,
            SEEDED_WORLDS[self._world.index],
            DIFFICULTIES[self._difficulty.index],
            self._lengths[self._length.index],
        )

    def back(self) -> None:
        self._go_to.level_select("Seeds")

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self._listening = True  # by now the key that opened this screen has sent its letter
        try:
            recipe = self.recipe
        except UserError:
            self._wanted = self._previewed = self.preview = None
            return
        if recipe_in(self.text):
            self._take_options(recipe)
        self._settled_seconds = self._settled_seconds + delta_time if recipe == self._wanted else 0
        self._wanted = recipe
        if recipe != self._previewed and self._settled_seconds >= _SETTLING_SECONDS:
            size = 2 * _PREVIEW[0], 2 * _PREVIEW[1]
            picture = thumbnail(generate(recipe), size, whole=True)
            self.preview, self._previewed = self.services.canvas.texture(picture), recipe

    def on_menu(self, action: str, source: Source) -> None:
        is_letter = isinstance(source, int) and key.SPACE <= source <= key.Z
        if action == "start":
            self._play()
        elif not is_letter:
            super().on_menu(action, source)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if modifiers & key.MOD_ACCEL and symbol in (key.C, key.V):
            (self._copy if symbol == key.C else self._paste)()
            self._listening = False  # some systems send the letter as well

    def on_text(self, text: str) -> None:
        if self._listening and text.isprintable():
            self._type(text)
            self.focus = self._play_button

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self._delete()

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        canvas.box(WIDTH / 2, 654, 1120, 72, CREAM, radius=26)
        shown = shortened_at_start(self.text, 36, 1040)  # the typing is at its end
        hint = f"Type any words, or take “{self._chance}”"
        canvas.text(shown or hint, 116, 654, 36, INK if shown else faded(INK, 0.45), "left")
        caret = 118 + text_width(shown, 36) if shown and not starts_from_right(shown) else 108
        canvas.line((caret, 636), (caret, 672), 4, JELLY)
        canvas.box(WIDTH / 2, 516, *_PREVIEW, faded(INK, 0.8), radius=16)
        if self.preview:
            canvas.picture(self.preview, WIDTH / 2, 516, _PREVIEW[1])
        try:
            code = f"Code: {code_of(self.recipe)}"
        except UserError as error:
            code = str(error)
        canvas.text(shortened(code, 22, 1120), WIDTH / 2, 404, 22, GOLD)

    def _keyboard(self) -> list[Button]:
        keys = [
            Button(sign, functools.partial(self._type, sign), 110 + 68 * x, 346 - 60 * y, 58, 50)
            for y, row in enumerate(_ROWS)
            for x, sign in enumerate(row)
        ]
        tools: tuple[tuple[str, Callable[[], None]], ...] = (
            ("Space", functools.partial(self._type, " ")),
            ("Delete", self._delete),
            ("Surprise", self._surprise),
            ("Back", self.back),
        )
        return keys + [Button(*tool, 161 + 170 * x, 102, 160, 50) for x, tool in enumerate(tools)]

    def _take_options(self, recipe: Recipe) -> None:
        self._lengths = sorted({*_LENGTHS, recipe.length})
        self._length.options = [_LENGTHS.get(length, str(length)) for length in self._lengths]
        self._length.index = self._lengths.index(recipe.length)
        self._world.index = SEEDED_WORLDS.index(recipe.world)
        self._difficulty.index = DIFFICULTIES.index(recipe.difficulty)

    def _type(self, text: str) -> None:
        self.text = (self.text + text)[:_LONGEST]

    def _delete(self) -> None:
        self.text = self.text[:-1]

    def _surprise(self) -> None:
        self.text = fresh_seed()

    def _copy(self) -> None:
        self._with_recipe(lambda recipe: self.copy(code_of(recipe)))

    def _paste(self) -> None:
        try:
            pasted = self.window.get_clipboard_text().strip()[:_LONGEST]
        except UnicodeDecodeError:
            pasted = ""
        if not pasted:
            self.services.notices.tell("There is no text to paste")
            return
        self.text, self.focus = pasted, self._play_button
        self._with_recipe(self._unpack)

    def _unpack(self, recipe: Recipe) -> None:
        """Spread a code over the screen, so that each part of it can be changed."""
        if recipe.seed and recipe_in(self.text) and not recipe_in(recipe.seed):
            self.text = recipe.seed
        self._take_options(recipe)

    def _play(self) -> None:
        self._with_recipe(lambda recipe: self._go_to.play(generate(recipe)))

    def _with_recipe(self, use: Callable[[Recipe], None]) -> None:
        try:
            use(self.recipe)
        except UserError as error:
            self.services.notices.tell(str(error))


def _choice(label: str, row: int, options: list[str]) -> Choice:
    return Choice(label, lambda: None, _SIDE, 346 - 60 * row, 400, 50, options)
