"""What a match is played on: its first level, its rounds, and how each level follows the last."""

import dataclasses
from dataclasses import dataclass
from enum import Enum

from game.app.campaign.journey import Journey
from game.app.match.match import Match
from game.app.match.standings import USUAL_ROUNDS, Standings
from game.level.catalogue import (
    campaign_ids,
    campaign_level,
    example_ids,
    example_level,
    id_of,
    together_id_of,
    together_ids,
)
from game.level.formats.files import LevelFile
from game.level.generator.generate import generate
from game.level.model import SEEDED_WORLDS, Level, Recipe
from game.level.seeds import fresh_seed

_SPRINT = 150  # tiles; the length of a seed that nobody has asked for


class Sequel(Enum):
    SAME = "Same level"
    NEXT = "Next level"
    FRESH = "Fresh seed"


@dataclass
class Plan:
    """The players' choices, which last from one match to the next."""

    is_on: bool = False  # choosing a level leads to a race on it
    rounds: int = USUAL_ROUNDS
    level: Level | None = None  # of the first round
    source: LevelFile | None = None  # that level's, to reload when it is saved
    sequel: Sequel = Sequel.FRESH  # the one that is offered first
    matches: int = 0  # that have been begun

    def begin(self) -> Match:
        self.level = self.level or fresh_level()
        self.matches += 1
        return Match(Standings(self.rounds, self.matches - 1), self.level, self.source)

    def choose(self, level: Level, source: LevelFile | None = None) -> None:
        """The likeliest sequel comes with it."""
        self.level, self.source = level, source
        self.sequel = (
            Sequel.FRESH if level.recipe else Sequel.NEXT if _shelf_of(level) else Sequel.SAME
        )


def sequels_to(level: Level) -> list[Sequel]:
    return [each for each in Sequel if each is not Sequel.NEXT or _shelf_of(level)]


def level_after(level: Level, sequel: Sequel, journey: Journey) -> Level:
    """The next is the next that is open on its own shelf, round and round."""
    if sequel is Sequel.FRESH:
        return fresh_level(level)
    if sequel is Sequel.SAME or not (found := _shelf_of(level)):
        return level
    ids, place = found
    is_open = set(journey.open_ids() + [*together_ids(), *example_ids()]).__contains__
    following = next(filter(is_open, ids[place + 1 :] + ids[: place + 1]))
    return example_level(following) if following in example_ids() else campaign_level(following)


def fresh_level(like: Level | None = None) -> Level:
    world = like.world if like and like.world in SEEDED_WORLDS else SEEDED_WORLDS[0]
    recipe = (like and like.recipe) or Recipe("", world, length=_SPRINT)
    return generate(dataclasses.replace(recipe, seed=fresh_seed()))


def _shelf_of(level: Level) -> tuple[tuple[str, ...], int] | None:
    """The ids of the levels that it ships among, and its place in them."""
    if level.recipe:
        return None
    examples = (each for each in example_ids() if example_level(each) == level)
    level_id = id_of(level) or together_id_of(level) or next(examples, None)
    shelves = campaign_ids(), together_ids(), example_ids()
    return next(((ids, ids.index(level_id)) for ids in shelves if level_id in ids), None)
