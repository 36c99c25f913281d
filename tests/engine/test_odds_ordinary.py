"""The exact odds of North Quabbin's ordinary battles, beside the real battle."""

import os
from collections import Counter
from dataclasses import replace
from random import Random

import msgspec
import pytest

from adjudicator.battle.battle import Battle
from adjudicator.battle.odds import trials
from adjudicator.battle.odds.arena import Arena
from adjudicator.battle.odds.armies import read_clauses
from adjudicator.battle.odds.calculator import Tactics, calculate
from adjudicator.battle.odds.staging import Army, staged
from adjudicator.dice import KeyedDice
from adjudicator.editions import edition_named
from adjudicator.editions.north_quabbin.fighting.ladders import Misses, ladders_of, solve
from adjudicator.units import Ability, Stack, merged
from tests.engine.test_odds_estimated import duel, near
from tests.notation import position

QUABBIN = edition_named("north-quabbin")
BATTLES = int(os.environ.get("ODDS_SEEDS", 100))


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    monkeypatch.setattr(trials, "THOROUGH", trials.Effort(2, 1))


@pytest.mark.parametrize(
    ("battle", "wins"),
    [
        (("1 artillery", "1 infantry"), duel(2 / 6, 2 / 6)),
        (("1 ace fighter", "1 infantry"), duel(1 - (3 / 6) ** 2, 2 / 6)),
        (("1 bomber", "1 infantry, 1 aaa"), 5 / 6 * duel(4 / 6, 2 / 6)),
        (("1 artillery", "1 infantry", "1 battleship"), 4 / 6 + 2 / 6 * duel(2 / 6, 2 / 6)),
        (("1 cruiser", "1 transport"), duel(3 / 6, 1 / 6)),
    ],
)
def test_a_duel_has_the_odds_that_can_be_worked_out_on_paper(battle, wins):
    odds, _ = calculate(QUABBIN, *battle)
    assert odds.exact and odds.attacker_wins == pytest.approx(wins, abs=1e-12)


def test_where_the_rules_are_those_of_1942_so_are_the_odds():
    battle = "9 infantry, 4 artillery, 3 tanks, 2 fighters", "12 infantry, 2 tanks, 1 fighter"
    plan = Tactics("keep 1 land unit")
    ours, printed = (calculate(it, *battle, attack=plan)[0] for it in (QUABBIN, edition_named("1942")))
    assert ours.exact
    for figure in ("attacker_wins", "attacker_captures", "defender_wins", "annihilation"):
        assert getattr(ours, figure) == pytest.approx(getattr(printed, figure), abs=1e-9)
    assert ours.attackers.losses == pytest.approx(printed.attackers.losses, abs=1e-9)
    assert ours.defenders.losses == pytest.approx(printed.defenders.losses, abs=1e-9)


def test_a_landing_under_flak_ends_as_the_real_battle_does():
    armies = Army("1 infantry, 1 artillery, 2 fighters, 1 tactical bomber"), Army("2 infantry, 2 heavy tanks, 1 aaa")
    arena = Arena(staged(QUABBIN, *armies, "1 battleship, 1 cruiser"))
    exact, sampled = solve(arena), trials.estimate(arena, trials.Effort(500, 10**6))
    for figure in ("attacker_wins", "attacker_captures", "defender_wins", "annihilation"):
        assert getattr(sampled, figure) == near(getattr(exact, figure), sampled), figure
    assert sampled.attackers.losses == pytest.approx(exact.attackers.losses, abs=0.12)
    assert sampled.defenders.losses == pytest.approx(exact.defenders.losses, abs=0.12)


def with_rule(**effect):
    return QUABBIN.customised(house_rules={"x": {"name": "X", "effects": [effect]}})


@pytest.mark.parametrize(
    "effect",
    [
        {"does": "modifier", "units": "tank", "add": {"attack": 1}, "when": {"from-cycle": 3}},
        {"does": "modifier", "units": "tank", "add": {"attack": 1}, "when": {"until-cycle": 2}},
        {"does": "modifier", "units": "tank", "add": {"attack": 1}, "unless": {"facing": "artillery"}},
        {"does": "modifier", "units": "tank", "add": {"attack": 1}, "where": "not with artillery"},
        {"does": "support", "units": "tank", "by": "artillery", "enemy": True, "add": 1},
        {"does": "aim", "units": "tank", "on": 1},
        {"does": "immunity", "units": "artillery", "when": {"alongside": "infantry"}},
        {"does": "cease-fire", "at": "cycle start", "when": {"from-cycle": 4}},
    ],
)
def test_a_rule_that_could_come_into_play_later_makes_an_estimate(effect):
    battle = "2 tanks", "1 infantry, 1 artillery"
    assert not calculate(with_rule(**effect), *battle)[0].exact
    never = effect | {"when": {**effect.get("when", {}), "from-round": 30}}
    assert calculate(with_rule(**never), *battle)[0].exact


@pytest.mark.parametrize(
    ("battle", "more"),
    [
        (("1 submarine", "1 cruiser"), {}),
        (("1 tank", "1 infantry, 1 truck"), {}),
        (("1 tank", "1 infantry, 1 fortress"), {"landing": True}),
        (("1 fighter", "1 mobile flak"), {}),
        (("2 tanks", "1 infantry"), {"attack": Tactics("retreat after round 1")}),
        (("60 transports", "1 transport"), {}),
        (("1 tank, 1 volkssturm", "1 infantry, 1 katyusha"), {}),
        (("190 infantry", "190 infantry"), {}),
    ],
)
def test_a_special_or_very_large_battle_is_estimated(battle, more):
    assert not calculate(QUABBIN, *battle, **more)[0].exact


@pytest.mark.parametrize(
    ("power", "advantage"),
    [("Finland", "salvage"), ("Germany", "panzerblitz"), ("Japan", "kaiten"), ("Japan", "kamikaze")],
)
def test_an_advantage_that_cannot_change_the_battle_leaves_its_odds_exact(power, advantage):
    game = position(power, edition="north-quabbin", round=4, advantages={power: [f"adv-{power.lower()}-{advantage}"]})
    odds, _ = calculate(QUABBIN, f"{power}: 1 tank", "USSR: 1 infantry", game=game)
    assert odds.exact and odds.attacker_wins == pytest.approx(duel(3 / 6, 2 / 6))


@pytest.mark.parametrize(("defenders", "exact"), [("1 artillery", True), ("1 artillery, 1 infantry", False)])
def test_a_reaction_makes_an_estimate_only_if_it_has_units_to_act_on(defenders, exact):
    game = position("Japan", edition="north-quabbin", round=4, advantages={"China": ["adv-china-peasant-army"]})
    assert calculate(QUABBIN, "Japan: 2 artillery", f"China: {defenders}", game=game)[0].exact == exact


@pytest.mark.parametrize(("neighbour", "exact"), [("1 artillery", True), ("1 siege-gun", False)])
def test_odds_are_not_called_exact_where_big_guns_may_join_in(neighbour, exact):
    game = position("Germany", {"Poland": f"Germany: {neighbour}"}, edition="north-quabbin", round=4)
    odds, _ = calculate(QUABBIN, "Germany: 1 tank", "USSR: 1 infantry", place="Eastern Poland", game=game)
    assert odds.exact == exact


def random_battle(seed):
    """Of any units and tokens, between powers that hold some of their advantages and any technologies."""
    luck, book = Random(seed), QUABBIN.rulebook
    ours, theirs = luck.sample([power for power, nation in QUABBIN.powers.items() if nation.side in QUABBIN.sides], 2)
    at_sea = luck.random() < 0.3
    usual = ("destroyer", "battleship", "carrier", "transport") if at_sea else ("infantry", "artillery", "heavy-tank")
    fit = [unit for unit in QUABBIN.units.values() if unit.domain in ("air", "sea" if at_sea else "land")]

    def force(power):
        kinds = luck.sample([*usual, "fighter", "tactical-bomber"], 2)
        kinds += [luck.choice([unit.name for unit in fit if not unit.can(Ability.SPOILS)])]
        tokens = [tuple(luck.sample(sorted(book.tokens), luck.random() < 0.2)) for _ in kinds]
        return [Stack(power, kind, luck.randint(1, 3), tokens=its) for kind, its in zip(kinds, tokens, strict=True)]

    def holding(power):
        held = [rule.id for rule in book.active if rule.is_held and rule.is_advantage and rule.power == power]
        return tuple(luck.sample(held, min(len(held), 3)))

    space = luck.choice(
        [it for it, place in QUABBIN.board.places.items() if place.sea == at_sea and not place.impassable]
    )
    battle = staged(QUABBIN, Army(f"{ours}: 1 fighter"), Army(f"{theirs}: 1 fighter"), place=space)
    start = msgspec.structs.replace(
        battle.position,
        round=luck.choice([1, 4]),
        advantages={power: holding(power) for power in (ours, theirs)},
        technologies={power: tuple(luck.sample(sorted(book.technologies), 2)) for power in (ours, theirs)},
    )
    works = ["aaa", "aaa", *(unit.name for unit in QUABBIN.units.values() if unit.domain == "structure")]
    fixtures = [] if at_sea else [Stack(theirs, kind, 1) for kind in ("aaa", luck.choice(works)) if luck.random() < 0.5]
    attackers, lands = merged(force(ours)), not at_sea and luck.random() < 0.4
    plans = ["", "", "lose fighters, 1 artillery", "keep 2 land units", "lose 1 battleship, heavy tanks"]
    return replace(
        battle,
        position=start,
        attackers=attackers,
        defenders=merged(force(theirs) + fixtures),
        seaborne=tuple(it for it in attackers if lands and QUABBIN.units[it.unit].domain == "land")[:1],
        bombarding=(Stack(ours, "battleship", 1), Stack(ours, "cruiser", 2)) if lands else (),
        plan=read_clauses(QUABBIN, luck.choice(plans), ("lose", "keep")),
        their_plan=read_clauses(QUABBIN, luck.choice(plans), ("lose", "keep")),
    )


def course_by(ladder, hits_taken):
    """The rung in each cycle, and the one at the end, as kinds of unit and dice."""
    rungs = [(kinds_of(rung.pieces), dict(rung.dice)) for rung in ladder.rungs]
    steps = [sum(hits_taken[:cycle]) for cycle in range(len(hits_taken) + 1)]
    return [rungs[step] if step < len(rungs) else (Counter(), None) for step in steps]


def kinds_of(pieces):
    return Counter((piece.type.name, piece.seaborne) for piece in pieces)


def test_every_cycle_of_a_real_battle_is_on_its_ladders(monkeypatch):
    """Each side has the units and rolls the dice that some ladder says, after the hits that it has really taken."""
    volleys, real_throw = {}, Battle.throw

    def throw(battle, side, label, batteries, rule):
        faces = real_throw(battle, side, label, batteries, rule)
        if battle.round:
            assert (battle.round, side.role) not in volleys
            dice = Counter()
            for battery in batteries:
                dice[battery._replace(dice=1).chances / 36] += battery.dice
            volleys[battle.round, side.role] = kinds_of(side.pieces), dict(dice), sum(map(len, faces))
        return faces

    ordinary = 0
    for seed in range(BATTLES * 2):
        arena = Arena(random_battle(seed))
        if not (ladders := ladders_of(arena.afresh(Misses()))):
            continue
        ordinary += 1
        for dice in (b"1", b"2", b"3"):
            volleys.clear()
            with monkeypatch.context() as patch:
                patch.setattr(Battle, "throw", throw)
                battle = arena.afresh(KeyedDice(dice + b"/%d" % seed)).fight()
            assert not (battle.attacker.pieces and battle.defender.pieces), seed
            cycles = range(1, battle.round + 1)
            for side, its_ladders in zip(battle.sides, ladders, strict=True):
                taken = [volleys.get((cycle, battle.enemy_of(side).role), (0, 0, 0))[2] for cycle in cycles]
                fired = [volleys.get((cycle, side.role), ())[:2] for cycle in cycles]
                assert not side.withdrawn and any(
                    [rung if rung[1] else () for rung in course[:-1]] == fired
                    and course[-1][0] == kinds_of(side.pieces)
                    for course in (course_by(ladder, taken) for ladder in its_ladders)
                ), seed
    assert BATTLES / 10 < ordinary < BATTLES * 2
