"""Lets files be dropped on the window."""

from typing import Any

import pyglet


class TakesDrops(pyglet.window.Window):  # type: ignore[misc]
    """arcade does not pass `file_drops` on, so this goes between its window class and pyglet's."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options, file_drops=True)

    def _event_drag_enter(self, event: Any) -> None:
        """On X11, pyglet raises if what is dragged comes in three forms or fewer."""
        source, flags, *forms = event.xclient.data.l
        if flags & 1:  # there are more than three
            super()._event_drag_enter(event)
            return
        wanted = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = wanted if wanted in forms else None
