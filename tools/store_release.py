"""Stores what this version writes in `tests/releases`, for every later one to open and play.

Run it once, on the commit that is released. It refuses to replace a release that is stored.
"""

import os

os.environ["PYGLET_AUDIO"] = "silent"  # before arcade is imported

import dataclasses
import json
import shutil
import sys
from pathlib import Path

from game import __version__
from game.app.input.bindings import KEYBOARD, PAD
from game.app.play.race import Race
from game.app.saves.profile import Profile
from game.app.saves.settings import Settings
from game.level import things
from game.level.catalogue import campaign_ids, find_level
from game.level.codes import recipe_in
from game.level.fingerprint import route_fingerprint
from game.level.formats.files import load_level
from game.level.formats.toml_format import level_to_toml
from game.level.generator.generate import generate
from game.level.grid import Grid
from game.level.model import Level
from game.level.seeds import Dice
from game.replay.script import load_script, script_text
from game.sim.command import Command
from game.sim.run import Run
from game.sim.tuning import TODAY
from tests.releases import stored

CODES = (
    *("j1m2-300-pudding", "j1m1-50-lemon_tart", "j1m5-600-cr%c3%a8me", "j1m4-300-7"),
    *("j1l2-300-pudding", "j1l1-50-a%5fb", "j1l5-600-daily_2027-01-01", "j1l3-300-42"),
    *("j1o2-300-pudding", "j1o1-50-moon", "j1o5-600-7", "j1o3-300-%e6%98%9f"),
)
_PLAYED_CODES = "j1m4-300-7", "j1l3-300-42", "j1o2-300-pudding"
_EXPORTED = "meadow-6", "lagoon-7", "orbit-7", "j1l3-300-42", "toybox.toml", "nursery.toml"
_CHOICES = {
    **{"music": 3, "effects": 10, "fullscreen": True, "quality": "low", "reduced_motion": True},
    **{"high_contrast": True, "stick": "toggle", "melt": "toggle", "dead_zone": 30, "rumble": 0},
    **{"orbit_camera": "rotating", "orbit_controls": "clockwise", "ghost": "autopilot"},
    **{"speed": 80, "no_harm": True},
}
_FUMBLING_TICKS = 2400


def main() -> None:
    release = stored.FOLDER / __version__
    if release.exists():
        sys.exit(f"{release} is already stored")
    for name in ("levels", "scripts", "codes", "tiled"):
        (release / name).mkdir(parents=True)
    for name, level in (("toybox", _toybox()), ("orrery", _orrery()), ("nursery", _nursery())):
        (release / "levels" / f"{name}.toml").write_text(level_to_toml(level), "utf-8")
    facts = _store_runs(release) | _store_levels(release) | _store_saves(release)
    lines = (f'"{name}": {json.dumps(value)}' for name, value in facts.items())
    (release / "facts.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def _store_runs(release: Path) -> dict:
    """A win of every level, and random input for what a win never does, such as dying."""
    scripts = {}
    for level in (*campaign_ids(), *_PLAYED_CODES):
        scripts[level] = level
        flags = *stored.level_flags(release, level), "--stars"
        stored.jellynaut("solve", *flags, "-o", release / "scripts" / f"{level}.txt")
    for level in ("toybox.toml", "orrery.toml", "nursery.toml", "lagoon-7", "orbit-7"):
        name = f"fumbled-{level.removesuffix('.toml')}"
        scripts[name] = level
        text = script_text(_fumbling(_find(release, level), Dice("release", name)), TODAY)
        (release / "scripts" / f"{name}.txt").write_text(text, "utf-8")
    paths = {name: release / "scripts" / f"{name}.txt" for name in scripts}
    return {"runs": {name: stored.traced(release, scripts[name], paths[name]) for name in scripts}}


def _store_levels(release: Path) -> dict:
    for number, code in enumerate(CODES):
        stored.jellynaut("export", "--seed", code, "-o", release / "codes" / f"{number}.toml")
    for level in _EXPORTED:
        for suffix in (".toml", ".tmx", ".tmj"):
            path = (release / "tiled" / level).with_suffix(suffix)
            stored.jellynaut("export", *stored.level_flags(release, level), "-o", path)
    files = sorted((release / "levels").iterdir())
    return {"codes": CODES, "levels": {f.name: stored.described(load_level(f)) for f in files}}


def _store_saves(release: Path) -> dict:
    os.environ["JELLYNAUT_HOME"] = str(home := release / "home")
    profile, records = Profile(sys.exit), {}
    for option, value in _CHOICES.items():
        profile.choose(option, value)
    profile.rebind(KEYBOARD, "jump", 1, KEYBOARD.source("v"))
    profile.rebind(PAD, "retry", 0, "back")
    for name in ("meadow-1", "meadow-2", "lagoon-1", "orbit-1", "j1l3-300-42"):
        level = _find(release, name)
        commands = load_script(release / "scripts" / f"{name}.txt", level).commands
        _race(profile, level, commands, speed=80 if name == "meadow-2" else 100)
        route = route_fingerprint(level)
        profile.improve(level, lambda record, route=route: record.set_par(1234, route))
        profile.remember_seed(level)
        records[name] = dataclasses.asdict(profile.record_of(level))
    profile.save()
    (home / ".lock").unlink(missing_ok=True)
    for folder, source in (("levels", "levels/toybox.toml"), ("replays", "home/bests/*.jelly")):
        (home / folder).mkdir()
        shutil.copy(min(release.glob(source)), home / folder)
    defaults, chosen = stored.options(Settings()), stored.options(profile.settings)
    seeds = profile.progress.recent_seeds
    return {"default options": defaults, "options": chosen, "records": records, "seeds": seeds}


def _race(profile: Profile, level: Level, commands: list[Command], speed: int) -> None:
    run = Run(level)
    race = Race(profile, None, run.world, rival=None, counts=True)
    for command in commands:
        race.note((command,), run.step(command), speed)


def _find(release: Path, level: str) -> Level:
    flag, value = stored.level_flags(release, level)
    return generate(recipe_in(value)) if flag == "--seed" else find_level(str(value))


def _fumbling(level: Level, dice: Dice) -> list[Command]:
    """Mostly to the right, with every button, clicks near the jelly, and one start over."""
    run = Run(level)
    while len(run.commands) < _FUMBLING_TICKS and not run.won:
        near = run.world.leader.centre + (dice.between(-8, 8), dice.between(-4, 4))
        command = Command(
            dice.pick((1, 1, 1, 1, 0.5, 0, -1)),
            dice.pick((0, 0, 1, -1)),
            *(dice.chance(chance) for chance in (0.5, 0.2, 0.25, 0.3, 0.25, 0.02)),
            pointer=(round(near.x, 2), round(near.y, 2)) if dice.chance(0.1) else None,
            shield=dice.chance(0.3),
            split=dice.chance(0.2),
        )
        for _ in range(dice.roll(2, 30)):
            run.step(command)
    return [*run.commands, *[Command(retry=True)] * 55, *[Command(x=1)] * 60]


def _toybox() -> Level:
    """Every toy of the land at its defaults, and some far overhead or far along."""
    floor = "#" * 60 + "~" * 18 + "#" * 322
    marks = "...S....*...........C" + "." * 29 + "^...C" + "." * 35 + "C" + "." * 305 + "G..."
    kinds = (things.Ledge, 8, 9), (things.Crate, 12, 6), (things.Rock, 15, 6), (things.Block, 18, 6)
    kinds += (things.Mushroom, 24, 5), (things.Seesaw, 31, 6.5), (things.Swing, 38, 16)
    kinds += (things.Beetle, 45, 5), (things.Platform, 57, 7), (things.Raft, 65, 5.5)
    kinds += (things.Bridge, 73, 7), (things.Gem, 10, 6), (things.Star, 24, 12)
    kinds += (things.Swing, 20, 200), (things.Rock, 22, 300), (things.Swing, 140, 16)
    toys = *(kind(x, y) for kind, x, y in kinds), things.Platform(85, 7, dx=6, dy=3)
    grid = Grid(("#" * 400, *[floor] * 4, marks))
    sign, hint = things.Sign(5, 9, "Über {jump}"), things.Hint(396, 6)
    return Level("Toybox <&>", "meadow", grid, (*toys, sign), (hint,), waves=0.5)


def _nursery() -> Level:
    """The toybox, for a big jelly, with kin near and far and a leg of each of their verbs."""
    toybox = _toybox()
    kin = (things.Kin(x, 6) for x in (9.5, 28, 53, 82, 300))
    verbs: tuple[things.Verb, ...] = "collect", "split", "leave", "call"
    route = tuple(things.Hint(28, 6, verb) for verb in verbs)
    return Level("Nursery", "meadow", toybox.grid, (*toybox.things, *kin), route, size=3)


def _orrery() -> Level:
    """Every toy of the sky at its defaults, among planets of every sort."""
    toys = (
        things.Planet(0, 0, 5, 3, 7, field=14),
        things.Planet(15, 3, 3, field=10, ocean=2, falloff="none"),
        things.Planet(0, 15, 3, field=8, spin=30, spikes=40),
        things.Planet(-16, 0, 2, field=7, period=12, orbit_x=-20, surface="slick"),
        things.Planet(0, -17, 3, field=7, surface="sun"),
        things.Planet(10, 400, 4),
        *(things.Moon(8.6, 0), things.Belt(10, 400, 9), things.Target(0, -9)),
        *(things.Rock(-5.6, 0), things.Checkpoint(15, 9)),
    )
    return Level("Orrery", "orbit", Grid(()), toys, start=(0, 5.9), goal=(10, 404.5))


if __name__ == "__main__":
    main()
