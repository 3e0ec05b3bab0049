"""Colours, and those that are the same in every world."""

Colour = tuple[float, float, float, float]


def rgb(code: str, alpha: float = 1.0) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * alpha


def added(colour: Colour, strength: float) -> Colour:
    """As light, which hides nothing: it is all but clear, and bright enough to make up for that."""
    alpha = 0.01
    red, green, blue = (part * strength / alpha for part in colour[:3])
    return red, green, blue, alpha


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue, alpha = (x + (y - x) * share for x, y in zip(a, b, strict=True))
    return red, green, blue, alpha


def multiplied(a: Colour, b: Colour) -> Colour:
    return a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]


WHITE = rgb("ffffff")
INK = rgb("2d1547")
NIGHT = rgb("0b0814")  # the plain backdrop of high contrast
CREAM = rgb("fff6e6")
GOLD = rgb("ffd23f")
JELLY = rgb("ff2e9e")
JELLY_DEEP = rgb("d4108a")
JELLY_RIM = rgb("ffe0f4")
ICE = rgb("8fc4ee")
WOOD, WOOD_DARK, WOOD_LIGHT = rgb("d98e48"), rgb("5c3020"), rgb("f5c383")
# Whatever hurts is nearly black with pale tips, in every world, so it reads without colour.
HAZARD = rgb("24102f")
HAZARD_TIP = rgb("ff5a4d")
WARNING = rgb("ffe600")  # outlines it in high contrast

# None is near the hero's pink or a hazard's red, and neighbours in the list differ most.
_KIN = tuple(map(rgb, ("ffc61a", "22d3f5", "8fe62e", "ff8a24", "b388ff", "2ff0b0", "5c8dff")))


def kin_colour(member: int) -> Colour:
    """The tint of one little jelly. Member 0 is the hero."""
    return _KIN[(member - 1) % len(_KIN)] if member else JELLY
