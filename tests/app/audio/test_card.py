"""pyglet's real players, on OpenAL Soft's `wave` driver. That needs a process of its own."""

import subprocess
import sys
import textwrap
import wave
from pathlib import Path

import numpy as np

from tests.display import environment
from tests.tape import level_of

PROJECT = Path(__file__).parents[3]
_PROLOGUE = """
import sys, time, pathlib
from tools.record_sound import recording
with recording(pathlib.Path(sys.argv[1])):
    import pyglet.media
    from game.app.audio import Audio, device
    driver, audio = pyglet.media.get_audio_driver(), Audio(muted=False)
"""


def record(tmp_path, script):
    """What the script printed, and what it played."""
    path = tmp_path / "played.wav"
    script = _PROLOGUE + textwrap.indent(textwrap.dedent(script), "    ")
    done = subprocess.run(
        [sys.executable, "-c", script, path],
        cwd=PROJECT,
        env=environment(),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    with wave.open(str(path)) as file:
        played = np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(-1, 2) / 32768
    return done.stdout.split(), played


def test_hundreds_of_sounds_reuse_the_card_s_voices_and_come_from_their_side(tmp_path):
    script = """
        voices = set()
        for _ in range(400):
            audio.play("gem", volume=0.05, pan=-0.7)
            voices |= {player.alsource for player in driver.worker.players.copy()}
            audio.update(0.001, playing=True)
        time.sleep(0.5)
        audio.close()
        print(len(voices), len(driver.worker.players))
    """
    (used, left_over), played = record(tmp_path, script)
    assert 1 < int(used) <= 16
    assert left_over == "0"
    assert 6 < level_of(played[:, 0]) - level_of(played[:, 1]) < 9


def test_a_card_whose_clock_drifts_is_not_corrected_with_a_click(tmp_path):
    script = """
        audio.play_music("title")
        (voice,) = driver.worker.players
        driver.worker.remove(voice)
        voice.player._timer.set_time(60)
        print(*voice.get_audio_time_diff(voice.get_time()))
        audio.close()
    """
    assert record(tmp_path, script)[0] == ["0", "False"]


def test_a_card_that_fails_costs_one_sound(tmp_path):
    script = """
        from unittest import mock
        with mock.patch.object(driver, "create_audio_player", side_effect=device.MediaException):
            audio.play("gem", volume=0.4, pan=-1)
        audio.play("gem", volume=0.4, pan=1)
        time.sleep(0.5)
        audio.close()
    """
    _, played = record(tmp_path, script)
    assert level_of(played[:, 1]) > level_of(played[:, 0]) + 30
