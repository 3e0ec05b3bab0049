"""Making a level from a seed or a code, on a real keyboard or on the one shown."""

from collections.abc import Callable

from arcade.gl import Texture2D

from game.app.menus.menu import MenuServices
from game.app.menus.race_switch import RaceSwitch
from game.app.menus.text_entry import TextEntry
from game.app.menus.widgets import Button, Choice
from game.app.views.navigation import Navigation
from game.errors import UserError
from game.level.codes import code_of, recipe_in
from game.level.generator.generate import generate
from game.level.model import DIFFICULTIES, SEEDED_WORLDS, Recipe
from game.level.seeds import fresh_seed, normalise_seed
from game.render.colours import GOLD, INK, faded
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened
from game.render.maps.map_picture import thumbnail

_LENGTHS = {150: "Short", 300: "Medium", 600: "Long", 1500: "Epic"}
_SIDE = 1000  # x of the column of options
_PREVIEW = 1120, 170
_SETTLING_SECONDS = 0.15  # the preview waits for a pause in the typing


class SeedEntry(TextEntry):
    longest = 2000  # a code spells other scripts out at length

    def __init__(self, go_to: Navigation, services: MenuServices, start: Recipe) -> None:
        self._go_to = go_to
        self._chance = fresh_seed()  # stands in while nothing is typed
        self._lengths: list[int] = []
        self._world = _choice("World", 0, [world.title() for world in SEEDED_WORLDS])
        self._difficulty = _choice("Difficulty", 1, [str(number) for number in DIFFICULTIES])
        self._length = _choice("Length", 2, [])
        self._take_options(start)
        play = Button("Play", self._play, _SIDE, 102, 400, 58)
        choices = [self._world, self._difficulty, self._length]
        sharing = [
            Button("Copy code", self.copy_text, _SIDE - 103, 168, 194, 46),
            Button("Paste", self.paste, _SIDE + 103, 168, 194, 46),
        ]
        switch = RaceSwitch(services, WIDTH / 2, 38, has_key=False)
        tools = ("Surprise", self._surprise), ("Back", self.back)
        super().__init__(services, [play, *choices, *sharing, switch], (81, 346), tools)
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

    def copy_text(self) -> None:
        self._with_recipe(lambda recipe: self.copy(code_of(recipe)))

    def take_pasted(self, text: str) -> None:
        super().take_pasted(text)
        self._with_recipe(self._unpack)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        self.draw_field(canvas, WIDTH / 2, 654, 1120, f"Type any words, or take “{self._chance}”")
        canvas.box(WIDTH / 2, 516, *_PREVIEW, faded(INK, 0.8), radius=16)
        if self.preview:
            canvas.picture(self.preview, WIDTH / 2, 516, _PREVIEW[1])
        try:
            code = f"Code: {code_of(self.recipe)}"
        except UserError as error:
            code = str(error)
        canvas.text(shortened(code, 22, 1120), WIDTH / 2, 404, 22, GOLD)

    def _take_options(self, recipe: Recipe) -> None:
        self._lengths = sorted({*_LENGTHS, recipe.length})
        self._length.options = [_LENGTHS.get(length, str(length)) for length in self._lengths]
        self._length.index = self._lengths.index(recipe.length)
        self._world.index = SEEDED_WORLDS.index(recipe.world)
        self._difficulty.index = DIFFICULTIES.index(recipe.difficulty)

    def _surprise(self) -> None:
        self.text = fresh_seed()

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
