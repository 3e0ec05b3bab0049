"""A whole match, and the results in company, in the real window."""

import dataclasses

import pytest

from game.app.saves.profile import Profile
from game.cli.arguments import parse
from game.cli.main import main
from game.cli.play import begin_race
from game.level.formats.toml_format import level_to_toml
from game.replay.recording import record
from game.sim.command import AWAY, Command
from tests.app.test_results import words
from tests.scenes import RIGHT, level_from

SPRINT = level_from("......S.......C...........G..\n" + "#" * 29)
KEYS = {1: "d", 2: "Right"}  # on a shared keyboard


def race(player, *runners):
    """They hold right through the count, and the others stand still for a moment and then ride."""
    keys = [KEYS[number] for number in runners]
    player.x("keydown", *keys)
    while player.screen_name == "Round":
        player.skip(1)
        if player.screen_name == "Round" and player.world.tick == 2:
            for number in set(KEYS) - set(runners):
                player.x("key", {1: "Tab", 2: "BackSpace"}[number])
    player.x("keyup", *keys)
    player.wait_for_buttons()
    return {line.number: line.total for line in player.screen.lines}


def test_a_match_from_the_title_through_a_tie_break_to_the_podium_and_a_rematch(player):
    player.keys("Down", "Down", "Down", "Return", "Return")
    assert player.screen_name == "Lobby"
    assert player.game.notices.texts[-1].startswith("A race needs two")
    player.keys("F2", "Down", "Left")
    player.game.play(SPRINT)
    player.keys("Return")
    player.skip(1)
    assert {"3", "Round 1 of 2"} <= set(words(player))

    assert race(player, 1) == {1: 19, 2: 0}
    assert "Pink takes the round!" in words(player)
    player.keys("Return")
    assert player.world.front.player.number == 2
    assert race(player, 2) == {1: 19, 2: 19}
    assert player.screen.outlook == "Pink and Blue are level: one more round decides"
    player.keys("Return")
    assert race(player, 2) == {1: 19, 2: 19}
    player.keys("Return")
    assert {"Blue wins!", "On a tie-break"} <= set(words(player))
    assert not Profile(pytest.fail).progress.records

    player.choose("Rematch")
    assert (player.screen.tag, player.world.front.player.number) == ("Round 1 of 2", 2)
    assert [tote.points for tote in player.screen.totes] == [0, 0]


def test_pausing_starting_over_leaving_and_giving_up(player):
    player.window.controls.seat(2)
    begin_race(player.game, parse(["--race"]).race, SPRINT, None)

    def lead():
        player.x("keydown", "d")
        while player.world.tick < 30:
            player.skip(1)
        player.x("keyup", "d")
        return player.screen.totes[0].points

    assert (points := lead()) > 0
    assert "+1" in words(player)
    player.keys("Escape")
    player.choose("Start over")
    assert (player.screen.totes[0].points, lead()) == (0, points)
    player.keys("Escape")
    player.choose("End round")
    player.keys("F1")
    player.choose("Same level")
    player.skip(200)
    assert (player.world.seats, player.world.tick) == ([2], 0)
    player.keys("F2")
    player.skip(150)
    assert (player.world.tick > 0, player.screen.totes[0].points >= points) == (True, True)
    player.keys("Escape")
    player.choose("End round")
    player.choose("End match")
    assert player.screen.verdict == "Pink wins!"


def test_the_switch_shows_in_company_wherever_a_level_is_chosen(player):
    game = player.game

    def is_offered():
        return any(button.label == "Together or Race" for button in player.screen.shown)

    game.level_select("Seeds")
    player.keys("r")
    assert (is_offered(), game.plan.is_on) == (False, False)
    player.keys("F2", "r")
    assert game.plan.is_on
    for screen in game.world_map, game.seed_entry:
        screen()
        assert is_offered()
    player.screen.type("sofa")
    player.choose("Play")
    assert (player.screen_name, game.plan.level.recipe.seed) == ("Lobby", "sofa")
    player.keys("Escape")
    game.play(SPRINT)
    assert player.screen_name == "Play"


def test_a_replay_with_a_latecomer_and_a_leaver_honours_them_all(player):
    ride = Command(retry=True)
    rows = [(RIGHT, ride)] * 10 + [(RIGHT, AWAY)] * 10 + [(RIGHT, AWAY, AWAY, ride)] * 99
    player.game.watch(record(SPRINT, rows).replay())
    while player.screen_name == "Play":
        player.skip(1)
    player.skip(120)
    crew = player.screen.crew
    assert [each.number for each in crew] == [1, 2, 4]
    assert {"First to the rocket", *(each.figure for each in crew)} <= set(words(player))


@pytest.mark.long
def test_a_pad_races_a_file_which_starts_afresh_when_it_is_saved(seat, tmp_path):
    (player, pad), path = seat, tmp_path / "sprint.toml"
    path.write_text(level_to_toml(SPRINT))
    player.keys("Down", "Return")
    pad.tap("l3")
    pad.trigger("right", 1)
    pad.trigger("right", 0)
    player.game.open(path)
    pad.tap("a")
    pad.stick(1)
    player.skip(200)
    assert (player.screen_name, player.world.leaders[1].player.command.x) == ("Round", 1)
    path.write_text(level_to_toml(dataclasses.replace(SPRINT, name="Saved again")))
    while player.world.level.name != "Saved again":
        player.skip(1)
    assert (player.world.tick, player.screen.match.level.name) == (0, "Saved again")
    assert all(leader.alive for leader in player.world.leaders)
    pad.unplug()
    assert player.screen_name == "Pause"


@pytest.mark.parametrize("flags", ["--autoplay", "--players 1", "0"])
def test_a_race_that_cannot_be_run_is_refused(flags, capsys):
    assert main(["--race", *flags.split(), "--seed", "a"]) == 2
    assert "--race" in capsys.readouterr().err
