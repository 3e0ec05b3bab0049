import pytest

from game.app.shell.quality import Quality
from game.render.gfx.gpu import is_software
from game.render.style import Style


@pytest.mark.parametrize(
    ("renderer", "frames", "choice", "rich", "spare"),
    [
        ("Some GPU", [0.0167] * 200, "auto", True, False),
        ("Some GPU", [0.033] * 40, "auto", False, False),
        ("llvmpipe (LLVM 15)", [0.2, 0.01, 0.01] * 99, "auto", False, False),
        ("llvmpipe (LLVM 15)", [0.02] * 40 + [0.005] * 999, "auto", False, True),
        ("llvmpipe (LLVM 15)", [0.02] * 99, "high", True, False),
    ],
)
def test_auto_steps_down_only_for_a_run_of_slow_frames(renderer, frames, choice, rich, spare):
    quality, style = Quality(is_software(renderer)), Style()
    for seconds in frames:
        quality.note_frame(seconds)
    quality.apply(choice, style)
    assert (style.rich, style.omits_garnish) == (rich, spare)
