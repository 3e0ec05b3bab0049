import atexit
import contextlib
import os

import pytest
from hypothesis import settings

from game.cli.libraries import uncollected
from tests.display import virtual_display

os.environ["PYGLET_AUDIO"] = "silent"
settings.register_profile("quick", max_examples=60, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


def pytest_configure(config):
    # pyglet connects to a display once, while it is being imported, so this cannot be a fixture.
    stack = contextlib.ExitStack()
    os.environ["DISPLAY"] = stack.enter_context(virtual_display())
    atexit.register(stack.close)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    with uncollected():
        return (yield)


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("JELLYNAUT_HOME", str(tmp_path / "home"))


@pytest.fixture
def display():
    """A display with nothing else on it, for a game in another process."""
    with virtual_display() as name:
        yield name


@pytest.fixture
def player(monkeypatch):
    """The real window at its title screen, with a frame shown whenever the test asks for one.

    It leaves out two slow chores at the start of each level, which a bare `Player` does.
    """
    from tests.player import HeldPacer, Player

    monkeypatch.setattr("game.app.play.par_times.Pacer", HeldPacer)
    monkeypatch.setattr("game.app.game.settle_memory", lambda: None)
    with Player() as player:
        yield player


@pytest.fixture
def seat(tmp_path, monkeypatch):
    """The window, with a pad plugged in after it opened."""
    from tests.fake_pad import FakePad
    from tests.player import Player

    pad = FakePad(tmp_path, monkeypatch)
    with Player() as player:
        pad.plug_in(player)
        yield player, pad
    pad.forget_devices()
