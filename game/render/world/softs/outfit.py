"""A soft thing's look, laid out on it. This takes some milliseconds, so it is kept."""

import numpy as np

from game.level.model import Level
from game.level.seeds import Dice
from game.render.colours import WHITE, WOOD_DARK, faded
from game.render.gfx import mesh
from game.render.palettes import palette_of
from game.render.world.softs import fittings
from game.render.world.softs.anatomy import Anatomy
from game.render.world.softs.coat import Coat
from game.render.world.softs.flavours import flavour_of
from game.render.world.softs.looks import LOOKS
from game.render.world.softs.pattern import Pattern
from game.render.world.softs.skin import Decal, Hide, as_points
from game.sim.softs.state import SoftInPlay

_BALLOON_OPACITY = 0.86


class Outfit:
    """It serves for the same soft thing in any world of the level."""

    def __init__(self, level: Level, soft: SoftInPlay) -> None:
        look, anatomy, palette = soft.spec.shown_as, Anatomy(level, soft), palette_of(level)
        self.hide = hide = Hide(soft.mould, anatomy.tip() if look == "leaf" else None)
        pattern = Pattern(hide, anatomy, palette, Dice("soft", soft.number))
        flavour = flavour_of(look, level.world, soft.number)
        LOOKS[look](pattern, flavour)
        flesh = faded(flavour.flesh, _BALLOON_OPACITY if look == "balloon" else 1.0)
        plain = Coat.of(flesh, palette)
        if look == "planet":  # all of its skin is icing
            plain = Coat.of(flavour.marking, palette)._replace(flesh=plain.flesh)
        # The second of each is for high contrast.
        self.coats = plain, Coat.of(flesh, palette, high_contrast=True)
        self.pegs = fittings.pegs(anatomy.pegs, WOOD_DARK), fittings.pegs(anatomy.pegs, WHITE)
        self.decal = Decal(hide, mesh.join((*pattern.behind, *pattern.markings)))
        self.behind = sum(map(len, pattern.behind))  # of the decal's vertices
        self.bits = np.array(pattern.bits, np.float32).reshape(-1, 12)
        self.bit_weights = hide.weights(as_points(self.bits[:, :2])).astype(complex)
        self.bit_phases = np.arange(len(self.bits)) * 2.4
        self.bit_ways = np.exp(1.7j * self.bit_phases) * pattern.looseness
        self.knot_weights = None if pattern.knot is None else hide.weights(pattern.knot)[0]
