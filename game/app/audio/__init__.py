"""Turns what happens into sound. The rest of the game needs only these two."""

from game.app.audio.mixer import Audio
from game.app.audio.soundtrack import music_for

__all__ = ["Audio", "music_for"]
