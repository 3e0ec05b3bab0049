"""Virtual screens, and real key presses on them."""

import contextlib
import os
import subprocess
import sys


@contextlib.contextmanager
def virtual_display():
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1600x1000x24"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        yield f":{server.stdout.readline().strip()}"
    finally:
        server.stdout.close()
        server.terminate()
        server.wait()


def environment(display=None, **extra):
    """What a player's shell would hold: this display or none, and no help with sound."""
    kept = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "PYGLET_AUDIO")}
    return kept | ({"DISPLAY": display} if display else {}) | extra


def xdotool(display, *words):
    command = ["xdotool", *map(str, words)]
    done = subprocess.run(
        command, env=environment(display), capture_output=True, timeout=60, check=True
    )
    return done.stdout.decode().strip()


def jellynaut(*words, display=None, **extra):
    command = [sys.executable, "-m", "game", *map(str, words)]
    env = environment(display, **extra)
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)
