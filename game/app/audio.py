"""Turns events into sound."""

import random

import pyglet.media

from game import assets
from game.render.canvas import View
from game.sim.events import Event, EventKind
from game.sim.world import World

_MOST_VOICES = 12
_GEM_RUN = (0, 2, 4, 7, 9, 12, 14, 16)  # semitones; a pentatonic scale has no wrong notes
_GEM_RUN_TICKS = 90  # a longer gap between gems starts the run again
_VARIED = (EventKind.JUMP, EventKind.LAND, EventKind.STICK, EventKind.MELT, EventKind.SPLASH)


class Audio:
    def __init__(self, muted: bool) -> None:
        paths = [] if muted else sorted(assets.SOUNDS.glob("*.wav"))
        self._sounds = {path.stem: pyglet.media.load(str(path), streaming=False) for path in paths}
        self._voices: list[pyglet.media.Player] = []
        self._effects = 1.0
        self._gems_in_run, self._last_gem_tick = 0, 0

    def play(self, name: str, volume: float = 1.0, pitch: float = 1.0, pan: float = 0.0) -> None:
        if name not in self._sounds:
            return
        for voice in [v for v in self._voices if not v.source] + self._voices[:-_MOST_VOICES]:
            self._stop(voice)
        voice = pyglet.media.Player()
        voice.volume, voice.pitch = volume * self._effects, pitch
        voice.position = pan, 0.0, (1 - pan * pan) ** 0.5
        voice.queue(self._sounds[name])
        voice.play()
        self._voices.append(voice)

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1."""
        self._effects = effects

    def play_music(self, name: str) -> None:
        """`title`, or a world's name. A loop that is already playing carries on."""

    def update(self, seconds: float, playing: bool) -> None:
        """Call every frame. `playing` is False in a menu, where the world's sounds stop."""

    def hear(self, world: World, events: list[Event], view: View) -> None:
        """Call after every tick of play."""
        for event in events:
            pan = max(-0.7, min(0.7, (event.position.x - view.x) / view.width))
            pitch = random.uniform(0.9, 1.12) if event.kind in _VARIED else 1.0
            if event.kind == EventKind.GEM:
                pitch = self._next_gem_pitch(world.tick)
            self.play(event.kind, 0.25 + 0.75 * event.strength, pitch, pan)

    def close(self) -> None:
        for voice in list(self._voices):
            self._stop(voice)

    def _next_gem_pitch(self, tick: int) -> float:
        in_run = 0 < self._last_gem_tick <= tick < self._last_gem_tick + _GEM_RUN_TICKS
        self._gems_in_run, self._last_gem_tick = self._gems_in_run + 1 if in_run else 0, tick
        return 2 ** (_GEM_RUN[self._gems_in_run % len(_GEM_RUN)] / 12 - 0.5)

    def _stop(self, voice: pyglet.media.Player) -> None:
        if voice in self._voices:
            self._voices.remove(voice)
            voice.delete()
