"""A level being played: its run and picture, who drives it, and the race for a time."""
