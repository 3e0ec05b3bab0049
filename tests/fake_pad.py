"""Xbox 360 pads with no hardware: pyglet's real evdev code, reading from FIFOs.

Only the kernel is faked, by answering ioctl calls and moving /dev/input to a temporary folder.
"""

import ctypes
import itertools
import os
import struct
import time

import pyglet
from pyglet.input.linux import evdev
from pyglet.libs import ioctl

_KEY, _ABS, _FORCE_FEEDBACK, _RUMBLE = 1, 3, 0x15, 0x50
_BUTTONS = {"a": 304, "b": 305, "x": 307, "y": 308, "lb": 310, "rb": 311, "start": 315}
_BUTTONS |= {"back": 314, "l3": 317, "r3": 318}
_OTHER_BUTTONS = (316,)
_STICK, _TRIGGER, _HAT = (-32768, 32767), (0, 255), (-1, 1)
_AXES = {0: _STICK, 1: _STICK, 2: _TRIGGER, 3: _STICK, 4: _STICK, 5: _TRIGGER, 16: _HAT, 17: _HAT}
_CAPABILITIES = {
    0: (_KEY, _ABS, _FORCE_FEEDBACK),
    _KEY: (*_BUTTONS.values(), *_OTHER_BUTTONS),
    _ABS: tuple(_AXES),
    _FORCE_FEEDBACK: (_RUMBLE,),
}


class FakePad:
    def __init__(self, folder, monkeypatch, others=()):
        self._folder, self._monkeypatch, self._pads = folder, monkeypatch, [*others, self]
        self._writer = None
        self.port = len(others)
        self.rumbles = 0
        (folder / "devices").touch()
        monkeypatch.setattr(ioctl, "_ioctl", self._pass_on)
        monkeypatch.setattr(evdev, "os", _Moved(folder))
        monkeypatch.setattr(evdev, "open", lambda _: (folder / "devices").open(), raising=False)

    def twin(self):
        """Another, that only its port tells from this one."""
        return FakePad(self._folder, self._monkeypatch, self._pads)

    def plug_in(self, player):
        """Like the kernel, it takes the first name that is free."""
        paths = (self._folder / f"event{number}" for number in itertools.count())
        self._path, before = next(p for p in paths if not p.exists()), len(player.window.pads._open)
        os.mkfifo(self._path)
        self._player, self._writer = player, os.open(self._path, os.O_RDWR)
        deadline = time.monotonic() + 5
        while len(player.window.pads._open) == before and time.monotonic() < deadline:
            player.pump()  # pyglet opens a new pad in a thread

    def unplug(self):
        os.close(self._writer)
        self._writer = None
        self._path.unlink()
        self._player.pump()

    def hold(self, button, down=True):
        self._send((_KEY, _BUTTONS[button], int(down)))

    def tap(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, False)
            self._player.frames(1)

    def stick(self, x, y=0.0):
        self._send((_ABS, 0, round(x * 32767)), (_ABS, 1, round(-y * 32767)))

    def trigger(self, side, amount):
        self._send((_ABS, {"left": 2, "right": 5}[side], round(amount * 255)))

    def dpad(self, x, y=0):
        self._send((_ABS, 16, x), (_ABS, 17, -y))

    def _send(self, *events):
        os.write(
            self._writer, b"".join(struct.pack("qqHHi", 0, 0, *e) for e in (*events, (0, 0, 0)))
        )
        self._player.pump()

    def _pass_on(self, descriptor, request, buffer):
        plugged = (pad for pad in self._pads if pad._writer is not None)
        for pad in plugged:
            if os.path.sameopenfile(pad._writer, descriptor):
                pad._answer(request, buffer)

    def _answer(self, request, buffer):
        number, reply = request & 0xFF, b""
        if number == 0x80:
            self.rumbles += buffer.ff_replay.length > 0
            return
        if number == 0x02:
            reply = struct.pack("4H", 3, 0x045E, 0x028E, 0x0114)
        elif number == 0x06:
            reply = b"Microsoft X-Box 360 pad"
        elif number == 0x07:
            reply = f"usb-{self.port}/input0".encode()
        elif 0x20 <= number < 0x40:
            reply = sum(1 << bit for bit in _CAPABILITIES[number - 0x20]).to_bytes(128, "little")
        elif 0x40 <= number < 0x80:
            reply = struct.pack("3i", 0, *_AXES[number - 0x40])
        size = ctypes.sizeof(buffer)
        ctypes.memmove(ctypes.addressof(buffer), reply.ljust(size, b"\0"), size)

    @staticmethod
    def forget_devices():
        pyglet.app.platform_event_loop.select_devices -= {
            device
            for device in pyglet.app.platform_event_loop.select_devices
            if isinstance(device, evdev.EvdevControllerManager)
        }


class _Moved:
    """The os module, with /dev/input somewhere else."""

    def __init__(self, folder):
        self._folder = folder
        self.path = self

    def __getattr__(self, name):
        return getattr(os if hasattr(os, name) else os.path, name)

    def listdir(self, _):
        return [path.name for path in self._folder.iterdir()]

    def join(self, _, name):
        return str(self._folder / name)
