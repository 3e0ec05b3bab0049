"""Planets of several kinds, their fields, and the paths of what flies between them."""
