"""Maps for the Tiled editor. `reader` makes a level of one, and `writer` one of a level."""
