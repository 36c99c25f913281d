import json
from pathlib import Path

import pytest

from adjudicator.battle.odds.calculator import calculate
from adjudicator.editions import edition_named
from adjudicator.events import BattleEnded
from adjudicator.match import Match
from tests.notation import match

EDITION = edition_named("1942")
BATTLES = json.loads((Path(__file__).parent.parent / "data" / "odds-1942.json").read_text("utf-8"))["battles"]
FIGURES = ("attacker_survives", "defender_survives", "attacker_captures")
SEEDS = 300


@pytest.mark.parametrize("battle", BATTLES, ids=lambda battle: f"{battle['attacker']} vs {battle['defender']}")
def test_the_odds_agree_with_another_calculator(battle):
    odds, on_land = calculate(EDITION, battle["attacker"], battle["defender"], battle.get("bombard", ""))

    assert odds.exact
    assert on_land == (battle["kind"] == "land")
    for figure in battle.keys() & FIGURES:
        assert getattr(odds, figure) == pytest.approx(battle[figure], abs=1e-6)


@pytest.mark.parametrize(
    ("attackers", "defenders"),
    [
        ("1 destroyer, 1 transport", "1 destroyer, 2 transport"),
        ("1 submarine, 1 fighter, 1 transport", "1 submarine, 1 cruiser, 1 transport"),
        ("2 submarine, 2 fighter", "2 submarine, 1 carrier, 1 fighter"),
        ("1 submarine, 1 destroyer, 1 bomber", "2 submarine, 1 carrier, 1 fighter"),
    ],
)
def test_the_odds_agree_with_the_judges_own_battles(attackers, defenders):
    # A fleet that starts in the zone has no retreat, so it fights to the end as the odds assume.
    units = {"sz6": f"United Kingdom: {attackers}; Germany: {defenders}"}
    start = match("United Kingdom", units).progress
    endings = []
    for seed in range(SEEDS):
        ruling = Match(start, str(seed)).submit("roll")
        endings += [event for event in ruling.events if isinstance(event, BattleEnded)]

    odds, _ = calculate(EDITION, attackers, defenders)

    assert len(endings) == SEEDS
    for chance, survivals in (
        (odds.attacker_survives, sum(bool(ending.attackers) for ending in endings)),
        (odds.defender_survives, sum(bool(ending.defenders) for ending in endings)),
    ):
        assert survivals / SEEDS == pytest.approx(chance, abs=3.5 * (chance * (1 - chance) / SEEDS) ** 0.5)


def test_a_huge_battle_is_an_estimate_and_says_so():
    odds, _ = calculate(EDITION, "300 tanks", "300 tanks")

    assert not odds.exact
    assert odds.attacker_survives == pytest.approx(0.5, abs=0.05)
    assert odds.defender_survives == pytest.approx(0.5, abs=0.05)
