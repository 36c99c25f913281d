"""The manual's examples work, and its links lead somewhere."""

import json
import re
from pathlib import Path

import pytest

from adjudicator.editions import FOLDERS, edition_named
from adjudicator.exchange import read_position
from adjudicator.judge import Progress
from adjudicator.match import Match
from adjudicator.opening import opening
from adjudicator.rulebook.listing import as_markdown

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]}
TURNS = [
    pytest.param(edition, orders, id=page.name)
    for page, text in PAGES.items()
    for edition, orders in re.findall(r"```orders (\S+)\n(.*?)```", text, re.S)
]


@pytest.mark.parametrize(("edition", "orders"), TURNS)
def test_a_sample_turn_is_played_whatever_the_dice(edition, orders):
    for seed in "abcde":
        ruling = Match(Progress.at(opening(edition_named(edition))), seed).submit(orders)
        assert (ruling.status, ruling.errors) == ("complete", [])


@pytest.mark.parametrize("edition", FOLDERS)
def test_an_edition_has_a_page_with_its_options_and_a_sample_turn(edition):
    page = PAGES[ROOT / f"docs/editions/{edition}.md"]
    assert f"```orders {edition}" in page
    assert all(f"`{option}`" in page for option in edition_named(edition).options)


def test_the_page_of_rules_is_made_from_the_rules():
    page = "docs/editions/north-quabbin/rules.md"
    is_current = PAGES[ROOT / page] == as_markdown(edition_named("north-quabbin"))
    assert is_current, f"Run: adjudicator rules north-quabbin --markdown > {page}"


def test_the_sample_position_opens():
    sample = re.search(r"```json\n(.*?)```", PAGES[ROOT / "docs/formats.md"], re.S)[1]
    assert read_position(json.loads(sample)).turn_name == "3/Germany"


def test_links_between_pages_lead_somewhere():
    links = [(page, link) for page, text in PAGES.items() for link in re.findall(r"\]\((?!https:)([^)#]+)", text)]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
