"""Odds under a rulebook, beside battles whose exact odds can be worked out."""

import json

import pytest

from adjudicator.battle.odds import trials
from adjudicator.battle.odds.arena import MOST_ROUNDS
from adjudicator.battle.odds.calculator import Tactics, calculate, calculate_raid, odds_before
from adjudicator.cli import main
from adjudicator.editions import edition_named
from adjudicator.editions.north_quabbin.fighting import ladders
from adjudicator.errors import Refusal
from adjudicator.events import BattleBegan, BattleEnded
from adjudicator.judge import Progress
from adjudicator.preview import Draft, battle_odds
from adjudicator.report.battles import eves_of_battle
from tests.notation import match, position

QUABBIN = edition_named("north-quabbin")
WINTER = {
    "advantages": {"Soviet Union": ["adv-ussr-winter"]},
    "marks": [{"name": "winter", "power": "Soviet Union"}],
}
IDLE_RULE = {"idle": {"name": "Idle", "text": "It changes nothing."}}


@pytest.fixture(autouse=True)
def fewer_trials(monkeypatch):
    monkeypatch.setattr(trials, "THOROUGH", trials.Effort(400, 20_000))


@pytest.fixture(autouse=True)
def even_ordinary_battles_are_sampled(monkeypatch):
    monkeypatch.setattr(ladders, "solve", lambda arena: None)


def duel(ours, theirs):
    """The chance that only the first survives, when each has this chance to hit in a round."""
    return ours * (1 - theirs) / (1 - (1 - ours) * (1 - theirs))


def near(chance, odds):
    return pytest.approx(chance, abs=3.2 * (chance * (1 - chance) / odds.trials) ** 0.5)


@pytest.mark.parametrize(
    ("attackers", "defenders", "wins"),
    [
        ("1 artillery", "1 infantry", duel(2 / 6, 2 / 6)),
        ("1 fighter", "1 infantry", duel(3 / 6, 2 / 6)),
        ("1 ace fighter", "1 infantry", duel(1 - (3 / 6) ** 2, 2 / 6)),  # an ace rolls a miss again
        ("1 bomber", "1 infantry, 1 aaa", 5 / 6 * duel(4 / 6, 2 / 6)),
    ],
)
def test_an_estimate_is_near_the_exact_odds(attackers, defenders, wins):
    odds, _ = calculate(QUABBIN, attackers, defenders)
    assert not odds.exact and odds.attacker_wins == near(wins, odds)
    assert odds.attacker_wins + odds.defender_wins + odds.annihilation + odds.stalemate == pytest.approx(1)


def test_a_fortress_fires_at_a_landing_and_raises_an_infantry():
    odds, _ = calculate(QUABBIN, "1 artillery", "1 infantry, 1 fortress", landing=True)
    assert odds.attacker_wins == near(duel(2 / 6, 1 - 3 / 6 * 3 / 6), odds)


def test_bombardment_is_opening_fire():
    odds, _ = calculate(QUABBIN, "1 artillery", "1 infantry", "1 battleship")
    assert odds.attacker_wins == near(4 / 6 + 2 / 6 * duel(2 / 6, 2 / 6), odds)


@pytest.mark.parametrize(
    ("name", "attackers", "defenders", "more"),
    [
        ("1942", "3 infantry, 1 artillery, 1 fighter", "4 infantry, 1 aaa", {}),
        ("1942", "2 submarines, 1 fighter", "1 destroyer, 1 cruiser, 1 transport", {}),
        ("1942", "2 infantry", "2 infantry", {"bombarding": "1 battleship"}),
        ("1942", "3 tanks", "4 infantry", {"attack": Tactics("retreat after round 1")}),
        ("classic", "2 bombers", "5 infantry", {"attack": Tactics(technologies="heavy bombers")}),
        ("1914", "3 infantry, 2 artillery, 1 fighter", "2 infantry, 1 artillery", {"landing": True}),
    ],
)
def test_with_an_idle_house_rule_a_printed_edition_has_its_exact_odds(name, attackers, defenders, more):
    exact, _ = calculate(edition_named(name), attackers, defenders, **more)
    odds, _ = calculate(edition_named(name).customised(house_rules=IDLE_RULE), attackers, defenders, **more)

    assert exact.exact and not odds.exact
    for figure in ("attacker_wins", "defender_wins", "stalemate", "attacker_retreats"):
        assert getattr(odds, figure) == near(getattr(exact, figure), odds), figure
    assert odds.swing == pytest.approx(exact.swing, abs=2)


def test_a_house_rule_changes_the_odds(tmp_path, capsys):
    rules = tmp_path / "rules.toml"
    rules.write_text(
        '[elan]\nname = "Elan"\neffects = [{ does = "modifier", units = "infantry", at-least = { attack = 5 } }]'
    )
    assert main(["odds", "1942", "1 infantry", "1 infantry", "--house-rules", str(rules), "--json"]) == 0
    odds = json.loads(capsys.readouterr().out)
    assert (odds["exact"], odds["trials"]) == (False, 400)
    assert odds["attacker_wins"] == pytest.approx(duel(5 / 6, 2 / 6), abs=0.07)


def test_a_raid_does_no_more_damage_than_the_territory_is_worth():
    odds = calculate_raid(QUABBIN, "1 bomber", "factory, aaa", place="Norway")
    worth = QUABBIN.board["Norway"].value
    assert max(odds.damage) == worth < 6
    assert odds.damage[0] == near(1 / 6, odds) == odds.attackers.losses["bomber"]


def test_an_estimate_is_always_the_same():
    assert calculate(QUABBIN, "1 tank", "1 infantry") == calculate(QUABBIN, "1 tank", "1 infantry")


def test_a_large_battle_has_fewer_trials_and_says_so(monkeypatch):
    monkeypatch.setattr(trials, "THOROUGH", trials.Effort(400, 1_000))
    odds, _ = calculate(QUABBIN, "60 tanks", "70 infantry")
    assert odds.trials == trials.FEWEST_TRIALS and odds.margin > 25
    assert f"from 10 sample battles, to within about {odds.margin} points" in odds.basis


def test_an_endless_battle_is_cut_short(monkeypatch):
    monkeypatch.setattr(trials, "THOROUGH", trials.Effort(2, 1))
    toothless = {"x": {"name": "X", "effects": [{"does": "modifier", "units": "infantry", "set": {"defence": 0}}]}}
    odds, _ = calculate(edition_named("1942").customised(house_rules=toothless), "1 tank", "99 infantry")
    assert odds.stalemate == 1 and 0 < odds.defenders.losses["infantry"] <= MOST_ROUNDS


@pytest.mark.parametrize(
    ("battle", "more", "cause"),
    [
        (("300 infantry", "300 infantry"), {}, "up to 400 units"),
        (("Japan: 1 tank", "Japan: 1 tank"), {}, "cannot fight itself"),
        (("Atlantis: 1 tank", "1 tank"), {}, "Atlantis"),
        (("1 tank", "1 cruiser"), {}, "Ships that support a landing bombard"),
        (("1 cruiser", "1 cruiser"), {"place": "Norway"}, "cannot fight in Norway"),
        (("1 fortress", "1 tank"), {}, "cannot attack"),
        (("1 tank", "1 tank"), {"attack": Tactics("retreat if odds below 30%")}, "an estimate"),
        (("1 tank", "1 tank"), {"attack": Tactics(technologies="lasers")}, "not a technology"),
    ],
)
def test_a_battle_that_cannot_be_estimated_is_refused(battle, more, cause):
    with pytest.raises(Refusal, match=cause):
        calculate(QUABBIN, *battle, **more)


def front(attackers, defenders, **rest):
    units = {"Poland": f"Germany: {attackers}", "Eastern Poland": f"Soviet Union: {defenders}"}
    return "Germany", units, {"edition": "north-quabbin", "round": 4, **rest}


def test_an_advantage_in_force_counts():
    power, units, rest = front("1 artillery", "1 infantry", **WINTER)
    game = position(power, units, **rest)
    odds, _ = calculate(QUABBIN, "Germany: 1 artillery", "USSR: 1 infantry", place="Russia", game=game)
    assert odds.attacker_wins == near(duel(2 / 6, 3 / 6), odds)


def test_a_draft_and_its_report_give_the_same_odds():
    power, units, rest = front("2 tank", "2 infantry", **WINTER)
    orders = "move 2 tanks from Poland to Eastern Poland"
    draft = Draft(Progress.at(position(power, units, **rest)), orders)
    ruling = match(power, units, **rest).submit(f"{orders}\ndone")
    [began] = [each for each in ruling.events if isinstance(each, BattleBegan)]

    odds = odds_before(eves_of_battle(ruling.progress)["Eastern Poland"], began)
    assert odds == battle_odds(draft.eve_of(draft.battles[0]), draft.battles[0])
    assert odds.attacker_wins < calculate(QUABBIN, "2 tanks", "2 infantry")[0].attacker_wins - 0.1


@pytest.mark.parametrize(("fighter", "outcome"), [("ace fighter", "won"), ("fighter", "retreated")])
def test_a_retreat_on_the_odds_heeds_tokens(fighter, outcome):
    """Against one infantry, a fighter has a chance of 50%, and an ace of 60%."""
    label = "Eastern Poland/{}/{}".format
    dice = {label(n, "defender"): [6] for n in (1, 2)} | {label(1, "attacker"): [6], label(2, "attacker"): [1]}
    power, units, rest = front(f"1 {fighter}", "1 infantry")
    game = match(power, units, dice=dice | {label(1, "attacker/aces"): [6], "Eastern Poland/ace": [6]}, **rest)
    ruling = game.submit(
        "move 1 fighter from Poland to Eastern Poland\nin Eastern Poland: retreat if odds below 55%\nroll"
    )
    assert [each.outcome for each in ruling.events if isinstance(each, BattleEnded)] == [outcome]
