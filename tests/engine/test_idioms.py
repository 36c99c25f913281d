"""Orders under a rulebook, as players put them, read as their plain forms do."""

import pytest
from msgspec.structs import replace

from adjudicator.editions import edition_named
from adjudicator.orders.reader import read_script

RESEARCH = "research 2 dice for jet-power"


def orders(text, edition="north-quabbin"):
    script = read_script(text, edition_named(edition).vocabulary)
    assert not script.faults
    return [replace(order, line=0) for order in script.orders]


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("research 2 dice jet power", RESEARCH),
        ("Research: two dice on jets (10 IPCs)", RESEARCH),
        ("research Jet Power x2", RESEARCH),
        ("tech 2 jet power", RESEARCH),
        ("buy 2 research dice for jet power", RESEARCH),
        ("Develop Weapons\n2 dice jet power", RESEARCH),
        ("Research:\nJet Power: 2 dice\nbuy 1 tank", f"{RESEARCH}\nbuy 1 tank"),
        ("Research:\nnone\nPurchases:\n3 mech inf\n1 tac", "buy 3 halftracks\nbuy 1 tactical bomber"),
        ("research 1 die for Improved naval screening tactics", "research 1 dice for naval-screening"),
        ("upgrade the factory in Germany", "buy 1 factory upgrade\nplace 1 factory upgrade in Germany"),
        ("upgrade 1 fighter to a jet in Germany", "upgrade 1 fighter in Germany to jet-fighter"),
        ("upgrade 2 inf in Germany to paratroopers", "give paratrooper to 2 infantry in Germany"),
        ("upgrade 1 sub in sz113 to super sub", "give super to 1 submarine in sz113"),
        ("upgrade 1 fighter in Germany", "refit 1 fighter in Germany"),
        ("give 5 IPCs to Poland", "loan 5 to Poland"),
        ("rail 2 inf from Poland to Denmark", "move 2 infantry from Poland to Denmark"),
        ("move 1 truck with 2 inf from Poland to Germany", "move 1 truck, 2 infantry from Poland to Germany"),
        ("move 1 truck (2 inf) from Poland to Germany", "move 1 truck, 2 infantry from Poland to Germany"),
        ("buy 1 I-400 Class Submarine, 1 Hybrid Cruiser Carrier", "buy 1 submarine-carrier, 1 hybrid-cruiser"),
    ],
)
def test_an_idiom_reads_as_its_plain_order(said, meant):
    assert orders(said) == orders(meant) != []


def test_a_new_kind_with_a_token_is_not_taken_for_the_token_alone():
    vocabulary = edition_named("north-quabbin").vocabulary
    assert read_script("upgrade 1 cavalry in Germany to ss tank", vocabulary).faults


@pytest.mark.parametrize("said", ["Research:\n2 dice\nbuy 3 inf", "Purchases:\nTech: 2 dice\n3 inf"])
def test_a_printed_game_has_a_heading_for_research_too(said):
    assert orders(said, "classic") == orders("research 2 dice\nbuy 3 infantry", "classic")
