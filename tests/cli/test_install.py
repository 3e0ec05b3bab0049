"""The game, installed the ways that players install it, away from the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from game.level.catalogue import campaign, together
from tests.display import environment

PROJECT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done


def as_wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, PROJECT)
    wheel = next(folder.glob("*.whl"))
    assert wheel.stat().st_size < 15_000_000
    return wheel


def as_git_url(folder):
    """A repository of the files as they are now, committed or not."""
    copy = shutil.copytree(
        PROJECT, folder / "repository", ignore=shutil.ignore_patterns(".*", "dist")
    )
    shutil.copy(PROJECT / ".gitignore", copy)
    git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "copy"]):
        run(*git, *words)
    return f"git+{copy.as_uri()}"


@pytest.mark.parametrize("source", [as_wheel, pytest.param(as_git_url, marks=pytest.mark.long)])
def test_it_finds_its_levels_sprites_and_sounds_and_plays(source, tmp_path, display):
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, source(tmp_path))
    away = {"cwd": tmp_path, "env": environment(display, PYTHONPATH=str(site))}

    listing = "from game import assets; print(*assets.SOUNDS.glob('*'), sep='\\n')"
    sounds = [Path(line) for line in run(sys.executable, "-c", listing, **away).stdout.splitlines()]
    assert {path.name for path in sounds} == {path.name for path in PROJECT.glob("sounds/*")}
    assert site in sounds[0].parents

    jellynaut = site / "bin" / "jellynaut"
    assert len(run(jellynaut, "levels", **away).stdout.splitlines()) == len(campaign() | together())
    assert "example-grow" in run(jellynaut, "levels", "--examples", **away).stdout
    run(jellynaut, "capture", "--level", "meadow-1", "--at", 120, "-o", "frame.png", **away)
    with Image.open(tmp_path / "frame.png") as frame:
        assert len(frame.getcolors(10**6)) > 200
