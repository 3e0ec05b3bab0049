"""What the window expects of a view."""

from typing import TYPE_CHECKING

import arcade

from game.app.bindings import Source
from game.render.canvas import Canvas

if TYPE_CHECKING:
    from game.app.window import GameWindow


class Screen(arcade.View):
    window: "GameWindow"
    is_play = False  # the world is running in the foreground

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def on_menu(self, action: str, source: Source) -> None:
        """A direction, `confirm`, `back`, `escape` or `start` was pressed."""

    def on_interrupt(self) -> None:
        """Focus was lost or a pad was unplugged."""
