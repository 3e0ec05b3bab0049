"""The things that menus are made of. Positions are centres, in layout units."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from game.render.colours import CREAM, INK, JELLY, JELLY_RIM, WHITE, Colour, faded, mix
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened
from game.render.players import draw_mark
from game.render.ui.prompts import draw_prompt, prompt_width


@dataclass(eq=False)
class Button:
    label: str
    action: Callable[[], None]
    x: float
    y: float
    width: float = 320
    height: float = 60
    swell: float = field(default=0.0, init=False)  # eases to 1 while it has the focus

    @property
    def is_shown(self) -> bool:
        return True

    def covers(self, x: float, y: float) -> bool:
        return abs(x - self.x) <= self.width / 2 and abs(y - self.y) <= self.height / 2

    def click(self, x: float) -> None:
        self.action()

    def turn(self, way: int) -> bool:
        """Use a press of left or right, or return False to let it move the focus."""
        return False

    def draw_plate(self, canvas: Canvas) -> None:
        width, height = self.width + 14 * self.swell, self.height + 6 * self.swell
        radius = min(26.0, height / 2.4)
        canvas.box(self.x, self.y - 4, width, height, faded(INK, 0.45), radius=radius)
        if self.swell > 0.02:
            rim = faded(JELLY_RIM, self.swell)
            canvas.box(self.x, self.y, width + 8, height + 8, rim, radius=radius + 4)
        canvas.box(self.x, self.y, width, height, self.plate, radius=radius)

    def draw_face(self, canvas: Canvas) -> None:
        size = min(30.0, self.height * 0.5)
        canvas.text(shortened(self.label, size, self.width - 8), self.x, self.y, size, self.ink)

    @property
    def plate(self) -> Colour:
        return mix(CREAM, JELLY, self.swell)

    @property
    def ink(self) -> Colour:
        return mix(INK, WHITE, self.swell)


@dataclass(eq=False)
class Choice(Button):
    """One of several values, turned with left and right. `action` runs after each change."""

    options: Sequence[str] = ()
    index: int = 0
    wraps: bool = True  # a scale stops at its ends, so that one press never goes from 0 to 10

    def click(self, x: float) -> None:
        self.turn(-1 if self.x - self.width * 0.1 < x < self.x + self.width * 0.1 else 1)

    def turn(self, way: int) -> bool:
        last = len(self.options) - 1
        turned = self.index + way
        self.index = turned % (last + 1) if self.wraps else max(0, min(last, turned))
        self.action()
        return True

    def draw_face(self, canvas: Canvas) -> None:
        left, right = self.x, self.x + self.width / 2 - 26
        canvas.text(self.label, self.x - self.width / 2 + 22, self.y, 24, self.ink, "left")
        canvas.text(self.options[self.index], (left + right) / 2, self.y, 24, self.ink)
        for x, way in ((left, -1), (right, 1)):
            for rise in (-8, 8):
                canvas.line((x - 3 * way, self.y + rise), (x + 4 * way, self.y), 4.5, self.ink)


@dataclass(eq=False)
class Field(Button):
    """Shows a text where a `Choice` shows its value. `action` leads to where it is typed."""

    text: str = ""

    def draw_face(self, canvas: Canvas) -> None:
        room = self.width / 2 - 26
        canvas.text(self.label, self.x - self.width / 2 + 22, self.y, 24, self.ink, "left")
        canvas.text(shortened(self.text, 24, room), self.x + room / 2, self.y, 24, self.ink)


@dataclass(eq=False)
class Shortcut(Button):
    """One that has a key of its own, and shows it."""

    menu_action: str = ""
    names: Callable[[], Mapping[str, str]] = dict  # of the buttons of the device in use

    def draw_face(self, canvas: Canvas) -> None:
        prompt, names = f"{{{self.menu_action}}} {self.label}", self.names()
        size = min(20.0, int((self.width - 16) / prompt_width(prompt, 1, names)))
        left = self.x - prompt_width(prompt, size, names) / 2
        draw_prompt(canvas, prompt, left, self.y, size, names, self.ink, self.plate)


@dataclass(eq=False)
class Tab(Button):
    is_open: bool = False

    def draw_plate(self, canvas: Canvas) -> None:
        if self.is_open or self.swell > 0.02:
            super().draw_plate(canvas)
        else:
            canvas.box(self.x, self.y, self.width, self.height, faded(CREAM, 0.16), radius=22)

    @property
    def ink(self) -> Colour:
        return super().ink if self.is_open else CREAM


@dataclass(eq=False)
class PlayerButton(Button):
    """One of a row, which says whose options are shown."""

    number: int = 1
    is_chosen: bool = False

    def draw_plate(self, canvas: Canvas) -> None:
        if self.is_chosen or self.swell > 0.02:
            super().draw_plate(canvas)
        else:
            canvas.box(self.x, self.y, self.width, self.height, faded(CREAM, 0.16), radius=22)

    def draw_face(self, canvas: Canvas) -> None:
        left = self.x - self.width / 2
        draw_mark(canvas, self.number, left + 26, self.y, 22)
        canvas.text(
            self.label, left + 48, self.y, 22, self.ink if self.is_chosen else CREAM, "left"
        )


def column(top: float, x: float, *items: tuple[str, Callable[[], None]]) -> list[Button]:
    return [Button(*item, x, top - 76 * index) for index, item in enumerate(items)]


def row(y: float, *items: tuple[str, Callable[[], None]]) -> list[Button]:
    step = min(244.0, (WIDTH - 40) / len(items))
    left = WIDTH / 2 - (len(items) - 1) * step / 2
    return [Button(*item, left + step * index, y, step - 28) for index, item in enumerate(items)]
