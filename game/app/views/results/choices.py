"""Where to go from the results. The first choice is the likeliest."""

import dataclasses
from collections.abc import Callable

from game.app.views.navigation import Navigation
from game.app.views.play import Play
from game.level.catalogue import id_of, together_id_of
from game.level.codes import code_of
from game.level.generator.generate import generate
from game.level.seeds import fresh_seed
from game.replay.model import Replay

Item = tuple[str, Callable[[], None]]


def choices(
    go_to: Navigation, play: Play, copy: Callable[[str], None], share: Callable[[Replay], None]
) -> list[Item]:
    """The last is the way out."""
    level, finish = play.stage.level, play.race.finish
    levels: Item = ("Levels", go_to.level_select)
    if replay := play.replay:
        race: Item = ("Race it", lambda: go_to.play(level, replay.ghost))
        return [race, ("Watch again", play.restart), levels]
    items: list[Item] = []
    if recipe := level.recipe:
        fresh = dataclasses.replace(recipe, seed=fresh_seed())
        items.append(("New seed", lambda: go_to.play(generate(fresh))))
    elif id_of(level):
        items.append(("Carry on", lambda: go_to.carry_on(level)))
    elif together_id_of(level):
        items.append(("Next", lambda: go_to.carry_on(level)))
    again = "Rematch" if finish and finish.is_challenge else "Again"
    items.insert(0 if finish and finish.is_lost else len(items), (again, play.restart))
    if finish and play.race.counts:
        items.append(("Watch", lambda: go_to.watch(finish.replay)))
        items.append(("Share", lambda: share(finish.replay)))
    if recipe:
        items.append(("Copy code", lambda: copy(code_of(recipe))))
    return [*items, ("Map", go_to.world_map) if id_of(level) else levels]
