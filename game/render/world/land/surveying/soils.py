"""What ground is painted with: the earth of the level's palette, or the flesh of a planet."""

from dataclasses import dataclass

from game.level.model import Level
from game.render.colours import INK, WHITE, Colour, mix, multiplied, rgb
from game.render.palettes import UNDERGROUND, Palette
from game.render.world.land.surveying.geology import geology_of
from game.render.world.planets.looks import Markings, looks_of_shapes

TONES = 5  # the most colours that a soil has
_FLESH, _FOLD, _LINING = rgb("c8604e"), rgb("e08560"), rgb("f7b48c")  # none is the hero's pink


@dataclass(frozen=True)
class Soil:
    strata: tuple[Colour, ...]  # from the surface down, or a planet's `face_colours`
    outline: Colour
    lit: Colour  # its walls, and what is buried in it
    turf: Colour
    turf_top: Colour
    plants: tuple[str, ...] = ()  # a planet's own
    markings: Markings = "rings"


def face_colours(flesh: Colour, mark: Colour) -> tuple[Colour, ...]:
    """A planet's flesh, its shaded side, its inner band, and its pale and dark markings."""
    return flesh, mix(flesh, INK, 0.24), *(mix(flesh, mark, tone) for tone in (0.35, 1.25, -0.5))


def soils_of(level: Level, palette: Palette) -> list[Soil]:
    """The earth, then those that shapes with a field take in turn, and last flesh."""
    ground, is_night = palette.ground, sum(palette.sky_middle[:3]) < 1.2
    strata = ground, palette.stratum, mix(palette.stratum, palette.shade, 0.3)
    # Dark by day and pale by night, so that a wall shows against water of its own lightness.
    outline = mix(ground, palette.sand, 0.7) if is_night else palette.shade
    wall = geology_of(level.world).wall
    lit = multiplied(wall, palette.flora) if wall else palette.sand
    if level.world in UNDERGROUND:  # where rock and scenery are nearest in lightness
        outline = lit
    soils = [Soil(strata, outline, lit, palette.lip, palette.lip_light)]
    for look in looks_of_shapes(level, palette):
        face = face_colours(look.flesh, look.mark)
        top = mix(look.crust, WHITE, 0.45)
        soils.append(
            Soil(face, top, look.crust, look.crust, top, look.plants, look.markings_of_shape)
        )
    gloss = mix(_LINING, WHITE, 0.55)
    flesh = Soil(face_colours(_FLESH, _FOLD), gloss, _LINING, _LINING, gloss, markings="stripes")
    return [*soils, flesh]
