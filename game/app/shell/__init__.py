"""The window, the pace of its frames, and the settings and notices that outlast a screen."""
