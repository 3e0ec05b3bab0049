"""What the land is at any place in a level, before any of it is drawn."""
