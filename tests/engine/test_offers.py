"""The special orders that a player is shown: those that it could give, and no others."""

import pytest

from adjudicator.report.holdings import special_orders
from tests.notation import match

CENTRE = {"name": "propaganda", "space": "Southern Italy"}
LEND_LEASE = {"advantages": {"Soviet Union": ["adv-ussr-lend-lease"]}}
MONSUN = {"name": "monsun", "power": "Germany"}
JAPANESE_BASE = {"name": "due", "power": "Japan", "text": "operation-monsun", "number": 6}
TRUCE = {"does": "keep-peace", "where": "land", "because": "Neutrals are left alone."}


def game_of(power, **setting):
    return match(power, edition="north-quabbin", setup="start", options={"operations": True}, **setting)


def is_listed(game, order):
    opening = order.split()[:2]
    shapes = [each.shape.replace("[", "").replace("]", "").split() for each in special_orders(game.progress)]
    return any(
        all(word.isupper() or word == said for word, said in zip(each, opening, strict=False)) for each in shapes
    )


@pytest.mark.parametrize(
    ("power", "order", "setting"),
    [
        ("Germany", "absorb Finland", {}),
        ("Germany", "declare war on Soviet Union", {}),
        ("Germany", "fund propaganda for Italy", {"marks": [CENTRE]}),
        ("Germany", "raise in sz79", {"marks": [MONSUN | {"number": 2}]}),
        ("Japan", "raise in Siam", {"marks": [JAPANESE_BASE]}),
        ("Italy", "announce propaganda in Southern Italy", {}),
        ("Italy", "fund propaganda", {"marks": [CENTRE]}),
        ("Soviet Union", "announce crimean bridge", {}),
        ("Netherlands", "cede to ANZAC", {"advantages": {"Netherlands": ["adv-netherlands-absorption"]}}),
        (
            "China",
            "set up in Yunnan",
            {"advantages": {"China": ["adv-china-stilwell"]}, "marks": [{"name": "mao-dead", "power": "China"}]},
        ),
    ],
)
def test_an_order_that_can_be_given_is_listed(power, order, setting):
    game = game_of(power, **setting)
    assert is_listed(game, order)
    assert game.submit(f"{order}\ndone").status == "complete"


@pytest.mark.parametrize(
    ("power", "order", "setting"),
    [
        ("Finland", "announce propaganda in Finland", {}),
        ("Finland", "announce gibraltar bridge", {}),
        ("Finland", "research 1 die for radar", {}),
        ("Germany", "announce crimean bridge", {}),
        ("Germany", "announce gruppe monsun", {"marks": [MONSUN]}),
        ("Germany", "fund propaganda", {}),
        ("Germany", "lend 1 infantry in Germany to Italy", LEND_LEASE),
        ("Germany", "persuade Spain", {"treasury": {"Germany": 0}}),
        ("Germany", "raise in sz79", {}),
        ("Germany", "invade Spain", {"house_rules": {"truce": {"effects": [TRUCE]}}}),
        ("Italy", "announce propaganda in Northern Italy", {"marks": [CENTRE]}),
        (
            "Italy",
            "fund propaganda",
            {"marks": [CENTRE, CENTRE | {"name": "propaganda funded", "power": "Italy", "number": 1}]},
        ),
        ("Japan", "raise in Siam", {}),
        ("Netherlands", "research 1 die for radar", {}),
        ("Poland", "take over Java", {}),
        ("Soviet Union", "take over Java", {}),
        ("Netherlands", "invade Spain", {"units": {"Java": "Netherlands: 1 infantry, 1 fighter"}}),
        ("United States", "declare war on Japan", {}),
    ],
)
def test_an_order_that_would_be_refused_is_not_listed(power, order, setting):
    game = game_of(power, **setting)
    assert not is_listed(game, order)
    assert game.submit(f"{order}\ndone").errors


@pytest.mark.parametrize(
    ("power", "order", "move"),
    [
        ("Germany", "invade Yugoslavia", "move 1 infantry from Romania to Yugoslavia"),
        ("United Kingdom", "take over Sumatra", "noncombat\nmove 1 infantry from India via sz39, sz41 to Sumatra"),
    ],
)
def test_an_order_whose_place_is_within_reach_is_listed(power, order, move):
    game = game_of(power)
    assert is_listed(game, order)
    assert game.submit(f"{move}\n{order}\ndone").status == "complete"


def test_lend_lease_is_listed_for_a_giver_and_then_for_its_taker():
    game = game_of("France", units={"Russia": "France: 1 tank"}, relations=[], **LEND_LEASE)
    assert is_listed(game, "lend tank") and not is_listed(game_of("Soviet Union", **LEND_LEASE), "convert tank")
    game.submit("lend 1 tank in Russia to Soviet Union\ndone")
    while game.progress.awaited != "Soviet Union":
        assert not is_listed(game, "convert tank")
        assert game.submit("done").status == "complete"
    assert is_listed(game, "convert tank")


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("announce Alaskan-Siberian Railway", "announce bering bridge"),
        ("announce The Great Belt Bridge Network", "announce great belt bridge"),
        ("announce English Channel Rail line", "announce channel tunnel"),
        ("announce Gruppe Monsun and Plan Z", "announce monsun"),
        ("announce operation Resource Wars", "announce resource wars"),
        ("announce the Doolittle Raid", "announce doolittle raid"),
        ("announce POW", "announce prisoners of war"),
        ("announce propaganda center in Berlin", "announce propaganda in Germany"),
        ("intern 1 POW in Poland", "intern prisoner in Poland"),
        ("free 2 POWs in Poland", "free 2 prisoners in Poland"),
    ],
)
def test_an_operation_is_understood_in_the_rulebooks_words(typed, listed):
    game = game_of("Germany")
    [given], [meant] = game.read(typed).orders, game.read(listed).orders
    assert (given.name, given.terms.space, given.terms.number) == (meant.name, meant.terms.space, meant.terms.number)


@pytest.mark.parametrize(("order", "marks"), [("announce propaganda", []), ("fund propaganda", [CENTRE])])
def test_propaganda_is_not_listed_for_a_power_that_could_meet_no_die(order, marks):
    listed = [is_listed(game_of("Italy", marks=marks, treasury={"Italy": ipcs}), order) for ipcs in (0, 1)]
    assert listed == [False, True]
