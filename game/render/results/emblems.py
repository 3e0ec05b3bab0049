"""The little pictures that stand for honours and for ways to score."""

from game.render.colours import WHITE, faded, rgb
from game.render.gfx.canvas import Canvas

BUBBLE = "bubble"  # the one that is no sprite
FILM = rgb("9ff3ff")


def draw_emblem(canvas: Canvas, name: str, x: float, y: float, size: float) -> None:
    """It fits a square, whatever its shape."""
    if name == BUBBLE:
        canvas.disc(x, y, 0.44 * size, faded(FILM, 0.25))
        canvas.disc(x, y, 0.44 * size, FILM, outline=0.07 * size)
        canvas.oval(x - 0.15 * size, y + 0.18 * size, 0.24 * size, 0.1 * size, WHITE, angle=0.6)
    else:
        canvas.sprite(name, x, y, size / max(1.0, canvas.regions[name].aspect))
