"""Turns what happens into sound. The rest of the game needs only `Audio`."""

from game.app.audio.mixer import Audio

__all__ = ["Audio"]
