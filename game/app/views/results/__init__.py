"""How the level went, and what to play next."""

from game.app.views.results.screen import Results

__all__ = ["Results"]
