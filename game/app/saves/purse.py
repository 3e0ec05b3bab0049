"""The things that gems buy, and what the player can afford and may wear."""

from typing import NamedTuple

from game.app.saves.progress import SavedProgress
from game.app.saves.settings import Settings
from game.level.catalogue import campaign_ids
from game.render.outfit import Outfit

# By shelf, which is a field of `Outfit` and of `Settings`. A first level gives about 50 gems, and
# everything costs about three quarters of all that there are.
_PRICES = {
    "colour": {"raspberry": 0, "grape": 30, "mango": 40, "blueberry": 50, "lime": 60}
    | {"peach": 70, "candyfloss": 90, "aurora": 110, "sunrise": 130},
    "hat": {"none": 0, "sprout": 25, "party": 40, "bobble": 60, "toadstool": 75, "boater": 90}
    | {"bunny": 100, "propeller": 120, "viking": 140, "wizard": 160, "crown": 250},
    "trail": {"none": 0, "petals": 60, "fizz": 90, "hearts": 120, "stardust": 160, "rainbow": 250},
}


class Item(NamedTuple):
    shelf: str
    name: str
    price: int

    @property
    def id(self) -> str:
        return f"{self.name}-{self.shelf}"


SHELVES = {
    shelf: [Item(shelf, *each) for each in prices.items()] for shelf, prices in _PRICES.items()
}
ITEMS = [item for items in SHELVES.values() for item in items]


def owns(progress: SavedProgress, item: Item) -> bool:
    return not item.price or item.id in progress.owned


def purse(progress: SavedProgress) -> int:
    """Two copies of the game may spend the same gems. Both keep what they bought."""
    earned = sum(progress.campaign[key].gems for key in campaign_ids() if key in progress.campaign)
    return max(0, earned - sum(item.price for item in ITEMS if owns(progress, item)))


def can_buy_something(settings: Settings, progress: SavedProgress) -> bool:
    gems = purse(progress)
    return any(item.price <= gems and not may_wear(settings, progress, item) for item in ITEMS)


def may_wear(settings: Settings, progress: SavedProgress, item: Item) -> bool:
    return settings.open_all or owns(progress, item)


def outfit_of(settings: Settings, progress: SavedProgress) -> Outfit:
    """A choice that is unknown, or not yet the player's, is kept but not worn."""
    chosen = (item for item in ITEMS if getattr(settings, item.shelf) == item.name)
    return Outfit(**{i.shelf: i.name for i in chosen if may_wear(settings, progress, i)})
