"""The hero in little, as the player has dressed it."""

from game.render.colours import faded
from game.render.outfit import Outfit
from game.render.ui.faces.hats import HATS, dangle_of, hat_sketch
from game.render.ui.faces.moods import Mood
from game.render.ui.faces.portraits import add_face
from game.render.ui.faces.sketch import Oval, Page, Pencil
from game.sim.jelly.player import HERO


def add_hero(page: Page, outfit: Outfit, mood: Mood, oval: Oval, gaze: complex = 0j) -> None:
    """Its body fills the oval, and its hat stands on that."""
    pencil, dye = Pencil(), outfit.dye
    pencil.oval(0j, 2, 2, dye.rim)
    pencil.oval(0j, 1.82, 1.82, dye.deep)
    for step in range(5):
        pencil.oval(0.11j * step, 1.82 - 0.1 * step, 1.82 - 0.22 * step, faded(dye.top, 0.3))
    page.add(pencil.sketch(), oval)
    add_face(page, HERO, mood, oval.part(0j, 0.92, 0.92), gaze * 0.4, dye.top)
    if outfit.hat in HATS:
        page.add(hat_sketch(outfit.hat), oval.part(0.88j, 1.15, 1.15), dangle_of(outfit.hat))
