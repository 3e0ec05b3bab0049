"""Draws a world and never changes it."""
