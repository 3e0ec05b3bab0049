"""Writes a picture of the world map, part of the way home. `tools/pictures` runs it."""

import sys

import arcade

from game.app.game import Game
from game.app.saves.progress import Achievements
from game.app.story.programme import SCENE_IDS
from game.level.catalogue import campaign_ids
from game.sim.tuning import TICK

_SETTLING_FRAMES = 480  # it first shows each level that has opened

if __name__ == "__main__":
    game = Game(muted=True)
    progress, ids = game.profile.progress, campaign_ids()
    progress.scenes_seen = list(SCENE_IDS)
    done = enumerate(ids[: ids.index("jungle-7")])
    progress.campaign = {each: Achievements(True, [0, 1, 2][: 3 - n % 2]) for n, each in done}
    game.world_map()
    for _ in range(_SETTLING_FRAMES):
        game.window.current_view.on_update(TICK)
        game.window.current_view.on_draw()
    arcade.get_image().convert("RGB").save(sys.argv[1])
    game.close()
