"""The colours of landmarks, as they are by day and close to, and what the air does to them."""

from typing import NamedTuple

from game.render.colours import WHITE, Colour, mix, multiplied, rgb
from game.render.palettes import Palette

_SHADOW, _SUNLIGHT = rgb("2c2a5c"), rgb("fff8d8")
_HUE_KEPT = 0.4


class Paint(NamedTuple):
    colour: Colour
    haze: float = 0.38  # share of it that is the colour of the air
    glows: bool = False  # the night does not dim it

    def dark(self, share: float = 0.2) -> "Paint":
        return self._replace(colour=mix(self.colour, _SHADOW, share))

    def light(self, share: float = 0.3) -> "Paint":
        return self._replace(colour=mix(self.colour, _SUNLIGHT, share))

    def far(self) -> "Paint":
        """For the parts at the back."""
        return self._replace(haze=self.haze + 0.24)

    def seen_in(self, palette: Palette) -> Colour:
        """Haze takes away its contrast, but only some of its hue, or warm paints turn to mud."""
        lit = multiplied(self.colour, mix(palette.flora, WHITE, 1.0 if self.glows else 0.25))
        air = mix(palette.middle, palette.near, 0.5)
        grey = _lightness(air) - _lightness(lit)
        tinged = (lit[0] + grey, lit[1] + grey, lit[2] + grey, 1.0)
        red, green, blue, _ = (
            min(1.0, max(0.0, part)) for part in mix(lit, mix(air, tinged, _HUE_KEPT), self.haze)
        )
        return red, green, blue, 1.0


def _lightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


BARK, WOOD, THATCH = (Paint(rgb(code)) for code in ("a06a48", "cf9458", "f2c665"))
LEAF, LIME, FERN = (Paint(rgb(code)) for code in ("3fa850", "a2d943", "1f8560"))
STONE, SANDSTONE, SLATE = (Paint(rgb(code)) for code in ("a9a6b4", "e0a878", "7f8cc4"))
ORANGE, GOLD = (Paint(rgb(code), 0.3) for code in ("ff9430", "ffcf45"))
CORAL = Paint(rgb("f0704f"))  # well short of the jelly's pink and a hazard's red
CHALK = Paint(rgb("cff0f5"), 0.3)  # the white of caves, where ivory would be grey
TEAL, PLUM, SKY = (Paint(rgb(code)) for code in ("2fb8ac", "8f62c9", "8fd4f0"))
BRASS, IVORY, DARK = (Paint(rgb(code), 0.3) for code in ("e0a048", "fff0d4", "2c2444"))
AMBER, MINT = (Paint(rgb(code), 0.12, glows=True) for code in ("ffbf52", "6cf0c2"))
GRASS, SAND, DRIFTWOOD, CLAY = (
    Paint(rgb(code)) for code in ("62b955", "f0d39a", "b9a794", "b9784e")
)
