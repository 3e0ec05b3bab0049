"""Small jobs, each done the game's way and arcade's."""

import contextlib
import itertools
import math
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import arcade
import arcade.gui
import pytiled_parser
from arcade.clock import GLOBAL_CLOCK

from game import assets
from game.app.audio import Audio
from game.app.menus.widgets import Button
from game.app.play.tick_clock import TickClock
from game.level.formats.files import load_level
from game.level.grid import Grid
from game.level.model import Level
from game.level.things import Rock
from game.render.colours import INK, WHITE
from game.render.gfx.atlas import Atlas
from game.render.gfx.cameras import HEIGHT, WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.stamps import Stamp, stamped
from game.sim.build import build_world
from game.sim.tuning import TICK
from tools.benchmarks.windows import clocked

Work = Callable[[], object]
Pair = tuple[Work, Work]  # the game's way, then arcade's

_TURNS = 60
_RELEASES = Path(__file__).parents[2] / "tests" / "releases"
_PLACES = [(40 + index % 20 * 60, 60 + index // 20 * 60) for index in range(200)]


def compare() -> None:
    window = arcade.Window(WIDTH, HEIGHT, antialiasing=False)
    canvas = Canvas(window.ctx, assets.SPRITES)
    _row("", "Ours", "arcade's")
    for job in (sync, shapes, plants, text, buttons, sound):
        _show(job, *_timed(canvas, job(canvas), _TURNS))
    _show(atlas, *_timed(canvas, atlas(canvas), 5))
    _row("Ticks in the frame after a 2 s stall", *ticks_after_a_stall(window))
    readers = load_level, pytiled_parser.parse_map
    _row("Exports that open without their tileset", *map(exports_that_open, readers))
    window.close()


def _timed(canvas: Canvas, pair: Pair, turns: int) -> list[float]:
    def to_the_last_pixel(work: Work) -> float:
        canvas.begin()
        canvas.fill(INK)
        canvas.ctx.finish()
        return clocked(lambda: (work(), canvas.flush(), canvas.ctx.finish()))

    times = [[to_the_last_pixel(work) for work in pair] for _ in range(turns)]
    return [median(side) for side in zip(*times, strict=True)]


def _show(job: Callable[[Canvas], Pair], ours: float, theirs: float) -> None:
    _row(job.__doc__, f"{ours * 1e3:.2f} ms", f"{theirs * 1e3:.2f} ms")


def _row(job: object, ours: object, theirs: object) -> None:
    print(f"{job!s:<48}{ours!s:>12}{theirs!s:>12}")


def sync(canvas: Canvas) -> Pair:
    """Syncing 200 moving sprites"""
    rocks = tuple(Rock(x / 20, y / 20) for x, y in _PLACES)
    level = Level("Rocks", "orbit", Grid(()), rocks, start=(30, -5), goal=(0, 999))
    engine = build_world(level).physics
    # arcade's `add_sprite` keeps this list, and its sync passes over what is not in it.
    engine.non_static_sprite_list = list(engine.sprites)
    return engine.resync_sprites, lambda: arcade.PymunkPhysicsEngine.resync_sprites(engine)


def shapes(canvas: Canvas) -> Pair:
    """Drawing 200 rings that change size"""
    return (
        lambda: [canvas.disc(x, y, 8 + x % 7, WHITE, outline=3) for x, y in _PLACES],
        lambda: [
            arcade.draw_circle_outline(x, y, 8 + x % 7, arcade.color.WHITE, 3) for x, y in _PLACES
        ],
    )


def plants(canvas: Canvas) -> Pair:
    """Drawing 200 swaying plants"""
    mesh = stamped(canvas, (Stamp("tuft", x, y, 30, sway=1) for x, y in _PLACES))
    texture, sprites = arcade.load_texture(assets.SPRITES / "tuft.png"), arcade.SpriteList()
    sprites.extend([arcade.Sprite(texture, 30 / texture.height, x, y) for x, y in _PLACES])
    seconds = itertools.count(step=TICK)

    def ours() -> None:
        canvas.animate_stamps(next(seconds))
        canvas.static(mesh)

    def theirs() -> None:
        now = next(seconds)
        for sprite in sprites:
            sprite.angle = 8 * math.sin(now + sprite.center_x)
        sprites.draw()

    return ours, theirs


def text(canvas: Canvas) -> Pair:
    """Drawing a running clock and 20 labels"""
    labels = [(f"Label {number}", x, 30 * number) for number, (x, _) in enumerate(_PLACES[:20])]
    batch = arcade.pyglet.graphics.Batch()
    kept = [arcade.Text(*label, font_size=18, batch=batch) for label in labels]
    clock = arcade.Text("", 600, 680, font_size=18, batch=batch)
    seconds = itertools.count(step=TICK)

    def ours() -> None:
        for label in labels:
            canvas.text(*label, 24, WHITE)
        canvas.text(f"0:{next(seconds):05.2f}", 600, 680, 24, WHITE, is_fleeting=True)

    def theirs() -> object:
        clock.text = f"0:{next(seconds):05.2f}"
        batch.draw()
        return kept

    return ours, theirs


def buttons(canvas: Canvas) -> Pair:
    """Drawing a menu of five buttons"""
    ours = [Button(f"Button {row}", print, WIDTH / 2, 200 + 70 * row) for row in range(5)]
    manager = arcade.gui.UIManager()
    for button in ours:
        place = {"x": button.x, "y": button.y, "width": button.width, "height": button.height}
        manager.add(arcade.gui.UIFlatButton(text=button.label, **place))
    draws = Button.draw_plate, Button.draw_face
    return lambda: [draw(button, canvas) for draw in draws for button in ours], manager.draw


def sound(canvas: Canvas) -> Pair:
    """Starting a sound"""
    audio, clip = Audio(muted=False), arcade.Sound(assets.SOUNDS / "gem.wav")
    return lambda: audio.play("gem", volume=0.01), lambda: clip.play(volume=0.01)


def atlas(canvas: Canvas) -> Pair:
    """Loading every sprite into an atlas"""

    def theirs() -> None:
        sheet = arcade.DefaultTextureAtlas((2048, 4096), ctx=canvas.ctx)
        for path in assets.SPRITES.glob("*.png"):
            sheet.add(arcade.load_texture(path, hit_box_algorithm=arcade.hitbox.algo_bounding_box))

    return lambda: canvas.texture(Atlas(assets.SPRITES).sheet(2)), theirs


def ticks_after_a_stall(window: arcade.Window) -> tuple[int, int]:
    """arcade's clock is given the limit that ours has. Without one, it makes up the whole stall."""
    GLOBAL_CLOCK.set_max_deltatime(0.1)
    fixed: list[float] = []
    window.push_handlers(on_fixed_update=fixed.append)
    window._dispatch_updates(2.0)
    window.dispatch_events()
    return TickClock().ticks_in(2.0), len(fixed)


def exports_that_open(read: Callable[[Path], object]) -> str:
    """Of the maps that the releases exported, each sent by itself as the manual allows."""
    exports, opened = list(_RELEASES.glob("*/tiled/*.tm[xj]")), 0
    for export in exports:
        with tempfile.TemporaryDirectory() as folder, contextlib.suppress(OSError):
            opened += bool(read(Path(shutil.copy(export, folder))))
    return f"{opened} of {len(exports)}"
