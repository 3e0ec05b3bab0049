"""Real game frames as pictures."""

from collections.abc import Iterable, Iterator, Mapping

from PIL import Image

from game.app.play.stage import Stage
from game.pilot.autopilot import Autopilot
from game.sim.command import IDLE, Command


def film(
    stage: Stage,
    button_names: Mapping[str, str],
    script: Iterable[Command] | None,
    ticks: range,
    size: tuple[int, int],
) -> Iterator[Image.Image]:
    """One picture for each tick asked for. With no script, the autopilot plays."""
    canvas = stage.canvas
    commands = iter(Autopilot(stage.run.world).command, None) if script is None else iter(script)
    target = canvas.ctx.framebuffer(color_attachments=[canvas.ctx.texture(size)])
    for tick in range(ticks[-1] + 1):
        if tick:
            stage.tick(IDLE if stage.run.won else next(commands, IDLE))
        if tick in ticks:
            with target.activate():
                canvas.begin()
                stage.draw(1.0, button_names)
                canvas.flush()
            yield Image.frombytes("RGB", size, target.read(components=4), "raw", "RGBX", 0, -1)
            canvas.ctx.gc()
