"""The choices that change how a world is drawn. Each applies from the next frame."""

from dataclasses import dataclass, field

from game.render.outfit import Outfit


@dataclass
class Style:
    rotating_camera: bool = False
    reduced_motion: bool = False  # no shake, parallax, waver or confetti
    high_contrast: bool = False  # a plain dark backdrop, and bright outlines
    rich: bool = False  # effects that cover much of the screen, which only a GPU can afford
    omits_garnish: bool = False  # in the scenery, for a machine that is dropping frames
    outfit: Outfit = field(default_factory=Outfit)

    @property
    def shows_rich_effects(self) -> bool:
        """Whether to draw the rich effects, all of which soften the picture."""
        return self.rich and not self.high_contrast
