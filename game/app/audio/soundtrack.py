"""Which loop plays, and how many of its layers: one for each kin, or each phase of a fight.

When a boss is beaten its song stops, so that it deflates in silence. A fanfare follows, and the
world's own song comes in under that.
"""

from game.app.audio.music import Music
from game.app.audio.sounds import Cue
from game.level.bosses import Boss
from game.level.model import Level
from game.sim.bosses.state import bosses_in
from game.sim.world import World

_DEFLATING_SECONDS = 2.5  # at the file's own pitch
_FANFARE_SECONDS = 1.2  # until its last chord


def music_for(level: Level) -> str:
    """Its first boss's song, or else its world's."""
    return next((f"boss-{boss.look}" for boss in level.all(Boss)), level.world)


class Soundtrack:
    def __init__(self, music: Music) -> None:
        self._music = music
        self.tune = ""
        self._peace = ""  # the song that follows a fight, once that has been won
        self._fanfare_in: float | None = None  # seconds
        self._peace_in: float | None = None

    def choose(self, name: str) -> None:
        self._play(name)
        self._peace, self._fanfare_in, self._peace_in = "", None, None

    def follow(self, world: World) -> None:
        """Call after every tick. It goes by how things stand, so a restart resumes the fight."""
        bosses = bosses_in(world)
        foe = next((boss for boss in bosses if not boss.is_beaten), None)
        kin = sum(len(world.members_of(player)) - 1 for player in world.players)
        self._music.layers = foe.phase if foe else kin
        if foe and self._peace:
            self.choose(music_for(world.level))
        elif bosses and not foe and not self._peace and self.tune == music_for(world.level):
            self._music.hush()
            self._peace = world.level.world
            self._fanfare_in = _DEFLATING_SECONDS / bosses[0].spec.traits.voice.pitch
        elif world.progress.won and self._fanfare_in is not None:  # the goal has a fanfare too
            self._fanfare_in, self._peace_in = None, _FANFARE_SECONDS

    def update(self, seconds: float) -> Cue | None:
        """By the clock and not the tick, so that no menu is left in silence."""
        if self._fanfare_in is not None:
            self._fanfare_in -= seconds
            if self._fanfare_in <= 0:
                self._fanfare_in, self._peace_in = None, _FANFARE_SECONDS
                return Cue("fanfare")
        elif self._peace_in is not None:
            self._peace_in -= seconds
            if self._peace_in <= 0:
                self._peace_in = None
                self._play(self._peace)
        return None

    def _play(self, name: str) -> None:
        self._music.choose(name)
        self.tune = name
