"""Short codes that hold a whole recipe, such as `j1m2-300-lemon_tart`."""

import re
from urllib.parse import quote, unquote

from game.errors import UserError
from game.level.model import LENGTHS, SEEDED_WORLDS, Recipe
from game.level.seeds import normalise_seed

GENERATOR = 1  # the version of what `generate` makes

_WORLDS = {world[0]: world for world in SEEDED_WORLDS}
_CODE = re.compile(rf"j(\d{{1,4}})([{''.join(_WORLDS)}])([1-5])-(\d{{2,5}})-(\S*)", re.ASCII)


def code_of(recipe: Recipe) -> str:
    seed = quote(recipe.seed, safe=" ").replace("_", "%5f").replace(" ", "_").lower()
    return f"j{GENERATOR}{recipe.world[0]}{recipe.difficulty}-{recipe.length}-{seed}"


def recipe_in(text: str) -> Recipe | None:
    """The recipe, if the text is a code rather than a plain seed."""
    found = _CODE.fullmatch(normalise_seed(text))
    if not found or int(found[4]) not in LENGTHS:
        return None
    if int(found[1]) != GENERATOR:
        raise UserError(
            f"this code is for generator {found[1]}, and this Jellynaut has {GENERATOR}"
        )
    seed = normalise_seed(unquote(found[5].replace("_", " ")))
    return Recipe(seed, _WORLDS[found[2]], int(found[3]), int(found[4]))
