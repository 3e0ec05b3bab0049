"""A level as a button: its picture, its name, and how well it has been played."""

from collections.abc import Callable
from dataclasses import dataclass, field

from arcade.gl import Texture2D

from game.app.menus.widgets import Button
from game.app.saves.profile import Profile
from game.app.saves.progress import Record
from game.errors import UserError
from game.level.model import Level
from game.level.things import Star
from game.render.colours import CREAM, GOLD, INK, faded
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened, text_width
from game.render.maps.map_picture import thumbnail
from game.render.ui.badges import draw_kin_badge, draw_medal, draw_stars
from game.render.ui.hud import clock_text

SIZE = 272, 226
_PICTURE = 252, 128
_MOST_STARS = 4
_MOST_FACES, _FACE = 7, 24  # any more are counted in figures; the room for each


@dataclass(eq=False)
class Card(Button):
    key: str = ""  # tells it from the others on its shelf, whatever they are called
    source: Callable[[], Level] | None = None  # left until it is needed, as it can be slow
    sprite: str = ""  # in place of a picture
    caption: str = ""  # in place of the time
    tag: str = ""
    is_file: bool = False  # and so goes by the name inside it, once that has been read
    record: Record = field(default_factory=Record)
    stars: int = 0
    kin: int = 0
    picture: Texture2D | None = None

    def fill(self, canvas: Canvas, profile: Profile) -> None:
        source, self.source = self.source, None
        try:
            level = source and source()
        except UserError:  # choosing the card gives the whole message
            self.caption = "Cannot be read"
            return
        if level:
            self.label = (self.is_file and level.name.strip()) or self.label
            self.record, self.stars = profile.record_of(level), len(level.all(Star))
            self.kin = level.kin_count
            self.picture = canvas.texture(thumbnail(level, (2 * _PICTURE[0], 2 * _PICTURE[1])))

    def draw_face(self, canvas: Canvas) -> None:
        left, right = self.x - _PICTURE[0] / 2, self.x + _PICTURE[0] / 2
        middle, line = self.y + (self.height - _PICTURE[1]) / 2 - 10, self.y - self.height / 2 + 26
        if self.picture:
            canvas.picture(self.picture, self.x, middle, _PICTURE[1])
        else:
            canvas.box(self.x, middle, *_PICTURE, faded(INK, 0.85), radius=16)
        if self.sprite:
            canvas.sprite(self.sprite, self.x, middle, 100)
        if self.tag:
            width = text_width(self.tag, 18) + 22
            canvas.box(left + 8 + width / 2, middle + 42, width, 28, INK, radius=14)
            canvas.text(self.tag, left + 8 + width / 2, middle + 42, 18, GOLD)
        if not self.caption and (medal := self.record.medal):
            draw_medal(canvas, medal, right - 28, middle + 36, 40)
        if self.kin and not self.caption:
            self._draw_kin(canvas, left + 8, middle - 46)
        name = shortened(self.label, 23, _PICTURE[0])
        canvas.text(name, left + 2, line + 39, 23, self.ink, "left")
        stars = 0 if self.caption else min(self.stars, _MOST_STARS)
        draw_stars(canvas, left, line, 32, stars, self.record.stars)
        room = _PICTURE[0] - 32 * stars - 6
        canvas.text(shortened(self._footnote(), 19, room), right - 4, line, 19, self.ink, "right")

    def _draw_kin(self, canvas: Canvas, left: float, y: float) -> None:
        """The most who have come home."""
        home, is_crowd = self.record.kin, self.kin > _MOST_FACES
        members = (home[:1] or [1]) if is_crowd else range(1, self.kin + 1)
        figures = f"{len(home)} / {self.kin}"
        faces = _FACE * len(members) + 6
        width = faces + (text_width(figures, 18) + 12) * is_crowd
        canvas.box(left + width / 2, y, width, 28, INK, radius=14)
        for index, member in enumerate(members):
            draw_kin_badge(canvas, left + 3 + _FACE * (index + 0.5), y, 10, member, member in home)
        if is_crowd:
            canvas.text(figures, left + faces + 2, y, 18, CREAM, "left")

    def _footnote(self) -> str:
        best, assisted = self.record.best, self.record.best_assisted
        if self.caption or not (best or assisted):
            return self.caption
        return clock_text(best) if best else f"{clock_text(assisted or 0, 1)} assist"
