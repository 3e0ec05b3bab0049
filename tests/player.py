"""Drives the real window a frame at a time, with real X11 keys and clicks."""

import contextlib
import functools
import os
import threading
import time
from unittest.mock import patch

import pyglet
from PIL import Image
from Xlib import X
from Xlib.display import Display
from Xlib.protocol import event

from game.app.game import Game
from game.render.gfx.atlas import Atlas
from game.replay.pacer import Pacer
from game.sim.tuning import TICK
from tests.display import xdotool


@functools.cache
def _shared_atlas(folder):
    """Its sprites are read once for all of a process's windows."""
    atlas = Atlas(folder)
    atlas.sheet = functools.cache(atlas.sheet)
    return atlas


class HeldPacer(Pacer):
    """Its process takes a second to start, so it is held back until a test waits for it."""

    def __init__(self, level):
        self._released = threading.Event()
        super().__init__(level)

    def cancel(self):
        super().cancel()
        self._released.set()

    def wait(self):
        self._released.set()
        super().wait()

    def _ask(self, level):
        self._released.wait()
        if not self._cancelled:
            super()._ask(level)


class Player:
    def __enter__(self):
        self._stand_ins = contextlib.ExitStack()
        asking = patch("game.app.shell.file_manager._run", return_value=0)
        self.file_manager = self._stand_ins.enter_context(asking)  # never the system's own
        with patch("game.render.gfx.canvas.Atlas", _shared_atlas):
            self.game = Game()
        self.window = self.game.window
        self.window._enable_event_queue = False  # as inside pyglet's own loop
        self.game.preferences._quality.note_frame = lambda _: (
            None
        )  # pictures must not depend on speed
        self.game.title()
        self.x("windowfocus", "--sync", self.window._window)
        return self

    def __exit__(self, *_):
        self.x("keyup", "Right", "Left", "space", "x", "c")
        self.game.close()
        self._stand_ins.close()

    @property
    def screen(self):
        return self.window.current_view

    @property
    def screen_name(self):
        return type(self.screen).__name__

    @property
    def world(self):
        return self.screen.stage.run.world

    def x(self, *words):
        """Run xdotool, and deliver the events that it caused."""
        xdotool(os.environ["DISPLAY"], *words)
        self.pump()

    def pump(self):
        for _ in range(2):
            pyglet.libs.x11.xlib.XSync(self.window.display._display, False)
            self.window.dispatch_events()
            pyglet.app.platform_event_loop.step(0)
            pyglet.app.platform_event_loop.dispatch_posted_events()

    def keys(self, *names):
        for name in names:
            self.x("key", name)
            self.frames(1)
            time.sleep(0.002)  # X11 takes a release and a press in one millisecond for a repeat

    def choose(self, label):
        """Press the button with this label, without the walk to it."""
        self.wait_for_buttons()
        self.screen.focus = next(b for b in self.screen.buttons if b.label == label)
        self.screen.on_menu("confirm", "a")

    def wait_for_buttons(self):
        while not self.screen.is_ready:
            self.skip(1)

    def point_at(self, x, y, *then):
        """Move the mouse to a place in layout units, in a window of the first size."""
        self.x("mousemove", "--window", self.window._window, round(x), round(720 - y), *then)

    def start_clock(self):
        """With a tap that moves nothing on land."""
        self.x("key", "Down")

    def roll_right(self, wait=0):
        """Stand for some ticks on the clock, then hold right until the results are up."""
        if wait:
            self.start_clock()
        self.skip(wait)
        self.x("keydown", "Right")
        for _ in range(2000):
            if self.screen_name == "Play":
                self.skip(1)
        self.x("keyup", "Right")
        assert self.screen_name == "Results"

    def drop(self, path):
        """Drag a file onto the window as a file manager does, by the XDND protocol."""
        with contextlib.closing(Display()) as display:
            atom, target = (
                display.intern_atom,
                display.create_resource_object("window", self.window._window),
            )
            source = display.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
            source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
            assert target.get_full_property(atom("XdndAware"), X.AnyPropertyType)
            for name, words in (
                ("XdndEnter", (5 << 24, atom("text/uri-list"), 0, 0)),
                ("XdndPosition", (0, 99 << 16 | 99, 0, atom("XdndActionCopy"))),
                ("XdndDrop", (0, 0, 0, 0)),
            ):
                data = 32, [source.id, *words]
                target.send_event(
                    event.ClientMessage(window=target, client_type=atom(name), data=data)
                )
                display.sync()
                self.pump()
            display.sync()
            heard = [display.next_event() for _ in range(display.pending_events())]
            (ask,) = (e for e in heard if e.type == X.SelectionRequest)
            target.change_property(ask.property, ask.target, 8, f"{path.as_uri()}\r\n".encode())
            fields = ("time", "requestor", "selection", "target", "property")
            target.send_event(event.SelectionNotify(**{f: getattr(ask, f) for f in fields}))
            display.sync()
            self.pump()

    def frames(self, count, seconds=TICK):
        for _ in range(count):
            self.window._dispatch_frame(seconds)  # what arcade's timer calls

    def skip(self, ticks):
        """Let time pass without drawing it."""
        for _ in range(ticks):
            self.screen.on_update(TICK)

    def picture(self):
        self.window.dispatch_event("on_draw")
        size = self.window.get_framebuffer_size()
        data = self.window.ctx.screen.read(viewport=(0, 0, *self.window.get_size()), components=4)
        return Image.frombytes("RGB", size, data, "raw", "RGBX", 0, -1)
