"""What the window expects of a view."""

import arcade

from game.app.input.bindings import Source


class Screen(arcade.View):
    """Its `on_draw` begins the canvas and paints it all. The window adds notices and flushes."""

    is_play = False  # the world is running in the foreground
    is_still = False  # nothing moves unless the player does something
    own_topic = ""  # it has a place of its own for a notice about this

    def on_menu(self, action: str, source: Source) -> None:
        """A direction, or another of the actions in `bindings.MENU`, was pressed."""

    def on_interrupt(self) -> None:
        """Focus was lost or a pad in use was unplugged."""

    def on_seats_change(self, newcomers: int) -> None:
        """So many more are playing, or fewer. With none, a seat may have another device."""
