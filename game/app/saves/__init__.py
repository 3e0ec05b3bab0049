"""What the game keeps in the player's folder."""
