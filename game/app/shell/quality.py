"""Choosing how much to draw."""

from game.render.style import Style

_TIERS = ("low", "medium", "high")
_SLOW_FRAME = 0.0175  # seconds; a frame that only waits for a 60 Hz screen is under this
_PATIENCE = 30  # more slow frames than quick ones


class Quality:
    """`auto` starts as high as the renderer allows and only steps down, so it cannot flicker."""

    def __init__(self, is_software: bool) -> None:
        self._automatic = _TIERS.index("medium" if is_software else "high")
        self._strikes = 0

    def note_frame(self, seconds: float) -> None:
        self._strikes = max(0, self._strikes + (1 if seconds > _SLOW_FRAME else -1))
        if self._strikes >= _PATIENCE:
            self._strikes, self._automatic = 0, max(0, self._automatic - 1)

    def apply(self, choice: str, style: Style) -> None:
        tier = _TIERS[self._automatic] if choice == "auto" else choice
        style.rich, style.omits_garnish = tier == "high", tier == "low"
