"""Which effects are in force."""

from adjudicator.turn import Turn
from tests.notation import position


def test_an_effect_for_a_marked_power_follows_the_mark():
    """Positions that differ only in their marks share what is remembered of their rules."""
    rules = {"boom": {"effects": [{"does": "value", "whose": "marked booming", "add": 2}]}}
    booming = [{"name": "booming", "power": "Germany"}]
    turns = (Turn.at(position("Germany", house_rules=rules, marks=marks)) for marks in ([], booming, []))
    assert [turn.value_of("Germany") for turn in turns] == [10, 12, 10]
