import pytest

from game.app.shell.window import open_window
from tests.render.studio import Studio


@pytest.fixture(scope="package")
def window():
    """One for all these tests, since a software renderer takes a second to compile the shaders."""
    window = open_window(muted=True, visible=False)
    yield window
    window.close()


@pytest.fixture
def studio(window):
    window.switch_to()
    return Studio(window)
