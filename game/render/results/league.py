"""The scoreboard between rounds: a row for each player, and where its points came from."""

from collections.abc import Sequence
from typing import NamedTuple

from game.render.colours import CREAM, GOLD, INK, faded
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.players import badge_of
from game.render.results.emblems import draw_emblem
from game.render.results.figurine import Figurine, draw_figurines
from game.render.results.live_score import LOSS, signed
from game.render.style import Style
from game.render.ui.faces import acting
from game.sim.jelly.player import HERO

_LEFT, _WIDTH, _ROW, _PITCH, _MIDDLE = 100, 1080, 84, 94, 332
_SOURCES, _SOURCES_WIDTH, _ROUND_X, _TOTAL_X = 400, 530, 990, 1110
_COUNTING, _SORTING = (0.5, 0.9), (1.5, 0.5)  # seconds: when each begins, and how long it takes


class Line(NamedTuple):
    number: int
    sources: Sequence[int]  # the points under each heading
    before: int  # its total
    total: int
    row_before: int  # from 0
    place: int  # from 1, and shared by those who are level


def draw_league(
    canvas: Canvas,
    style: Style,
    headings: Sequence[tuple[str, str]],  # a word and an emblem
    lines: Sequence[Line],  # the best first
    seconds: float | None,
) -> None:
    """The totals count up, and then the rows change places. With no time, all that is over."""
    counted, moved = _share(seconds, *_COUNTING), _share(seconds, *_SORTING)
    top = _MIDDLE + _PITCH * (len(lines) - 1) / 2
    step = _SOURCES_WIDTH / len(headings)
    columns = [_SOURCES + step * (index + 0.5) for index in range(len(headings))]
    for x, (word, emblem) in zip(columns, headings, strict=True):
        draw_emblem(canvas, emblem, x, top + 98, 34)
        canvas.text(word, x, top + 63, 19, CREAM)
    canvas.text("Round", _ROUND_X, top + 63, 22, CREAM)
    canvas.text("Total", _TOTAL_X, top + 63, 22, GOLD)
    best = max(sum(line.sources) for line in lines)
    for row, line in reversed(list(enumerate(lines))):
        y, won = (
            top - _PITCH * (line.row_before + (row - line.row_before) * moved),
            sum(line.sources),
        )
        canvas.box(WIDTH / 2, y, _WIDTH, _ROW, faded(INK, 0.95), radius=26)
        canvas.box(WIDTH / 2, y, _WIDTH, _ROW, badge_of(line.number).colour, radius=26, outline=4)
        canvas.text(
            str(line.place), _LEFT + 42, y, 40, faded(GOLD if line.place == 1 else CREAM, moved)
        )
        canvas.text(badge_of(line.number).name, _LEFT + 186, y, 30, CREAM, "left")
        for x, points in zip(columns, line.sources, strict=True):
            colour = LOSS if points < 0 else faded(CREAM, 1.0 if points else 0.3)
            canvas.text(signed(points).lstrip("+") if points else "\N{EN DASH}", x, y, 26, colour)
        canvas.text(signed(won) if won else "0", _ROUND_X, y, 32, CREAM)
        canvas.text(
            str(round(line.before + (line.total - line.before) * counted)), _TOTAL_X, y, 46, GOLD
        )
        act = acting.giggle if won == best else acting.rest
        jelly = Figurine(
            HERO,
            complex(_LEFT + 122, y - 32),
            30.0,
            act((seconds or 0.0) + line.number),
            player=line.number,
            is_crowned=line.place == 1 and moved == 1,
        )
        draw_figurines(canvas, style, [jelly], seconds or 0.0)


def _share(seconds: float | None, start: float, length: float) -> float:
    share = 1.0 if seconds is None else max(0.0, min(1.0, (seconds - start) / length))
    return share * share * (3 - 2 * share)
