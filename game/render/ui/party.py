"""What the HUD adds in company: a chip for each player, the countdown, and a word on bubbles."""

import cmath
import functools
import math
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.render.colours import CREAM, GOLD, INK, WHITE, faded, rgb
from game.render.gfx.cameras import HEIGHT, WIDTH, CameraView
from game.render.gfx.canvas import Canvas
from game.render.ui.badges import PLATE, mark_sketch
from game.render.ui.faces.sketch import Oval, Page, Pencil
from game.render.ui.prompts import draw_prompt, prompt_width
from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK_RATE
from game.sim.world import World

_BY_THE_CLOCK = 72  # from the middle of the screen to the nearest chip
_CHIP, _SIZE_ROOM, _GAP = 44, 20, 5  # its height, what a number adds to its width, and between two
_FILM = rgb("9ff3ff")
_COUNTDOWN, _COUNTDOWN_RADIUS = complex(WIDTH / 2, HEIGHT - 172), 62
_LIGHTS = 20  # round it, which go out as the time runs down
_PROMPT_SIZE, _WORDY_TICKS = 14, 180
_OVER_MARK = 30  # from its middle to that of a prompt


class State(Enum):
    PLAYING = auto()
    SPLATTED = auto()
    FLOATING = auto()
    ABOARD = auto()


class Rider(NamedTuple):
    """A player who has chosen its bubble."""

    number: int
    mark: complex  # in the world
    up: complex
    ticks: int  # for which it has been in there


class Chip(NamedTuple):
    number: int
    state: State
    left: float
    width: float


def draw_chips(canvas: Canvas, world: World, y: float) -> None:
    """Either side of the clock, in the order of their seats. Sizes show if they can change."""
    has_sizes = bool(world.tuning.has_kin and world.level.kin_count)
    width, leaders = _CHIP + _SIZE_ROOM * has_sizes, world.leaders
    chips = []
    for place, leader in enumerate(leaders, -((len(leaders) + 1) // 2)):
        left = WIDTH / 2 + place * (width + _GAP)
        left += _BY_THE_CLOCK if place >= 0 else _GAP - _BY_THE_CLOCK
        chips.append(Chip(leader.player.number, _state_of(world, leader), left, width))
    canvas.shapes(_chip_shapes(tuple(chips), y))
    for chip, leader in zip(chips, leaders, strict=True) if has_sizes else ():
        canvas.text(str(len(world.members_of(leader.player))), chip.left + 50, y, 20, CREAM)


def draw_countdown(canvas: Canvas, world: World, is_still: bool) -> None:
    progress = world.progress
    if progress.launch_tick is None or progress.won:
        return
    left = progress.launch_tick - world.tick
    into_second = -left % TICK_RATE
    radius = _COUNTDOWN_RADIUS * (1 + 0.2 * math.exp(-into_second / 7) * (not is_still))
    x, y = _COUNTDOWN.real, _COUNTDOWN.imag
    canvas.disc(x, y, radius, faded(INK, 0.88))
    canvas.disc(x, y, radius + 3, CREAM, outline=4)
    for light in range(_LIGHTS):
        at = _COUNTDOWN + cmath.rect(radius - 11, math.tau * (0.25 + (light + 1) / _LIGHTS))
        is_lit = light < _LIGHTS * left / world.tuning.party.countdown_ticks
        canvas.disc(at.real, at.imag, 4.5, GOLD if is_lit else faded(CREAM, 0.18))
    canvas.text(str(math.ceil(left / TICK_RATE)), x, y, 78, CREAM)


def draw_ways_out(
    canvas: Canvas,
    view: CameraView,
    riders: list[Rider],
    buttons: Callable[[int], Mapping[str, str]],
) -> None:
    """Each one's button, over its bubble, since the friend that it follows is under it.

    Only the newest has words, or they would hide the play.
    """
    newest = min(riders, key=lambda rider: rider.ticks, default=None)
    for rider in riders:
        at = (rider.mark - complex(view.x, view.y)) * HEIGHT / view.height + rider.up * _OVER_MARK
        at = at * cmath.rect(1.0, -view.angle) + complex(WIDTH, HEIGHT) / 2
        text = "{jump} Hop out" if rider is newest and rider.ticks < _WORDY_TICKS else "{jump}"
        width = prompt_width(text, _PROMPT_SIZE, names := buttons(rider.number))
        canvas.box(at.real, at.imag, width + 3 + 8 * (" " in text), 26, INK, radius=8)
        draw_prompt(canvas, text, at.real - width / 2, at.imag, _PROMPT_SIZE, names, CREAM, INK)


def _state_of(world: World, leader: Jelly) -> State:
    if leader.player.is_aboard or world.progress.won:
        return State.ABOARD
    if leader.is_gone:
        return State.SPLATTED
    return State.FLOATING if leader.is_floating else State.PLAYING


@functools.lru_cache(maxsize=1)
def _chip_shapes(chips: tuple[Chip, ...], y: float) -> NDArray[np.float32]:
    page = Page()
    for number, state, left, width in chips:
        at, under, over = complex(left + _CHIP / 2, y), Pencil(), Pencil()
        under.line([0j, width - _CHIP], _CHIP, PLATE)
        if state is State.FLOATING:
            over.oval(0j, 38, 38, faded(_FILM, 0.45), outline=6)
            over.oval(0j, 38, 38, WHITE, outline=2)
            over.oval(-8 + 11j, 9, 3, WHITE, angle=0.6)
        elif state is State.SPLATTED:
            over.oval(0j, 36, 36, faded(INK, 0.7))
        elif state is State.ABOARD:
            under.oval(0j, 44, 44, GOLD, outline=3.5)
            for weight, colour in ((10, INK), (4.5, WHITE)):
                over.line([1 - 14j, 7 - 20j, 16 - 10j], weight, colour)
        page.add(under.sketch(), Oval.round(at, 1))
        page.add(mark_sketch(number), Oval.round(at, 11 if state is State.FLOATING else 15))
        if state is not State.PLAYING:
            page.add(over.sketch(), Oval.round(at, 1))
    return page.shapes()
