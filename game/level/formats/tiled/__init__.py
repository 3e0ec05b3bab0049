"""Maps for the Tiled editor. `reader` makes a level of one, and `writer` one of a level.

pytiled_parser is not used: it opens whatever a map names and inflates layers of any size.
"""
