"""The few colours that a level is painted in: one set for each world in each light."""

from dataclasses import dataclass, replace

from game.level.model import Level
from game.render.colours import WHITE, Colour, mix, multiplied, rgb

UNDERGROUND = ("grotto",)  # worlds whose scenery is itself a cave


@dataclass(frozen=True)
class Palette:
    sky_top: Colour
    sky_middle: Colour
    sky_low: Colour
    sun: Colour  # or moon
    cloud: Colour
    far: Colour  # the scenery, at three distances
    middle: Colour
    near: Colour
    ground: Colour
    stratum: Colour
    shade: Colour  # the darkest earth: undersides, and the backs of caves
    lip: Colour  # grass or sand
    lip_light: Colour
    water: Colour
    deep_water: Colour
    sand: Colour  # the lip, where it is under water
    flora: Colour  # multiplies the plants, which are drawn in daylight


def _palette(*rows: str) -> Palette:
    return Palette(*map(rgb, " ".join(rows).split()))


# The rows are the sky, the scenery, the land and the rest, in the order of the fields.
PALETTES = {
    ("meadow", "day"): _palette(
        "5fbdea b4e4ea fff0bd fffbe6 ffffff",
        "c4e4bd a6d8a6 86c796",
        "8a5236 76432f 4a2724 3fa14b 94d94f",
        "29afea 2263b6 d9b877 ffffff",
    ),
    ("meadow", "dawn"): _palette(
        "8f9be6 e3cdee ffe6b8 fff8dc fff0ea",
        "d9c9e6 b5bfdc 93b4c4",
        "77505c 654252 3c2640 3f9e78 a2e08c",
        "62b4e8 33489c dcbc9c fff0f4",
    ),
    ("meadow", "sunset"): _palette(
        "6a5cb0 f5a27a ffdc7a fff6cf ffcfa0",
        "f2b37a de966e b87a68",
        "66362e 552b2b 331a24 a8852a f0cf4f",
        "4fa3c4 2c3a80 d9a066 ffd9a8",
    ),
    ("meadow", "night"): _palette(
        "111a4d 24397d 4470a8 fff6d6 4b62a6",
        "3c6199 31528a 284478",
        "3a2c4d 2f2342 1a132e 238a78 6fdca0",
        "3590d1 142c6b 8f94b0 9fc0e8",
    ),
    ("jungle", "day"): _palette(
        "a3ebd1 cff2a6 edf5a3 fffde0 ffa05c",
        "b0e092 8acf87 62b882",
        "21614a 184a40 0e2b2b 6cb82e c4ec4a",
        "35cfc0 11708a d9c27a ffffff",
    ),
    ("jungle", "dawn"): _palette(
        "e0d9ec ffe3cc ffefbd fffaea ff9478",
        "d9d9bd a8cca8 74b399",
        "275c54 1f4747 12262e 58b04e b8e878",
        "52cbd0 22648f d9c096 fff4ec",
    ),
    ("jungle", "sunset"): _palette(
        "fa9e61 ffc46b ffe68f fff6cf ffe27a",
        "f5b25e c7a047 789947",
        "2b4d38 213b31 141f21 8aa62c dbdc4a",
        "45b8a8 1c5270 d9ac6b ffe0b8",
    ),
    ("jungle", "night"): _palette(
        "1f4a7a 246385 338a8c dcffc4 c2805c",
        "1f5673 1a4763 153a54",
        "0f3030 0c2629 061419 2f9e5a 96e86f",
        "27a8b0 0d3d61 86ad9c c2d4e0",
    ),
    ("lagoon", "day"): _palette(
        "2fb3dc 9fe6e6 fff3d6 fffdf0 ffffff",
        "b0dfe0 a3d9e6 5cb9a8",
        "ab463f 96393b 5e2233 f0bd7d ffebb8",
        "2fd6d0 0f6c9c e6b377 ffffff",
    ),
    ("lagoon", "dawn"): _palette(
        "7fa8e8 d6dcf2 ffe3cf fffaea fff4f0",
        "cfc8e6 a9b9de 86a9cf",
        "82496a 703d5e 45244a ebc4a5 fff0dc",
        "5fd0e0 2c64a8 dcb4a0 fff0f4",
    ),
    ("lagoon", "sunset"): _palette(
        "55509e f2906b ffd970 fff6cf ffc08f",
        "e89c78 c47f78 96667d",
        "7d3a3d 692f39 3d1b2e e89f5a ffd98a",
        "3ab4ba 234480 d4965f ffd4ad",
    ),
    ("lagoon", "night"): _palette(
        "0a1a42 163d70 2f7896 f2fbff 3a6699",
        "2a6489 22557c 1b476d",
        "45335c 382950 1c1536 8fa0c9 d9e6ff",
        "1fa5bd 0a2d5e 7f93bd a5d4f0",
    ),
    # A cave has no sky: those colours are its depths, and its sun and cloud are its two crystals.
    ("grotto", "day"): _palette(
        "194075 194075 1d6380 8ff5d0 ffbe55",
        "143261 112752 10224d",
        "46529c 3a4485 1d2250 e08a2e ffcb61",
        "2bbfdb 124a94 b8b5d9 dce8ff",
    ),
    ("grotto", "dawn"): _palette(
        "383582 383582 5c4c99 9cf5dc ffc48a",
        "2b2a6b 21215a 1d1d52",
        "3f5ea1 344d8c 1a2552 e3934a ffd68c",
        "3dc2e3 1c4a9e b8bde0 ece6ff",
    ),
    ("grotto", "sunset"): _palette(
        "573461 573461 7d4552 9cf0c4 ffb545",
        "422954 31214a 281d45",
        "4f5299 414282 1e1d47 e0822b ffc452",
        "38bad6 1a478c ccb0b8 ffe8d9",
    ),
    ("grotto", "night"): _palette(
        "12315c 12315c 144f63 7af5c8 ffb545",
        "0e244a 0b1c3d 0a1938",
        "3b478c 303a75 151a40 cc7d2b f7bd57",
        "22aacc 0e387a 9ca3cf c4d6f7",
    ),
    ("orbit", "day"): _palette(
        "1b0d45 2a1460 3d1a6e fff6e6 6a4fc0",
        "7a3fd1 3f5fd6 a83fb0",
        "2c1f4f 251944 150c30 35a89a 9af0c4",
        "35b4ec 2444ac b3a8ec d5deff",
    ),
    ("orbit", "dawn"): _palette(
        "061f3d 0a3552 0f5260 eafff6 2f8090",
        "1fa89c 2f7fd6 58b87a",
        "28507a 214268 102444 45b0ac bdf5e3",
        "3cc6f0 2456c4 b3e6e8 c9f5ee",
    ),
    ("orbit", "sunset"): _palette(
        "230b30 421238 6b2238 ffe9c4 a04a58",
        "c9503f 9c3585 e08a3a",
        "5c2c52 4d2447 2a122c d9805c ffd6a0",
        "3cc6f0 2456c4 e8bfa8 ffd9c4",
    ),
    ("orbit", "night"): _palette(
        "060922 0d1640 1a2c66 f2f6ff 34498f",
        "2f4fc4 5a3fb8 2580c0",
        "4a3f75 3d3366 201a42 2f9c86 8ae8ae",
        "3cb4f0 1c3f9e a0a8d4 b4ccf0",
    ),
}


@dataclass(frozen=True)
class Glaze:
    """What a world's slick ground is made of. Its white gleams are what tell it from turf."""

    body: Colour
    coat: Colour  # along the surface
    shine: Colour
    hem: float  # tiles by which the coat's inner edge bulges; in points, if negative
    bulge: float  # tiles from each to the next
    fleck: str  # the sprite that is strewn over its body


_GLAZES = {
    "meadow": (None, "3cc49c f0fff8", 0.3, 1.4, "dew"),  # wet moss on damp earth
    "jungle": ("a34d1c", "f7982b fff8dc", 0.26, 2.3, "pearl"),  # resin, with bubbles in it
    "lagoon": ("ecd6ee", "ae94e0 ffffff", 0.15, 1.4, "pearl"),  # polished shell
    "grotto": ("1c7d7d", "52e0b4 f0fff8", -0.26, 1.5, "facet"),  # jade
    "orbit": ("4f6fd6", "7cc0fa ffffff", -0.3, 1.1, "facet"),  # crystal
}


def glaze_of(level: Level) -> Glaze:
    """It dims with the light, so that it never outshines the jelly."""
    own_body, codes, hem, bulge, fleck = _GLAZES.get(level.world, _GLAZES["meadow"])
    palette = palette_of(level)
    dim, bright = (mix(WHITE, palette.flora, share) for share in (0.7, 0.3))
    coat, shine = map(multiplied, map(rgb, codes.split()), (dim, bright))
    damp_earth = mix(palette.stratum, palette.shade, 0.2)
    body = multiplied(rgb(own_body), dim) if own_body else damp_earth
    return Glaze(body, coat, shine, hem, bulge, fleck)


def moonlit(palette: Palette) -> Palette:
    """For hills under an orbit sky, whose scenery colours are otherwise those of nebulae."""
    far, middle, near = (mix(palette.sky_low, palette.cloud, share) for share in (0.9, 0.5, 0.1))
    return replace(palette, far=far, middle=middle, near=near, cloud=mix(far, palette.sun, 0.25))


def palette_of(level: Level) -> Palette:
    return PALETTES[level.world, level.light]
