"""A level as a button: its picture, its name, and how well it has been played."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from arcade.gl import Texture2D

from game.app.campaign.journey import Journey
from game.app.menus.widgets import Button
from game.app.saves.profile import Profile
from game.app.saves.progress import Record
from game.app.shell.notices import Notices
from game.errors import UserError
from game.level.catalogue import campaign_level, name_of, role_of, world_of
from game.level.model import Level
from game.level.things import Star
from game.render.colours import CREAM, GOLD, INK, faded
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened, text_width
from game.render.maps.map_picture import drawing_thumbnail
from game.render.players import draw_mark
from game.render.ui.badges import draw_kin_badge, draw_medal, draw_padlock, draw_stars
from game.render.ui.hud import clock_text
from game.render.work import Work, finished

SIZE = 272, 226
_MARGIN, _WORDS = 10, 70  # round the picture; the height of the two lines under it
_MOST_STARS = 4
_MARK_ROOM = 25
_MOST_FACES, _FACE = 7, 24  # any more are counted in figures; the room for each


@dataclass(eq=False)
class Card(Button):
    key: str = ""  # tells it from the others on its shelf, whatever they are called
    source: Callable[[], Level] | None = None  # left until it is needed, as it can be slow
    sprite: str = ""  # in place of a picture
    caption: str = ""  # in place of the time
    tag: str = ""
    lock: str = ""  # what it needs before it can be played
    is_file: bool = False  # and so goes by the name inside it, once that has been read
    record: Record = field(default_factory=Record)
    seated: int = 1  # how many would play it now
    needs: int = 1  # the fewest who can finish it
    stars: int = 0
    kin: int = 0
    picture: Texture2D | None = None

    @property
    def players(self) -> int:
        """Whose time and medal it shows."""
        return max(self.seated, self.needs)

    @property
    def _picture_size(self) -> tuple[int, int]:
        return round(self.width - 2 * _MARGIN), round(self.height - _MARGIN - _WORDS)

    def fill(self, canvas: Canvas, profile: Profile) -> None:
        finished(self.filling(canvas, profile))

    def filling(self, canvas: Canvas, profile: Profile) -> Work[None]:
        source, self.source = self.source, None
        try:
            level = source and source()
        except UserError:  # choosing the card gives the whole message
            self.caption = "Cannot be read"
            return
        if level:
            self.label = (self.is_file and level.name.strip()) or self.label
            self.record, self.stars = profile.record_of(level), len(level.all(Star))
            self.kin, self.needs = level.kin_count, level.players
            wide, high = self._picture_size
            yield
            image = yield from drawing_thumbnail(level, (2 * wide, 2 * high))
            self.picture = canvas.texture(image)

    def draw_face(self, canvas: Canvas) -> None:
        wide, high = self._picture_size
        left, right, top = self.x - wide / 2, self.x + wide / 2, self.y + self.height / 2 - _MARGIN
        middle, line = top - high / 2, self.y - self.height / 2 + 22
        if self.picture:
            canvas.picture(self.picture, self.x, middle, high)
        else:
            canvas.box(self.x, middle, wide, high, faded(INK, 0.85), radius=16)
        if self.sprite:
            canvas.sprite(self.sprite, self.x, middle, high * 0.8)
        if self.lock:
            canvas.box(self.x, middle, wide, high, faded(INK, 0.6), radius=16)
            draw_padlock(canvas, self.x, middle, 52)
        if self.tag:
            _draw_chip(canvas, self.tag, left + 8, top - 22, side=1)
        if not self.caption and (medal := self.record.medal_of(self.players)):
            draw_medal(canvas, medal, right - 28, top - 28, 40)
        if self.needs > self.seated and not self.caption:
            _draw_chip(canvas, f"Needs {self.needs}", right - 8, top - high + 18, side=-1)
        if self.kin and not (self.caption or self.lock):
            self._draw_kin(canvas, left + 8, top - high + 18)
        name = shortened(self.label, 22, wide)
        canvas.text(name, left + 2, line + 30, 22, self.ink, "left")
        stars = 0 if self.caption or self.lock else min(self.stars, _MOST_STARS)
        draw_stars(canvas, left, line, 28, stars, self.record.stars)
        room = wide - 28 * stars - 6
        canvas.text(shortened(self.footnote, 19, room), right - 4, line, 19, self.ink, "right")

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

    @property
    def footnote(self) -> str:
        times, party = self.record.times_of(self.players), for_party(self.players)
        if self.caption or self.lock or not (times.best or times.best_assisted):
            return self.caption or self.lock or "Finished" * self.record.finished
        if times.best:
            return clock_text(times.best) + party
        return f"{clock_text(times.best_assisted or 0, 0 if party else 1)} assist{party}"


def for_party(players: int) -> str:
    """What follows a time, unless it is one player's."""
    return f" for {players}" * (players > 1)


def draw_whose_times(canvas: Canvas, seats: Sequence[int], x: float, y: float) -> None:
    """While there is more than one, which is when the cards' times are not the usual ones."""
    if len(seats) == 1:
        return
    words, marks = f"Times for {len(seats)} players", _MARK_ROOM * len(seats)
    width = marks + text_width(words, 19) + 36
    canvas.box(x, y, width, 38, faded(INK, 0.85), radius=19)
    for index, number in enumerate(seats):
        draw_mark(canvas, number, x - width / 2 + 14 + _MARK_ROOM * (index + 0.5), y, 15)
    canvas.text(words, x + width / 2 - 16, y, 19, CREAM, "right")


def _draw_chip(canvas: Canvas, words: str, edge: float, y: float, side: int) -> None:
    """To the right of an edge, or with a `side` of -1 to its left."""
    width = text_width(words, 18) + 22
    canvas.box(edge + side * width / 2, y, width, 28, INK, radius=14)
    canvas.text(words, edge + side * width / 2, y, 18, GOLD)


def campaign_card(
    level_id: str, journey: Journey, play: Callable[[Level], None], notices: Notices
) -> Card:
    """If it is locked, choosing it says what would open it."""
    source, lock = functools.partial(campaign_level, level_id), journey.lock_on(level_id)

    def choose() -> None:
        if not lock:
            play(source())
            return
        verb, world = "Finish" if lock.wants == "levels" else "Find", world_of(level_id).title()
        notices.tell(f"{verb} {lock.need} {world} {lock.wants} to open this. You have {lock.have}")

    role = role_of(level_id)
    tag = "Next" if level_id == journey.next_id() else "" if role == "ordinary" else role.title()
    return Card(
        name_of(level_id), choose, 0, 0, *SIZE, level_id, source, tag=tag, lock=str(lock or "")
    )
