"""Rules and positions that are well formed, and would still go wrong in play."""

import re
import tomllib
from pathlib import Path

import pytest

from adjudicator.boards.club import File, as_played
from adjudicator.editions import edition_named
from adjudicator.errors import Unusable
from adjudicator.exchange import read_progress, write_progress
from adjudicator.match import Match
from adjudicator.opening import opening
from adjudicator.progress import Progress
from adjudicator.rulebook import reference
from tests.notation import match, position

PAGE = (Path(__file__).parents[2] / "docs/house-rules.md").read_text("utf-8")
EXAMPLES = re.findall(r"```toml house-rules (\S+)\n(.*?)```\n\n```turn \1\n(.*?)```", PAGE, re.S)
QUABBIN = "north-quabbin"


def loaded(edition, text, encoding="utf-8"):
    return as_played(edition_named(edition), None, File("rules.toml", text.encode(encoding)), pytest.fail)


def effect(text):
    return f"[ours]\neffects = [{{ {text} }}]"


def order(shape, more=""):
    return f'[[ours.orders]]\nshape = "{shape}"\nphases = ["purchase"]\n{more}'


def test_the_manual_has_an_example_for_each_printed_edition():
    assert {edition for edition, _, _ in EXAMPLES} == {"1914", "1942", "classic"}


@pytest.mark.parametrize(("edition", "rules", "orders"), EXAMPLES, ids=[each[0] for each in EXAMPLES])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_example_of_the_manual_is_played(edition, rules, orders, encoding):
    game = Match(Progress.at(opening(loaded(edition, rules.replace("\n", "\r\n"), encoding))), "seed")
    ruling = game.submit(orders)
    power, ipcs = re.search(r"# (.*): (\d+) IPCs", orders).groups()
    assert (ruling.status, ruling.errors, game.position.treasury[power]) == ("complete", [], int(ipcs))


def test_the_manual_lists_the_mechanisms_as_they_are():
    assert PAGE.endswith(reference.as_markdown()), "docs/rulebook.md says how to renew the page"


@pytest.mark.parametrize(
    ("edition", "text", "cause"),
    [
        ("1942", order("fortify {space}", 'also = ["fortify"]'), "needs the same blanks"),
        ("1942", order("fortify {space}", 'also = ["move {space}"]'), "could be taken for an ordinary order"),
        ("1942", effect('does = "income", divide = 0'), '"divide" is from 1 to 999, not 0'),
        ("1942", effect('does = "cash", at = "turn end", dice = 1, sides = 0'), '"sides" is from 2 to 100'),
        ("1942", effect('does = "cash", at = "turn end", dice = 1000000'), '"dice" is from 0 to 20'),
        ("1942", effect('does = "cash", at = "turn end", ipcs = -5'), '"ipcs" is from 0 to 999'),
        ("1942", effect('does = "modifier", add = { move = 500 }'), '"move" is from -20 to 20'),
        ("1942", effect('does = "modifier", loses = ["blitz"]'), 'no ability or trait called "blitz"'),
        ("1942", effect('does = "modifer"'), "a slip for modifier"),
        ("1942", effect('does = "scramble"'), 'cannot honour the mechanism "scramble"'),
        ("1942", effect('does = "cash", at = "joined"'), 'cannot honour the moment "joined"'),
        ("1942", effect('does = "modifier", traits = ["heals"]'), 'cannot honour the trait or figure "heals"'),
        ("1942", effect('does = "income", when = { has = "radar" }'), 'no rule or technology called "radar"'),
        ("1942", effect('does = "income", when = { option = { fog = true } }'), 'no option "fog"'),
        ("1942", effect('does = "loan", at = "turn end"'), "only as part of a special order"),
        ("1942", effect('does = "annex", at = "battle start"'), "in the middle of a battle"),
        (
            "1942",
            effect('does = "muster", at = "loss", everywhere = true, then = [{ does = "muster", everywhere = true }]'),
            "cannot hold another",
        ),
        ("1942", '[ours]\nvalues = [{ point = "cost", unit = "tank", set = 0 }]', "at least 1"),
        ("1942", '[ours]\nwhen = { from-round = 3 }\nvalues = [{ point = "cost", add = 1 }]', '"values" hold'),
        ("1942", '[ours.units.jeep]\ndomain = "land"\ncost = 2\ndefense = 1', 'no key "defense"'),
        ("1942", '[ours.units."big gun"]\ndomain = "land"\ncost = 2', "small letters and hyphens"),
        ("1942", '[ours.units.jeep]\ndomain = "land"\ncost = 2\nhits = 0', '"hits" is from 1 to 10'),
        ("1942", '[ours.units.jeep]\ndomain = "land"\ncost = 0', "needs the trait locked"),
        ("1942", '[ours.units.tank]\ndomain = "sea"\ncost = 2', "must stay land"),
        *(
            ("classic", order(shape), "could be taken for an ordinary order")
            for shape in ("done", "buy {units}", "buy tanks", "move {units} to {space}", "infantry rush", "if only")
        ),
        ("1914", order("noncombat"), "could never be given"),
        ("1914", order("swap {units} {others}"), "a word between its blanks"),
        ("1914", order("rally [the troops"), "do not pair off"),
        ("1914", order("rally" + " [now]" * 9), "5 optional parts"),
        ("1914", order("rally", 'where = "own"'), "needs a {space}"),
        ("1914", order("rally", 'timing = "among"'), "first or last"),
        ("1914", order("rally", 'effects = [{ does = "modifier" }]'), "is no action"),
        ("1914", order("rally", 'effects = [{ does = "loan" }]'), "needs {number}"),
        (QUABBIN, effect('does = "stance", at = "war", makes = "peace", toward = "anyone"'), "for ever"),
        (QUABBIN, effect('does = "victory", side = "Axis"'), "needs cities"),
        (QUABBIN, effect('does = "turn-order", powers = ["Japan", "China", "Japan"]'), "once"),
        (QUABBIN, effect('does = "mission", name = "sabotage", at = "turn end"'), "same moment or shape"),
    ],
)
def test_a_rule_is_refused_with_its_id_and_the_cause(edition, text, cause):
    with pytest.raises(Unusable, match=f'In the rule "ours": .*{re.escape(cause)}'):
        loaded(edition, text)


@pytest.mark.parametrize(("rule", "cause"), [("core-phases", "cannot do without"), ("core-turn-order-1940", "no turn")])
def test_what_a_game_needs_cannot_be_repealed(rule, cause):
    with pytest.raises(Unusable, match=cause):
        loaded(QUABBIN, f'repeal = ["{rule}"]')


def test_an_order_may_start_with_an_ordinary_verb():
    edition = loaded("1942", order("buy war bonds", "cost = 3"))
    game = Match(Progress.at(opening(edition)), "seed")
    game.submit("buy war bonds\nbuy 1 tank\nplace 1 tank in Russia\ndone")
    assert game.position.treasury["Soviet Union"] == 24 - 3 - 6 + 24


def played(text, orders="done", units=None, **setting):
    game = match("Germany", units, house_rules=tomllib.loads(text), **setting)
    ruling = game.submit(orders)
    return ruling, read_progress(write_progress(game.progress)).position


def test_a_die_at_the_start_of_a_turn_does_not_commit_faulty_orders():
    ruling, _ = played(effect('does = "cash", at = "turn start", dice = 1'), "move 1 tank from Germany to France\ndone")
    assert (ruling.status, ruling.rolls) == ("rejected", [])


def test_discounts_that_add_up_leave_a_price_of_1():
    rules = '[ours]\nvalues = [{ point = "cost", unit = "tank", add = -9 }]'
    ruling, _ = played(rules, "buy 1 tank\nplace 1 tank in Germany\ndone", {"Germany": "Germany: 1 factory"})
    assert "1 IPC" in ruling.errors[0].message


def test_free_units_and_money_stop_at_what_a_position_can_hold():
    gifts = 'does = "muster", at = "turn start", gives = { infantry = 999 }, into = "land", everywhere = true'
    _, after = played(effect(gifts), treasury={"Germany": 1_000_000})
    assert sum(stack.count for stacks in after.units.values() for stack in stacks) == 9_990
    assert after.treasury["Germany"] == 1_000_000


def test_actions_that_set_each_other_off_are_stopped():
    coins = ", ".join(['{ does = "cash", ipcs = 1 }'] * 100)
    ruling, after = played(
        effect(f'does = "muster", at = "turn end", into = "land", everywhere = true, then = [{coins}]')
    )
    assert sum("too many actions" in getattr(event, "news", "") for event in ruling.events) == 1
    assert after.treasury["Germany"] == 4_999 + after.production("Germany")


@pytest.mark.parametrize(
    ("edition", "rule", "here", "there", "enemy"),
    [
        ("1942", "figures = { extra-dice = -1 }", "Baltic States", "Karelia S.S.R.", "Soviet Union"),
        ("1914", "set = { attack = 0, defence = 0 }", "Prussia", "Poland", "Russia"),
    ],
)
def test_a_battle_in_which_nobody_can_hit_ends(edition, rule, here, there, enemy):
    units = {here: "Germany: 1 infantry, 1 fighter", there: f"{enemy}: 1 infantry, 1 fighter"}
    orders = f"move 1 infantry, 1 fighter from {here} to {there}\nroll"
    ruling, after = played(effect(f'does = "modifier", {rule}'), orders, units, edition=edition)
    assert (ruling.status, after.controller(there) == "Germany") == ("waiting", False)


def test_an_action_that_cannot_be_done_at_its_moment_is_only_reported():
    ruling, _ = played(effect('does = "annex", at = "turn end", land = "France", on-foot = true'))
    assert ruling.status == "complete"
    assert any("nothing came of it" in getattr(event, "news", "") for event in ruling.events)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"units": {"Germany": "Germany: 1 bomber (5 damage)"}}, "would be destroyed"),
        ({"units": {"sz112": "Germany: 1 battleship [1 battleship]"}}, "only land units are cargo"),
        ({"units": {"sz112": "Germany: 1 transport [90 tank]"}}, "carr"),
        ({"units": {"Germany": "Germany: 1 ace ace fighter"}}, "only once"),
        ({"sides": {"Germany": "Neutral"}}, "is neutral"),
        ({"marks": [{"name": "value", "space": "Germany", "number": 10**15}]}, "beyond the limit"),
        ({"marks": [{"name": "reserves", "space": "Eire", "text": "dragon"}]}, "a unit as its text"),
        ({"marks": [{"name": "sealed bonus", "space": "Eire", "text": "{}"}]}, "which units go where"),
    ],
)
def test_a_position_that_was_edited_into_nonsense_is_refused(edit, cause):
    with pytest.raises(Unusable, match=cause):
        position("Germany", edition=QUABBIN, **edit)


def test_a_house_rule_loosens_only_the_checks_that_it_bears_on():
    rules = tomllib.loads(effect('does = "modifier", units = "tank", set = { hits = 2 }'))
    assert position("Germany", {"Germany": "Germany: 1 tank (1 damage)"}, house_rules=rules).units["Germany"][0].damage
    with pytest.raises(Unusable, match="would be destroyed"):
        position("Germany", {"Germany": "Germany: 1 infantry (1 damage)"}, house_rules=rules)
