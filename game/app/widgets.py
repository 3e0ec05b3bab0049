"""The things that menus are made of. Positions are centres, in layout units."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from arcade.gl import Texture2D

from game.render.canvas import Canvas
from game.render.colours import CREAM, INK, JELLY, JELLY_RIM, WHITE, Colour, faded, mix
from game.render.lettering import shortened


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
        size = min(30.0, self.height * 0.52)
        canvas.text(shortened(self.label, size, self.width - 8), self.x, self.y, size, self.ink)

    @property
    def ink(self) -> Colour:
        return mix(INK, WHITE, self.swell)


@dataclass(eq=False)
class Choice(Button):
    """One of several values, turned with left and right. `action` runs after each change."""

    options: Sequence[str] = ()
    index: int = 0

    def click(self, x: float) -> None:
        self.turn(-1 if self.x - self.width * 0.1 < x < self.x + self.width * 0.1 else 1)

    def turn(self, way: int) -> bool:
        self.index = (self.index + way) % len(self.options)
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
class Card(Button):
    """A level: its picture over its name."""

    picture: Texture2D | None = None

    def draw_face(self, canvas: Canvas) -> None:
        if self.picture:
            canvas.picture(self.picture, self.x, self.y + 17, self.height - 54)
        name = shortened(self.label, 22, self.width - 16)
        canvas.text(name, self.x, self.y - self.height / 2 + 22, 22, self.ink)


def column(top: float, x: float, *items: tuple[str, Callable[[], None]]) -> list[Button]:
    return [Button(label, action, x, top - 76 * row) for row, (label, action) in enumerate(items)]
