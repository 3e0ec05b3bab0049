"""Collision categories: what a shape is, and so what it meets."""

from enum import IntFlag, auto


class Material(IntFlag):
    GRIPPY = auto()
    SLICK = auto()
    DEBRIS = auto()  # too small to stand on
    SOFT = auto()  # a soft body that is not a jelly


# Each jelly has a category of its own, so that a ledge can bear one while another jumps through.
# The engine has 32 in all; past that, jellies share.
JELLY_CATEGORIES = tuple(1 << bit for bit in range(len(Material), 32))
ANY_JELLY = sum(JELLY_CATEGORIES)

HARD = int(Material.GRIPPY | Material.SLICK)
FOOTHOLDS = HARD | int(Material.SOFT)
EVERYTHING = FOOTHOLDS | int(Material.DEBRIS) | ANY_JELLY

# Shapes of one group pass through each other. Each jelly has a group of its own, after this.
SLAT_GROUP = 1
