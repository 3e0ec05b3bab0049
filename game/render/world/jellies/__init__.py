"""Jellies, their faces and their ghosts."""
