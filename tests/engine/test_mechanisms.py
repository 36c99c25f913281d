"""What holds for every mechanism."""

import tomllib
from pathlib import Path

import pytest

from adjudicator.editions import edition_named
from adjudicator.errors import Unusable
from adjudicator.rulebook import mechanisms
from adjudicator.rulebook.mechanism import MECHANISMS
from tests.notation import match

EDITION = edition_named("north-quabbin")  # which loads them all


def test_each_has_a_file_of_its_own_that_is_named_for_it():
    files = {path.stem for path in Path(mechanisms.__file__).parent.glob("[a-z]*.py")}
    homes = {does: kind.__module__.removeprefix(f"{mechanisms.__name__}.") for does, kind in MECHANISMS.items()}
    assert homes == {file.replace("_", "-"): file for file in files}


@pytest.mark.parametrize(
    ("effect", "noun"),
    [
        ('does = "muster", at = "turn end", into = "own", gives = { unicorn = 1 }', "unit"),
        ('does = "muster", at = "turn end", into = "own", gives = { tank = 1 }, tokens = ["unicorn"]', "token"),
        ('does = "deploy", at = "turn end", chart = { Germany = { unicorn = 1 } }', "unit"),
        ('does = "yard", token = "unicorn"', "token"),
        ('does = "link", at = "turn end", joins = ["Germany", "unicorn"]', "space"),
        ('does = "leaning", patrons = ["unicorn"]', "power"),
        ('does = "grant", at = "turn end", rule = "unicorn"', "rule"),
        ('does = "research-terms", price = 1, again = ["unicorn"]', "technology"),
        ('does = "move-capital", at = "loss", clause = "unicorn"', "clause"),
    ],
)
def test_a_name_that_the_edition_lacks_is_refused(effect, noun):
    rules = tomllib.loads(f"[trial]\neffects = [{{ {effect} }}]")
    with pytest.raises(Unusable, match=f'there is no {noun} called "unicorn"'):
        match("Germany", {}, edition=EDITION.name, house_rules=rules)
