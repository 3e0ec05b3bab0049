"""Shapes, sprites and text on the GPU. Nothing here knows the game."""
