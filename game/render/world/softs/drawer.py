"""The level's soft things. A creature's body is left to the creature's drawer."""

from game.render.colours import GOLD
from game.render.world.frame import Frame
from game.render.world.softs.coat import Coat, painted
from game.render.world.softs.skin import skin_of


def draw_softs(frame: Frame) -> None:
    view, (across, up), softs = frame.view, frame.view.reach, frame.world.softs
    coat = Coat.of(GOLD, frame.palette, frame.style.high_contrast)
    for soft in softs.within((view.x - across, view.y - up, view.x + across, view.y + up)):
        if soft.number < len(softs.of_level):
            frame.canvas.triangles(painted(skin_of(frame, soft), coat))
