"""Real game frames as pictures."""

from collections.abc import Iterable, Iterator, Mapping

from PIL import Image

from game.app.play.stage import Stage
from game.pilot.crew import Crew
from game.sim.command import Row


def film(
    stage: Stage,
    button_names: Mapping[str, str],
    script: Iterable[Row] | None,
    ticks: range,
    size: tuple[int, int],
) -> Iterator[Image.Image]:
    """One picture for each tick asked for. With no script, the autopilot plays."""
    canvas = stage.canvas
    rows = iter(Crew(stage.run.world).commands, None) if script is None else iter(script)
    target = canvas.ctx.framebuffer(color_attachments=[canvas.ctx.texture(size)])
    for tick in range(ticks[-1] + 1):
        if tick:
            stage.tick(*(() if stage.run.won else next(rows, ())))  # with no row, all keep still
        if tick in ticks:
            with target.activate():
                canvas.begin()
                stage.draw(1.0, button_names)
                canvas.flush()
            yield Image.frombytes("RGB", size, target.read(components=4), "raw", "RGBX", 0, -1)
            canvas.ctx.gc()
