"""Drawing in a toy's own axes. Unlike `Canvas.placed`, this keeps all toys in the same batches."""

from game.level.grid import Point
from game.render.colours import WHITE, Colour
from game.render.gfx.canvas import Canvas
from game.render.world.frame import Frame
from game.sim.toys.stance import Stance


class Pen:
    """As a canvas, with x to the right of a stance and y above it."""

    def __init__(self, surface: Frame | Canvas, stance: Stance) -> None:
        self._canvas = surface.canvas if isinstance(surface, Frame) else surface
        self._at, self._angle = stance.at, stance.angle

    @classmethod
    def on_body(cls, frame: Frame, row: int) -> "Pen":
        return cls(frame, Stance.turned(*frame.pose(row)))

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Colour,
        *,
        radius: float = 0.0,
        outline: float = 0.0,
    ) -> None:
        x, y = self._at(x, y)
        self._canvas.box(
            x, y, width, height, colour, radius=radius, angle=self._angle, outline=outline
        )

    def disc(
        self, x: float, y: float, radius: float, colour: Colour, outline: float = 0, blur: float = 0
    ) -> None:
        self._canvas.disc(*self._at(x, y), radius, colour, outline, blur)

    def oval(
        self, x: float, y: float, width: float, height: float, colour: Colour, angle: float = 0.0
    ) -> None:
        x, y = self._at(x, y)
        self._canvas.oval(x, y, width, height, colour, self._angle + angle)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        self._canvas.line(self._at(*start), self._at(*end), width, colour)

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        height: float,
        *,
        angle: float = 0.0,
        stretch: float = 1.0,
        tint: Colour = WHITE,
    ) -> None:
        x, y = self._at(x, y)
        angle += self._angle
        self._canvas.sprite(name, x, y, height, angle=angle, stretch=stretch, tint=tint)
