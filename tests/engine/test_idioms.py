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
        ("research 1 die for Improved naval screening tactics", "research 1 die for naval-screening"),
        ("upgrade the factory in Germany", "buy 1 factory upgrade\nplace 1 factory upgrade in Germany"),
        ("upgrade 1 fighter to a jet in Germany", "upgrade 1 fighter in Germany to jet-fighter"),
        ("upgrade 2 inf in Germany to paratroopers", "give paratrooper to 2 infantry in Germany"),
        ("upgrade 1 sub in sz113 to super sub", "give super to 1 submarine in sz113"),
        ("upgrade 1 fighter in Germany", "refit 1 fighter in Germany"),
        ("give 5 IPCs to Poland", "loan 5 to Poland"),
        ("choose Early Radar, Royal Air Force", "choose Early Radar\nchoose Royal Air Force"),
        ("Choose: brazil and mexico, and Early Radar", "choose Brazil and Mexico\nchoose Early Radar"),
        ("rail 2 inf from Poland to Denmark", "move 2 infantry from Poland to Denmark"),
        ("move 1 truck with 2 inf from Poland to Germany", "move 1 truck, 2 infantry from Poland to Germany"),
        ("move 1 truck (2 inf) from Poland to Germany", "move 1 truck, 2 infantry from Poland to Germany"),
        ("move 2 inf by 1 truck from Poland to Germany", "move 1 truck, 2 infantry from Poland to Germany"),
        ("move 2 inf from Poland to Germany by a truck", "move 1 truck, 2 infantry from Poland to Germany"),
        ("move 2 inf by rail from Poland to Denmark", "move 2 infantry from Poland to Denmark"),
        ("drop 3 paras from Poland on Belarus", "move 2 air transports, 3 paratroopers from Poland to Belarus"),
        ("airdrop all paras into Belarus from Poland", "move all air transports, all paras from Poland to Belarus"),
        (
            "drop 3 paras from Poland to Belarus with 1 heavy air transport",
            "move 1 heavy air transport, 3 paratroopers from Poland to Belarus",
        ),
        ("build a naval base in Poland", "buy 1 naval base\nplace 1 naval base in Poland"),
        ("promote 1 fighter in Germany to ace", "give ace to 1 fighter in Germany"),
        ("bombard 1 rail gun from Poland to Belarus", "shell Belarus from Poland with 1 rail gun"),
        ("shell Belarus with 2 siege guns in Poland", "shell Belarus from Poland with 2 siege guns"),
        ("raid 1 siege gun from Poland to Belarus", "shell factory in Belarus from Poland with 1 siege gun"),
        ("fire a rocket at Belarus from Poland", "rocket from Poland to Belarus"),
        ("bomb the airfield in Malta with 2 tacs from Sicily", "raid 2 tacs from Sicily to Malta against airfield"),
        (
            "raid 1 tac from Sicily to Malta via sz96 against airfield",
            "raid 1 tac from Sicily via sz96 to Malta against airfield",
        ),
        ("drop an atom bomb on Japan from Guam against factory", "drop atomic bomb from Guam on Japan against factory"),
        (
            "sabotage airfield in Malta from Sicily with 2 mas by sea",
            "sabotage airfield in Malta with 2 mas from Sicily by sea",
        ),
        ("economic sabotage in Malta with 1 mas from Sicily", "sabotage economy in Malta with 1 mas from Sicily"),
        ("sabotage technology in Malta with 1 mas from Sicily", "sabotage research in Malta with 1 mas from Sicily"),
        ("bribe Switzerland", "overfly Switzerland"),
        ("declare war against UK, US and ANZAC", "declare war on UK\ndeclare war on US\ndeclare war on ANZAC"),
        ("buy 1 super bb, 1 super heavy", "buy 1 super-battleship, 1 super-heavy-tank"),
        ("buy 1 XX1 Class U-Boat, 2 katyusha rockets", "buy 1 type-xxi, 2 katyushas"),
        ("buy 1 I-400 Class Submarine, 1 Hybrid Cruiser Carrier", "buy 1 submarine-carrier, 1 hybrid-cruiser"),
    ],
)
def test_an_idiom_reads_as_its_plain_order(said, meant):
    assert orders(said) == orders(meant) != []


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        ("drop 2 paras", "move 1 air transport, 2 paratroopers"),
        ("drop 2 infantry from sz110 to Normandy", '"unload"'),
        ("bomb the factory in Malta with 2 tacs from Sicily", 'add "against factory"'),
        ("drop atomic bomb", "drop atomic bomb from SPACE"),
        ("move 2 inf by truck from Poland to Germany", "move 1 truck, 2 inf from Poland to Germany"),
    ],
)
def test_an_order_that_says_too_little_is_shown_its_own_form(said, advice):
    [fault] = read_script(said, edition_named("north-quabbin").vocabulary).faults
    assert advice in fault.message


def test_a_house_rule_keeps_an_order_that_has_the_words_of_an_idiom():
    order = {"shape": "bribe {space}", "phases": ["purchase"], "effects": [{"does": "cash", "ipcs": 1}]}
    edition = edition_named("1942").customised(None, {"graft": {"orders": [order]}})
    [read] = read_script("bribe Egypt", edition.vocabulary).orders
    assert read.text == "bribe Egypt"


def test_a_new_kind_with_a_token_is_not_taken_for_the_token_alone():
    vocabulary = edition_named("north-quabbin").vocabulary
    assert read_script("upgrade 1 cavalry in Germany to ss tank", vocabulary).faults


@pytest.mark.parametrize("said", ["Research:\n2 dice\nbuy 3 inf", "Purchases:\nTech: 2 dice\n3 inf"])
def test_a_printed_game_has_a_heading_for_research_too(said):
    assert orders(said, "classic") == orders("research 2 dice\nbuy 3 infantry", "classic")


def test_two_wordings_of_one_clause_agree_and_its_denial_does_not():
    assert orders("in sz110: hit and run; sneak attack") == orders("in sz110: sneak attack")
    [fault] = read_script("in sz110: sneak attack; never hit and run", edition_named("north-quabbin").vocabulary).faults
    assert 'two different "hit and run" clauses' in fault.message
