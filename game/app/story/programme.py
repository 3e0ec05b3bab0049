"""The story's scenes, and when each is shown."""

from game.app.campaign.journey import Journey
from game.app.saves.profile import Profile

OPENING, ENDING = "opening", "ending"
TITLES = {
    OPENING: "A bump in the night",
    "to-jungle": "A new hat",
    "to-lagoon": "The last straw",
    "to-grotto": "The plug",
    "to-orbit": "Lift-off",
    ENDING: "Home at last",
}
SCENE_IDS = tuple(TITLES)
_FOLLOWS = {
    "to-jungle": "meadow-boss",
    "to-lagoon": "jungle-boss",
    "to-grotto": "lagoon-boss",
    "to-orbit": "grotto-boss",
    ENDING: "orbit-boss",
}


def is_seen(profile: Profile, scene_id: str) -> bool:
    return scene_id in profile.progress.scenes_seen


def is_earned(profile: Profile, scene_id: str) -> bool:
    """One that the assist shows before then does not count as seen."""
    level_id = _FOLLOWS.get(scene_id)
    return not level_id or Journey.of(profile).at(level_id).finished


def due(profile: Profile) -> str | None:
    """After a boss. By the save, so that it is not lost however the results are left."""
    earned = (each for each in _FOLLOWS if is_earned(profile, each))
    return next((each for each in earned if not is_seen(profile, each)), None)


def seeable(profile: Profile) -> list[str]:
    """Those that may be asked for."""
    opens_all = profile.settings.open_all
    return [each for each in SCENE_IDS if opens_all or each == OPENING or is_seen(profile, each)]
