"""The window, the pace of its frames, and what it gives to every screen."""
