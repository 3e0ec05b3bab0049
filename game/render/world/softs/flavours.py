"""The colours of each look in each world, by day. None is the hero's pink or a hazard's black."""

from typing import NamedTuple

from game.level.softs.soft import Look
from game.render.colours import Colour, rgb


class Flavour(NamedTuple):
    flesh: Colour
    marking: Colour  # glaze, veins or stripes
    trimming: Colour  # what floats in it, or grows on it


# Those of one look take turns through a level. Another world has the meadow's, unless it is listed.
_FLAVOURS: dict[Look, dict[str, tuple[str, ...]]] = {
    "pudding": {
        "meadow": ("f7d27a d97a2b ef6a4a", "9d8ae0 fbeed8 5f4bb0"),
        "jungle": ("a585e8 fdf0d8 6a48b8", "f7dc72 e0702b 7ab83a"),
        "grotto": ("8f7cf0 d4f7ea ffd27a", "f0a862 fdf0d8 b8603c"),
        "lagoon": ("f7a45c fdf1dc e0603c", "a9d96a 7a4a34 f7f0b8"),
        "orbit": ("8672dc 8fe3c8 f7d98a", "e89a6b 8a4a8f fbe6c0"),
    },
    "leaf": {
        "meadow": ("4fb548 c2ec7c 2f8a45",),
        "jungle": ("2fa83f d4f56a 1a7a3d",),
        "grotto": ("2fb89c c8fae0 1f8580",),
        "lagoon": ("35ad7c c4f2a8 1f8068",),
        "orbit": ("36a8a8 b4f5dc 257a94",),
    },
    "stalk": {
        "meadow": ("8cc63f 4f9a3a f7b733",),
        "jungle": ("7ab82a 3d8a30 ff8f2e",),
        "grotto": ("62c9c0 358fa8 ffc45c",),
        "lagoon": ("b4c44a 6b943a b48cf0",),
        "orbit": ("58b8c9 3a7cb0 f2c46b",),
    },
    "trampoline": {
        "meadow": ("3f7fe0 fff0b8 ffc94a",),
        "jungle": ("5a5fe0 fff0b8 ffa53d",),
        "grotto": ("9a6cf0 fff0b8 ffc94a",),
        "lagoon": ("5f66dc fff0b8 ffc94a",),
    },
    "fruit": {
        "meadow": ("f58f35 db6524 5fb548", "8fd05c 35904a 6bbf4a", "9166cf 6c45ab 6bbf4a"),
        "jungle": ("ff8a24 e05a1c 4fb03c", "8f55d1 6a38ab 7ccb3f", "f7c72e e8862a 4fb03c"),
        "grotto": ("f5b042 d9772e 5fdcb4", "9a7cf0 6f52c4 5fdcb4"),
        "lagoon": ("f5c242 e8882e 3fad72", "8fd05c 35904a 6bbf4a"),
        "orbit": ("5fc9b4 3590a8 e8b85c", "f09a58 c9604f 7fdcb0"),
    },
    "balloon": {
        "meadow": ("ff7038 ffe2b0 fff6e6", "9160f0 e4d8ff fff6e6", "ffb41f fff6d0 fff6e6"),
        "jungle": ("12a8e0 d4f4ff fff6e6", "9160f0 e4d8ff fff6e6", "3f6cf0 d8e4ff fff6e6"),
    },
    "plug": {
        "meadow": ("bf9be0 8d64bd eedcfa",),
        "grotto": ("f0b878 c4804f fdeed4",),
        "orbit": ("7fd0b4 469c94 d8f7e8",),
    },
    "planet": {"meadow": ("f0a85a 7fe0bc fff0c4", "8670f0 ffc878 d4f5ec", "b8603c d8b8ff fff0c4")},
}


def flavour_of(look: Look, world: str, number: int) -> Flavour:
    """`number` is its place among the level's soft things."""
    choices = _FLAVOURS[look].get(world, _FLAVOURS[look]["meadow"])
    return Flavour(*map(rgb, choices[number % len(choices)].split()))
