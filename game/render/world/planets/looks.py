"""The kinds of planet: their colours, their markings and what stands on them."""

import functools
import itertools
from dataclasses import dataclass, replace
from typing import Literal

from game.level.model import Level
from game.level.seeds import Dice
from game.level.things import Planet
from game.render.colours import Colour, mix, rgb
from game.render.palettes import Palette
from game.render.world.planets import patterns
from game.render.world.planets.patterns import Marking, Pattern

Markings = Literal["spots", "stripes", "patches", "rings", "glints"]


@dataclass(frozen=True)
class PlanetLook:
    crust: Colour
    flesh: Colour
    mark: Colour
    pattern: Pattern
    plants: tuple[str, ...] = ()
    fixtures: tuple[str, ...] = ()  # what its people have built, on a round one

    @functools.cached_property
    def markings(self) -> list[tuple[Marking, Colour]]:
        drawn = self.pattern(Dice("markings", self.pattern.__name__))
        return [(marking, self._colour_of(marking.tone)) for marking in drawn]

    @property
    def markings_of_shape(self) -> Markings:
        """The nearest to its pattern of those that fit any outline."""
        return _ON_SHAPES[self.pattern]

    def _colour_of(self, tone: float | Colour) -> Colour:
        return tone if isinstance(tone, tuple) else mix(self.flesh, self.mark, tone)


_ON_SHAPES: dict[Pattern, Markings] = {
    patterns.continents: "patches",
    patterns.bands: "stripes",
    patterns.craters: "spots",
    patterns.swirl: "stripes",
    patterns.geode: "rings",
    patterns.segments: "spots",
}


def _look(codes: str, pattern: Pattern, plants: str = "", fixtures: str = "") -> PlanetLook:
    crust, flesh, mark = map(rgb, codes.split())
    return PlanetLook(crust, flesh, mark, pattern, tuple(plants.split()), tuple(fixtures.split()))


_ROCKS = (
    _look(
        "7fdc6b 2b7f9c 4fb583",
        patterns.continents,
        "tuft tuft sprout oak",
        "cottage mill_tower washing",
    ),
    _look("ffb36b c9603f e8914f", patterns.bands, "sprout tuft", "tent telescope street_lamp"),
    _look("c4c8f5 7478c4 9296dc", patterns.craters, "crystal", "observatory dish telescope"),
    _look("6fe8d0 238a96 3fb5ad", patterns.swirl, "sprout lollipop", "toadstool_house street_lamp"),
    _look("8fb8ff 3a55b8 5f8ae8", patterns.geode, "crystal crystal sprout", "turret telescope"),
    _look("c9e86b 4f8f52 86bd5a", patterns.segments, "tuft sprout", "mill_tower tent cottage"),
)
_FANCIES = (  # whose markings fit only a circle
    _look("d9906b d9b560 9c6e30", patterns.holes, "", "cheese_house street_lamp washing"),
    _look("9fe0cf c46f62 e3c4ad", patterns.candy, "lollipop", "candy_cane cottage candy_cane"),
    _look(
        "8fd97a 3d8760 62ad6b",
        patterns.flowers,
        "tuft sprout sprout oak",
        "toadstool_house cottage",
    ),
    _look("d9b8e0 a86f7f c48f99", patterns.patchwork, "sprout", "washing tent mill_tower"),
    _look("b396b8 75587d e08f55", patterns.drips, "sprout", "volcano dish volcano"),
    _look("7fe0e8 2680a0 55b5c9", patterns.cut_gem, "crystal", "turret observatory"),
)
_ICE = _look("f0faff 8fc4ee c4e4fa", patterns.facets, "", "igloo snowman")
_SUN = _look("ff7a3d ffa63d fff0a8", patterns.furnace)
_RESIZABLE = _look("ffd23f 7a45bd 9560d6", patterns.segments, "", "cottage street_lamp turret")
_SEA_BED = _look("f5d49c b8645a d4876b", patterns.continents, "antler sea_fan")


def looks_of(level: Level) -> list[PlanetLook]:
    """One for each of its planets. Gold always means resizable, and white always slick."""
    rocks = itertools.cycle(Dice("kinds", level.name).shuffled(_ROCKS + _FANCIES))
    looks = []
    for planet in level.all(Planet):
        if planet.surface != "rock":
            looks.append(_SUN if planet.surface == "sun" else _ICE)
        elif planet.smallest < planet.largest:
            looks.append(_RESIZABLE)
        else:
            looks.append(_SEA_BED if planet.ocean else next(rocks))
    return looks


def looks_of_shapes(level: Level, palette: Palette) -> list[PlanetLook]:
    """For shapes with a field.

    Over land they are of its earth, since a blue one would be taken for a pond.
    """
    looks = Dice("kinds", level.name).shuffled(_ROCKS)[::-1]
    if not level.is_set_on_land:
        return looks
    crust, flesh = mix(palette.lip, palette.lip_light, 0.5), palette.ground
    mark, plants = mix(flesh, palette.sand, 0.3), ("tuft", "tuft", "sprout")
    return [replace(look, crust=crust, flesh=flesh, mark=mark, plants=plants) for look in looks]
