"""Puts the player's settings into effect, at the start and whenever one is changed."""

from arcade import key

from game.app.audio import Audio
from game.app.input.bindings import Device, Source
from game.app.saves.profile import Profile
from game.app.saves.purse import outfit_of
from game.app.saves.settings import Settings
from game.app.shell.quality import Quality
from game.app.shell.window import GameWindow
from game.render.style import Style


class Preferences:
    def __init__(self, profile: Profile, window: GameWindow, audio: Audio) -> None:
        self._profile, self._window, self._audio = profile, window, audio
        self._quality = Quality(window.game_canvas.is_software)
        self.style = Style()
        self._apply()
        window.push_handlers(self)

    @property
    def settings(self) -> Settings:
        return self._profile.settings

    def choose(self, option: str, value: object, player: int = 1) -> None:
        self._profile.choose(option, value, player)
        self._apply()
        if option == "fullscreen":
            self._window.fill_screen(bool(value))

    def rebind(
        self, device: Device, action: str, slot: int, source: Source, player: int = 1
    ) -> None:
        """Raises `ValueError` if that would leave some action with nothing."""
        self._profile.rebind(device, action, slot, source, player)
        self._apply()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # On release, because the switch loses whatever is down, and F11 would stay stuck.
        if symbol == key.F11:
            self.choose("fullscreen", not self._window.fullscreen)

    def note_frame(self, seconds: float) -> None:
        if self.settings.quality == "auto":
            self._quality.note_frame(seconds)
            self._quality.apply("auto", self.style)

    def _apply(self) -> None:
        settings, style = self.settings, self.style
        self._window.controls.apply(settings)
        self._audio.set_volumes(settings.music / 10, settings.effects / 10)
        style.reduced_motion, style.high_contrast = settings.reduced_motion, settings.high_contrast
        style.rotating_camera = settings.orbit_camera == "rotating"
        style.outfit = outfit_of(settings, self._profile.progress)
        self._quality.apply(settings.quality, style)
