"""Which plants each world has. A name that is given twice comes twice as often."""

from typing import NamedTuple


class Flora(NamedTuple):
    floor: str
    cave_floor: str = "glowcap glowcap stone crystal tuft"
    roof: str = "vine vine lantern"
    sea_bed: str = "kelp kelp coral sponge shell"
    sea_roof: str = "kelp"
    on_floors: float = 0.5  # the chance of one in each tile
    on_roofs: float = 0.34


_MEADOW = Flora("tuft tuft tuft tuft daisy bluebell tulip fern bush stone")
FLORAS = {
    "meadow": _MEADOW,
    "jungle": Flora(
        floor="tuft " * 7 + "fern fern fern taro taro monstera monstera heliconia bromeliad banana",
        cave_floor="glowcap fern taro bromeliad tuft tuft",
        roof="creeper creeper moss moss moss trumpet",
        sea_bed="kelp kelp tapegrass tapegrass tapegrass snail",
        on_floors=0.55,
        on_roofs=0.5,
    ),
    "lagoon": Flora("reed reed shell stone shell palm"),
    "grotto": Flora(
        floor="tuft tuft tuft tuft glowcap glowcap stalagmite stalagmite cluster cluster parasol",
        roof="dripstone dripstone dripstone dripstone threads threads cluster",
        sea_bed="anemone anemone stalagmite stalagmite cluster sponge snail",
        sea_roof="dripstone",
        on_roofs=0.5,
    ),
    "orbit": _MEADOW,
}

# Each plant's height, and how readily it bends.
PLANTS = {
    "tuft": (0.6, 1.0),
    "daisy": (1.0, 1.0),
    "bluebell": (0.95, 1.0),
    "tulip": (1.0, 1.0),
    "fern": (1.25, 0.6),
    "bush": (1.0, 0.0),
    "stone": (0.45, 0.0),
    "glowcap": (0.8, 0.3),
    "reed": (1.2, 0.8),
    "shell": (0.5, 0.0),
    "palm": (4.2, 0.15),
    "kelp": (2.2, 1.1),
    "coral": (1.15, 0.0),
    "sponge": (1.0, 0.0),
    "crystal": (0.8, 0.0),
    "vine": (1.9, 0.8),
    "lantern": (1.3, 0.8),
    "sprout": (0.8, 0.8),
    "lollipop": (1.3, 0.4),
    "oak": (1.9, 0.1),
    "taro": (1.7, 0.45),
    "monstera": (1.6, 0.4),
    "heliconia": (1.9, 0.5),
    "bromeliad": (0.95, 0.2),
    "banana": (3.9, 0.15),
    "creeper": (2.0, 0.7),
    "moss": (0.95, 0.3),
    "trumpet": (1.5, 0.8),
    "tapegrass": (1.2, 1.0),
    "snail": (0.5, 0.0),
    "cluster": (1.25, 0.0),
    "parasol": (2.6, 0.25),
    "stalagmite": (1.1, 0.0),
    "dripstone": (1.6, 0.0),
    "threads": (1.9, 0.6),
    "anemone": (0.95, 0.6),
}
