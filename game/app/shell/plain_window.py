"""What the game asks of a window, and arcade has no argument for."""

from typing import Any

import pyglet


class PlainWindow(pyglet.window.Window):  # type: ignore[misc]
    """Takes dropped files and has no depth buffer. It goes between arcade's and pyglet's."""

    def __init__(self, *arguments: Any, config: Any, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0  # with them, Mesa has no quick way to fill
        super().__init__(*arguments, **options, config=config, file_drops=True)

    def _event_drag_enter(self, event: Any) -> None:
        """On X11, pyglet raises if what is dragged comes in three forms or fewer."""
        source, flags, *forms = event.xclient.data.l
        if flags & 1:  # there are more than three
            super()._event_drag_enter(event)
            return
        wanted = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = wanted if wanted in forms else None
