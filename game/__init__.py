"""Jellynaut. The public surface is the command line and its file formats, not these modules."""

__version__ = "0.1.0"
