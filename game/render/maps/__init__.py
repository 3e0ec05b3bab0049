"""Levels as still pictures, drawn with no window."""
