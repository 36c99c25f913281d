"""House rules that clubs play in the printed editions, each with what it must come to."""

# ruff: noqa: E501

import tomllib

import pytest

from adjudicator.battle.odds.calculator import calculate
from adjudicator.errors import Unusable
from adjudicator.events import Fired, Noted
from tests.notation import match

BOTH = pytest.mark.parametrize("edition", ["classic", "1942"])
FRONT = {"classic": "Eastern Europe", "1942": "Baltic States"}
KARELIA = "Karelia S.S.R."


def game(edition, effects, units=None, more="", **rest):
    rules = tomllib.loads(f"[ours]\neffects = [{effects}]\n{more}")
    return match("Germany", units, edition=edition, round=2, house_rules=rules, **rest)


def played(game, orders):
    ruling = game.submit(orders)
    assert ruling.errors == []
    return ruling


def needs(ruling, label):
    [fired] = [each for each in ruling.events if isinstance(each, Fired) and each.label == label]
    return {(shots.unit, shots.need): len(shots.faces) for shots in fired.shots}


@BOTH
def test_each_tank_supports_one_infantry(edition):
    units = {FRONT[edition]: "Germany: 3 infantry, 2 tank", KARELIA: "Soviet Union: 1 infantry"}
    ours = game(edition, '{ does = "support", units = "infantry", by = "tank", add = 1 }', units)
    ruling = played(ours, f"move 3 infantry, 2 tanks from {FRONT[edition]} to {KARELIA}\ndone")
    assert needs(ruling, f"{KARELIA}/1/attacker") == {("infantry", 1): 1, ("infantry", 2): 2, ("tank", 3): 2}


def test_a_unit_takes_the_support_of_artillery_or_of_a_house_rule_but_not_both():
    units = {"Baltic States": "Germany: 2 infantry, 1 artillery, 2 tank", KARELIA: "Soviet Union: 1 infantry"}
    ours = game("1942", '{ does = "support", units = "infantry", by = "tank", add = 2 }', units)
    ruling = played(ours, f"move all units from Baltic States to {KARELIA}\ndone")
    expected = {("artillery", 2): 1, ("infantry", 2): 1, ("infantry", 3): 1, ("tank", 3): 2}
    assert needs(ruling, f"{KARELIA}/1/attacker") == expected


def test_the_odds_heed_a_support():
    edition = game("1942", '{ does = "support", units = "infantry", by = "tank", to = 6 }').position.edition
    odds, _ = calculate(edition, "1 infantry, 1 tank", "1 infantry")
    assert odds.attacker_wins == 1  # the infantry cannot miss, and one hit back leaves a unit


@BOTH
def test_each_die_of_a_raid_does_two_more(edition):
    units = {FRONT[edition]: "Germany: 2 bomber", "Russia": "Soviet Union: 1 factory"}
    dice = {"Russia/raid/aa": [6, 6], "Russia/raid/damage": [1, 4]}
    ours = game(edition, '{ does = "raid-damage", add = 2 }', units, dice=dice, treasury={"Soviet Union": 20})
    played(ours, f"raid 2 bombers from {FRONT[edition]} to Russia\ndone")
    [factory] = ours.position.units["Russia"]
    assert factory.damage + 20 - ours.position.treasury["Soviet Union"] == 9


def test_damage_by_anything_but_a_raid_is_refused():
    with pytest.raises(Unusable, match='cannot honour a "raid-damage" of "rocket"'):
        game("classic", '{ does = "raid-damage", of = "rocket", add = 2 }')


@BOTH
@pytest.mark.parametrize(("holder", "left"), [("Germany", 11), ("Japan", 0)])
def test_a_capital_yields_half_its_money_to_a_power_with_that_rule_and_all_to_any_other(edition, holder, left):
    effects, rest = (
        '{ does = "plunder", at = "capture", divide = 2, spares = true }',
        {"control": {"Caucasus": "Germany"}},
    )
    ours = game(
        edition, effects, {"Caucasus": "Germany: 1 tank"}, f'power = "{holder}"', treasury={"Soviet Union": 21}, **rest
    )
    played(ours, "move 1 tank from Caucasus to Russia\nroll")
    assert [ours.position.treasury[power] for power in ("Soviet Union", "Germany")] == [left, 21 - left]


@BOTH
def test_a_power_without_its_capital_collects_half_and_builds_at_an_ally_s_factory(edition):
    units, rest = {"Japan": "Japan: 1 factory"}, {"control": {"Germany": "Soviet Union"}, "treasury": {"Germany": 3}}
    ours = game(edition, '{ does = "exile", hosts = "Japan" }', units, **rest)
    played(ours, "buy 1 infantry\nplace 1 infantry in Japan\ndone")
    assert ours.position.treasury["Germany"] == ours.position.production("Germany") // 2 > 0
    assert ("Germany", "infantry") in [(stack.power, stack.unit) for stack in ours.position.units["Japan"]]


@pytest.mark.parametrize(
    ("edition", "here", "there"),
    [("classic", "Baltic Sea Zone", "Black Sea Zone"), ("1942", "sz5", "sz16"), ("1914", "sz10", "sz20")],
)
def test_a_new_canal_passes_only_its_holder_s_ships(edition, here, there):
    def sails(holder):
        canal, units = f'{{ does = "canal", joins = ["{here}", "{there}"] }}', {here: "Germany: 1 battleship"}
        heading = "" if edition == "1914" else "noncombat\n"
        ours = game(edition, canal, units, f'power = "{holder}"')
        return ours.submit(f"{heading}move 1 battleship from {here} to {there}\ndone").status

    assert (sails("Germany"), sails("United States")) == ("complete", "rejected")


@pytest.mark.parametrize("edition", ["classic", "1942", "1914"])
def test_a_timetable_that_is_called_off_brings_nothing(edition):
    def cash(orders):
        plan = '{ does = "schedule", name = "plan", at = "turn end", stages = [{ round = 1, effects = [{ does = "cash", ipcs = 7 }] }] }'
        stop = '[[ours.orders]]\nshape = "call it off"\nphases = ["placement"]\neffects = [{ does = "conclude", name = "plan" }]'
        ours = game(edition, f'{{ does = "begin", at = "turn start" }}, {plan}', more=stop)
        played(ours, orders)
        return ours.position.treasury["Germany"]

    assert cash("done") - cash("call it off\ndone") == 7


@pytest.mark.parametrize("edition", ["classic", "1942", "1914"])
@pytest.mark.parametrize("terms", ["", ', { does = "victory", side = "Allies", all-of = ["BERLIN"] }'])
def test_the_end_of_a_round_comes_once_whoever_states_the_terms_of_victory(edition, terms):
    capital = "Berlin" if edition == "1914" else "Germany"

    def cash(ipcs):
        ours = game(edition, f'{{ does = "cash", at = "round end", ipcs = {ipcs} }}{terms}'.replace("BERLIN", capital))
        while ours.position.round == 2:
            played(ours, "done")
        return ours.position.treasury["Germany"]

    assert cash(8) - cash(1) == 7


RESEARCH = """
[[ours.orders]]
shape = "research {number} (dice|die) for {technology}"
phases = ["research"]
effects = [{ does = "research" }]
[mass-production]
technology = "mass-production"
effects = [{ does = "price", units = "infantry", less = 1 }]
"""


@pytest.mark.parametrize(("edition", "capital"), [("1942", "Germany"), ("1914", "Berlin")])
def test_research_is_rolled_alone_and_serves_in_the_same_turn(edition, capital):
    units, rest = {"Germany": "Germany: 1 factory"} if edition == "1942" else {}, {"treasury": {"Germany": 14}}
    ours = game(edition, '{ does = "research-terms", price = 5 }', units, RESEARCH, dice={"research": [2, 6]}, **rest)
    ruling = played(ours, "research 2 dice for mass production\nroll")
    assert ruling.progress.is_before_combat and not any(isinstance(each, Noted) for each in ruling.events)
    assert played(ours, f"buy 2 infantry\nplace 2 infantry in {capital}\ndone").status == "complete"
    assert ours.position.technologies == {"Germany": ("mass-production",)}
