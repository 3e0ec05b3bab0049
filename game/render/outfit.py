"""What the hero wears. It is only ever drawn: the simulation knows nothing of it."""

from dataclasses import dataclass

from game.render.colours import JELLY, JELLY_DEEP, JELLY_RIM, Colour, kin_colour, rgb


@dataclass(frozen=True)
class Dye:
    top: Colour
    deep: Colour
    rim: Colour
    sticky: Colour  # what its top turns toward, so that each move shows in any colour
    melted: Colour


def _dye(codes: str) -> Dye:
    return Dye(*map(rgb, codes.split()))


# Each is vivid, with a pale rim. None is dark or scarlet, as what hurts is, and each shades to
# a second hue, which no kin does.
DYES = {
    "raspberry": Dye(JELLY, JELLY_DEEP, JELLY_RIM, rgb("b52cf5"), rgb("ff5c8a")),
    "grape": _dye("d95cff 8f1fff f7e3ff 5c6bff f07aff"),
    "mango": _dye("ffc414 ff6a00 fff6d6 ff5cb0 ffdb4d"),
    "blueberry": _dye("38b6ff 3d3dff e3f4ff a35cff 6bd5ff"),
    "lime": _dye("c8ff1f 00b84a f8ffdb 14dbc4 e8ff5c"),
    "peach": _dye("ffb070 ff2e86 fff3e8 e06bff ffdb9e"),
    "candyfloss": _dye("ff5cdb 0094ff fff0fc a35cff ffa8e0"),
    "aurora": _dye("0af5a8 9400ff e8fff9 389eff 8fffc4"),
    "sunrise": _dye("ffeb1f ff00a8 fffbe0 e06bff fff57a"),
}
# The players' own, in company. Each is a clear step lighter or darker than the rest, so they differ
# with no hue at all.
KITS = {
    "Pink": DYES["raspberry"],
    "Blue": _dye("2459ff 1a3de8 dcebff 6347ff 478aff"),
    "Yellow": _dye("fff04d ffc91f fffdeb ffc95c fff68a"),
    "Green": _dye("14d164 00a861 e0ffee 00bdb0 4de68a"),
}


@dataclass(frozen=True)
class Outfit:
    colour: str = "raspberry"  # one of `DYES` or `KITS`
    hat: str = "none"  # or one of `HATS`
    trail: str = "none"  # or one of `TRAILS`

    @property
    def dye(self) -> Dye:
        return DYES.get(self.colour) or KITS[self.colour]

    def tint_of(self, member: int) -> Colour:
        """Member 0 is the hero. A kit is worn by every piece, to show whose it is."""
        return kin_colour(member) if member and self.colour not in KITS else self.dye.top
