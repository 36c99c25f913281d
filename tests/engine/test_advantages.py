"""What must hold of every national advantage."""

import pytest

from adjudicator.editions import edition_named
from tests.notation import match

EDITION = edition_named("north-quabbin")


@pytest.mark.parametrize("power", EDITION.powers)
def test_each_advantage_can_be_chosen_by_its_name(power):
    table = [
        rule for rule in EDITION.rulebook.active if rule.group == "advantage" and rule.roll and rule.power == power
    ]
    assert table
    for rule in table:
        game = match(
            power,
            edition=EDITION.name,
            sides={power: "Allies"},
            options={"advantages": "1", "choose-advantages": True},
            agenda=[{"power": power, "stage": "advantages"}],
        )
        assert game.submit(f"choose {rule.name}\ndone").errors == []
        assert game.position.advantages[power][0] == rule.id
