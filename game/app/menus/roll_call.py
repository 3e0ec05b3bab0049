"""Shows who is in, what each plays with, and how a friend joins."""

from collections.abc import Mapping

from game.app.audio import Audio
from game.app.input import news
from game.app.input.controls import Controls
from game.app.input.labels import for_everyone
from game.app.input.seating import Seating
from game.level.model import PLAYERS
from game.render.colours import CREAM, GOLD, INK, faded
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.players import badge_of, draw_mark
from game.render.ui.prompts import draw_prompt, prompt_width

_PLATE = faded(INK, 0.85)
_CARD, _PITCH = (196, 58), 206
_SEATS = 30, 92  # their left edge, and the middle of the cards
_KEYS = "{move} Roll    {jump} Jump    {stick} Stick    {melt} Melt    {split} Split"
BANNER_HEIGHT, BANNER_OVER_BAR = 34.0, 88.0  # on the screen; low, so as to hide nobody in a dip


def greet(audio: Audio, newcomers: int) -> None:
    """For when no world is running to do so."""
    if newcomers:
        audio.play("hello" if newcomers > 0 else "goodbye")


def draw_seats(canvas: Canvas, seating: Seating, latest: str) -> None:
    """A card for each of the four, and under them the latest news, or else the way in and out."""
    left, y = _SEATS
    for number in PLAYERS:
        _draw_card(canvas, seating, number, left + _CARD[0] / 2 + _PITCH * (number - 1), y)
    prompt, names = latest or news.in_and_out(seating), news.join_names(seating)
    width = _PITCH * (len(PLAYERS) - 1) + _CARD[0]
    canvas.box(left + width / 2, y - 56, width, 40, _PLATE, radius=20)
    start = left + (width - prompt_width(prompt, 19, names)) / 2
    draw_prompt(canvas, prompt, start, y - 56, 19, names, GOLD if latest else CREAM, INK)


def draw_call_for_friends(canvas: Canvas, seating: Seating, needed: int, y: float) -> bool:
    """Over play, if a seat has no device or the level needs more players. Returns whether."""
    if prompt := news.call_for_friends(seating, needed):
        _draw_banner(canvas, prompt, news.join_names(seating), y)
    return bool(prompt)


def draw_shared_keys(canvas: Canvas, controls: Controls, y: float) -> None:
    """If two share the keyboard, since neither has the keys that they are used to."""
    if sharing := {n: controls.names_for(n) for n in controls.seats if controls.half_of(n)}:
        _draw_banner(canvas, _KEYS, for_everyone(sharing), y)


def _draw_banner(canvas: Canvas, prompt: str, names: Mapping[str, str], y: float) -> None:
    size = min(20, int((WIDTH - 100) / prompt_width(prompt, 1, names)))
    width = prompt_width(prompt, size, names)
    canvas.box(WIDTH / 2, y, width + 44, 46, _PLATE, radius=23)
    canvas.box(WIDTH / 2, y, width + 44, 46, GOLD, radius=23, outline=2.5)
    draw_prompt(canvas, prompt, (WIDTH - width) / 2, y, size, names, CREAM, INK)


def _draw_card(canvas: Canvas, seating: Seating, number: int, x: float, y: float) -> None:
    if number not in seating.seats:
        canvas.box(x, y, *_CARD, faded(INK, 0.55), radius=22)
        canvas.text("Free seat", x, y, 18, faded(CREAM, 0.8))
        return
    is_ready = len(seating.seats) == 1 or seating.seats[number].holder
    edge = x - _CARD[0] / 2
    canvas.box(x, y, *_CARD, _PLATE, radius=22)
    canvas.box(x, y, *_CARD, badge_of(number).colour, radius=22, outline=3)
    draw_mark(canvas, number, edge + 29, y, 26)
    canvas.text(f"Player {number}", edge + 54, y + 11, 20, CREAM, "left")
    device = news.device_of(number, seating)
    canvas.text(device, edge + 54, y - 12, 16, CREAM if is_ready else GOLD, "left")
