"""The stops on the map: each a stone to stand on, with what has been won there under it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.level.bosses import BossLook
from game.level.catalogue import role_of
from game.render.colours import CREAM, GOLD, INK, WHITE, Colour, faded, kin_colour, mix, rgb
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import text_width
from game.render.story.house import draw_house
from game.render.ui.badges import draw_kin_badge, draw_medal, draw_padlock, draw_stars
from game.render.world.creatures.boss.portrait import draw_boss_portrait
from game.render.world.frame import Frame
from game.render.world_map.route import HOME, HOUSE, Stop

OPENING_SECONDS = 1.7  # of the celebration
BURST = 0.45  # seconds for which the padlock rattles before it goes
_BONUS, _SHUT, _BOSS = rgb("b388ff"), rgb("8d88a8"), rgb("ff8a5c")
BOSS_LOOKS: dict[str, BossLook] = {
    "meadow": "beetle",
    "jungle": "toad",
    "lagoon": "octopus",
    "grotto": "angler",
    "orbit": "void",
}
_STAR, _WORDS = 3.5, 2.7


@dataclass
class Standing:
    """How a stop stands with the player."""

    stop: Stop
    is_finished: bool = False
    stars: int = 0
    stars_taken: Sequence[int] = ()
    kin: int = 0  # 0 until it is known
    kin_home: int = 0
    medal: str | None = None
    lock: str = ""  # what it still needs
    is_next: bool = False
    opening: float | None = None  # seconds into its celebration; negative while that is to come


def covers(stop: Stop, x: float, y: float) -> bool:
    return abs(x - stop.x) < 9 + 3 * stop.is_boss and -10 < y - stop.y < 9 + 21 * stop.is_boss


def draw_stops(frame: Frame, standings: Sequence[Standing], occupied: Stop) -> None:
    """All of it goes behind the jelly."""
    for each in standings:
        if each.opening is not None and each.opening > BURST:
            strength = min(1.0, 3 * (OPENING_SECONDS - each.opening))
            rays = mesh.sunburst(_heart(each.stop), 34, frame.idle_time, faded(GOLD, strength))
            frame.canvas.triangles(rays)
        if each.stop.is_boss:
            _draw_boss(frame, each)
        elif each.stop.id == HOME:
            with frame.canvas.placed(*HOUSE, scale=3.2):
                draw_house(frame.canvas, frame.idle_time, is_lived_in=True)
    for each in standings:
        _draw_stone(frame, each)
    for each in standings:
        if each.stop.is_level and not each.lock and each.stop is not occupied:
            _draw_emblem(frame.canvas, each.stop)
    for each in standings:
        _draw_winnings(frame.canvas, each)
    _draw_marks(frame, standings, occupied)


def _draw_marks(frame: Frame, standings: Sequence[Standing], occupied: Stop) -> None:
    for each in standings:
        if each.opening is not None:
            _draw_opening(frame, each.stop, each.opening)
        elif each.is_next:
            stop = each.stop
            lift = 35 if stop.is_boss else 19 if stop is occupied else 10
            bob = 0.8 * math.sin(frame.idle_time * 5)
            _draw_flag(frame.canvas, "Next", stop.x, stop.y + lift + bob)


def _heart(stop: Stop) -> tuple[float, float]:
    return stop.x, stop.y + (17 if stop.is_boss else 3)


def _is_shut(standing: Standing) -> bool:
    return bool(standing.lock) or (standing.opening is not None and standing.opening < BURST)


def _draw_boss(frame: Frame, standing: Standing) -> None:
    canvas, (x, y) = frame.canvas, _heart(standing.stop)
    canvas.disc(x, y, 13.2, INK)
    canvas.disc(x, y, 12.5, _colour_of(standing))
    canvas.disc(x, y, 11.3, mix(_colour_of(standing), CREAM, 0.6))
    breath = 0.4 * math.sin(frame.idle_time * 2)
    look = BOSS_LOOKS[standing.stop.world]
    draw_boss_portrait(canvas, look, x, y + 1 + breath, 17 + breath, standing.is_finished)


def _colour_of(standing: Standing) -> Colour:
    stop = standing.stop
    if _is_shut(standing):
        return _SHUT
    if standing.is_finished:
        return GOLD
    return _BOSS if stop.is_boss else _BONUS if stop.side_path else CREAM


def _draw_stone(frame: Frame, standing: Standing) -> None:
    canvas, stop, colour = frame.canvas, standing.stop, _colour_of(standing)
    x, y, width = stop.x, stop.y, 17 if stop.is_boss else 12
    height = 7.6 if stop.is_boss else 6.6
    if standing.is_next:
        spread = frame.idle_time * 0.8 % 1
        size = 1.2 + 0.6 * spread
        canvas.oval(x, y - 0.5, width * size, (height + 1) * size, faded(WHITE, 0.8 * (1 - spread)))
    edge = WHITE if frame.style.high_contrast else INK
    for drop in (1.3, 0):
        canvas.oval(x, y - drop, width + 1, height + 1, edge)
    canvas.oval(x, y - 1.3, width, height, mix(colour, INK, 0.35))
    canvas.oval(x, y, width, height, colour)


def _draw_emblem(canvas: Canvas, stop: Stop) -> None:
    if role_of(stop.id) == "ordinary":
        canvas.text(stop.id[-1], stop.x, stop.y, 4.6, INK)
    else:
        sprite = "signal_crown" if stop.is_boss else "signal_bolt"
        canvas.sprite(sprite, stop.x, stop.y, 4.6, tint=INK)


def _draw_winnings(canvas: Canvas, standing: Standing) -> None:
    stop = standing.stop
    x, y = stop.x, stop.y - 7.8
    if not stop.is_level:
        _draw_words(canvas, "Home" if stop.id == HOME else "Crash site", x, y, CREAM)
        return
    if standing.lock:
        draw_padlock(canvas, x, stop.y + 1.5, 6)
        _draw_words(canvas, standing.lock, x, y, CREAM)
        return
    if standing.stars:
        width = _STAR * standing.stars
        canvas.box(x, y, width + 2, 4.6, faded(INK, 0.85), radius=2.3)
        draw_stars(canvas, x - width / 2, y, _STAR, standing.stars, standing.stars_taken)
        y -= 4.3
    if standing.kin and standing.is_finished:
        colour = GOLD if standing.kin_home == standing.kin else CREAM
        canvas.box(x, y, 10.5, 3.8, faded(INK, 0.85), radius=1.9)
        draw_kin_badge(canvas, x - 3.2, y, 1.4, 1, standing.kin_home > 0)
        canvas.text(f"{standing.kin_home}/{standing.kin}", x + 1.6, y, 2.5, colour)
    if standing.medal:
        draw_medal(canvas, standing.medal, x + 7.2 + 2.5 * stop.is_boss, stop.y - 1.2, 4.4)


def _draw_words(canvas: Canvas, words: str, x: float, y: float, colour: Colour) -> None:
    canvas.box(x, y, text_width(words, _WORDS) + 3, 4.6, faded(INK, 0.85), radius=2.3)
    canvas.text(words, x, y, _WORDS, colour)


def _draw_flag(canvas: Canvas, words: str, x: float, y: float) -> None:
    width = text_width(words, 3.3) + 4
    for colour, rim in ((INK, 0.9), (GOLD, 0)):
        canvas.box(x, y - 2.4, 2.8 + rim, 2.8 + rim, colour, radius=0.5, angle=math.pi / 4)
        canvas.box(x, y, width + rim, 5.2 + rim, colour, radius=2.6 + rim)
    canvas.text(words, x, y, 3.3, INK)


def _draw_opening(frame: Frame, stop: Stop, seconds: float) -> None:
    canvas, since = frame.canvas, seconds - BURST
    if since < 0:
        rattle = 0.7 * math.sin(frame.idle_time * 50) * (seconds > 0)
        draw_padlock(canvas, stop.x + rattle, stop.y + 1.5, 6 + 6 * max(0.0, seconds))
        return
    x, y = _heart(stop)
    for index in range(0 if frame.style.reduced_motion else 28):
        turn, reach = index * 2.4, (12 + index % 5 * 4) * (1 - math.exp(-5 * since))
        at = x + reach * math.cos(turn), y + reach * math.sin(turn) - 7 * since**2
        size = 2.4 * (1 - (since / (OPENING_SECONDS - BURST)) ** 3)
        canvas.box(*at, size, size * 0.6, kin_colour(index), radius=0.4, angle=turn + 6 * since)
    words = "The boss is awake!" if stop.is_boss else "A bonus level!"
    _draw_flag(canvas, words, stop.x, stop.y + (35 if stop.is_boss else 12))
