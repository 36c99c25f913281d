"""North Quabbin's list of rules is held to its cases: each enforced rule has one that fails without it."""

import pytest

from adjudicator.editions import edition_named
from adjudicator.editions.north_quabbin import FOLDER, PROCEDURE
from adjudicator.errors import Unusable
from adjudicator.rulebook.binding import written_in
from adjudicator.rulebook.checking import check_reading
from adjudicator.rulebook.reading import read_rules
from adjudicator.rulebook.weaving import without
from tests.rule_cases import all_cases, play_case, rules_of

EDITION = edition_named("north-quabbin")
RULES = EDITION.rulebook.rules
CLAIMS = [
    pytest.param(rule, case, id=f"{name}/{rule}")
    for name, edition, case in all_cases()
    if edition == EDITION.name
    for rule in rules_of(case)
]


@pytest.mark.parametrize(("rule", "case"), CLAIMS)
def test_a_case_fails_without_its_rule(rule, case):
    assert rule in RULES
    with pytest.raises((AssertionError, Unusable)):
        play_case(EDITION.name, case, repealed=rule)


def test_a_case_passes_without_a_rule_that_it_does_not_need():
    [case] = [case for _, _, case in all_cases() if case["id"] == "dug-in-infantry-hit-on-3"]
    play_case(EDITION.name, case, repealed="adv-ussr-winter")


def test_every_enforced_rule_has_a_case():
    claimed = {claim.values[0] for claim in CLAIMS}
    assert [rule.id for rule in RULES.values() if not rule.moderator and rule.id not in claimed] == []


def test_only_the_objective_cards_are_left_to_the_moderator():
    assert [rule.id for rule in RULES.values() if rule.moderator] == ["core-objective-cards"]


def test_every_enforced_rule_says_what_it_does():
    assert [rule.id for rule in RULES.values() if not rule.moderator and not rule.text] == []


def test_the_rules_name_only_what_there_is():
    for reading in read_rules(written_in(FOLDER / "rules")[0]):
        check_reading(reading, EDITION)


def test_the_parts_that_rules_name_are_in_the_procedure():
    whole = repr(without(PROCEDURE, ()))
    assert [part for rule in RULES.values() for part in rule.parts if repr(without(PROCEDURE, [part])) == whole] == []


def test_no_rule_is_written_twice():
    texts = [path.read_text("utf-8") for path in (FOLDER / "rules").rglob("*.toml")]
    assert sum(text.count("\ngroup = ") for text in texts) == len(RULES) == 586
