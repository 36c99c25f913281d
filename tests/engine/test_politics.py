"""The politics of North Quabbin's opening, which a rule case cannot repeal."""

from itertools import product

import pytest

from adjudicator.editions import edition_named
from adjudicator.errors import Unusable
from adjudicator.match import Match
from adjudicator.opening import opening, with_bids
from adjudicator.progress import Progress
from adjudicator.rules import Rules

EDITION = edition_named("north-quabbin")
WEST = ["United Kingdom", "France", "ANZAC", "Netherlands", "Poland"]


def wars(edition):
    rules = Rules(opening(edition))
    return {pair for pair in product(edition.powers, repeat=2) if rules.side(pair[0]) == "Axis" and rules.at_war(*pair)}


def test_the_game_opens_with_the_wars_of_1940():
    assert wars(EDITION) == {*product(["Germany", "Italy"], WEST), ("Japan", "China")}


@pytest.mark.parametrize(
    ("rule", "further"),
    [
        ("adv-ussr-auto-non-aggression", product(["Japan"], ["Soviet Union"])),
        ("adv-ussr-auto-molotov-ribbentrop", product(["Germany", "Italy"], ["Soviet Union"])),
        ("adv-us-auto-relative-neutrality", product(["Germany", "Italy", "Japan"], ["United States"])),
        ("adv-japan-auto-pacific-politics", product(["Japan"], WEST)),
    ],
)
def test_each_peace_comes_from_its_rule(rule, further):
    assert wars(EDITION.customised(house_rules={"repeal": [rule]})) - wars(EDITION) == set(further)


def test_the_chinese_leaders_start_in_their_cities():
    units = opening(EDITION).units
    leaders = {space: stack.tokens for space in units for stack in units[space] if stack.unit == "leader"}
    assert leaders == {"Shensi": ("mao",), "Szechwan": ("chiang",)}


def test_a_draft_of_the_last_bonus_does_not_show_the_first():
    match = Match(Progress.at(opening(EDITION, {"advantages": "0"})), "seed")
    for orders in ("done", "done", "place 2 tanks in Libya\ndone"):
        assert match.submit(orders).status == "complete"
    draft = match.submit("place 1 infantry in Egypt")
    assert (draft.status, {event.space for event in draft.events} - {None}) == ("draft", {"Egypt"})
    assert [event.space for event in match.submit("place 1 infantry in Egypt\ndone").events] == ["Libya", "Egypt"]


@pytest.mark.parametrize("units", ["1 leader", "1 ace fighter"])
def test_a_bid_buys_nothing_that_must_be_unlocked(units):
    match = Match(Progress.at(with_bids(opening(EDITION), {"Germany": 20})), "seed")
    [error] = match.submit(f"place {units} in Germany\ndone").errors
    assert "every power may buy" in error.message


def test_a_call_for_real_dice_says_how_many_sides():
    match = Match(Progress.at(opening(EDITION, {"real-dice": True})), {})
    assert "1 die of 12 sides" in match.set_up().progress.question.text


def test_a_neutral_power_has_no_bid():
    with pytest.raises(Unusable, match="Sweden can have none"):
        with_bids(opening(EDITION), {"Sweden": 5, "Italy": 3})
