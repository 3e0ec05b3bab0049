"""What ground is painted with: the earth of the level's palette, or the flesh of a planet."""

from dataclasses import dataclass

from game.level.model import Level
from game.render.colours import WHITE, Colour, mix
from game.render.palettes import Palette
from game.render.world.planets.looks import looks_of_shapes


@dataclass(frozen=True)
class Soil:
    strata: tuple[Colour, Colour, Colour]  # from the surface down
    outline: Colour
    lit: Colour  # its walls, and what is buried in it
    turf: Colour
    turf_top: Colour
    plants: tuple[str, ...] = ()  # a planet's own


def soils_of(level: Level, palette: Palette) -> list[Soil]:
    """The earth, and then those that shapes with a field take in turn."""
    ground, is_night = palette.ground, sum(palette.sky_middle[:3]) < 1.2
    strata = ground, palette.stratum, mix(palette.stratum, palette.shade, 0.3)
    # Dark by day and pale by night, so that a wall shows against water of its own lightness.
    outline = mix(ground, palette.sand, 0.7) if is_night else palette.shade
    soils = [Soil(strata, outline, palette.sand, palette.lip, palette.lip_light)]
    for look in looks_of_shapes(level):
        strata = look.flesh, mix(look.flesh, look.mark, 0.45), look.mark
        top = mix(look.crust, WHITE, 0.45)
        soils.append(Soil(strata, top, look.crust, look.crust, top, look.plants))
    return soils
