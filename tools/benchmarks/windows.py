"""The game's window and the tutorial's, driven a frame at a time."""

import contextlib
import importlib
import os
import time
from collections.abc import Callable, Iterator
from statistics import median

import arcade
import pyglet
from pymunk import Vec2d

from game.app.game import Game
from game.app.saves.progress import Achievements
from game.app.story.programme import SCENE_IDS
from game.level.catalogue import campaign_ids, campaign_level
from game.level.grid import Point
from game.level.model import WORLDS, Level
from game.render.gfx.cameras import CameraView
from game.render.world.camera.framing import MOST_HEIGHT
from game.render.world.camera.tracker import VIEW_HEIGHT
from game.sim.command import Command
from game.sim.events import Event
from game.sim.tuning import TICK
from tools.benchmarks.launching import resident_bytes
from tools.benchmarks.party import LAP, Pacers

_clock = time.process_time if os.environ.get("BENCH_CPU") else time.perf_counter


def clocked(work: Callable[[], object]) -> float:
    started = _clock()
    work()
    return _clock() - started


class _Driven:
    is_over = False

    def __init__(self, window: arcade.Window) -> None:
        self.window = window
        window.set_vsync(False)

    def frames(self, count: int) -> list[float]:
        with self._on_screen():
            return [clocked(self._whole_frame) for _ in range(count) if not self.is_over]

    def close(self) -> None:
        self.window.close()

    def _frame(self) -> None:
        raise NotImplementedError

    def _whole_frame(self) -> None:
        self.window.dispatch_events()
        pyglet.app.platform_event_loop.dispatch_posted_events()
        self._frame()
        self.window.ctx.finish()

    @contextlib.contextmanager
    def _on_screen(self) -> Iterator[None]:
        """A covered window is cheaper to show, so each stands aside between its turns."""
        self.window.set_location(0, 0)
        yield
        self.window.set_location(4000, 0)
        self.window.dispatch_events()


class _WithoutMsaa(arcade.Window):
    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments, antialiasing=False)


class Tutorial(_Driven):
    """Step 17 of arcade's platformer tutorial, with its hero pacing up and down."""

    def __init__(self) -> None:
        module = importlib.import_module("arcade.examples.platform_tutorial.17_animations")
        super().__init__(type("Tutorial", (module.GameView, _WithoutMsaa), {})())
        self.window.setup()
        self._count = 0
        self.frames(20)

    def _frame(self) -> None:
        window, keys = self.window, (arcade.key.RIGHT, arcade.key.LEFT)
        lap, into_lap = divmod(self._count, 20)
        if not into_lap:
            window.on_key_release(keys[lap % 2 - 1], 0)
            window.on_key_press(keys[lap % 2], 0)
        self._count += 1
        window.on_update(TICK)
        window.on_draw()
        window.flip()


class Jellynaut(_Driven):
    """The real window, with sound, and the autopilot at the controls."""

    def __init__(self) -> None:
        self._game = Game()
        super().__init__(self._game.window)
        self.window._enable_event_queue = False  # as inside pyglet's own loop
        self._game.title()
        self.frames(3)

    @property
    def is_over(self) -> bool:
        return bool(self._game.playing and self.window.current_view is not self._game.playing)

    def close(self) -> None:
        self._game.close()

    def start(self, level: Level) -> None:
        self._game.play(level, autoplay=True)

    def stand_in(self, level: Level) -> None:
        """With nobody at the controls."""
        self._game.play(level)
        self._game.playing.on_interrupt = lambda: None  # the other window may take the focus
        self._game.playing.resume()  # without the fade from the last screen

    def watch(self, level: Level) -> None:
        """The same, but the world runs, and the quality cannot step down."""
        preferences = self._game.preferences
        preferences.settings.quality, preferences.style.omits_garnish = "medium", False
        self.stand_in(level)
        self._game.playing._starting_line = None

    def pace(self, level_id: str, players: int, places: list[Point]) -> None:
        """So many run to and fro at those places, at a quality that cannot step down."""
        preferences = self._game.preferences
        preferences.settings.quality, preferences.style.omits_garnish = "medium", False
        self.window.controls.seat(players)
        if not (self._game.playing and self._game.playing.stage.level is campaign_level(level_id)):
            self.start(campaign_level(level_id))
        play = self._game.playing
        play.restart()
        play._driver = Pacers(play.stage.run.world, places)
        play.stage.scene.start(play.stage.run.world)
        assert len(play.stage.run.world.players) == players
        self.skip(LAP)

    def share_in_play(self) -> float:
        return self._game.playing._driver.in_play

    def pull_right_back(self) -> None:
        self._game.playing.stage.scene.camera._framing._height_for = lambda *_: MOST_HEIGHT

    def tick(self) -> int:
        return self._game.playing.stage.run.world.tick

    def load(self, make_level: Callable[[], Level]) -> tuple[float, int]:
        """The seconds until its first frame is shown, and the bytes that it adds."""
        before = resident_bytes()
        seconds = clocked(lambda: self.start(make_level()))
        return seconds + self.frames(1)[0], resident_bytes() - before

    def survey(self, level: Level, places: int = 6) -> tuple[float, float]:
        """The median frame at places along the route, and the median restart up to its frame."""
        self.start(level)
        play, frames = self._game.playing, []
        play.resume()  # without the fade from the last screen
        for hint in level.route[:: max(1, len(level.route) // places)]:
            # Not at the goal, which would end the level.
            if (play.stage.run.world.progress.goal - (hint.x, hint.y)).length > 4:
                play.stage.move_jelly(Vec2d(hint.x, hint.y))
            frames += self.frames(4)[1:]
        frames = frames or self.frames(20)
        restarts = [clocked(play.restart) + self.frames(1)[0] for _ in range(3)]
        return median(frames), median(restarts)

    def skip(self, ticks: int) -> None:
        """Play on without drawing."""
        self._game.playing.resume()
        for _ in range(ticks):
            self._game.playing.advance(TICK)

    def die(self) -> None:
        """The autopilot never does, so its next command is swapped for a press of retry."""
        stage = self._game.playing.stage

        def retry(_: Command) -> list[Event]:
            del stage.tick
            return stage.tick(Command(retry=True))

        stage.tick = retry

    def has_won(self) -> bool:
        return self._game.playing.stage.run.won

    def memory(self) -> int:
        return resident_bytes()

    def fly(self, start: Point, speed: float, count: int) -> list[float]:
        """Frames in which the camera sweeps to the right, at so many tiles a second."""
        camera, frames = self._game.playing.stage.scene.camera, []
        with self._on_screen():
            for frame in range(count):
                view = CameraView(start[0] + speed * frame * TICK, start[1], VIEW_HEIGHT)
                camera.view = lambda _, view=view: view
                frames.append(clocked(self._whole_frame))
        return frames

    def open_map(self) -> float:
        """With every level finished. The seconds until its first frame is shown."""
        progress = self._game.profile.progress
        progress.campaign = {level_id: Achievements(True) for level_id in campaign_ids()}
        progress.scenes_seen, self._game._stop_id = list(SCENE_IDS), campaign_ids()[0]
        return clocked(self._game.world_map) + self.frames(1)[0]

    def cross_map(self, count: int) -> tuple[list[float], list[float]]:
        """So many frames in each world: those while the jelly rolls there, and those at rest."""
        screen, rolling, resting = self.window.current_view, [], []
        for _ in WORLDS:
            for _ in range(count):
                (rolling if screen.traveller.way_left else resting).extend(self.frames(1))
            screen.on_menu("next", "rightshoulder")
        return rolling, resting

    def paused_cpu(self) -> float:
        """CPU seconds for each second of the game's own loop, once the pause menu is still."""
        marks = []
        self.window.on_key_press(arcade.key.ESCAPE, 0)
        self.window.on_key_release(arcade.key.ESCAPE, 0)
        assert self.is_over, "the game did not pause"

        def mark(_: float) -> None:
            marks.append((time.process_time(), time.perf_counter()))

        for seconds, work in ((1.5, mark), (3.5, mark), (3.6, lambda _: arcade.exit())):
            pyglet.clock.schedule_once(work, seconds)
        with self._on_screen():
            self.window.run()
        (cpu_before, before), (cpu_after, after) = marks
        return (cpu_after - cpu_before) / (after - before)

    def _frame(self) -> None:
        self.window._dispatch_frame(TICK)
