"""One function for each sprite. Sizes are what a 4K screen shows."""

from tools.art.drawings import emblems, inhabitants, plants, scenery, signals, soil, toys, vines

DRAWINGS = tuple(
    drawing
    for module in (emblems, inhabitants, plants, scenery, signals, soil, toys, vines)
    for drawing in module.DRAWINGS
)
