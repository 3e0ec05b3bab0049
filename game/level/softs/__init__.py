"""Soft bodies as a level describes them, and where their beads begin."""
