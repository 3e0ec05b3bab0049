"""Jellynaut. The public surface is the command line and its file formats, not these modules."""

import os

# pyglet would check for an error after every GL call. This must be set before it is imported.
os.environ.setdefault("PYGLET_DEBUG_GL", "0")

__version__ = "0.1.0"
