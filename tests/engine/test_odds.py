import json
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from adjudicator.battle import fire
from adjudicator.battle.casualties import share_hits
from adjudicator.battle.odds import exact, plain
from adjudicator.battle.odds.armies import read_pieces, rules_with
from adjudicator.battle.odds.calculator import Tactics, calculate, calculate_raid, odds_before
from adjudicator.battle.odds.dice import handful
from adjudicator.battle.odds.force import Force
from adjudicator.battle.odds.guns import Guns
from adjudicator.cli import main
from adjudicator.editions import edition_named
from adjudicator.events import BattleBegan
from adjudicator.pieces import tally
from adjudicator.units import Stack
from tests.notation import position

EDITION, CLASSIC, GREAT_WAR = map(edition_named, ("1942", "classic", "1914"))
BATTLES = json.loads((Path(__file__).parent.parent / "data" / "odds-1942.json").read_text("utf-8"))["battles"]
FIGURES = ("attacker_survives", "defender_survives", "attacker_captures")
FLEET = "submarine destroyer cruiser carrier battleship transport fighter bomber"
ARMY = "infantry artillery tank fighter bomber"


def some(dice, names):
    return ", ".join(f"{dice.randint(1, 4)} {name}" for name in dice.sample(names.split(), dice.randint(1, 4)))


def outcomes(odds):
    return odds.attacker_wins, odds.defender_wins, odds.stalemate, odds.attacker_retreats, odds.annihilation


def figures(odds):
    return *outcomes(odds), odds.attacker_captures, *odds.attackers.losses.values(), *odds.defenders.losses.values()


@pytest.mark.parametrize("battle", BATTLES, ids=lambda battle: f"{battle['attacker']} vs {battle['defender']}")
def test_the_odds_agree_with_another_calculator(battle):
    odds, on_land = calculate(EDITION, battle["attacker"], battle["defender"], battle.get("bombard", ""))

    assert odds.exact
    assert on_land == (battle["kind"] == "land")
    for figure in battle.keys() & FIGURES:
        assert getattr(odds, figure) == pytest.approx(battle[figure], abs=1e-8)


def test_a_duel_has_the_figures_that_can_be_worked_by_hand():
    odds, _ = calculate(EDITION, "1 tank", "1 infantry")

    assert outcomes(odds) == pytest.approx((1 / 2, 1 / 4, 0, 0, 1 / 4))
    assert odds.attackers.losses == pytest.approx({"tank": 1 / 2})
    assert odds.swing == pytest.approx(3 * 3 / 4 - 6 / 2)
    assert [(force.total(), round(chance, 9)) for force, chance in odds.defenders.survivors] == [(1, 0.25), (0, 0.75)]


@pytest.mark.parametrize(
    ("edition", "attackers", "defenders", "plan", "expected"),
    [
        (EDITION, "1 tank", "1 infantry", "retreat after round 1", (1 / 3, 1 / 6, 0, 1 / 3, 1 / 6)),
        (EDITION, "1 tank", "1 infantry", "retreat if odds below 50%", (1 / 2, 1 / 4, 0, 0, 1 / 4)),
        (EDITION, "1 tank", "1 infantry", "retreat if odds below 50.001%", (1 / 3, 1 / 6, 0, 1 / 3, 1 / 6)),
        (EDITION, "1 tank", "1 infantry", "retreat after round 999", (1 / 2, 1 / 4, 0, 0, 1 / 4)),
        (EDITION, "1 fighter", "1 submarine", "", (0, 0, 1, 0, 0)),
        (EDITION, "1 transport", "1 transport", "", (0, 0, 1, 0, 0)),
        (EDITION, "1 transport", "1 cruiser", "", (0, 1, 0, 0, 0)),
        (EDITION, "1 fighter", "1 aaa", "", (5 / 6, 1 / 6, 0, 0, 0)),
        (EDITION, "1 tank", "1 factory", "", (1, 0, 0, 0, 0)),
        (EDITION, "1 factory", "1 tank", "", (0, 1, 0, 0, 0)),
        (CLASSIC, "1 submarine", "1 submarine", "", (3 / 5, 2 / 5, 0, 0, 0)),
        (GREAT_WAR, "1 infantry", "1 infantry", "", (1 / 6, 1 / 3, 1 / 3, 0, 1 / 6)),
        (GREAT_WAR, "1 infantry, 1 tank", "1 infantry", "", (5 / 9, 0, 4 / 9, 0, 0)),
        (GREAT_WAR, "1 infantry", "0 infantry", "", (1, 0, 0, 0, 0)),
    ],
)
def test_small_battles_end_as_can_be_worked_by_hand(edition, attackers, defenders, plan, expected):
    odds, _ = calculate(edition, attackers, defenders, attack=Tactics(plan))

    assert outcomes(odds) == pytest.approx(expected, abs=1e-10)


def test_a_raid_has_the_figures_that_can_be_worked_by_hand():
    odds = calculate_raid(EDITION, "1 bomber", "1 factory", most_damage=4)

    assert odds.damage == pytest.approx({0: 6 / 36, 1: 5 / 36, 2: 5 / 36, 3: 5 / 36, 4: 15 / 36})
    assert odds.swing == pytest.approx(90 / 36 - 12 / 6)


def test_the_two_solvers_agree_on_land(monkeypatch):
    dice = random.Random(0)
    battles = [
        (f"1 tank, {some(dice, ARMY)}", f"1 tank, {some(dice, ARMY + ' aaa')}", dice.choice(["", "1 battleship"]))
        for _ in range(40)
    ]
    with monkeypatch.context() as patch:
        patch.delattr(exact, "solve")
        quick = [figures(calculate(EDITION, *battle)[0]) for battle in battles]
    monkeypatch.setattr(plain, "suits", lambda model: False)

    for battle, expected in zip(battles, quick, strict=True):
        assert figures(calculate(EDITION, *battle)[0]) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize(
    ("edition", "names"),
    [
        (EDITION, FLEET),
        (EDITION, ARMY),
        (CLASSIC, "submarine transport fighter bomber"),
        (GREAT_WAR, "inf art tank ftr"),
    ],
)
def test_arrays_of_states_fire_and_take_hits_as_a_real_battle_does(edition, names):
    dice, rules = random.Random(0), rules_with(edition, "heavy bombers" if edition is CLASSIC else "")
    for _ in range(100):
        pieces, enemy = (dice.sample(side := read_pieces(rules, some(dice, names)), len(side)) for _ in range(2))
        force = Force(pieces, dice.choice(["attacker", "defender"]))
        hits = {reach: dice.randint(0, 4) for reach in Guns(Force(enemy, "attacker"), force).reaches}
        runs = [(run.unit, count) for run, count in zip(force.runs, force.whole, strict=True)]

        assert list(force.shares(force.whole, hits)) == share_hits(runs, hits)
        assert np.array_equal(force.dice(force.units(force.whole)), handful(fire.batteries(tally(pieces), force.role)))


def test_a_technology_developed_this_turn_counts():
    start = position("Germany", edition="classic")
    began = BattleBegan("Russia", (Stack("Germany", "bomber", 1),), (Stack("Soviet Union", "infantry", 3),), rule="")
    heavy, _ = calculate(CLASSIC, "1 bomber", "3 infantry", attack=Tactics(technologies="Heavy Bombers"))

    assert odds_before(start.knowing(["heavy-bombers"]), began).attacker_wins == heavy.attacker_wins
    assert odds_before(start, began).attacker_wins < heavy.attacker_wins / 2


@pytest.mark.parametrize(
    ("edition", "attackers", "defenders", "wins"),
    [
        (EDITION, "300 tanks", "300 tanks", 975),
        (EDITION, "999 subs, 999 ftr, 999 dd", "999 subs, 999 ftr, 800 dd", 1632),
        (GREAT_WAR, "999 inf, 999 art, 999 ftr", "300 inf, 600 art, 999 ftr", 1451),
    ],
)
def test_a_huge_battle_is_an_estimate_that_is_the_same_on_every_machine(edition, attackers, defenders, wins):
    odds, _ = calculate(edition, attackers, defenders)

    assert not odds.exact
    assert odds.attacker_wins == wins / 2000


def test_a_battle_that_runs_past_the_limit_on_work_is_an_estimate(monkeypatch):
    battle = EDITION, "3 subs, 2 dd, 2 ftr", "2 subs, 1 cv, 2 ftr, 1 bb"
    solved, _ = calculate(*battle)
    monkeypatch.setattr(exact, "MOST_STEPS", 50_000)

    estimated, _ = calculate(*battle)

    assert solved.exact and not estimated.exact
    assert outcomes(estimated) == pytest.approx(outcomes(solved), abs=0.03)


def command(capsys, *words):
    status = main(["odds", *words])
    printed = capsys.readouterr()
    return status, printed.out + printed.err


def test_the_command_gives_losses_swing_and_survivors(capsys):
    battle = "1942", "1 tank", "1 infantry", "--plan", "retreat after round 1"
    data, text = json.loads(command(capsys, *battle, "--json")[1]), command(capsys, *battle, "--spread")[1]

    assert [data["attacker_retreats"], data["swing"]] == pytest.approx([1 / 3, -1 / 2])
    assert data["defender_losses"] == {"infantry": 0.5}
    assert data["defender_survivors"] == [{"units": {"infantry": 1}, "chance": 0.5}, {"units": {}, "chance": 0.5}]
    assert "Attacker retreats   33.33%" in text and "66.67%  1 tank" in text and "-0.50 IPCs" in text


def test_the_command_gives_a_raid_and_labels_an_estimate(capsys):
    raid = command(capsys, "classic", "1 bomber", "factory", "--raid", "--technologies", "heavy bombers", "--json")

    assert json.loads(raid[1])["expected_damage"] == 10.5
    assert "estimates" in command(capsys, "1942", "300 tanks", "300 tanks")[1]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("1942|inf|inf|--technologies|jets", "has no technologies"),
        ("classic|inf|inf|--technologies|radar", "They are jet-power"),
        ("1942|sub|sub|--plan|submerge", 'no "submerge" clause'),
        ("1942|inf|inf|--defender-plan|retreat after round 1", 'no "retreat" clause'),
        ("1942|inf|inf|--landing|--plan|retreat after round 1", "Seaborne units cannot retreat"),
        ("1914|inf|inf|--plan|retreat after round 1", "lasts one round"),
        ("1942|inf|inf|--plan|retreat if odds below 9%|--defender-plan|lose inf", "only with default losses"),
        ("1942|300 inf|inf|--plan|retreat if odds below 9%", "too large"),
        ("1942|999 inf, 1 inf|inf", "limit of 999"),
        ("1914|ftr|cruiser", "do not fight at sea"),
        ("1914|ftr|inf|--raid", "has no raids"),
        ("1942|ftr|factory|--raid", "needs a bomber"),
        ("classic|bomber, ftr|factory|--raid", "Fighters take no part"),
        ("1942|inf|inf|--most-damage|3", "goes with --raid"),
    ],
)
def test_what_cannot_be_worked_out_is_refused_with_the_reason(capsys, words, reason):
    status, text = command(capsys, *words.split("|"))

    assert status == 2 and reason in text


def test_the_command_line_and_the_editions_load_without_numpy():
    script = "import sys, adjudicator.cli, adjudicator.editions as e; [e.edition_named(name) for name in e.FOLDERS]"

    assert subprocess.run([sys.executable, "-c", script + "; sys.exit('numpy' in sys.modules)"]).returncode == 0
