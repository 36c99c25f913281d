"""What the rule cases cannot show of free units: who sees them, and that the events account for them."""

import pytest

from adjudicator.computer.audit import unaccounted
from adjudicator.secrecy import shown
from tests.notation import match, position

EDITION = {"edition": "north-quabbin", "round": 4}


def test_patton_hides_his_own_tanks_in_his_own_space():
    units = {
        "Egypt": "United States: 1 patton infantry, 3 tank, 1 heavy-tank, 1 artillery; United Kingdom: 1 tank",
        "Syria": "United States: 2 tank",
    }
    seen = units | {"Egypt": "United States: 1 patton infantry, 1 artillery; United Kingdom: 1 tank"}
    true = position("Italy", units, **EDITION)

    assert shown(true, ["United States"]).units == true.units
    for viewer in ([], ["Italy"], ["United Kingdom"]):
        assert shown(true, viewer).units == position("Italy", seen, **EDITION).units


@pytest.mark.parametrize("face", range(1, 13))
def test_the_events_account_for_a_propaganda_roll(face):
    game = match(
        "Germany",
        dice={"propaganda/cost": [3], "propaganda": [face]},
        options={"operations": True},
        treasury={"Germany": 6},
        marks=[{"name": "propaganda", "space": "Germany"}],
        **EDITION,
    )
    before = game.position

    ruling = game.submit("fund propaganda\ndone")

    assert game.position.units and not before.units
    assert list(unaccounted(before, game.position, ruling.events)) == []


def test_the_events_account_for_cash_and_for_units_built_for_an_ally():
    cash = [
        {"does": "cash", "at": "turn start", "ipcs": 7},
        {"does": "cash", "at": "turn end", "ipcs": 2, "pays": True},
    ]
    game = match(
        "United States",
        treasury={"United States": 3},
        advantages={"United States": ["adv-us-minority-flying-tigers"]},
        house_rules={"subsidy": {"effects": cash}},
        **EDITION,
    )
    before = game.position

    ruling = game.submit("buy 1 fighter\nplace 1 fighter in Yunnan\ndone")

    assert ruling.status == "complete"
    assert list(unaccounted(before, game.position, ruling.events)) == []
