"""When the window updates and draws, and what it flips."""

import types

import numpy as np
import pyglet
import pytest

from game.replay.pacer import Pacer
from tests.scenes import level_from

FLAT = level_from("..S\n" + "#" * 60)


@pytest.fixture
def flipped(player, monkeypatch):
    """The pictures that the window shows. Each flip leaves a blank buffer, as a driver may."""
    pictures, screen = [], player.window.ctx.screen

    def flip():
        whole = 0, 0, *player.window.size
        pictures.append(np.frombuffer(screen.read(viewport=whole, components=4), np.uint8))
        screen.clear(viewport=whole)

    monkeypatch.setattr(player.window, "flip", flip)
    return pictures


@pytest.mark.parametrize(
    "keys", [[], ["Return"], ["Return", "Escape"]], ids=["title", "play", "rest"]
)
def test_a_draw_that_pyglet_asks_for_flips_a_painted_frame(player, flipped, keys):
    """It asks while the window is being dragged on Windows."""
    player.keys(*keys)
    player.frames(12, seconds=0.1)
    count = len(flipped)
    player.window.draw(0.0)
    assert len(flipped) == count + 1
    assert flipped[-1].reshape(-1, 4)[:, :3].any(axis=1).all()
    assert np.array_equal(flipped[-1], flipped[-2])


@pytest.mark.parametrize(("screen", "frames"), [(144, 144), (50, 60), (0, 60)])
def test_frames_come_at_the_screens_rate_and_slow_at_rest(
    player, flipped, monkeypatch, screen, frames
):
    intervals, mode = [], types.SimpleNamespace(rate=screen)
    monkeypatch.setattr(player.window.screen, "get_mode", lambda: mode)
    monkeypatch.setattr(pyglet.clock, "schedule_interval", lambda _, every: intervals.append(every))
    monkeypatch.setattr(pyglet.app, "run", lambda _: None)
    player.game.play(FLAT)
    player.window.run()
    player.frames(6, seconds=1 / frames)
    assert len(flipped) == 6
    player.keys("Escape")
    player.frames(9, seconds=0.1)
    player.keys("Down")
    assert intervals == [1 / frames, 1 / 4, 1 / frames]


def test_a_pinned_notice_is_drawn_while_the_game_rests(player, flipped):
    player.game.play(FLAT)
    player.keys("Escape")
    player.frames(9, seconds=0.1)
    before = flipped[-1]
    player.game.notices.pin("line 4: unknown cell")
    player.frames(1)
    assert not np.array_equal(flipped[-1], before)


def test_only_frames_of_play_are_timed_for_the_quality(player, monkeypatch):
    timed = []
    monkeypatch.setattr(player.game.preferences._quality, "note_frame", timed.append)
    player.frames(2)
    player.game.play(FLAT, autoplay=True)
    player.frames(3)
    player.window.draw(0.0)
    assert len(timed) == 3
    monkeypatch.setattr(Pacer, "is_done", False)  # it shares the machine
    player.game.play(FLAT)
    player.frames(3)
    assert len(timed) == 3
