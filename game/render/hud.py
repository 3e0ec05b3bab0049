"""The clock, the gem count and the level's name, over play."""

from game.level.model import Level
from game.render.canvas import HEIGHT, WIDTH, Canvas
from game.render.colours import CREAM, INK, JELLY, faded
from game.render.lettering import shortened, text_width
from game.sim.tuning import TICK_RATE
from game.sim.world import World

_ROW = HEIGHT - 42
_PLATE = faded(INK, 0.72)


def clock_text(ticks: int, decimals: int = 2) -> str:
    seconds, part = divmod(ticks, TICK_RATE)
    return f"{seconds // 60}:{seconds % 60:02}.{part * 10**decimals // TICK_RATE:0{decimals}}"


def level_title(level: Level) -> str:
    return f"Seed: {level.recipe.seed}" if level.recipe else level.name


def draw_hud(canvas: Canvas, world: World) -> None:
    progress = world.progress
    gems = f"{progress.gems_taken} / {progress.gem_total}"
    title = shortened(level_title(world.level), 22, 440)
    gems_width, title_width = text_width(gems, 24) + 72, text_width(title, 22) + 40
    if progress.gem_total:
        canvas.box(20 + gems_width / 2, _ROW, gems_width, 44, _PLATE, radius=22)
        canvas.sprite("gem", 46, _ROW, 36)
        canvas.text(gems, 72, _ROW, 24, CREAM, "left")
    canvas.box(WIDTH / 2, _ROW, 132, 44, _PLATE, radius=22)
    canvas.box(WIDTH - 20 - title_width / 2, _ROW, title_width, 44, _PLATE, radius=22)
    canvas.text(clock_text(progress.finish_tick or world.tick, 1), WIDTH / 2, _ROW, 26, CREAM)
    canvas.text(title, WIDTH - 40, _ROW, 22, CREAM, "right")

    held = progress.retry_held / world.tuning.rules.restart_ticks
    if 0.25 < held < 1:
        canvas.box(WIDTH / 2, 110, 300, 70, _PLATE, radius=22)
        canvas.line((WIDTH / 2 - 120, 92), (WIDTH / 2 - 120 + 240 * held, 92), 10, JELLY)
        canvas.text("Hold to start over", WIDTH / 2, 120, 24, CREAM)
