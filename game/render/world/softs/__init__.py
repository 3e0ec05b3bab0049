"""Soft things: their skins, and the ready looks."""
