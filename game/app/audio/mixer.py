"""The mixer, where the effects, the drones and the music meet."""

import numpy as np

from game.app.audio import samples
from game.app.audio.cues import Listener
from game.app.audio.device import SoundOutput, find_sound_card
from game.app.audio.drones import Drones
from game.app.audio.music import PEAK, Music
from game.app.audio.sounds import Cue
from game.app.audio.soundtrack import Soundtrack
from game.app.audio.voices import Voices
from game.app.audio.wildlife import Wildlife
from game.render.gfx.cameras import CameraView
from game.render.world.inhabitants.group import Cry
from game.sim.events import Event
from game.sim.world import World

# Effects that have a tune are made in C, and moved by these semitones to each loop's key.
KEYS = {"title": 0, "meadow": 2, "jungle": 3, "lagoon": -2, "grotto": -1, "orbit": -3}
KEYS |= {"boss-beetle": 2, "boss-toad": 3, "boss-octopus": -2, "boss-angler": -1, "boss-void": -3}
KEYS |= {"home": 1}
_MENU_MUSIC = "title", "home"  # any other is a level's, and a menu over it is a pause
_JINGLES = {"star", "unlock", "win", "medal", "record", "fanfare"}  # the music makes way
_TUNED = _JINGLES | {"gem", "checkpoint", "target", "menu_pick", "grown", "chirp", "coo", "ding"}
_TUNED |= {"press", "unpress", "throw", "throw_back", "bob_up", "bob_down", "ping", "pong"}
_TUNED |= {"buy", "hello", "goodbye", "board", "count"}

_CEILING = 0.95  # of full scale, for everything together; the card's resampling can add a little
_DUCKED = 0.4  # the music's share of its volume in a menu over a level, or under a jingle
_DUCK_SECONDS, _RETURN_SECONDS = 0.3, 1.0  # for the whole range
_LONGEST_STEP = 0.05  # seconds; slow frames draw a fade out, since big steps would be heard
_SUBMERGED = 0.8  # the share of the jelly that is wet when its ears start to go under
_UNDER_WATER = 0.75  # the share of their volume that sounds keep there
_MUFFLING = 0.8  # all the way would lose the gems, and the tune on a long dive


class Audio:
    """All that the game asks of sound. Muted, or with no sound card, it does nothing."""

    def __init__(self, muted: bool, device: SoundOutput | None = None) -> None:
        device = None if muted else device or find_sound_card()
        self._mixer = _Mixer(device) if device else None

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1."""
        if self._mixer:
            self._mixer.set_volumes(music, effects)

    def play(self, name: str, volume: float = 1.0, pitch: float = 1.0, pan: float = 0.0) -> None:
        if self._mixer:
            self._mixer.play(Cue(name, volume, pitch, pan))

    def play_music(self, name: str) -> None:
        """One of `KEYS`. A loop that is already playing carries on."""
        if self._mixer:
            self._mixer.play_music(name)

    def update(self, seconds: float, playing: bool) -> None:
        """Call every frame. `playing` is False in a menu, where the world's sounds stop."""
        if self._mixer:
            self._mixer.update(seconds, playing)

    def hear(self, world: World, events: list[Event], view: CameraView) -> None:
        """Call after every tick of play."""
        if self._mixer:
            self._mixer.hear(world, events, view)

    def overhear(self, cries: list[Cry], view: CameraView) -> None:
        """Call after `hear`, with what the inhabitants did in that tick."""
        if self._mixer and cries:
            self._mixer.overhear(cries, view)

    def close(self) -> None:
        if self._mixer:
            self._mixer.device.close()
        self._mixer = None


class _Mixer:
    def __init__(self, device: SoundOutput) -> None:
        self.device = device
        self._clips: dict[str, samples.Samples] = {}
        self._voices = Voices(device)
        self._drones = Drones(device, self._voices)
        self._listener: Listener | None = None
        self._wildlife = Wildlife()
        self._depth = 0.0  # 0 in the air, 1 under water
        self._music = Music()
        self._music_channel = device.open_channel()
        self._soundtrack = Soundtrack(self._music)
        self._music_volume = self._music_share = 1.0
        self._jingle_end = 0.0
        self.set_volumes(1.0, 1.0)

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume = music
        self._music_channel.set_volume(music * self._music_share)
        self._voices.set_volume(effects, _CEILING - PEAK * music)

    def play(self, cue: Cue, depth: float = 0.0) -> None:
        if cue.name not in self._clips:
            self._clips[cue.name] = samples.to_samples(samples.load(cue.name))
        key = KEYS.get(self._soundtrack.tune, 0) if cue.name in _TUNED else 0
        mono = samples.pitched(self._clips[cue.name], cue.pitch * samples.semitones(key))
        mono = samples.muffled(mono, depth * _MUFFLING) * (cue.volume * _softening(depth))
        mono = np.pad(mono, (round(cue.delay * samples.RATE), 0))
        voice = self._voices.start(samples.panned(mono, cue.pan), cue.is_minor)
        if voice and cue.name in _JINGLES:
            self._jingle_end = max(self._jingle_end, (voice.started + voice.end) / 2)

    def play_music(self, name: str) -> None:
        is_first = not self._soundtrack.tune
        self._soundtrack.choose(name)
        if is_first:
            self._music_channel.play(self._music.read)
        self._drones.stop()
        self._listener = None  # or it would keep the last level in memory

    def update(self, seconds: float, playing: bool) -> None:
        if not playing:
            self._drones.stop()
            self._depth = 0.0
        self._voices.update()
        self._drones.update(seconds)
        if cue := self._soundtrack.update(seconds):
            self.play(cue)
        self._music.muffle = self._depth * _MUFFLING
        paused = not playing and self._soundtrack.tune not in _MENU_MUSIC
        ducked = paused or self.device.now() < self._jingle_end
        goal = _DUCKED if ducked else _softening(self._depth)
        step, share = min(seconds, _LONGEST_STEP), self._music_share
        share = max(share - step / _DUCK_SECONDS, min(share + step / _RETURN_SECONDS, goal))
        self._music_share = share
        self._music_channel.set_volume(self._music_volume * share)

    def hear(self, world: World, events: list[Event], view: CameraView) -> None:
        if not self._listener or self._listener.world is not world:
            self._listener, self._wildlife = Listener(world), Wildlife()
        self._soundtrack.follow(world)
        self._depth = _depth_of(world, self._depth)
        for cue in self._listener.cues(events, view):
            self.play(cue, self._depth)
        drones = self._listener.drones(view)
        self._drones.follow(drones, self._depth * _MUFFLING, _softening(self._depth))

    def overhear(self, cries: list[Cry], view: CameraView) -> None:
        if self._listener and (cue := self._wildlife.cue(cries, self._listener.world.tick, view)):
            self.play(cue, self._depth)


def _depth_of(world: World, before: float) -> float:
    """The share of the players' ears that are under. A held one is as deep as they were."""
    playing = (each for each in world.leaders if each.is_playing and not each.player.is_aboard)
    depths = [
        before if leader.hold else max(0.0, min(1.0, (leader.wet - _SUBMERGED) / (1 - _SUBMERGED)))
        for leader in playing
    ]
    return sum(depths) / len(depths) if depths and not world.progress.won else 0.0


def _softening(depth: float) -> float:
    return 1 - (1 - _UNDER_WATER) * depth
