"""Every kind of thing by its name in a level file, in the order of a file."""

from game.level.bosses import BOSS_PARTS
from game.level.creatures import CREATURES
from game.level.machines import MACHINES
from game.level.things import IN_FILE_ORDER, Thing

KINDS: dict[str, type[Thing]] = {kind.__name__.lower(): kind for kind in IN_FILE_ORDER}
KINDS |= CREATURES | MACHINES | BOSS_PARTS
