"""Real game frames as pictures."""

from collections.abc import Iterable, Iterator

from PIL import Image

from game.app.play.stage import Stage
from game.app.shell.window import GameWindow
from game.level.model import Level
from game.pilot.autopilot import Autopilot
from game.sim.command import IDLE, Command


def film(
    window: GameWindow,
    level: Level,
    script: Iterable[Command] | None,
    ticks: range,
    size: tuple[int, int],
) -> Iterator[Image.Image]:
    """One picture for each tick asked for. With no script, the autopilot plays."""
    stage = Stage(window.easel, level, window.look)
    commands = iter(Autopilot(stage.run.world).command, None) if script is None else iter(script)
    target = window.ctx.framebuffer(color_attachments=[window.ctx.texture(size)])
    for tick in range(ticks[-1] + 1):
        if tick:
            stage.tick(IDLE if stage.run.won else next(commands, IDLE))
        if tick in ticks:
            with target.activate():
                window.easel.begin()
                stage.draw(1.0, window.controls.button_names)
                window.easel.flush()
            yield Image.frombytes("RGB", size, target.read(components=4), "raw", "RGBX", 0, -1)
            window.ctx.gc()
