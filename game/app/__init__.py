"""The window, its views, controls and audio."""
