"""People swap seeds, so these levels may change only together with `codes.GENERATOR`."""

import hashlib
import subprocess
import sys

import pytest

from game.level.codes import recipe_in
from game.level.formats.toml_format import level_to_toml
from game.level.generator.generate import generate
from tests.display import environment

GOLDEN = {
    "j1m2-300-pudding": "c815b44fe3b426d0",
    "j1l2-300-pudding": "b68097e15c169c70",
    "j1o2-300-pudding": "957a864195b35df2",
    "j1m1-50-lemon_tart": "7dc8a56de4e9046f",
    "j1m5-2000-cr%c3%a8me": "8781a5d4727258f9",
    "j1l5-2000-daily_2027-01-01": "a03326aca8602ef4",
    "j1o5-2000-7": "0e32b18964cc7030",
}


def digest(code):
    return hashlib.sha256(level_to_toml(generate(recipe_in(code))).encode()).hexdigest()[:16]


@pytest.mark.parametrize("code", GOLDEN)
def test_a_seed_still_makes_its_level(code):
    assert digest(code) == GOLDEN[code]


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_another_process_makes_the_same_levels(hash_seed):
    script = f"from {__name__} import *; print(*map(digest, GOLDEN))"
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=environment(PYTHONHASHSEED=hash_seed), text=True
    )
    assert printed.split() == [digest(code) for code in GOLDEN]
