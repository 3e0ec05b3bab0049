"""Messages to the player, shown over whichever screen is up."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.render.colours import CREAM, GOLD, INK, faded
from game.render.gfx.cameras import HEIGHT, WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import text_width, wrapped

SEATING = "seating"  # the topic of who has joined or left

_SIZE, _LINE = 21, 28
_MOST_SHOWN, _MOST_LINES = 3, 4
_READING_SPEED = 18  # characters a second


@dataclass
class _Notice:
    text: str
    lines: list[str]
    seconds_left: float
    topic: str


class Notices:
    def __init__(self) -> None:
        self._shown: list[_Notice] = []
        self._pinned: list[_Notice] = []
        self._waiting: list[str] = []
        self._is_pin_drawn = True

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._pinned + self._shown]

    @property
    def are_still(self) -> bool:
        return self._is_pin_drawn and not self._shown

    def about(self, topic: str) -> str:
        return next((notice.text for notice in self._shown if notice.topic == topic), "")

    def tell(self, text: str, topic: str = "") -> None:
        """It takes the place of any that says the same, or is on the same topic."""
        fresh = _notice(text, topic)
        others = [notice for notice in self._shown if notice.topic != fresh.topic]
        self._shown = [*others, fresh][-_MOST_SHOWN:]

    def tell_in_turn(self, texts: Iterable[str]) -> None:
        """Those that do not fit wait for room, in place of any that were waiting."""
        self._waiting = list(texts)
        self.update(0)

    def pin(self, text: str | None) -> None:
        """A message that stays until it is replaced."""
        self._pinned = [_notice(text)] if text else []
        self._is_pin_drawn = False

    def update(self, seconds: float) -> None:
        for notice in self._shown:
            notice.seconds_left -= seconds
        self._shown = [notice for notice in self._shown if notice.seconds_left > 0]
        while self._waiting and len(self._shown) < _MOST_SHOWN:
            self.tell(self._waiting.pop(0))

    def draw(self, canvas: Canvas, but: str = "") -> None:
        """All but any on that topic."""
        self._is_pin_drawn = True
        top = HEIGHT - 112.0
        for notice in (each for each in self._pinned + self._shown if each.topic != but):
            strength = min(1.0, notice.seconds_left * 3)
            width = max(text_width(line, _SIZE) for line in notice.lines) + 48
            height = len(notice.lines) * _LINE + 22
            plate = WIDTH / 2, top - height / 2, width, height
            canvas.box(*plate, faded(INK, 0.95 * strength), radius=22)
            canvas.box(*plate, faded(GOLD, strength), radius=22, outline=2.5)
            for row, line in enumerate(notice.lines):
                canvas.text(line, WIDTH / 2, top - 25 - row * _LINE, _SIZE, faded(CREAM, strength))
            top -= height + 10


def _notice(text: str, topic: str = "") -> _Notice:
    lines = wrapped(text, _SIZE, WIDTH - 160)
    if len(lines) > _MOST_LINES:  # the cause comes last, after a path that may be long
        lines[1 : 2 - _MOST_LINES] = ["…"]
    return _Notice(text, lines, 2 + min(len(text), 240) / _READING_SPEED, topic or text)
