"""Where gems are spent. The jelly tries on whatever has the focus."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from game.app.menus.menu import Menu, MenuServices
from game.app.menus.widgets import Button
from game.app.play.catwalk import Catwalk
from game.app.saves.profile import Profile
from game.app.saves.purse import SHELVES, Item, may_wear, purse
from game.app.shell.preferences import Preferences
from game.render.colours import CREAM, GOLD, INK, JELLY, WHITE, faded, mix, rgb
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import text_width
from game.render.outfit import Outfit
from game.render.ui.faces import moods
from game.render.ui.faces.hats import HATS, dangle_of, hat_sketch
from game.render.ui.faces.hero import add_hero
from game.render.ui.faces.sketch import Oval, Page
from game.render.world.jellies.trail import TRAILS, draw_sample

_LEFT, _TOP, _PITCH, _TILE = 206, 310, 100, 88  # of the shelves' tiles
_HEADING = 672
_PLATE, _SHELF, _WEARING = faded(INK, 0.8), rgb("5b449e"), rgb("5ce6a1")


@dataclass(eq=False)
class _Tile(Button):
    item: Item = field(kw_only=True)
    price: int = 0  # that is still to pay
    is_worn: bool = False
    is_affordable: bool = True

    def draw_plate(self, canvas: Canvas) -> None:
        size = _TILE + 8 * self.swell
        if self.swell > 0.02:
            canvas.box(self.x, self.y, size + 10, size + 10, faded(WHITE, self.swell), radius=25)
        plate = _SHELF if self.is_affordable else mix(_SHELF, INK, 0.6)
        canvas.box(self.x, self.y, size, size, mix(plate, JELLY, 0.3 * self.swell), radius=20)

    def draw_face(self, canvas: Canvas) -> None:
        size = (0.84 if self.price else 1.0) + 0.1 * self.swell
        _draw_item(canvas, self.item, complex(self.x, self.y + 11 * bool(self.price)), size)
        if self.price:
            ink = GOLD if self.is_affordable else faded(CREAM, 0.65)
            left = self.x - text_width(str(self.price), 18) / 2
            canvas.sprite("gem", left - 2, self.y - 29, 21)
            canvas.text(str(self.price), left + 10, self.y - 29, 18, ink, "left")
        if self.is_worn:
            x, y = self.x + 33, self.y + 33
            canvas.disc(x, y, 13, _WEARING)
            for end in ((x - 6, y), (x + 6, y + 5)):
                canvas.line((x - 2, y - 5), end, 3.5, INK)


class Wardrobe(Menu):
    def __init__(
        self,
        services: MenuServices,
        profile: Profile,
        preferences: Preferences,
        leave: Callable[[], None],
    ) -> None:
        self._profile, self._preferences, self._leave = profile, preferences, leave
        self.catwalk = Catwalk(services.canvas, services.style)
        self._tiles = [
            self._tile(item, _LEFT + _PITCH * column, _TOP - _PITCH * row)
            for row, items in enumerate(SHELVES.values())
            for column, item in enumerate(items)
        ]
        super().__init__(services, [*self._tiles, Button("Back", leave, 110, 34, 160, 44)])
        self._take_stock()
        self.focus = next(tile for tile in self._tiles if tile.is_worn)

    def back(self) -> None:
        self._leave()

    def update_behind(self, seconds: float) -> None:
        outfit = self.services.style.outfit
        if isinstance(tile := self.focus, _Tile):
            outfit = replace(outfit, **{tile.item.shelf: tile.item.name})
        self.catwalk.style.outfit = outfit
        self.catwalk.update(seconds)

    def draw_behind(self, canvas: Canvas) -> None:
        self.catwalk.draw()
        canvas.box(WIDTH / 2, 168, WIDTH + 60, 400, INK)
        gems = str(purse(self._profile.progress))
        width = text_width(gems, 30) + 84
        canvas.box(WIDTH - 24 - width / 2, _HEADING, width, 54, _PLATE, radius=27)
        canvas.box(124, _HEADING, 200, 54, _PLATE, radius=27)
        canvas.sprite("gem", WIDTH + 10 - width, _HEADING, 44)
        canvas.text(gems, WIDTH - 46, _HEADING, 30, CREAM, "right")
        canvas.text("Wardrobe", 124, _HEADING, 30, CREAM)
        for row, shelf in enumerate(SHELVES):
            canvas.text(f"{shelf.title()}s", 32, _TOP - _PITCH * row, 26, CREAM, "left")
        if isinstance(tile := self.focus, _Tile):
            canvas.text(tile.label, 1010, 128, 34, CREAM)
            ink = GOLD if tile.price and tile.is_affordable else faded(CREAM, 0.8)
            canvas.text(self._offer(tile), 1010, 88, 22, ink)

    def _tile(self, item: Item, x: float, y: float) -> _Tile:
        label = f"No {item.shelf}" if item.name == "none" else item.name.title()
        label += " hat" * (item.name in ("party", "bobble", "wizard"))
        return _Tile(label, functools.partial(self._pick, item), x, y, _TILE, _TILE, item=item)

    def _offer(self, tile: _Tile) -> str:
        if not tile.price:
            return "Wearing it" if tile.is_worn else "Choose to wear it"
        if tile.is_affordable:
            return f"Choose to buy it for {tile.price} gems"
        short = tile.price - purse(self._profile.progress)
        return f"Bring {short} more gem{'s' * (short > 1)} to the rocket"

    def _pick(self, item: Item) -> None:
        profile, audio = self._profile, self.services.audio
        if not may_wear(profile.settings, profile.progress, item):
            if item.price > purse(profile.progress):
                audio.play("sigh")
                return
            profile.note_purchase(item.id)
            audio.play("buy")
            self.catwalk.celebrate()
        self._preferences.choose(item.shelf, item.name)
        self._take_stock()

    def _take_stock(self) -> None:
        settings, progress = self._profile.settings, self._profile.progress
        for tile in self._tiles:
            item = tile.item
            tile.price = 0 if may_wear(settings, progress, item) else item.price
            tile.is_affordable = tile.price <= purse(progress)
            tile.is_worn = getattr(self.services.style.outfit, item.shelf) == item.name


def _draw_item(canvas: Canvas, item: Item, at: complex, size: float) -> None:
    page = Page()
    if item.shelf == "colour":
        add_hero(page, Outfit(item.name), moods.CONTENT, Oval(at, 33 * size, 30j * size))
    elif item.name in HATS:
        place = Oval.round(at - 18j * size, 42 * size)
        page.add(hat_sketch(item.name), place, dangle_of(item.name))
    elif item.name in TRAILS:
        draw_sample(canvas, item.name, at, 44 * size)
    else:
        x, y, ink = at.real, at.imag, mix(_SHELF, CREAM, 0.5)
        canvas.disc(x, y, 20, ink, outline=4)
        canvas.line((x - 12, y - 12), (x + 12, y + 12), 4, ink)
    page.draw(canvas)
