"""The choices that change how a world is drawn."""

from dataclasses import dataclass


@dataclass
class Style:
    rotating_camera: bool = False
    reduced_motion: bool = False
    high_contrast: bool = False
    rich: bool = False  # effects that cover much of the screen, which only a GPU can afford
