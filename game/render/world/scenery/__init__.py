"""What lies behind the play: skies, hills, islands, reefs and stars."""
