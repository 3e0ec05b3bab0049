"""The autopilot's run of a level, worked out in another process so that no frame waits for it."""

import os
import pickle
import subprocess
import sys
import threading
from pathlib import Path

import game
from game.level.model import Level
from game.pilot.crew import Crew
from game.pilot.solve import is_over
from game.replay.model import Ghost
from game.replay.recording import Recording
from game.replay.script import MAX_TICKS
from game.sim.run import Run


class Pacer:
    """Once `is_done`, `ghost` is the pilot's run, or None if it could not finish.

    The process has the game's own priority. With a lower one, a busy machine leaves it no time.
    """

    def __init__(self, level: Level) -> None:
        self.level = level
        self.ghost: Ghost | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._cancelled = False
        self._thread = threading.Thread(target=self._ask, args=(level,), daemon=True)
        self._thread.start()

    @property
    def is_done(self) -> bool:
        return not self._thread.is_alive()

    def cancel(self) -> None:
        self._cancelled = True
        if self._process:
            self._process.kill()

    def wait(self) -> None:
        self._thread.join()

    def _ask(self, level: Level) -> None:
        # -P keeps the player's working folder off the path: it may hold some other `game`.
        command = [sys.executable, "-P", "-m", __name__]
        settings = {"PYTHONPATH": str(Path(game.__file__).parent.parent), "PYGLET_AUDIO": "silent"}
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        try:
            with subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=nowhere, env=os.environ | settings
            ) as self._process:
                if self._cancelled:
                    self._process.kill()
                answer = self._process.communicate(pickle.dumps(level))[0]
        except OSError:  # no room for another process: the level goes without medals
            return
        if self._process.returncode == 0:
            self.ghost = pickle.loads(answer)


def pilots_ghost(level: Level) -> Ghost | None:
    """With the fewest players who can finish."""
    run = Run(level, players=level.players)
    crew, recording = Crew(run.world), Recording(run.world)
    while not (is_over(run, crew) or run.world.tick >= MAX_TICKS):
        row = crew.commands()
        recording.note(row, run.step(*row))
    return recording.replay().ghost if run.won else None


if __name__ == "__main__":
    pickle.dump(pilots_ghost(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
