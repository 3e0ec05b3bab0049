"""What the window expects of a view."""

from typing import TYPE_CHECKING, cast

import arcade

from game.app.input.bindings import Source
from game.render.gfx.canvas import Canvas

if TYPE_CHECKING:
    from game.app.shell.window import GameWindow


class Screen(arcade.View):
    window: "GameWindow"
    is_play = False  # the world is running in the foreground
    is_still = False  # nothing moves unless the player does something

    @staticmethod
    def current_window() -> "GameWindow":
        """For a screen that needs it before `View.__init__` has run."""
        return cast("GameWindow", arcade.get_window())

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def on_menu(self, action: str, source: Source) -> None:
        """A direction, `confirm`, `back`, `escape`, `start`, `previous` or `next` was pressed."""

    def on_interrupt(self) -> None:
        """Focus was lost or a pad was unplugged."""
