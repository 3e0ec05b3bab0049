"""Jellynaut. The public surface is the command line and its file formats, not these modules."""

import os

# pyglet would check for an error after every GL call. This must be set before it is imported.
os.environ.setdefault("PYGLET_DEBUG_GL", "0")
# Nor has numpy any use here for a thread on every core, each of which spins as it starts.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

__version__ = "0.1.0"
