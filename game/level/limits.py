"""How big a level may be. Every format is held to these, so any level fits in any format."""

MAX_CELLS, MAX_ROWS = 2_000_000, 20_000
MAX_WATER = 120_000  # cells; the longest lagoon has about 30,000
MAX_WATER_COLUMNS = 100_000  # upright stretches of air, a tile wide, in a map whose water runs
MAX_SIGNS = 1_000
MAX_LANDMARKS = 20  # each may fill the screen
MAX_STUNTS = 200  # with the weaknesses
MAX_KIN = 28  # with those that the jelly starts with
MAX_OBJECTS = 10_000  # things of every kind, shapes, soft bodies, pins, and the legs of the route
MAX_SHAPES = 1_000
MAX_SHAPE_POINTS, MAX_POINTS = 2_000, 20_000  # in one shape or soft body, and in all
MAX_OUTLINE = 100_000  # tiles round all of those, from point to point
MAX_CROWDING = 200_000  # the square of the length of outline in a tile, summed over the tiles
MAX_SHORES, MAX_SHORE_CORNERS = 500, 50_000  # pools among shapes, and corners round all of them
MAX_SOFTS = 1_000
MAX_SOFT_BEADS, MAX_BEADS = 160, 40_000  # in one soft body, and in all
MAX_SOFT_OUTLINE = 200  # tiles round one, so that its beads are at most 1.25 apart
MAX_TEXT = 200  # characters in a name or a sign


def too_many(count: int, most: int, noun: str) -> str:
    return f"it has {count:,} {noun}; the limit is {most:,}"
