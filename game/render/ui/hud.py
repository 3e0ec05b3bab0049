"""The clock, the gems, stars and kin, and the level's name, over play."""

import functools

import numpy as np
from numpy.typing import NDArray

from game.level.model import Level
from game.render.colours import CREAM, INK, JELLY, Colour, faded, rgb
from game.render.gfx.cameras import HEIGHT, WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened, text_width
from game.render.players import draw_mark
from game.render.ui.badges import PLATE, add_kin_badge, draw_stars
from game.render.ui.faces.sketch import Page
from game.render.ui.party import draw_chips, draw_countdown
from game.sim.jelly.player import HERO
from game.sim.jelly.state import Role
from game.sim.tuning import TICK_RATE
from game.sim.world import World

HUD_BOTTOM = HEIGHT - 112  # of both its rows, with a gap: signs stay under this

_ROW = HEIGHT - 42
_AHEAD, _BEHIND = rgb("8ff0a0"), rgb("ffb3a0")
_STAR, _MOST_STARS = 32, 8
_KIN, _MOST_KIN = 33, 9  # the width of a badge, and how many have room


def clock_text(ticks: int, decimals: int = 2) -> str:
    seconds, part = divmod(ticks, TICK_RATE)
    fraction = f".{part * 10**decimals // TICK_RATE:0{decimals}}" if decimals else ""
    return f"{seconds // 60}:{seconds % 60:02}{fraction}"


def lead_text(ticks: int) -> tuple[str, Colour]:
    """A time against a rival's; negative is ahead."""
    return f"{ticks / TICK_RATE:+.2f}", _BEHIND if ticks > 0 else _AHEAD


def by_line(name: str) -> str:
    """To follow some words about a run, if its player gave a name."""
    return f" by {shortened(name, 20, 300)}" if name else ""


def level_title(level: Level) -> str:
    return f"Seed: {level.recipe.seed}" if level.recipe else level.name


def draw_hud(canvas: Canvas, world: World, is_still: bool = False) -> None:
    progress, has_company = world.progress, len(world.players) > 1
    gems = f"{len(progress.gems_taken)} / {len(progress.gems)}" if progress.gems else ""
    stars = min(len(progress.stars), _MOST_STARS)
    title = shortened(level_title(world.level), 22, 360 if has_company else 440)
    gems_width = text_width(gems, 24) + 52 if gems else 0.0
    loot_width, title_width = gems_width + stars * _STAR + 22, text_width(title, 22) + 40
    if gems or stars:
        canvas.box(20 + loot_width / 2, _ROW, loot_width, 44, PLATE, radius=22)
    canvas.box(WIDTH / 2, _ROW, 132, 44, PLATE, radius=22)
    canvas.box(WIDTH - 20 - title_width / 2, _ROW, title_width, 44, PLATE, radius=22)
    draw_stars(canvas, 31 + gems_width, _ROW, _STAR, stars, progress.stars_taken)
    if gems:
        canvas.sprite("gem", 46, _ROW, 36)
        canvas.text(gems, 68, _ROW, 24, CREAM, "left")
    clock = clock_text(progress.finish_tick or world.tick, 1)
    canvas.text(clock, WIDTH / 2, _ROW, 26, CREAM, is_fleeting=True)
    canvas.text(title, WIDTH - 40, _ROW, 22, CREAM, "right")
    if world.tuning.has_kin and (count := world.level.kin_count):
        _draw_kin(canvas, kin_found(world), count, _ROW - 46 * bool(gems or stars))
    if has_company:
        draw_chips(canvas, world, _ROW)
    draw_countdown(canvas, world, is_still)
    _draw_restart(canvas, world)


def _draw_restart(canvas: Canvas, world: World) -> None:
    """It fills only while everybody holds Retry. Until then, it shows who does."""
    shares = [player.retry_held / world.tuning.rules.restart_ticks for player in world.players]
    x, held, has_company = WIDTH / 2, min(shares), len(shares) > 1
    if max(shares) <= 0.25 or held >= 1:
        return
    canvas.box(
        x, 110 + 21 * has_company, 300 + 50 * has_company, 70 + 42 * has_company, PLATE, radius=22
    )
    if has_company:
        canvas.line((x - 120, 92), (x + 120, 92), 10, faded(CREAM, 0.2))
        for place, player in enumerate(world.players):
            at = x + 46 * (place - (len(shares) - 1) / 2)
            draw_mark(canvas, player.number, at, 160, 32)
            if not player.retry_held:
                canvas.disc(at, 160, 19, faded(INK, 0.75))
    if held:
        canvas.line((x - 120, 92), (x - 120 + 240 * held, 92), 10, JELLY)
    canvas.text(
        "All hold to start over" if has_company else "Hold to start over", x, 120, 24, CREAM
    )


def kin_found(world: World) -> list[int]:
    """Those that the players have now, merged or not."""
    theirs = (jelly for jelly in world.jellies if jelly.role is not Role.LOST)
    found = (member for jelly in theirs for member in jelly.members if member != HERO)
    return sorted(world.progress.kin_home if world.progress.won else found)


def _draw_kin(canvas: Canvas, found: list[int], count: int, y: float) -> None:
    """Each has its own place in a row, unless they are too many: then the found close ranks."""
    members = range(1, count + 1) if count <= _MOST_KIN else found[:_MOST_KIN] or [1]
    text = f"{len(found)} / {count}"
    width = len(members) * _KIN + text_width(text, 20) + 28
    canvas.box(20 + width / 2, y, width, 40, PLATE, radius=20)
    canvas.shapes(_kin_row(tuple((member, member in found) for member in members), y))
    canvas.text(text, 33 + len(members) * _KIN, y, 20, CREAM, "left")


@functools.lru_cache(maxsize=1)
def _kin_row(badges: tuple[tuple[int, bool], ...], y: float) -> NDArray[np.float32]:
    page = Page()
    for place, (member, is_found) in enumerate(badges):
        add_kin_badge(page, complex(25 + _KIN * (place + 0.5), y), _KIN * 0.48, member, is_found)
    return page.shapes()


def draw_split(canvas: Canvas, tick: int, rivals_tick: int | None, strength: float) -> None:
    text, colour = lead_text(tick - rivals_tick) if rivals_tick else (clock_text(tick), CREAM)
    canvas.box(WIDTH / 2, _ROW - 46, 132, 36, faded(PLATE, strength), radius=18)
    canvas.text(text, WIDTH / 2, _ROW - 46, 22, faded(colour, strength))


def draw_tag(canvas: Canvas, text: str) -> None:
    """A word under the level's name, for a run that is not an ordinary one."""
    width = text_width(text, 18) + 28
    canvas.box(WIDTH - 20 - width / 2, _ROW - 44, width, 32, PLATE, radius=16)
    canvas.text(text, WIDTH - 20 - width / 2, _ROW - 44, 18, CREAM)
