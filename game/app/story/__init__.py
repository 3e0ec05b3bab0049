"""The wordless scenes, and life at home."""
