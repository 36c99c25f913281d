"""Turns as they are posted on forums and summarised by TripleA."""

import pytest
from msgspec.structs import replace

from adjudicator.editions import edition_named
from adjudicator.orders.reader import read_script
from tests.notation import match

WORDS = edition_named("1942").vocabulary


def meaning(text, **how):
    script = read_script(text, WORDS, **how)
    assert script.faults == []
    return [replace(order, line=0) for order in script.orders], script.ending


@pytest.mark.parametrize("mailed", [False, True])
@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Purchase: 4 inf, 3 art", "buy 4 infantry, 3 artillery"),
        ("**Purchases**\n4 inf\n3 art", "buy 4 infantry\nbuy 3 artillery"),
        ("CM: 3 inf: Karelia -> Belo\nNCM: none", "combat\nmove 3 inf from Karelia to Belorussia"),
        ("Non Combat Move\n1 aa: Russia -> WRus", "noncombat\nmove 1 aaa from Russia to West Russia"),
        ("Place Units\nRussia: 3 art\n4 inf in Caucasus", "place 3 art in Russia\nplace 4 inf in Caucasus"),
        ("Mobilize: Russia: 3 art", "place 3 artillery in Russia"),
        (
            "attack Belo with 3 inf, 1 art from Karelia, 1 ftr from Russia",
            "3 inf, 1 art: Karelia -> Belo\n1 ftr: Russia -> Belo\nattack Belo",
        ),
        (
            "attack Ukraine with 1 bmb from Russia via Kazakh, Caucasus and 1 ftr from Karelia",
            "1 bmb: Russia -> Kazakh -> Caucasus -> Ukraine\n1 ftr: Karelia -> Ukraine\nattack Ukraine",
        ),
        ("Belo: 3 inf, 1 art (Karelia), 1 ftr (Russia)", "3 inf, 1 art: Karelia -> Belo\n1 ftr: Russia -> Belo"),
        ("Russians buy 4 infantry and 3 artilleries; Remaining resources: 0 PUs;", "buy 4 inf, 3 art"),
        ("Russians buy nothing; Remaining resources: 24 PUs\ndone", "done"),
        ("Combat Move - Russians\n2 armour moved from Russia to West Russia", "combat\n2 tanks: Russia -> WRus"),
        ("1 aaGun and 1 submarine moved from 4 Sea Zone to 3 Sea Zone", "1 aaa, 1 sub: sz4 -> sz3"),
        ("3 artilleries placed in Russia", "place 3 artillery in Russia"),
        ("OOL West Russia: inf, art, arm", "in West Russia: lose infantry, artillery, tank"),
        ("\u25cf buy 1 inf\n1.buy 1 art\no buy 1 tank\n- *buy* 1 aa", "buy 1 inf\nbuy 1 art\nbuy 1 tank\nbuy 1 aa"),
        ("[code]\n=== NCM ===\n1 aa Russia to WRus\n[/code]", "noncombat\n1 aa: Russia -> WRus"),
        ("Karelia -> Belo: 3 inf\nBelo - 1 ftr (Russia)", "3 inf: Karelia -> Belo\n1 ftr: Russia -> Belo"),
        ("attack Belo from Karelia with 3 inf", "3 inf: Karelia -> Belo\nattack Belo"),
        ("Builds:\n4 inf, save 12\nDeploy:\n4 inf West Russia", "buy 4 inf\nplace 4 inf in West Russia"),
        (
            "Game History\nRound: 1\n1 armour moved from Russia to Belorussia\nRussians take Belorussia from Germans\n"
            "Turn Complete - Russians\nRussians collect 26 PUs; end with 26 PUs",
            "1 tank: Russia -> Belo",
        ),
        ("OOL Belo - inf/art", "in Belo: lose inf, art"),
        ("OOL: inf, art", "in every battle: lose infantry, artillery"),
        ("SBR Germany with 1 bmb from UK", "raid 1 bomber from United Kingdom to Germany"),
        (
            "- buy 1 inf\n* combat\n1. 3 inf: Karelia -> Belo\n2) roll",
            "buy 1 inf\ncombat\n3 inf: Karelia -> Belo\nroll",
        ),
    ],
)
def test_a_dialect_means_the_same_as_the_plain_form(written, plain, mailed):
    assert meaning(written, mailed=mailed) == meaning(plain)


@pytest.mark.parametrize(
    ("purchase", "error"),
    [
        ("buy 4 inf, 3 art (24)", None),
        ("Purchase: 4 inf, 3 art = 24 IPCs", None),
        ("buy 4 inf (12), 3 art (12) = 24", None),
        ("buy 4 inf, 2 art (24)", "comes to 20 IPCs, not 24"),
        ("buy 4 inf (12), 2 art (8) = 24", "comes to 20 IPCs, not 24"),
    ],
)
def test_a_players_own_sum_is_checked(purchase, error):
    errors = match("Soviet Union", setup="start").submit(purchase).errors
    assert [error in each.message for each in errors] == ([True] if error else [])


def test_a_list_of_units_under_no_heading_is_not_guessed_to_be_a_purchase():
    assert read_script("4 inf, 3 art", WORDS).faults


def test_an_answer_by_mail_may_have_a_greeting_and_a_name():
    script = read_script("Hi,\n\nlose 2 infantry\n\nThanks\nBob", WORDS, mailed=True, answering=True)
    assert script.faults == [] and script.answer.lose[0].count == 2
