"""Records what the game really plays, through OpenAL Soft's `wave` driver, and measures it."""

import argparse
import contextlib
import os
import signal
import tempfile
import threading
import time
import wave
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np

from tools.art.synth import RATE, Signal, loudness

# The game is imported inside each function, because pyglet opens the card as it is imported.
_DRIVER = """
drivers = wave
frequency = {rate}
channels = stereo
sample-type = int16
period_size = 256
dither = false
output-limiter = false
[wave]
file = {path}
"""


@dataclass
class Recording:
    stereo: Signal = field(default_factory=lambda: np.zeros((0, 2)))
    started: float = 0.0  # by `time.monotonic`; good to about 20 ms, so a delay can be negative

    def between(self, start: float, end: float) -> Signal:
        """In mono, with times by `time.monotonic`."""
        first, last = (max(0, round((at - self.started) * RATE)) for at in (start, end))
        return np.asarray(self.stereo[first:last].mean(axis=1))


@contextlib.contextmanager
def recording(path: Path) -> Iterator[Recording]:
    """Once in a process, and before anything imports pyglet's media."""
    with tempfile.TemporaryDirectory() as folder:
        settings, raw = Path(folder, "alsoft.conf"), Path(folder, "raw.wav")
        settings.write_text(_DRIVER.format(rate=RATE, path=raw))
        os.environ.update(ALSOFT_CONF=str(settings), PYGLET_AUDIO="openal", JELLYNAUT_HOME=folder)
        import arcade  # noqa: F401 (it tells pyglet that no display is needed)
        import pyglet.media

        driver = pyglet.media.get_audio_driver()
        if not raw.exists():
            raise SystemExit("recording needs OpenAL Soft (on Debian, the package libopenal1)")
        result = Recording()
        yield result
        ended = time.monotonic()
        driver.delete()
        data = raw.read_bytes().partition(b"data")[2][4:]  # `wave` cannot read this header
    result.stereo = np.frombuffer(data, "<i2").reshape(-1, 2) / 32768
    result.started = ended - len(result.stereo) / RATE
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes(data)


def record_play(options: argparse.Namespace) -> Recording:
    """The real window, with the autopilot playing."""
    heard: list[float] = []
    with recording(options.output) as result:
        from game.app.audio import Audio
        from game.cli.main import main

        hear, set_volumes = Audio.hear, Audio.set_volumes

        def noting(audio: Audio, world: Any, events: list[Any], view: Any) -> None:
            if events:
                heard.append(time.monotonic())
            hear(audio, world, events, view)

        def at_volumes(audio: Audio, *_: float) -> None:
            set_volumes(audio, options.music / 10, options.effects / 10)

        alarm = threading.Timer(options.seconds, signal.raise_signal, [signal.SIGTERM])
        alarm.daemon = True
        alarm.start()
        with mock.patch.multiple(Audio, hear=noting, set_volumes=at_volumes):
            if status := main(["--seed", options.seed, "--world", options.world, "--autoplay"]):
                raise SystemExit(status)
    after_silence = [at for at in heard if not result.between(at - 0.1, at - 0.02).any()]
    onsets = [result.between(at - 0.02, at + 0.5).nonzero()[0] for at in after_silence]
    delays = [1000 * (onset[0] / RATE - 0.02) for onset in onsets if len(onset)]
    print(f"{len(heard)} ticks had events; {len(onsets)} came out of silence (see --music 0)")
    if delays:
        print(
            f"{len(delays)} were heard, after {np.median(delays):.0f} ms; worst {max(delays):.0f}"
        )
    return result


def record_loop(options: argparse.Namespace) -> Recording:
    """A whole loop and the start of the next, at four frames a second, against its file."""
    with recording(options.output) as result:
        from game.app.audio import Audio
        from game.app.audio.packing import load_music

        packed = load_music(options.name)
        loop = packed.read(0, len(packed))
        audio = Audio(muted=False)
        audio.play_music(options.name)
        _wait(audio, len(loop) / RATE + 4, frame=0.25)
        audio.close()
    mono = result.stereo.mean(axis=1)
    size = 1 << 18
    spectrum = np.fft.rfft(mono[:size]) * np.fft.rfft(loop[: size // 2], size).conj()
    start = int(np.fft.irfft(spectrum).argmax())
    # From after the fade-in to the same place in the next round: one slip would spoil the rest.
    played, wanted = mono[start + 2 * RATE :][: len(loop)], np.roll(loop, -2 * RATE)
    error = played - wanted * (played @ wanted) / (wanted @ wanted)
    print(f"largest difference from the file: {np.abs(error).max() * 32768:.1f} of 32768")
    return result


def record_splashes(options: argparse.Namespace) -> Recording:
    """One big splash, then twenty in a tick, then one in each of twenty ticks."""
    starts = {}
    with recording(options.output) as result:
        from game.app.audio import Audio
        from game.level.generator.generate import generate
        from game.level.model import Recipe
        from game.render.gfx.cameras import CameraView
        from game.sim.build import build_world
        from game.sim.events import Event, EventKind

        audio, world = Audio(muted=False), build_world(generate(Recipe("splash")))
        splash, view = (
            Event(EventKind.SPLASH, world.leader.centre),
            CameraView(*world.leader.centre, 18),
        )
        for ticks, each in (1, 1), (1, 20), (20, 1):
            starts[f"{each} a tick for {ticks}"] = time.monotonic()
            for _ in range(ticks):
                audio.hear(world, [splash] * each, view)
                _wait(audio, 1 / 60)
                world.tick += 1
            _wait(audio, 2)
            world.tick += 120
        audio.close()
    _print_loudness(result, starts)
    return result


def record_chorus(options: argparse.Namespace) -> Recording:
    """A landing at size 1, then at size 8, then of eight pieces in a tick."""
    starts = {}
    with recording(options.output) as result:
        from game.app.audio import Audio
        from game.level.generator.generate import generate
        from game.level.model import Recipe
        from game.render.gfx.cameras import CameraView
        from game.sim.build import build_world
        from game.sim.command import IDLE, Command
        from game.sim.events import Event, EventKind
        from game.sim.step import step

        audio, level = Audio(muted=False), generate(Recipe("chorus"))
        for size, bursts in (1, False), (8, False), (8, True):
            world = build_world(replace(level, size=size))
            for command in Command(split=bursts), IDLE:
                step(world, command)
            pieces = world.pieces_of(world.leader.player)
            landings = [Event(EventKind.LAND, piece.centre, 0.6, piece) for piece in pieces]
            starts[f"{len(pieces)} of size {world.leader.size}"] = time.monotonic()
            audio.hear(world, landings, CameraView(*world.leader.centre, 18))
            _wait(audio, 2)
        audio.close()
    _print_loudness(result, starts)
    return result


def record_flood(options: argparse.Namespace) -> Recording:
    """A small spout, then a big one, then a dam break."""
    starts = {}
    with recording(options.output) as result:
        from game.app.audio import Audio
        from game.level.grid import Grid
        from game.level.machines import Spout
        from game.level.model import Level
        from game.render.gfx.cameras import CameraView
        from game.sim.build import build_world
        from game.sim.command import IDLE
        from game.sim.step import step

        audio = Audio(muted=False)
        for name, rate, dammed in ("trickle", 0.5, 0), ("rush", 8, 0), ("dam break", 0.1, 18):
            basin = "#" + ("~" * dammed).ljust(58, ".") + "#"
            rows = "#" * 60, *[basin] * 8, "##".ljust(60, "."), "S".ljust(59, ".") + "G"
            spout = Spout(22, 7, rate)
            world = build_world(Level(name, "meadow", Grid(rows), (spout,), water_as_drawn=True))
            starts[name] = time.monotonic() + 0.5
            for _ in range(150):
                step(world, IDLE)
                audio.hear(world, [], CameraView(22, 6, 18))
                _wait(audio, 1 / 60)
            _wait(audio, 1)
        audio.close()
    _print_loudness(result, starts)
    return result


def _print_loudness(result: Recording, starts: dict[str, float]) -> None:
    for name, start in starts.items():
        print(f"{name}: {loudness(result.between(start - 0.1, start + 1.5), 0.4).max():.1f} dB")


def _wait(audio: Any, seconds: float, frame: float = 1 / 60) -> None:
    for _ in range(round(seconds / frame)):
        time.sleep(frame)
        audio.update(frame, playing=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the WAV file to write")
    scenes = parser.add_subparsers(dest="scene", required=True)
    worlds = ("meadow", "lagoon", "orbit")
    play = scenes.add_parser("play", help=record_play.__doc__)
    play.add_argument("world", choices=worlds)
    play.add_argument("--seed", default="pudding")
    play.add_argument("--seconds", type=float, default=40)
    play.add_argument("--music", type=int, choices=range(11), default=10)
    play.add_argument("--effects", type=int, choices=range(11), default=10)
    play.set_defaults(record=record_play)
    loop = scenes.add_parser("loop", help=record_loop.__doc__)
    loop.add_argument("name", choices=("title", *worlds))
    loop.set_defaults(record=record_loop)
    scenes.add_parser("splashes", help=record_splashes.__doc__).set_defaults(record=record_splashes)
    scenes.add_parser("chorus", help=record_chorus.__doc__).set_defaults(record=record_chorus)
    scenes.add_parser("flood", help=record_flood.__doc__).set_defaults(record=record_flood)
    return parser


if __name__ == "__main__":
    arguments = _parser().parse_args()
    stereo = arguments.record(arguments).stereo
    levels = loudness(stereo.mean(axis=1), 0.4)
    print(f"peak {np.abs(stereo).max():.2f} of full scale")
    print(f"loudness {np.median(levels):.1f} dB, and {levels.max():.1f} dB at most")
