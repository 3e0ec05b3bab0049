"""What a soft thing sheds when it is bumped."""

from dataclasses import replace

from game.level.softs.soft import Look
from game.render.colours import CREAM, faded
from game.render.palettes import palette_of
from game.render.world.effects.bursts import Burst, ParticleShape
from game.render.world.softs.coat import lit
from game.render.world.softs.flavours import flavour_of
from game.sim.softs.state import SoftInPlay
from game.sim.world import World

_DROPS = Burst(ParticleShape.DROP, 10, (), 18, 0.19, 0.55, 0.45, 2, (0.7, 1.3), behind=True)
_LEAVES = Burst(ParticleShape.LEAF, 7, (), 13, 0.28, 1.2, 0.1, aim=(1.3, 2.9), start=0.7)
_POLLEN = Burst(ParticleShape.PUFF, 14, (), 11, 0.13, 1.0, 0.02, behind=True)
_TWANG = Burst(ParticleShape.DROP, 6, (), 17, 0.1, 0.25, drag=7, aim=(0.7, 1.3), behind=True)

# And which of its flavour's colours they take.
_DEBRIS: dict[Look, tuple[Burst, tuple[str, ...]]] = {
    "pudding": (_DROPS, ("marking", "flesh")),
    "leaf": (_LEAVES, ("flesh", "trimming", "marking")),
    "stalk": (_POLLEN, ("trimming",)),
    "trampoline": (_TWANG, ("marking", "trimming")),
    "fruit": (replace(_DROPS, count=6, size=0.13), ("flesh", "marking")),
    "balloon": (replace(_TWANG, aim=None, speed=12), ("marking",)),
    "plug": (replace(_POLLEN, count=7, size=0.17, seconds=0.5), ("trimming",)),
    "planet": (_DROPS, ("marking", "trimming")),
}


def debris_of(world: World, soft: SoftInPlay) -> Burst:
    if soft.number >= len(world.softs.of_level):  # a creature, which has its own colours
        return replace(_TWANG, colours=(faded(CREAM, 0.85),))
    look, palette = soft.spec.shown_as, palette_of(world.level)
    (burst, parts), flavour = _DEBRIS[look], flavour_of(look, world.level.world, soft.number)
    return replace(burst, colours=tuple(lit(getattr(flavour, part), palette) for part in parts))
