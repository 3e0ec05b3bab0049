"""One function for each sprite. Sizes are what a 4K screen shows."""

from tools.art.drawings import (
    emblems,
    grotto,
    inhabitants,
    jungle,
    orbit,
    plants,
    scenery,
    signals,
    soil,
    toys,
    vines,
    wild_inhabitants,
)

_MODULES = (
    *(emblems, grotto, inhabitants, jungle, orbit, plants, scenery),
    *(signals, soil, toys, vines, wild_inhabitants),
)
DRAWINGS = tuple(drawing for module in _MODULES for drawing in module.DRAWINGS)
