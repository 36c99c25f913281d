import random

import pytest

from adjudicator.editions import edition_named
from adjudicator.orders import types as order
from adjudicator.orders.plans import Dive, Loss, Plan, Retreat, Trigger
from adjudicator.orders.reader import read_script
from adjudicator.orders.text import decode
from adjudicator.orders.types import Pick
from adjudicator.orders.writing import write_journey, write_plan
from tests.fuzz import try_one

EDITION = edition_named("1942")
INFANTRY, TANK = (Pick("infantry", 3),), (Pick("tank", 1),)
TURN = "buy 3 infantry\ncombat\nmove 3 infantry from Karelia S.S.R. to West Russia\n1 tank: Russia -> WRus\ndone\n"


def read(text, mailed=False):
    return read_script(text, EDITION.vocabulary, mailed=mailed)


def one(text):
    script = read(text)
    assert not script.faults
    [found] = script.orders + script.standing
    return found


def meaning(script):
    return script.orders, script.standing, script.ending, script.faults


def lines_of(items):
    return [item.line for item in items]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("research 2 dice", order.Research(2, line=1)),
        ("buy 3 inf, tank", order.Buy(INFANTRY + TANK, line=1)),
        ("repair 3 in Berlin", order.Repair(3, "Germany", line=1)),
        ("move tank from UK via 6, 5 to Berlin", order.Move(TANK, "United Kingdom", "Germany", ("sz6", "sz5"), line=1)),
        (
            "load 3 inf from Italy to 15 onto Japan transport",
            order.Load(INFANTRY, "Italy", "sz15", host="Japan", line=1),
        ),
        ("unload tank from sz15 to Italy", order.Unload(TANK, "sz15", "Italy", line=1)),
        ("land ftr in sz5", order.Land((Pick("fighter", 1),), "sz5", line=1)),
        ("raid bmb from Italy to Russia", order.Raid((Pick("bomber", 1),), "Italy", "Russia", line=1)),
        ("escort ftr from Italy to Russia", order.Escort((Pick("fighter", 1),), "Italy", "Russia", line=1)),
        ("bombard bb from sz17 to Egypt", order.Bombard((Pick("battleship", 1),), "sz17", "Egypt", line=1)),
        ("rocket from Germany to Russia", order.Rocket("Germany", "Russia", line=1)),
        ("attack sz5", order.Attack("sz5", line=1)),
        ("ignore sz5", order.Ignore("sz5", line=1)),
        ("declare unrestricted submarine warfare", order.Declare("unrestricted submarine warfare", line=1)),
        ("place 3 inf in Russia", order.Place(INFANTRY, "Russia", line=1)),
        ("hold 1 tank", order.Hold(TANK, line=1)),
        ("refuse guests", order.Defend(None, Plan(guests=False), line=1)),
        ("defending Russia: default", order.Defend("Russia", None, line=1)),
    ],
)
def test_each_order_is_read(text, meant):
    assert one(text) == meant


@pytest.mark.parametrize(
    ("clauses", "meant"),
    [
        ("lose 2 inf, bb hit", Plan(lose=(Loss("infantry", 2), Loss("battleship", free_hit=True)))),
        ("lose seaborne inf; keep 1 land unit", Plan(lose=(Loss("infantry", came="seaborne"),), keep=1)),
        ("retreat to Russia after round 2", Plan(retreat=Retreat((Trigger("round", 2),), "Russia"))),
        (
            "retreat if odds below 30% or if 2 or fewer land units or if 1 or fewer defenders",
            Plan(retreat=Retreat((Trigger("odds", 30), Trigger("land units", 2), Trigger("defenders", 1)))),
        ),
        ("retreat if odds below 33.3333333%", Plan(retreat=Retreat((Trigger("odds", 33.333),)))),
        ("retreat if 3 or fewer units", Plan(retreat=Retreat((Trigger("units", 3),)))),
        ("submerge 2 after round 1; never withdraw", Plan(submerge=Dive(2, 1), withdraw=Dive(0))),
        ("never submerge; withdraw to sz5", Plan(submerge=Dive(0), withdraw=Dive(to="sz5"))),
        ("submerge 0 after round 2; never retreat", Plan(submerge=Dive(0), retreat=Retreat(()))),
        ("intercept with 2 fighters; claim for UK", Plan(intercept=2, claim="United Kingdom")),
        ("land fighters in Karelia, sz5", Plan(land=("Karelia S.S.R.", "sz5"))),
    ],
)
def test_each_clause_is_read_and_written_back(clauses, meant):
    for opening in ("in Karelia", "in every battle", "defending Karelia", "defending anywhere"):
        found = one(f"{opening}: {clauses}")
        assert found.plan == meant
        assert one(write_plan(found)) == found


@pytest.mark.parametrize(
    "text",
    [
        "move all inf, all but 1 art, up to 2 tanks from Karelia via Arch, Kazakh to Ukraine",
        "move all from Russia to FIC",
        "move 1 trn [], 2 trn [1 inf; Japan: 1 tank], 1 damaged bb, all undamaged bb from sz5 to sz6",
        "load 2 inf from UK to sz6 onto US transport",
        "raid 2 bmb from UK via sz6 to Germany",
    ],
)
def test_a_journey_is_written_so_as_to_read_back_the_same(text):
    assert one(write_journey(one(text), EDITION)) == one(text)


@pytest.mark.parametrize(
    "forms",
    [
        ["buy 3 inf", "buy 3inf", "buy 3x inf", "buy inf x3", "buy 3 × inf", "BUY  3 İNF.", "buy three infantry"],
        ["buy 3 inf, 1 art", "buy 3 inf and art", "buy 3 inf 1 art", "buy inf x3 art x1", "buy 3 inf + an art,"],
        [
            "move 1 tank from Russia via Arch to Karelia",
            "tank: Russia -> Arch -> Karelia",
            "1 tank Russia → Arch → Karelia",
            "1 tank: Russia via Arch > Karelia",
            "move 1 tank from Russia, via Arch, to Karelia S.S.R..",
            "move 1 tank from Russia to Karelia via Arch",
            "move 1 tank from Russia to Arch to Karelia",
        ],
        ["move up to 2 inf from Russia to Arch", "move up to 2 inf to Arch from Russia"],
        ["load 1 inf from UK to sz6", "load 1 inf from UK to sz6 onto a transport"],
        ["in WRus: lose inf, art; retreat after round 2", "in WRus: lose inf art, retreat after 2 rounds"],
    ],
)
def test_ways_of_writing_one_order_agree(forms):
    assert {one(text) for text in forms} == {one(forms[0])}


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("byu 3 inf", 'Did you mean "buy"?'),
        ("buy 3 infantyr", "Did you mean infantry?"),
        ("buy 1000 inf", "limit of 999"),
        ("buy 1,000 inf", "limit of 999"),
        ("buy 1,5 inf", "whole numbers"),
        ("buy -3 inf", "not a count and a unit"),
        ("buy 2 inf x3", "not a count and a unit"),
        ("3 inf", "does not say what the units do"),
        ("move 3 inf to Russia", "move UNITS from SPACE"),
        ("move 2 inf from Russia, Caucasus to WRus", '"Russia, Caucasus"'),
        ("move up to inf from Russia to WRus", "needs a number"),
        ("in WRus: retreat to Russia", "does not say when"),
        ("in WRus: retreat if odds below 0.3", "percentage"),
        ("in WRus: submerge; never submerge", "two different"),
        ("if captured WRus: buy 1 inf", "Only a noncombat move or a placement"),
        (f"if {'9' * 5000} inf in Russia: place 1 inf in Russia", "limit of 1,000 characters"),
        ("otherwise: place 1 inf in Russia", 'after an "if"'),
        ("move 1 ftr from Yunnan to SZ #36", "needs its number"),
        ("done, thanks", "on a line of its own"),
    ],
    ids=lambda text: text[:40],
)
def test_a_faulty_line_is_told_what_to_change(text, advice):
    [fault] = read(text).faults
    assert fault.line == 1 and advice in fault.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \t# é\n"])
def test_orders_mean_the_same_however_they_are_saved(encoding, newline):
    typed = TURN.replace("\n", newline).replace("3 ", "3\u00a0").replace("->", "–>")
    assert meaning(read(decode(typed.encode(encoding)))) == meaning(read(TURN))


def test_lines_are_numbered_with_blank_ones_and_comments():
    assert lines_of(read("\n# plan\nbuy 3 xyz\n\nbuy 1 inf\nmvoe").faults) == [3, 6]


def test_otherwise_is_the_opposite_of_the_line_above():
    first, second = read("if not cleared sz5: land ftr in Norway\notherwise: land ftr in sz5").orders
    assert first.condition == order.Condition(1, "cleared", "sz5", wanted=False)
    assert second.condition == order.Condition(1, "cleared", "sz5", wanted=True)


@pytest.mark.parametrize(("after", "warned"), [("Good luck!\n-- \nAnn", []), ("Oh, and\nbuy 1 tank", [4])])
def test_what_follows_the_ending_is_ignored_with_a_warning_if_it_reads_as_orders(after, warned):
    script = read(f"buy 3 inf\nRoll.\n{after}")
    assert (len(script.orders), script.ending, script.faults, lines_of(script.warnings)) == (1, "roll", [], warned)


@pytest.mark.parametrize(("text", "limit"), [("buy 1 inf\n" * 1001, "1,000"), ("#" + "é" * 33_000, "64 kB")], ids=len)
def test_orders_over_a_limit_are_refused_whole(text, limit):
    script = read(text)
    [fault] = script.faults
    assert fault.line is None and limit in fault.message and not script.orders


@pytest.mark.parametrize(
    "prose",
    [
        "Hi all,",
        "Here are my orders for round 3:",
        "In short: sorry for the delay.",
        "If you ask me, this is lost.",
        "Hold on to your hats!",
        "Greetings from Berlin to Moscow",
        "Thanks!",
        "Dear Japan,",
        "Round 3 orders",
        "More to come in Russia",
        "On Monday, 3 May, Ann wrote:",
        "Place your bets!",
        "Ignore my last mail, this is the real one.",
        "Move over, Germany, here I come.",
        "Move for round 1:",
    ],
)
def test_a_mail_may_open_with_prose(prose):
    script = read(f"{prose}\n\n{TURN}", mailed=True)
    assert not script.faults and len(script.orders) == 3 and lines_of(script.warnings) == [1]
    assert lines_of(read(f"{prose}\n\n{TURN}").faults) == [1]


@pytest.mark.parametrize(
    "line",
    [
        "I would like 3 inf please",
        "I'll take two tanks",
        "and 1 industrial complex",
        "inf x3",
        "byu inf",
        "byu 3 infantyr",
        "3 infantyr from Russia to WRus",
        "all inf from Russia to Ukrain",
        "atack sz5",
        "defendign Russia: lose inf",
        "in West Rusia: retreat after round 1",
        "if captured WRus",
        "refsue guests",
        "noncombt",
        "- atack sz5",
        "Attack Mordor!",
        "attack ukrain with what is left",
        "buy me a tank",
        "move my troops from here to there",
    ],
)
def test_a_mistyped_first_order_is_never_skipped(line):
    script = read(f"Hi,\n{line}\n\n{TURN}", mailed=True)
    assert lines_of(script.faults) == [2]


def test_a_wrapped_comment_is_skipped_but_an_order_under_it_is_not():
    long = "move 3 infantry from Russia to West Russia # the main attack, which I"
    script = read(f"{long}\nhope goes well\ndone", mailed=True)
    assert not script.faults and lines_of(script.warnings) == [2]
    assert lines_of(read(f"{long}\nmvoe 1 tank\ndone", mailed=True).faults) == [2]


def test_an_ending_may_be_polite_only_after_orders():
    assert read("buy 3 inf\nRoll, please :)").ending == "roll"
    assert read("buy 3 inf\ndone?").ending is None
    assert read("Done, thanks!", mailed=True).ending is None


def test_prose_after_the_first_order_is_an_error():
    assert lines_of(read("buy 3 inf\nThat should hold them\ndone", mailed=True).faults) == [2]


@pytest.mark.parametrize(
    "text",
    [
        "move 3 infantry, 1 artillery, 2 tanks from Karelia S.S.R. via Archangel to West Russia",
        "in West Russia: lose infantry, artillery, tank; retreat to Russia if odds below 30%",
        "if captured West Russia: move 1 aaa from Russia to West Russia",
        "defending Karelia S.S.R.: lose 2 infantry, tank",
    ],
)
def test_a_mailed_line_may_be_wrapped_at_any_space(text):
    for at in (at for at, letter in enumerate(text) if letter == " "):
        wrapped = f"{text[:at]}\n{text[at + 1 :]}\ndone"
        assert meaning(read(wrapped, mailed=True)) == meaning(read(f"{text}\ndone")), wrapped


def test_lines_are_joined_only_in_a_mail_and_only_if_one_fails_alone():
    assert lines_of(read("move 1 inf from Russia\nto Archangel").faults) == [1, 2]
    assert lines_of(read("buy 3 inf,\n1 tank from Russia to Archangel", mailed=True).orders) == [1, 2]


def test_damaged_orders_get_a_ruling():
    rng = random.Random(0)
    assert {status for _ in range(300) for status in try_one(rng)} == {"rejected", "draft", "waiting", "complete"}
