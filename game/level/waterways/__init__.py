"""Where running water can go: the level's air, cut into columns and joined by pipes."""
