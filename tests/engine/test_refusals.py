"""Refusals as a player reads them: each names its rule, and any order that it suggests is legal."""

import re

import pytest

from tests.notation import match

UNITS = {
    "Russia": "Soviet Union: 3 infantry, 1 artillery, 1 tank, 1 fighter, 1 factory",
    "Caucasus": "Soviet Union: 1 infantry, 1 factory (2 damage)",
    "Archangel": "Soviet Union: 2 infantry, 2 tank",
    "West Russia": "Germany: 1 infantry",
    "sz4": "Soviet Union: 1 transport, 2 cruiser",
    "Norway": "Germany: 1 infantry",
}


def errors(orders, units=UNITS, power="Soviet Union"):
    ruling = match(power, units, treasury={power: 24}).submit(orders)
    return [error.message for error in ruling.errors]


@pytest.mark.parametrize(
    ("before", "faulty", "rule", "advice"),
    [
        (
            "",
            "move 5 infantry from Russia to West Russia",
            "only 3 infantry",
            "move 3 infantry from Russia to West Russia",
        ),
        ("", "repair 3 in Caucasus", "has 2 damage", "repair 2 in Caucasus"),
        (
            "",
            "move 1 tank from Archangel to Norway",
            "name the sea zones",
            "move 1 tank from Archangel via sz4, sz3 to Norway",
        ),
        (
            "",
            "move 2 tanks from Archangel via sz4, sz3 to Norway",
            "no room",
            "move 1 tank from Archangel via sz4, sz3 to Norway",
        ),
        (
            "move 1 tank from Archangel via sz4, sz3 to Norway\nmove 2 cruisers from sz4 to sz3",
            "bombard 2 cruisers from sz3 to Norway",
            "for each unit that lands",
            "bombard 1 cruiser from sz3 to Norway",
        ),
        (
            "move 1 infantry from Russia to West Russia\nmove 1 infantry from Caucasus to West Russia",
            "in West Russia: retreat after round 2 or if odds below 30%",
            "could go to Caucasus or Russia",
            "in West Russia: retreat to Caucasus after round 2 or if odds below 30%",
        ),
        (
            "move 1 infantry from Russia to West Russia",
            "in West Russia: retreat to Caucasus after round 1",
            "from which a land or sea unit entered",
            "in West Russia: retreat to Russia after round 1",
        ),
        (
            "buy 3 infantry\nplace 1 infantry in Russia",
            "place 4 infantry in Caucasus",
            "only 2 infantry left",
            "place 2 infantry in Caucasus",
        ),
    ],
)
def test_a_refusal_names_the_rule_and_a_legal_order(before, faulty, rule, advice):
    [message] = errors(f"{before}\n{faulty}")

    assert rule in message
    assert message.endswith(f'Try "{advice}".')
    assert errors(f"{before}\n{advice}") == []


def test_an_order_that_would_also_be_refused_is_not_suggested():
    [message] = errors("move 5 infantry from Russia to Vologda")

    assert message == "Soviet Union has only 3 infantry in Russia."


def test_an_unplaced_unit_is_offered_no_more_room_than_there_is():
    [message] = errors("buy 5 infantry\ndone")

    assert message.endswith('Try "place 2 infantry in Caucasus".')


def test_transports_with_different_cargo_are_listed_as_brackets_would_name_them():
    units = {"sz10": "United States: 1 transport [United Kingdom: 1 infantry], 1 transport [1 infantry]"}
    order = "noncombat\nmove 1 {} from sz10 to sz11"

    [message] = errors(order.format("transport"), units, "United States")

    choices = re.findall(r'"(.*?)"', message)
    assert sorted(choices) == ["transport [1 infantry]", "transport [United Kingdom: 1 infantry]"]
    assert [errors(order.format(choice), units, "United States") for choice in choices] == [[], []]


@pytest.mark.parametrize(
    ("orders", "wording"),
    [
        ("noncombat\nmove 1 art from Russia to Vologda\nmove 1 art from Vologda to Archangel", "an artillery there"),
        ("in every battle: lose infantry hit", "destroys an infantry"),
        ("move 1 tank from Karelia to Karelia\n", "Karelia S.S.R. To stay"),
        ("ignore West Russia", "is not a sea zone"),
    ],
)
def test_refusals_are_good_english(orders, wording):
    [message] = errors(orders, UNITS | {"Karelia S.S.R.": "Soviet Union: 1 tank"})

    assert wording in message
