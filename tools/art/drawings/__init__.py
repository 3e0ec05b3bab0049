"""One function for each sprite. Sizes are what a 4K screen shows."""

from tools.art.drawings import emblems, plants, scenery, soil, toys, vines

DRAWINGS = tuple(
    drawing
    for module in (emblems, plants, scenery, soil, toys, vines)
    for drawing in module.DRAWINGS
)
