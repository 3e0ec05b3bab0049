"""A menu that comes up by itself, while the players still have their thumbs on the buttons."""

from game.app.menus.menu import Menu

_DEAF_SECONDS = 0.4  # about as long as it takes to see that play is over


class AfterPlay(Menu):
    age = 0.0  # seconds
    deaf_seconds = _DEAF_SECONDS

    @property
    def is_ready(self) -> bool:
        """Jump is also the button that chooses, and a player may still be pressing it."""
        return self.age > self.deaf_seconds

    @property
    def seconds_shown(self) -> float | None:
        """For whatever moves on it, which with reduced motion is a still picture."""
        return None if self.services.style.reduced_motion else self.age

    def on_update(self, delta_time: float) -> None:
        self.age += delta_time
        super().on_update(delta_time)
