"""The moves, as the pause menu lists them: for one player, or with a column for each."""

from game.app.input.controls import Controls
from game.render.colours import CREAM, GOLD, INK, mix
from game.render.gfx.canvas import Canvas
from game.render.players import badge_of, draw_mark
from game.render.ui.prompts import draw_prompt, prompt_width

_ALONE = (
    "{move}  Roll",
    "{jump}  Jump: hold to go higher",
    "Hold {stick} to stick and climb",
    "Hold {melt} to melt, slide and dive",
    "Tap {split} to burst into pieces",
    "{down} + {split}  Leave one behind",
    "Hold {split} to call them back",
    "{grow} {shrink}  Grow or shrink a planet",
    "{retry}  Retry from the last flag",
)
_TOGETHER = (
    ("Roll", "{move}", "Your weights add up on plates"),
    ("Jump", "{jump}", "Land on a friend to bounce"),
    ("Stick", "{stick}", "Hold a friend: chains and swings"),
    ("Melt", "{melt}", "Be a slide or a bridge"),
    ("Split", "{split}", "Tap to burst, hold to call"),
    ("Planets", "{grow} {shrink}", "Grow or shrink one"),
    ("Retry", "{retry}", "Ride a bubble. Jump hops out"),
)
_COLUMNS = 420  # the width that the players share


def draw_moves(canvas: Canvas, controls: Controls, middle: float) -> None:
    if len(controls.seats) > 1:
        _draw_table(canvas, controls, middle)
        return
    top = middle + 48 * (len(_ALONE) - 1) / 2
    for row, move in enumerate(_ALONE):
        draw_prompt(canvas, move, 640, top - 48 * row, 26, controls.button_names, CREAM, INK)


def _draw_table(canvas: Canvas, controls: Controls, middle: float) -> None:
    seats, pitch = controls.seats, 49
    top, width = middle + pitch * (len(_TOGETHER) + 1) / 2, min(130, _COLUMNS / len(controls.seats))
    left = 400 + (_COLUMNS - width * len(seats)) / 2
    rows = [(top - pitch * row, *move) for row, move in enumerate(_TOGETHER, 1)]
    tips = left + 114 + width * len(seats)
    for y, name, _, tip in rows:
        canvas.text(name, left, y, 24, CREAM, "left")
        canvas.text(tip, tips, y, 20, CREAM, "left")
    for column, number in enumerate(seats):
        x, names = left + 100 + width * (column + 0.5), controls.names_for(number)
        draw_mark(canvas, number, x, top, 28)
        cap = mix(badge_of(number).colour, CREAM, 0.45)
        for y, _, prompt, _ in rows if number not in controls.seating.waiting else ():
            size = min(22, int((width - 6) / prompt_width(prompt, 1, names)))
            start = x - prompt_width(prompt, size, names) / 2
            draw_prompt(canvas, prompt, start, y, size, names, cap, INK)
    hint = "When everybody holds Retry, the level starts over"
    canvas.text(hint, left, top - pitch * (len(_TOGETHER) + 1), 20, GOLD, "left")
