"""The screens of the story: its scenes, the closing tally, and home."""
