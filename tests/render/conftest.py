import pytest

from game.app.saves.settings import Settings
from game.app.shell.notices import Notices
from game.app.shell.window import open_window
from tests.render.studio import Studio


@pytest.fixture(scope="package")
def window():
    """One for all these tests, since a software renderer takes a second to compile the shaders."""
    window = open_window(Settings(), Notices(), visible=False)
    yield window
    window.close()


@pytest.fixture
def studio(window):
    window.switch_to()
    return Studio(window)
