"""The things that menus are made of. Positions are centres, in layout units."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from game.render.colours import CREAM, INK, JELLY, JELLY_RIM, WHITE, Colour, faded, mix
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened


@dataclass(eq=False)
class Button:
    label: str
    action: Callable[[], None]
    x: float
    y: float
    width: float = 320
    height: float = 60
    swell: float = field(default=0.0, init=False)  # eases to 1 while it has the focus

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
        canvas.box(self.x, self.y, width, height, mix(CREAM, JELLY, self.swell), radius=radius)

    def draw_face(self, canvas: Canvas) -> None:
        size = min(30.0, self.height * 0.5)
        canvas.text(shortened(self.label, size, self.width - 8), self.x, self.y, size, self.ink)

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


def column(top: float, x: float, *items: tuple[str, Callable[[], None]]) -> list[Button]:
    return [Button(*item, x, top - 76 * index) for index, item in enumerate(items)]


def row(y: float, *items: tuple[str, Callable[[], None]]) -> list[Button]:
    left = WIDTH / 2 - (len(items) - 1) * 122
    return [Button(*item, left + 244 * index, y, 216) for index, item in enumerate(items)]
