"""The levels for two: their records, their tab, and the way through them."""

import pytest

from game.app.campaign.journey import Journey
from game.app.campaign.tally import tally
from game.app.menus.cards import Card
from game.app.saves.profile import Profile
from game.app.saves.purse import purse
from game.level.catalogue import together_id_of, together_ids, together_level


def test_the_levels_for_two_keep_their_own_records_and_add_nothing_to_the_campaign():
    profile, level = Profile(pytest.fail), together_level(together_ids()[0])

    def standing():
        journey = Journey.of(profile)
        counted = tally(profile, level.world), purse(profile.progress)
        return journey.has_begun, journey.next_id(), journey.open_ids(), counted

    before = standing()
    profile.improve(level, lambda record: record.add_finish(900, False, 2))
    profile.improve(level, lambda record: record.add_stars([0]))
    profile.improve(level, lambda record: record.add_gems(30))
    assert standing() == before
    assert Journey.of(profile).next_together() == together_ids()[1]
    profile.progress.records.clear()  # as when a new version edits the level
    assert (profile.record_of(level).finished, profile.record_of(level).stars) == (True, [0])


@pytest.mark.long
def test_the_together_tab_says_what_it_needs_and_next_leads_on_and_back_to_it(player):
    player.game.level_select("Together")
    cards = [button for button in player.screen.buttons if isinstance(button, Card)]
    player.skip(1)
    assert [card.key for card in cards] == list(together_ids())
    assert (player.screen.focus, cards[0].tag, cards[0].needs) == (cards[0], "Next", 2)
    player.choose(cards[-2].label)
    for level_id in together_ids()[-2:]:
        assert together_id_of(player.world.level) == level_id
        player.world.progress.finish_tick = player.world.tick = 1
        player.game.results()
        player.choose("Next")
    assert (player.screen_name, player.screen.page_name) == ("LevelSelect", "Together")
