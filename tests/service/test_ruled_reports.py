"""What reports, maps and mails show under a rulebook."""

import pytest

from adjudicator.dice import Roll
from adjudicator.events import Fired, Shots
from adjudicator.judge import Progress
from adjudicator.report import accounts, survey
from adjudicator.report.holdings import holdings, special_orders
from adjudicator.report.review import Played, luck_by_side
from adjudicator.report.text import as_text
from games.maps import colours
from games.maps.svg import svg_of
from tests.notation import match, position
from tests.service.club import Club
from tests.service.mails import BOB, body

QUABBIN = {"edition": "north-quabbin", "round": 4}


def test_income_is_what_the_power_then_collects():
    start = position("United States", edition="north-quabbin", setup="start")
    game = match("United States", edition="north-quabbin", setup="start")
    [collected] = [each.ipcs for each in game.submit("done").events if each.rule == "income"]
    assert accounts.incomes(start)["United States"] == collected < start.production("United States")


def test_a_territory_shows_its_present_value():
    start = position("Germany", marks=[{"name": "value", "space": "Norway", "number": 20}], **QUABBIN)
    assert "Norway 23" in " ".join(as_text(survey.board(start)).split())
    assert ">23<" in svg_of(start)


def test_the_unit_table_has_only_what_is_for_sale():
    table = as_text(survey.unit_table(position("Italy", **QUABBIN)))
    assert "infantry" in table and "katyusha" not in table and "jet-fighter" not in table


def test_only_some_powers_holdings_need_be_explained():
    start = position("Germany", advantages={"Soviet Union": ["adv-ussr-winter"]}, **QUABBIN)
    brief, whole = as_text(holdings(start, ["Germany"])), as_text(holdings(start))
    assert "Russian Winter" in brief and "Which means" not in brief and "Which means" in whole


@pytest.mark.parametrize(
    ("unit", "order"), [("commando infantry", "sabotage economy"), ("siege-gun", "shell"), ("bomber", "raid")]
)
def test_an_order_is_listed_only_for_a_power_that_has_the_unit(unit, order):
    def is_listed(units):
        start = position("Germany", {"Germany": f"Germany: 1 {units}"}, **QUABBIN)
        return any(each.shape.startswith(order) for each in special_orders(Progress.at(start)))

    assert is_listed(unit) and not is_listed("infantry")


def test_a_neutral_power_takes_the_counters_of_the_side_that_it_joins():
    start = position("Germany", {"Sweden": "Sweden: 1 infantry"}, sides={"Sweden": "Axis"}, **QUABBIN)
    axis, allied = (colours.livery_of(start.edition, "Sweden", side) for side in ("Axis", "Allies"))
    assert axis.is_dark and not allied.is_dark and allied.counter != colours.PAPER
    assert axis.counter in svg_of(start) and axis.counter not in svg_of(position("Germany", **QUABBIN))


def test_luck_counts_the_sides_of_a_die():
    fired = Fired("Norway", 1, "attacker", "a label", (Shots("infantry", 3, (3, 9)),), 1, rule="fire")
    played = Played("Germany", [fired], [Roll("a label", (3, 9), 12)])
    assert luck_by_side(position("Germany", **QUABBIN).edition, [played])["Axis"].expected == 0.5


@pytest.mark.django_db
def test_the_odds_by_mail_know_the_games_structures():
    club = Club(position("Germany", {"Russia": "Soviet Union: 1 aaa"}, **QUABBIN))
    told = body(club.write(BOB, "odds Germany: 1 bomber vs USSR: 1 factory in Russia"))
    assert "estimated from 1,000 sample battles" in told and "The attacker survives   8" in told
