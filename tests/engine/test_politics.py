"""The politics of North Quabbin's opening, which a rule case cannot repeal."""

from itertools import product

import pytest

from adjudicator.editions import edition_named
from adjudicator.opening import opening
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
