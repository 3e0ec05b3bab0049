"""The game as it is played. `game.py` builds the parts, and joins the screens in `views`."""
