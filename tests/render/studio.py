"""Plays a level in a real scene, and looks at its pixels."""

import numpy as np

from game.app.play.stage import Stage
from game.level.grid import Grid
from game.level.model import Level
from game.render.style import Style

WIDTH, HEIGHT = 640, 360
UNPAINTED = 0.0, 1.0, 0.0, 1.0


def drawn(text, world="meadow", things=(), **more):
    rows = text.split()[::-1]
    grid = Grid(tuple(row.ljust(max(map(len, rows)), ".") for row in rows))
    return Level("Test", world, grid, tuple(things), **more)


def lightness(colours):
    return np.asarray(colours)[..., :3] @ (0.299, 0.587, 0.114)


class Studio:
    def __init__(self, window):
        self.canvas, self.ctx, self.style = window.game_canvas, window.ctx, Style()
        self._target = self.ctx.framebuffer(color_attachments=[self.ctx.texture((WIDTH, HEIGHT))])

    def load(self, level, players=1):
        self.stage = Stage(self.canvas, level, self.style, players=players)
        return self

    @property
    def world(self):
        return self.stage.run.world

    @property
    def view(self):
        return self.stage.scene.camera.view(1.0)

    def aim(self, view):
        self.stage.scene.camera.view = lambda blend: view
        return self

    def play(self, ticks, *row):
        """With no commands, everyone who is there does nothing."""
        return [event.kind for _ in range(ticks) for event in self.stage.tick(*row)]

    def picture(self, buttons=None):
        """The scene, with its signs if the buttons are named."""
        return self.painting(lambda: self.stage.scene.draw(1.0, buttons))

    def painting(self, draw):
        """Red, green and blue from 0 to 1, bottom row first."""
        with self._target.activate():
            self.canvas.begin()
            self.canvas.fill(UNPAINTED)
            draw()
            self.canvas.flush()
        data = np.frombuffer(self._target.read(components=4), np.uint8)
        return data.reshape(HEIGHT, WIDTH, 4)[..., :3] / 255

    def places(self):
        """The x and the y in the world of every pixel, with a level camera."""
        rows, columns = np.mgrid[:HEIGHT, :WIDTH] + 0.5
        view = self.view
        scale = view.height / HEIGHT
        return view.x + (columns - WIDTH / 2) * scale, view.y + (rows - HEIGHT / 2) * scale

    def within(self, left, bottom, right, top):
        x, y = self.places()
        return (left < x) & (x < right) & (bottom < y) & (y < top)
