"""The clauses and mechanisms of North Quabbin's battles, where a rule case cannot reach them."""

import pytest

from adjudicator.editions import edition_named
from adjudicator.errors import Refusal, Unusable
from adjudicator.orders.clauses import read_plan
from adjudicator.orders.types import Defend
from adjudicator.orders.writing import write_plan
from tests.notation import match

WORDS = edition_named("north-quabbin").vocabulary


@pytest.mark.parametrize(
    ("typed", "echoed"),
    [
        ("Target CV, 2 transports", "target carrier, 2 transport"),
        ("target I-400, submerge", "target submarine-carrier; submerge"),
        (
            "lose 2 marines, plain inf then target heavy tank",
            "lose 2 marine infantry, plain infantry; target heavy-tank",
        ),
        ("Fall back to Finland after round 2", "fall back to Finland after round 2"),
    ],
)
def test_a_clause_is_echoed_in_words_that_mean_the_same(typed, echoed):
    plan = read_plan(typed, WORDS)
    assert write_plan(Defend(None, plan)) == f"defending anywhere: {echoed}"
    assert read_plan(echoed, WORDS) == plan


def test_a_target_is_a_unit_and_not_a_hit():
    with pytest.raises(Refusal, match="Targets are the enemy's units"):
        read_plan("target battleship hit", WORDS)


def test_a_printed_edition_has_no_targets():
    ruling = match("Germany").submit("in every battle: target tank\ndone")
    assert [error.message for error in ruling.errors] == ['This edition has no "target" clause.']


def test_a_house_rule_that_a_printed_battle_would_ignore_is_refused():
    with pytest.raises(Unusable, match='cannot honour the mechanism "aim"'):
        edition_named("1942").customised(house_rules={"snipers": {"effects": [{"does": "aim", "units": "infantry"}]}})


@pytest.mark.parametrize(("structures", "healed"), [("1 airfield", 4), ("1 airfield, 1 naval-base", 8)])
def test_each_structure_heals_four_island_infantry(structures, healed):
    units = {"Okinawa": f"Japan: 9 infantry (1 damage), {structures}"}
    game = match("Japan", units, edition="north-quabbin", round=4, advantages={"Japan": ["adv-japan-island-tactics"]})
    game.submit("done")
    assert sum(mark.name == "mending" for mark in game.position.marks) == healed
